#!/bin/sh
# The options for costs, moves and paths, and rooms. tests/unit/console/route_rules.c has random maps.
. tests/support/quick_cli.sh

map 'S99./.39./...G'
answers 'diagonals on terrain' 'length 4.414214\npath 0,0 0,1 1,2 3,2\n' route --moves 8
answers 'the roguelike rule' 'length 4.000000\npath 0,0 0,1 1,2 3,2\n' route --moves 8 --diagonal 1
answers 'another factor' 'length 4.370000\npath 0,0 0,1 1,2 3,2\n' route --moves 8 --diagonal 1.37
map 'S.#./..#./##../...G'
answers 'a squeeze' 'length 4.242641\npath 0,0 3,3\n' route --moves 8 --corners any
for rule in both one; do
    answers "no squeeze with $rule" 'unreachable\n' route --moves 8 --corners $rule
    answers "nor a leak with $rule" 'cells 4\nborder 4\nbox 0,0 1,1\n' fill --moves 8 --corners $rule
done
answers 'rooms' 'rooms 2\ncells 4 box 0,0 1,1\ncells 8 box 0,0 3,3\naa#b\naa#b\n##bb\nbbbb\n' rooms --draw
answers 'joined at a corner' 'rooms 1\ncells 12 box 0,0 3,3\n' rooms --moves 8
map '##'
answers 'no room' 'rooms 0\n' rooms
map 'S#/.G'
answers 'one open side' 'length 1.414214\npath 0,0 1,1\n' route --moves 8 --corners one

map '....G9.'
answers 'a movement range' '4 3 2 1 0 9 -\n' distance --from 4,0 --limit 9
answers 'toward the goal' '- - 2 1 0 1 -\n' distance --limit 2.9
answers 'from two points' '0 1 2 3 4 9 0\nS12349S\n' distance --from 0,0 --from 6,0 --draw
map 'G../.2.'
answers 'distances with diagonals' '0.000000 1.000000 2.000000\n1.000000 1.414214 2.414214\nG12\n112\n' \
    distance --moves 8 --draw

map '......./######./S......'
answers 'the tie on this side' 'nearest 0,2\nlength 0\npath 0,2\n' route --nearest --to 0,1
answers 'of equal ties, the first' 'nearest 0,0\nlength 7\npath 6,1 6,0 0,0\n' \
    route --nearest --to 0,1 --from 6,1
map '#S...G'
answers 'out of the margin' 'length 4\npath 1,0 5,0\n' route --nearest --radius 2
refuses 'only with --nearest' 'too near a wall' route --radius 2
refuses 'all is margin' 'the start 1,0 has no way out' route --nearest --radius 999

answers 'a radius and a clearance' 'length 2\npath 3,0 5,0\n' route --from 3,0 --radius 2 --clearance 3

map 'S.#./..../.#../...G'
answers 'the fewest turns' 'length 6\npath 0,0 0,3 3,3\n' route --fewest-turns
map 'S..../...../....G'
answers 'any angle' 'length 4.472136\npath 0,0 4,2\nS*...\n.***.\n...*G\n' route --smooth --draw
answers 'with long diagonals' 'length 4.472136\npath 0,0 4,2\n' route --smooth --moves 8 --diagonal 1.42
map '...#.../S.....G/......./.......'
answers 'a wall is given room' 'length 8\npath 0,1 0,2 6,2 6,1\n' route --clearance 1 --fewest-turns
map '...#.../S.....G/...#...'
answers 'but a gap is taken' 'length 6\npath 0,1 6,1\n' route --clearance 2

# On a map this large, the prices that stand for the root of 2 are coarser.
awk 'BEGIN { while (i++ < 300) row = row "9"; while (j++ < 300) print row }' >"$tmp/large"
far_corner_is_right() {
    gridwave distance --moves 8 --to 0,0 "$tmp/large" |
        awk '{ ratio = $NF / (299 * 9 * sqrt(2)) } END { exit ratio < 0.9999 || ratio > 1.0001 }'
}
check 'diagonals within 0.01%' far_corner_is_right

misused 'corners with 4 moves' '--corners needs --moves 8' fill --corners any
misused 'a factor with 4 moves' '--diagonal needs --moves 8' distance --diagonal 1
misused 'a fourth rule' "--corners takes both, one or any, not 'none'" route --moves 8 --corners none
misused 'a rule with more after it' "not 'anyway'" route --moves 8 --corners anyway
misused 'an option with more after it' "unknown option '--smoother'" route --smoother
misused 'the first of two mistakes' "unknown option '--first'" route --first --second
misused 'a limit with a unit' "not '3m'" distance --limit 3m
misused 'a limit below 0' "--limit takes a number from 0 to 999999999, not '-1'" distance --limit -1
misused 'a point that is not in metres' "a point is X,Y in metres, not '1,x'" route --world --from 1,x
for factor in 0.99 2.01 1.414 1,5 x; do
    misused "a factor of $factor" '--diagonal takes a number from 1 to 2' route --moves 8 --diagonal $factor
done
misused 'turns with 8 moves' '--fewest-turns is for 4 moves' route --fewest-turns --moves 8
misused 'smoothing past corners' 'cannot go with --corners' route --smooth --moves 8 --corners one
misused 'smoothing short diagonals' 'cannot go with a --diagonal' route --smooth --moves 8 --diagonal 1
misused 'both directions' 'either --from or --to' distance --from 0,0 --to 1,0
refuses 'a source in a wall' 'the start 3,0 is in a wall' distance --from 0,0 --from 3,0
map S9G
answers 'a smooth route pays for its terrain' 'length 10.000000\npath 0,0 2,0\n' route --smooth
map S33/333/333/333/333
answers 'and so does a shortcut' 'length 13.416408\npath 0,0 2,4\n' route --smooth --to 2,4
misused 'a radius that is too large' 'a number from 0 to 999999999' route --radius 1e12
finish
