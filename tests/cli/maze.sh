#!/bin/sh
# The maze command and its three formats.
# shellcheck disable=SC2016 # The quoted $0 is awk's.
. tests/support/cli.sh
. tests/support/mazes.sh

fails() {
    ! "$@" >/dev/null
}

# from FILE PROGRAM: rewrites the file as the next input, with an awk program.
from() {
    LC_ALL=C awk "$2" "$1" >"$tmp/in"
}

wide=tests/cases/maze-wide-front.txt
for ring in 4 5 16 64 100000; do
    answers "a wide front, ring $ring" 'steps 16\nmoves FFRFLFRFFLFFFFFRFFFFRF\n' maze --ring "$ring" "$wide"
done
answers 'exploring a wide front' \
    'steps 16\nmoves FFRFLFRFFLFFFFFRFFFFRF\ncost 28\nvisited 31\n' maze --explore --turn-cost 2 "$wide"
want 'steps 16\nmoves FFRFLFRFFLFFFFFRFFFFRF\n'
check 'the ring fills' ends_with 0 'ring peak 4 of 4' maze --ring 4 --stats "$wide"
check 'and overflows' grep -q '^ring full [1-9]' "$tmp/err"

for size in '1 1' '1 7' '9 2' '16 16' '32 32'; do
    for format in txt num; do
        # shellcheck disable=SC2086 # Two words.
        "$tools/maze_maker" 1 $size $format >"$tmp/maze.$format"
    done
    check "$size: .num and drawing" twins "$tmp/maze.num" "$tmp/maze.txt"
    check "$size" solves "$tmp/maze.txt" 0
    check "$size, explored" solves "$tmp/maze.txt" 0 --explore
    check "$size, explored with a turn cost" solves "$tmp/maze.num" 4 --explore --ring 4
    check "$size, a speed run" races "$tmp/maze.txt" diagonals
done
check 'a speed run with no diagonals' races "$wide" tight
check 'a speed run, explored' races "$wide" diagonals --explore --ring 4
check 'the judge sees a dear route' fails "$tools/maze_judge" "$tmp/maze.txt" 0 <"$tmp/answer"

# These seeds give each corner that a .maz can start with, a carriage return among them.
corners=
for seed in 1 5 16; do
    for format in txt maz; do
        "$tools/maze_maker" $seed 16 16 $format >"$tmp/maze.$format"
    done
    check ".maz $seed" twins "$tmp/maze.maz" "$tmp/maze.txt"
    corners="$corners $(od -An -tu1 -N1 "$tmp/maze.maz")"
done
for corner in 12 13 14; do
    check "a .maz started with $corner" [ "${corners#*"$corner"}" != "$corners" ]
done

cat >"$tmp/small" <<'END'
o---o---o---o---o
|               |
o   o---o---o   o
|       |     G |
o---o   o   o---o
| S         |   |
o---o---o---o---o
END
cp "$tmp/small" "$tmp/in"
answers 'the fewest steps' 'steps 4\nmoves RFFLFRF\n' maze
answers 'a turn cost' 'steps 4\nmoves RFFLFRF\ncost 19\n' maze --turn-cost 5
answers 'exploring' 'steps 4\nmoves RFFLFRF\nvisited 5\n' maze --explore
answers 'a drawing' "steps 4\nmoves RFFLFRF\n$(sed '4s/|     G/| *   G/; 6s/S        /S   *   */' "$tmp/small")\n" maze --draw
misused 'a bad turn cost' '--turn-cost takes a whole number' maze --turn-cost -1
from "$tmp/small" '{ sub(/G/, " "); sub(/\|   \|$/, "| G |"); print }'
answers 'no way' 'unreachable\n' maze --turn-cost 1
given '+---+\n| S |\n+   +\n|   |\n+   +\n| G |\n+---+\n'
answers 'a start that faces away' 'steps 2\nmoves RRFF\ncost 8\nvisited 3\n' maze --explore --turn-cost 3
given '0 0 1 1 1 1\n'
answers 'a start on the goal' 'steps 0\nmoves\n' maze

stairs='o---o---o---o\n|   |     G |\no---o   o---o\n|       |   |\no   o---o---o\n| S     |   |\no---o---o---o\n'
given "$stairs"
diagonal='run R45in D1 R45out stop0\npath 0,0 0,0.5 1.5,2\n'
answers 'a speed run' "time 0.634\n$diagonal" maze --speed-run
answers 'its options' "time 1.414\n$diagonal" maze --speed-run --cell 1000 --turn-45 50 \
    --diagonal-accel 9 --turn-speed 538 --diagonal-speed 538
answers 'no diagonals' 'time 1.037\nrun F0.5 R90tight L90tight R90tight F0.5 stop0\npath 0,0 0,0.5 0.5,1 1,1.5 1.5,2\n' \
    maze --speed-run --no-diagonals
answers 'its drawing' "time 0.634\n${diagonal}visited 5
o---o---o---o\n|   |  /  G |\no---o   o---o\n|  / /  |   |\no   o---o---o\n| S     |   |\no---o---o---o\n" \
    maze --speed-run --explore --draw
want ''
check 'a PNG with nowhere to go' ends_with 1 'cannot create' maze --png "$tmp/none/maze.png"
png_is_drawn() {
    gridwave maze --explore --png "$tmp/maze.png" "$@" <"$tmp/in" >/dev/null && ! cmp -s "$tmp/maze.png" "$tmp/last.png" &&
        mv "$tmp/maze.png" "$tmp/last.png" && [ "$(od -An -tu1 -j19 -N1 "$tmp/last.png")" -eq 115 ]
}
check 'a PNG' png_is_drawn
check 'another for a speed run' png_is_drawn --speed-run
check 'another with no diagonals' png_is_drawn --speed-run --no-diagonals
misused 'a profile with no speed run' 'need --speed-run' maze --cell 90
misused 'a turn cost in a speed run' '--turn-cost is for turns on the spot' maze --speed-run --turn-cost 1
misused 'a top speed that is too low' 'cannot be below --turn-speed' maze --speed-run --straight-speed 100
misused 'on a diagonal too' 'cannot be below --turn-speed' maze --speed-run --diagonal-speed 100

# The one route winds round three posts, and the mouse first tries a dead end.
cat >"$tmp/in" <<'END'
o---o---o---o---o
|       | G     |
o   o---o---o   o
|   |       |   |
o   o   o   o   o
| S     |       |
o---o---o---o---o
END
cat >"$tmp/right" <<'END'
time 1.485
run R90pivot L45in R90v L135out L90 stop0
path 0,0 0.5,0 1.5,1 2.5,0 3,0.5 3,1.5 2.5,2
visited 12
o---o---o---o---o
| .   . | G  \  |
o   o---o---o   o
| . |  / \  | * |
o   o   o   o   o
| S  /  |  \ /  |
o---o---o---o---o
END
answers_file 'each slope, and explored cells' "$tmp/right" maze --speed-run --explore --draw
gridwave maze --draw <"$tmp/in" | tail -n 7 >"$tmp/right"
gridwave maze --draw --speed-run --no-diagonals <"$tmp/in" | tail -n 7 >"$tmp/out"
check 'tight turns are drawn as a route is' cmp "$tmp/out" "$tmp/right"

# pixel_is X Y RRGGBB: in the last PNG, whose cells are 37 pixels apart.
pixel_is() {
    [ "$(awk -v x="$1" -v y="$2" 'NR == y + 1 { print $(x + 1) }' "$tmp/pixels")" = "$3" ]
}
gridwave maze --speed-run --explore --png "$tmp/maze.png" <"$tmp/in" >/dev/null
"$tools/png_to_text" 1 <"$tmp/maze.png" >"$tmp/pixels"
check 'the PNG has explored cells' pixel_is 20 20 fff0be
check 'a straight through a centre' pixel_is 131 57 006eeb
check 'a diagonal past a post' pixel_is 48 85 006eeb
check 'which misses the centre' pixel_is 57 94 fff0be
if ! on_windows; then
    (ulimit -f 1 && trap '' XFSZ && gridwave maze --png "$tmp/maze.png" "$wide" >/dev/null 2>&1)
    check 'a PNG that finds the disk full' [ $? -eq 1 ]
fi
gridwave maze --png "$tmp/maze.png" tests/cases/maze-unknown.txt >/dev/null
"$tools/png_to_text" 1 <"$tmp/maze.png" >"$tmp/pixels"
check 'an unknown wall in grey' pixel_is 75 20 c8c8c8
given '0 0 1 1 1 1\n'
answers 'a speed run from the goal' 'time 0.000\nrun stop0\npath 0,0\n' maze --speed-run

"$tools/maze_maker" 1 3 3 num >"$tmp/list"
for clean in "$tmp/small" "$tmp/list"; do
    gridwave maze --draw "$clean" >"$tmp/right"
    for form in \
        'BEGIN { printf "\r\n" } { printf "%s\r\n", $0 }' \
        'NR == 1 { printf "\357\273\277" } { print " " $0 "\t"; print "" }' \
        '{ gsub(/ /, "\302\240"); printf "%s%s", (NR > 1 ? "\r" : ""), $0 }'; do
        from "$clean" "$form"
        answers_file "as $form" "$tmp/right" maze --draw
    done
done
sort -r "$tmp/list" >"$tmp/in"
answers_file 'cells in any order' "$tmp/right" maze --draw

# spoilt FILE PROGRAM MESSAGE
spoilt() {
    from "$1" "$2"
    refuses "$2" "$3" maze
}
spoilt "$tmp/small" 'NR < 1' 'stdin:1: expected a maze'
spoilt "$tmp/small" 'NR < 2' 'stdin:2: expected the outer wall, |, found the end of the input'
spoilt "$tmp/small" 'NR < 5' 'stdin:5: expected a post, o or +, found the end of the input'
spoilt "$tmp/small" 'NR < 6' 'stdin:6: the south wall of cell 1,0 is missing'
spoilt "$tmp/small" 'NR == 4 { sub(/ G \|/, "") } 1' 'stdin:4: expected a space, a G or the only S, found the end of the line'
spoilt "$tmp/small" 'NR == 4 { $0 = $0 "   |" } 1' "stdin:4: expected the end of the line, found '|'"
spoilt "$tmp/small" 'NR == 2 { sub(/\|$/, " |") } 1' 'stdin:2: expected the outer wall, |, found a space'
spoilt "$tmp/small" 'NR == 2 { sub(/\|$/, " ") } 1' 'stdin:2: expected the outer wall, |, found a space'
spoilt "$tmp/small" 'NR == 3 { sub(/---/, "- -") } 1' 'stdin:3: expected --- or 3 spaces'
spoilt "$tmp/small" '{ sub(/G/, "S") } 1' "stdin:6: expected a space, a G or the only S, found 'S'"
spoilt "$tmp/small" 'NR == 1 { for (i = 0; i < 29; i++) printf "o---" } 1' 'stdin:1: the maze is too large: the limit is 32'
spoilt "$tmp/small" 'NR == 1 { for (i = 0; i < 30; i++) print $0 "\n|               |" } 1' 'stdin:66: the maze is too large'
spoilt "$tmp/list" 'NR == 5 { $6 = 1 - $6 } 1' 'stdin:5: the west wall of cell 1,1 disagrees'
spoilt "$tmp/list" 'NR == 2 { $6 = 0 } 1' 'stdin:2: the west wall of cell 0,1 is missing'
spoilt "$tmp/list" 'NR < 9' 'stdin:9: the north wall of cell 2,2 is missing'
spoilt "$tmp/list" 'NR != 5' 'expected a line for each of 9 cells, found 8'
spoilt "$tmp/list" 'NR == 3 { $6 = "" } 1' 'stdin:3: expected a wall, found the end of the line'
spoilt "$tmp/list" 'NR == 3 { $1 = 32 } 1' "stdin:3: a cell's X or Y is 32, but the limits are 0 to 31"
given '\377\376o\000-\000'
refuses 'UTF-16' 'UTF-16' maze

dd if="$tmp/maze.maz" bs=200 count=1 >"$tmp/in" 2>/dev/null
refuses 'a short .maz' 'stdin: a .maz file has 256 bytes, not 200' maze
cat "$tmp/maze.maz" "$tmp/maze.maz" >"$tmp/in"
refuses 'a long .maz' 'stdin: a .maz file ends after 256 bytes' maze
given '\016\014'
refuses 'a .maz that disagrees' 'stdin: the south wall of cell 0,1 disagrees' maze
given '\016\112'
refuses 'a foreign byte' 'stdin: byte 1 is 74' maze
finish
