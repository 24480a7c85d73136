#!/bin/sh
# fill, route and distance: answers, options and pictures.
. tests/support/quick_cli.sh

# blank WIDTH HEIGHT
blank() {
    awk -v width="$1" -v height="$2" 'BEGIN {
        while (length(row) < width) row = row "."
        while (height--) print row }' >"$tmp/in"
}

for rows in 'S#/#G' '#S/G#' 'G#/#S' '#G/S#'; do
    map "$rows"
    answers "no squeezing through $rows" 'unreachable\n' route --moves 8
    answers "a fill leaks through $rows" 'cells 2\nborder 2\nbox 0,0 1,1\n' fill --moves 8
done
map 'S#/.G'
answers 'no corner is cut' 'length 2.000000\npath 0,0 0,1 1,1\n' route --moves 8
map 'S./#G'
answers 'nor is the other' 'length 2.000000\npath 0,0 1,0 1,1\n' route --moves 8
map 'S./.G'
answers 'a diagonal' 'length 1.414214\npath 0,0 1,1\n' route --moves 8
answers 'the start is the goal' 'length 0\npath 0,0\n' route --to 0,0
answers 'and with 8 moves' 'length 0.000000\npath 1,1\n' route --from 1,1 --moves 8
map 'S.#G'
answers 'a sealed goal' 'unreachable\n' route
answers 'the nearest cell' 'nearest 1,0\nlength 1\npath 0,0 1,0\n' route --nearest
answers 'to a goal in a wall' 'nearest 1,0\nlength 1.000000\npath 0,0 1,0\n' route --nearest --to 2,0 --moves 8
answers 'may be the start' 'nearest 1,0\nlength 0\npath 1,0\n' route --nearest --from 1,0
answers 'and is not needed' 'length 1\npath 0,0 1,0\n' route --nearest --to 2,0 --to 1,0
map 'S7#G'
answers 'nearest over terrain' 'nearest 1,0\nlength 7\npath 0,0 1,0\n' route --nearest
map 'G...G'
answers 'two goals' '0 1 2 1 0\n' distance
answers '--to replaces the marks' '1 0 1 2 3\n' distance --to 1,0
map 'G3.#.'
answers 'costs, walls and islands' '0 1 4 # -\n' distance
map 'S9G/.2.'
answers 'the cheapest way is not the shortest' 'length 5\npath 0,0 0,1 2,1 2,0\n' route
answers 'terrain with 8 moves' 'length 4.242641\npath 0,0 1,1 2,0\n' route --moves 8
answers 'a fill ignores costs' 'cells 6\nborder 0\nbox 0,0 2,1\n' fill --moves 8
blank 300 1
answers 'a long corridor' 'length 299\npath 0,0 299,0\n' route --from 0,0 --to 299,0
blank 1 300
answers 'a tall one' 'length 299.000000\npath 0,299 0,0\n' route --from 0,299 --to 0,0 --moves 8
blank 320 240
answers 'a blank screen' 'cells 76800\nborder 0\nbox 0,0 319,239\n' fill --from 160,120 --ring 4

map '...#.../S.....G/......./...#...'
answers 'a door of two cells' 'length 6\npath 0,1 6,1\n' route --radius 0.99
answers 'is shut by a radius of 1' 'unreachable\n' route --radius 1
refuses 'a start in the margin' 'the start 2,0 is open, but too near a wall for this --radius' \
    route --radius 1 --from 2,0
refuses 'a goal in the margin' 'the goal 4,1 is open, but too near' distance --radius 1.5 --to 4,1
refuses 'a huge radius' '--radius' fill --radius 999999999
refuses 'a start in a wall' 'stdin: the start 3,0 is in a wall' route --radius 1 --from 3,0 --nearest
refuses 'a goal in a wall' 'the goal 3,3 is in a wall' route --to 0,0 --to 3,3
for point in 7,0 0,4 -1,0 65536,0; do
    refuses "a goal at $point" "the goal $point is outside the map, whose cells are 0,0 to 6,3" \
        route --nearest --to "$point"
done
for point in 1 '1,' 1,2,3 1.5,2 '1 2' x,y 99999999999,0; do
    misused "a start at '$point'" "a point is X,Y in whole cells, not '$point'" fill --from "$point"
done
misused 'two starts' 'expected one --from' fill --from 0,0 --from 1,1
misused 'six moves' '--moves takes 4 or 8' route --moves 6
misused 'a negative radius' '--radius takes a number' route --radius -1
misused 'a bad --unknown' '--unknown takes open or wall' route --unknown maybe
refuses 'metres without a scale' '--world needs a ROS map' route --world
map '..'
misused 'no start' 'expected --from X,Y' fill
misused 'no goal' 'expected --to X,Y' route --from 0,0

# A board's pool is what its arena has left, so --stats must report the use and not the offer.
modest_workspace() {
    gridwave "$@" --stats 2>&1 | awk '$1 == "workspace" { ok = $2 > 300 && $2 < 76 * 25 * 2 } END { exit !ok }'
}
check 'the memory that 8 moves need' modest_workspace route lib/examples/maps/workshop.txt --moves 8

map 'S3..#G'
answers 'a drawn route' 'nearest 2,0\nlength 4\npath 0,0 2,0\nS*N+#G\n' route --nearest --radius 1 --draw
answers 'a drawn fill' 'cells 4\nborder 1\nbox 0,0 3,0\nSooo#.\n' fill --draw
answers 'no route, drawn' 'unreachable\nS3..#G\n' route --draw
map 'G9.3.#.'
answers 'drawn distances' '0 1 10 11 14 # -\nG1014#.\n' distance --draw

# png_shows SCALE ARGUMENT...: the picture has one colour for each symbol that --draw shows.
png_shows() {
    scale=$1
    shift
    gridwave "$@" --draw --png "$tmp/map.png" <"$tmp/in" | sed '/^[a-z]* /d' >"$tmp/drawn"
    "$BUILD/w64/tests/tools/png_to_text" "$scale" <"$tmp/map.png" >"$tmp/colours" &&
        awk 'NR == FNR { row[++rows] = $0; next }
            { bad += NF != length(row[FNR])
              for (i = 1; i <= NF; i++) {
                  symbol = substr(row[FNR], i, 1)
                  if (!(symbol in colour)) { colour[symbol] = "#" $i; bad += used["#" $i]++ }
                  bad += colour[symbol] != "#" $i } }
            END { exit bad || FNR != rows || colour["."] != "#ffffff" }' "$tmp/drawn" "$tmp/colours"
}
check 'a PNG of a route' png_shows 12 route lib/examples/maps/workshop.txt --moves 8 --radius 1
check 'a PNG of terrain' png_shows 12 route lib/examples/maps/hills.txt
awk 'BEGIN { while (y++ < 120) print (y % 2 ? ".#" : "##") }' >"$tmp/in"
check 'a tall PNG' png_shows 10 fill --from 0,0
gridwave rooms --draw --png "$tmp/rooms.png" <"$tmp/in" >"$tmp/out"
check 'the letters of 60 rooms' [ "$(sed -n 's/^\([a-zA-Z]\)#$/\1/p' "$tmp/out" | tr -d '\n')" = \
    abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh ]
check 'and a colour for each, and for the walls' [ "$("$BUILD/w64/tests/tools/png_to_text" 10 \
    <"$tmp/rooms.png" | awk '{ colours += !seen[$1]++ } END { print colours }')" = 61 ]
awk 'BEGIN { for (y = 0; y < 260; y++) { row = ""
    for (x = 0; x < 700; x++) row = row (x == y + 1 || (x > 600 && (x * x + y * y * 7) % 11 < 3) ? "#" : ".")
    print row } }' >"$tmp/in"
check 'a PNG with runs of every length, in several chunks' png_shows 1 fill --from 0,0
for job in 'fill --from 0,0' 'distance --to 0,0' rooms 'pack --name level'; do
    # shellcheck disable=SC2086 # $job is a list of words.
    refuses "$job: a PNG that cannot be created" 'cannot create' $job --png "$tmp/no/map.png"
done
refuses 'a PNG over its own map' 'not an input' fill --from 0,0 "$tmp/in" --png "$tmp/in"
refuses 'a PNG to -' 'not an input or -' fill --from 0,0 --png -

# succeeds_with TEXT COMMAND...
succeeds_with() {
    text=$1
    shift
    "$@" >"$tmp/out" && grep -qF -- "$text" "$tmp/out"
}
check 'the paint bucket' succeeds_with 'painted 357 pixels' "$BUILD/w32/lib/examples/paint_bucket"
check 'the sweeper' succeeds_with 'swept ' "$BUILD/w32/lib/examples/sweeper"
check 'the demo' succeeds_with 'length 108.982756' env GRIDWAVE="$BUILD/host/gridwave" sh lib/examples/demo.sh
finish
