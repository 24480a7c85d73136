#!/bin/sh
# Every published length of the Moving AI scenarios, and a walk along each path.
. tests/support/cli.sh

# Puts each row's ends before the tool's answer, and compares the lengths again.
with_ends() {
    awk -v scenarios="$1" '
        BEGIN { getline <scenarios }
        $1 != "rows" {
            do getline line <scenarios; while (split(line, field) < 9 && ++blanks < 9)
            if ($2 - field[9] > 0.01 || field[9] - $2 > 0.01) exit 1
            print 8, field[5] "," field[6], field[7] "," field[8], substr($0, length($1) + 2)
        }' "$tmp/out"
}

all_match() {
    gridwave scen --paths --stats "$1" >"$tmp/out" 2>"$tmp/stats" &&
 [ "$(tail -n 1 "$tmp/out")" = "rows $2 mismatches 0" ]
}

# Compiles only if the workspace that the scenarios needed is within the usual one, which from
# 13,000 cells is under a byte a cell.
usual_pool_serves() {
    awk -v needed="$(awk '$1 == "workspace" { print $2 }' "$tmp/stats")" 'NR == 2 {
        usual = sprintf("GW_ROUTE8_BYTES(%d, %d, GW_ROUTE8_POOL_USUAL(%d, %d))", $3, $4, $3, $4)
        print "#include <gridwave/route8.h>"
        print "_Static_assert(" needed " <= " usual ", \"the pool\");"
        if ($3 * $4 >= 13000) print "_Static_assert(" usual " < " $3 * $4 ", \"its size\");"
    }' "$1" | ${CC:-cc} -std=c11 -Ilib/include -fsyntax-only -x c -
}

all_walk() {
    map=$CORPUS/movingai/$(awk 'NR == 2 { sub(/.*\//, "", $2); print $2 }' "$1")
    walked=$(with_ends "$1" | "$BUILD/w64/tests/tools/walk_paths" "$map")
    [ "$walked" = "$2" ] || { echo "$walked" && false; }
}

for scenarios in "$CORPUS"/movingai/*.scen; do
    rows=$(awk 'NF == 9 { rows++ } END { print rows }' "$scenarios")
    check "the lengths of ${scenarios##*/}" all_match "$scenarios" "$rows"
    check "the paths of ${scenarios##*/}" all_walk "$scenarios" "$rows"
    case ${scenarios##*/} in
    maze* | random*) ;;
    *) check "the pool for ${scenarios##*/}" usual_pool_serves "$scenarios" ;;
    esac
done

# The walk itself must be able to fail.
printf 'type octile\nheight 2\nwidth 3\nmap\n...\n@..\n' >"$tmp/map"
rejected() {
    ! echo "$1" | "$BUILD/w64/tests/tools/walk_paths" "$tmp/map" >"$tmp/out" && grep -q ^wrong "$tmp/out"
}
check 'a cut corner is caught' rejected '8 0,0 1,1 1.414214 0,0 1,1'
check 'a wall is caught' rejected '8 0,0 1,1 2 0,0 0,1 1,1'
check 'a wrong length is caught' rejected '8 0,0 2,0 3 0,0 2,0'
check 'a wrong end is caught' rejected '8 0,0 2,0 1 0,0 1,0'
check 'a point that is no bend is caught' rejected '8 0,0 2,0 2 0,0 1,0 2,0'
finish
