#!/bin/sh
# The manual's programs, its tables of calls and of sizes, and the links between its pages.
. tests/support/cli.sh

blocks() {
    awk -v wanted="$2" -f tests/support/fenced.awk "$1"
}

# program_prints PAGE CODE OUTPUT: the fenced blocks CODE make a program that prints the block OUTPUT.
program_prints() {
    blocks "$1" "$2" >"$tmp/example.c" && blocks "$1" "$3" >"$tmp/want" && [ -s "$tmp/want" ] &&
        ${CC:-cc} -std=c11 -Wall -Wextra -Wconversion -Werror -Ilib/include "$tmp/example.c" \
            "$BUILD/host/libgridwave.a" -o "$tmp/example" && "$tmp/example" >"$tmp/out" &&
        diff "$tmp/want" "$tmp/out"
}

index_has_each_call() {
    for header in lib/include/gridwave/*.h; do
        awk -f tests/support/calls.awk "$header" | sed "s/\$/ ${header##*/}/"
    done | sort >"$tmp/want"
    awk -F '[`|]' '/^\| `gw_/ && $8 ~ /[A-Z]/ { print $3, $6 }' lib/docs/calls.md | sort >"$tmp/out"
    [ -s "$tmp/want" ] && diff "$tmp/want" "$tmp/out"
}

# Each cell of the table becomes an assertion. On a 32-bit CPU both kinds of entry are three words.
sizes_are_current() {
    awk -F '|' '
        BEGIN {
            print "#include <gridwave/gridwave.h>"
            print "#define gw_entry_room_ uint32_t[3]\n#define gw_costs_entry_ uint32_t[3]"
        }
        /^\| Size macro/ { split($0, sides, "|") }
        /^\| `GW_/ {
            gsub(/`/, "")
            for (i = 3; i < NF; i++) {
                split(sides[i], side, "x")
                gsub(/,/, "", $i)
                print "#define w " side[1] "\n#define h " side[2]
                print "_Static_assert(" $2 " == " $i ", \"" sides[i] $2 "\");\n#undef w\n#undef h"
                cells++
            }
        }
        END { if (!cells) print "#error no table" }' lib/docs/searches.md |
        ${CC:-cc} -std=c11 -DGW_WORD_BITS=32 -Ilib/include -fsyntax-only -x c -
}

links_lead_somewhere() {
    awk '{ while (match($0, /\]\([^)#]+/)) {
        print substr($0, RSTART + 2, RLENGTH - 2); $0 = substr($0, RSTART + RLENGTH) } }' "$1" |
        while read -r target; do
            case $target in https:*) continue ;; esac
            [ -e "$(dirname "$1")/$target" ] || { echo "$1: no $target" && exit 1; }
        done
}

# Each #name is a heading of its page, spelt as GitHub does.
anchors_lead_somewhere() {
    awk '{ while (match($0, /\]\([^):]*#[^)]+/)) {
        print substr($0, RSTART + 2, RLENGTH - 2); $0 = substr($0, RSTART + RLENGTH) } }' "$1" |
        while IFS='#' read -r target anchor; do
            awk -v anchor="$anchor" 'sub(/^#+ /, "") {
                    name = tolower($0); gsub(/[^a-z0-9 _-]/, "", name); gsub(/ /, "-", name)
                    if (name == anchor) found = 1 }
                END { exit !found }' "$(dirname "$1")/${target:-${1##*/}}" ||
                { echo "$1: no $target#$anchor" && exit 1; }
        done
}

check "the README's example" program_prints README.md 1 2
check 'the first program: a map' program_prints lib/docs/start.md '1 2' 3
check 'the first program: a route' program_prints lib/docs/start.md '1 4 5' 6
check 'the first program: pausing' program_prints lib/docs/start.md '1 4 7 8' 6
check 'the index of calls' index_has_each_call
check 'the changelog begins with this version' \
    [ "gridwave $(sed -n 's/^## //p' lib/docs/changelog.md | head -n 1)" = "$(gridwave --version)" ]
check 'the table of sizes' sizes_are_current
for page in README.md lib/docs/*.md; do
    check "the links in $page" links_lead_somewhere "$page"
    check "the anchors in $page" anchors_lead_somewhere "$page"
    [ "$page" = README.md ] || check "the README lists $page" grep -qF "($page)" README.md
done
uses_every_released_call() {
    tr ' ' '\n' <tests/unit/release/calls.txt | while read -r call; do
        grep -q -w "$call" tests/unit/release/*.c || echo "$call"
    done | { ! grep .; }
}
check 'the released programs make every call of that release' uses_every_released_call
finish
