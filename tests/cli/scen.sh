#!/bin/sh
# Moving AI scenario files.
. tests/support/quick_cli.sh

printf 'type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n' >"$tmp/a.map"
printf '...\n' >"$tmp/b.map"

# rows TEXT: a scenario file beside the maps.
rows() {
    given "version 1\n$1"
}

rows '0\tmaps/x/a.map\t4\t2\t0\t0\t1\t1\t1.41421\r\n\r\n1 a.map 4 2 3 0 3 0 0\n2 b.map 3 1 0 0 2 0 2.01'
answers 'rows on two maps' '1 1.414214\n2 0.000000\n3 2.000000\nrows 3 mismatches 0\n' scen "$tmp/in"
given '\357\273\277version 1.0\n0\302\240gone.map\302\2403 1 0 0 2 0 1.99 \n'
answers '--map and --paths' '1 2.000000 0,0 2,0\nrows 1 mismatches 0\n' scen --map "$tmp/b.map" --paths
refuses 'a missing map' "in:2: $tmp/gone.map: cannot open" scen "$tmp/in"
rows ''
answers 'no rows' 'rows 0 mismatches 0\n' scen

rows '0 a.map 4 2 0 0 1 0 1\n0 a.map 4 2 0 0 1 0 1.011\n0 a.map 4 2 0 0 1 0 0.989\n0 a.map 4 2 0 0 3 0 3\n'
want '1 1.000000\n2 1.000000\n3 1.000000\n4 unreachable\nrows 4 mismatches 3\n'
check 'mismatches' ends_with 1 'in:3: this is the first row whose length is off' scen "$tmp/in"
rows '0 a.map 4 2 0 0 1 0 1\n0 a.map 4 2 0 0 1 0\n'
want '1 1.000000\n'
check 'a short row after a good one' ends_with 1 'in:3: expected the optimal length' scen "$tmp/in"

rows '0 a.map 4 2 2 0 1 0 1\n0 a.map 4 2 0 0 2 1 1\n0 a.map 4 2 0 0 1 0 1\n'
want '1 blocked\n2 blocked\n3 1.000000\nrows 3 mismatches 2\n'
check 'rows in walls' ends_with 1 'in:2: this is the first row' scen "$tmp/in"
rows '0 a.map 4 2 2 0 1 0 1\n'
answers '--walls' '1 1.000000\nrows 1 mismatches 0\n' scen --open .@ "$tmp/in"
want '1 2.000000\n2 blocked\n3 2.000000\nrows 3 mismatches 1\n'
check 'water' ends_with 1 'water.scen:3: ' scen tests/cases/water.scen
rows '0 w 4 2 1 0 2 0 1\n0 w 4 2 2 0 1 0 1\n0 w 4 2 0 0 1 0 1\n'
want '1 unreachable\n2 unreachable\n3 1.000000\nrows 3 mismatches 2\n'
check 'no way across the shore' ends_with 1 'stdin:2: ' scen --map tests/cases/water.map

# bad ROW MESSAGE
bad() {
    rows "$1\n"
    refuses "the row '$1'" "$2" scen "$tmp/in"
}
bad '0 a.map 5 2 0 0 1 0 1' 'in:2: the row gives other sides than its map, which is 4 by 2'
bad '0 a.map 4 2 0 0 0 2 1' "the goal's y is 2, but the limits are 0 to 1"
bad '0 a.map 4 2 0 0 1 1 1,41' "found ','"
bad '0' 'expected a file name'
bad '0 \033[1m 4 2 0 0 1 1 1' 'control character 27'
bad "0 $(awk 'BEGIN { while (i++ < 1024) printf "a" }') 4" 'longer than the limit'
refuses 'a map for a scenario' "expected a scenario file's 'version 1', found 'type'" scen "$tmp/a.map"
given 'version 2\n'
refuses 'another version' 'expected version 1 or 1.0' scen
finish
