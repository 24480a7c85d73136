#!/bin/sh
# --wrap, --link, --arrows, --hex and --size, and the view command.
. tests/support/cli.sh

given 'S#.G\n'
answers 'a tunnel' 'length 1\npath 0,0 3,0\n' route --wrap x
answers 'in the other sides' 'unreachable\n' route --wrap y
answers 'a link' 'length 2\npath 0,0 2,0 3,0\n' route --link 0,0:2,0
answers 'leads one way' 'unreachable\n' route --link 2,0:0,0
answers 'toward a goal' '2 # 1 0\n' distance --link 0,0:2,0
answers 'and from a start' '- # 1 0\n' distance --link 0,0:2,0 --from 3,0
refuses 'a link into a wall' "a link's end 1,0 is in a wall" route --link 0,0:1,0
refuses 'or off the map' 'an end of the link 0,0:4,0' route --link 0,0:4,0
misused 'half a link' 'two points' route --link 0,0
misused 'a mode of plain grids' 'cannot go with --wrap' route --wrap x --smooth
misused 'hexagons have no diagonals' 'cannot go with hexagons' route --hex odd-r --moves 8
refuses 'an odd seam' 'this map is 4 by 1' route --hex odd-r --wrap y

given 'S#9\n##G\n'
answers 'a link costs what it enters' 'length 10\npath 0,0 2,0 2,1\n' route --link 0,0:2,0
answers 'a diagonal through a corner' 'length 1.414214\npath 0,0 2,1\n' \
    route --wrap xy --moves 8 --corners any

given 'S<.G\n.>^.\n'
answers 'arrows' 'length 5\npath 0,0 0,1 1,1 2,1 2,0 3,0\nS<*G\n***.\n' route --arrows --draw
answers 'in distances' '5 6 1 0\n4 3 2 1\n' distance --arrows
answers 'with a limit' '- - 1 0\n- - 2 1\n' distance --arrows --limit 2
refuses 'they are no cells unless asked for' "'<'" route

given '...\n.G.\n...\n'
answers odd-r '2 1 1\n1 0 1\n2 1 1\n' distance --hex odd-r
answers even-r '1 1 2\n1 0 1\n1 1 2\n' distance --hex even-r
answers odd-q '2 1 2\n1 0 1\n1 1 1\n' distance --hex odd-q
answers even-q '1 1 1\n1 0 1\n2 1 2\n' distance --hex even-q
answers 'rows are drawn pushed' 'length 1\npath 2,0 1,1\n. . S\n . G .\n. . .\n' \
    route --from 2,0 --hex odd-r --draw
answers 'and columns' 'length 1\npath 2,0 1,1\n  .\n.   S\n  G\n.   .\n  .\n.   .\n' \
    route --from 2,0 --hex even-q --draw

given 'S..#...\n.......\n...#...\n.....G.\n.......\n'
answers 'a unit takes the wide gap' 'length 8\npath 0,0 1,0 1,3 5,3\n' route --size 2,2
answers 'or finds none' 'unreachable\n' route --size 2,3 --to 4,0
refuses 'it cannot leave the map' 'has no room for this --size' route --size 3,1
misused 'a size of nothing' 'W,H in cells' route --size 0,1
misused 'a size and a clearance' 'cannot go with --size' route --size 2,2 --clearance 1

given '#####\n#S#.#\n#.###\n'
answers 'a view' 'cells 9\n###??\n#.#??\n#.#??\n' view
answers 'within a range' 'cells 5\n?#???\n#.#??\n?.???\n' view --range 1.4
refuses 'from a wall' 'is in a wall' view --from 0,0

# random_map SEED RIGHT DOWN: 12x8 cells with costs, rolled by that much. The goal has room round it.
random_map() {
    awk -v seed="$1" -v right="$2" -v down="$3" 'BEGIN {
        srand(seed)
        for (i = 0; i < 96; i++)
            cell[i] = i % 12 < 4 && i < 48 ? "." : substr("#2359......", 1 + int(rand() * 11), 1)
        cell[13] = "G"
        for (i = 0; i < 96; i++)
            printf "%s%s", cell[(int(i / 12) + 8 - down) % 8 * 12 + (i + 12 - right) % 12], i % 12 == 11 ? "\n" : ""
    }'
}

# A link from a cell to itself changes only the engine.
agrees_with_plain_grids() {
    random_map "$seed" 0 0 >"$tmp/in"
    gridwave distance "$@" <"$tmp/in" >"$tmp/want" && ends_with 0 '' distance --link 1,1:1,1 "$@"
}

has_no_seam() {
    random_map "$seed" 0 0 | gridwave distance --wrap xy "$@" |
        awk '{ for (x = 0; x < 12; x++) row[NR % 8] = row[NR % 8] (x ? " " : "") $((x + 2) % 12 + 1) }
             END { for (y = 3; y < 11; y++) print row[y % 8] }' >"$tmp/want"
    random_map "$seed" 10 6 >"$tmp/in"
    ends_with 0 '' distance --wrap xy "$@"
}

for seed in 1 2 3; do
    for options in '' '--from 1,1' '--moves 8 --corners one' '--size 2,1 --limit 12'; do
        # shellcheck disable=SC2086 # A list of words.
        check "map $seed, $options" agrees_with_plain_grids $options
    done
    for options in '--moves 8' '--hex even-q' '--size 3,2' '--radius 1' '--radius 1 --size 2,1'; do
        # shellcheck disable=SC2086
        check "map $seed, rolled, $options" has_no_seam $options
    done
done

# pixel_rows LAYOUT: for each row of pixels that the start has, whether it is wider than the last.
pixel_rows() {
    gridwave route --hex "$1" --png "$tmp/hexes.png" <"$tmp/in" >/dev/null &&
        "$BUILD/w64/tests/tools/png_to_text" 1 <"$tmp/hexes.png" | awk '
            { width = gsub(/00[Aa][Ff]00/, "") }
            width { print (width > before ? "wider" : width < before ? "narrower" : "level"); before = width }' |
        uniq -c | awk '$1 > 3 { printf "%s ", $2 }'
}
given 'S.G\n'
check 'a hexagon of a row has upright sides' [ "$(pixel_rows odd-r)" = 'wider level narrower ' ]
check 'one of a column has none' [ "$(pixel_rows odd-q | grep -c level)" = 0 ]
finish
