#!/bin/sh
# One maze in each style of drawing.
. tests/support/quick_cli.sh

# draw WIDTH POST STROKE UPRIGHT: the maze, with cells that wide.
draw() {
    printf '%s\n' '+-+-+-+-+' '|       |' '+ +-+-+ +' '|   |  G|' '+-+ + +-+' '|S    | |' '+-+-+-+-+' |
        awk -v width="$1" -v post="$2" -v stroke="$3" -v upright="$4" '{
            for (i = 1; i <= length; i++) {
                c = substr($0, i, 1)
                if (i % 2) printf "%s", c == "+" ? post : c == "|" ? upright : c
                else for (j = 1; j <= width; j++) printf "%s", c == "-" ? stroke : j == 1 ? c : " "
            }
            print ""
        }'
}

draw 3 o - '|' >"$tmp/in"
answers 'the plain style' 'steps 4\nmoves RFFLFRF\n' maze
gridwave maze --draw <"$tmp/in" >"$tmp/right"
for width in 1 2 3 4 5 7; do
    for style in '+:-:|' '.:-:|' '#:#:#' '+:#:#' '*:=:|' 'X:_:|' '-:-:|' ' :-:|' '┼:─:│' '█:█:█'; do
        IFS=: read -r post stroke upright <<END
$style
END
        draw "$width" "$post" "$stroke" "$upright" >"$tmp/in"
        answers_file "$style, $width wide" "$tmp/right" maze --draw
    done
done
for style in '╋ ━ ┃' '╬ ═ ║'; do
    # shellcheck disable=SC2086 # Three words.
    draw 15 $style >"$tmp/in"
    answers_file "$style, 15 wide" "$tmp/right" maze --draw
done
for title in 'The final' '2019 finals' '# A maze' 'A maze\n------' 'o well'; do
    given "$title\n\n"
    draw 2 + - '|' >>"$tmp/in"
    answers_file "under '$title'" "$tmp/right" maze --draw
done
tail -n +3 "$tmp/right" | tr SG sg >"$tmp/in"
answers_file 'its own drawing, with small marks' "$tmp/right" maze --draw
gridwave maze --speed-run --explore --draw tests/cases/maze-wide-front.txt >"$tmp/in"
gridwave maze --draw tests/cases/maze-wide-front.txt >"$tmp/right"
answers_file "a speed run's drawing" "$tmp/right" maze --draw

answers 'unknown walls' 'steps 2\nmoves FRF\n' maze tests/cases/maze-unknown.txt
given '+--+--+\n|S .G |\n+..+  +\n|     |\n+--+--+\n'
answers 'no route crosses one' 'unreachable\n' maze
given 'A title\n+--+--+\n|S  G |\n+- +  +\n|     |\n+--+--+\n'
refuses 'half a wall' 'stdin:4: expected --- or 3 spaces' maze
given '#####\n#S G#\n### #\n'
refuses 'a gap in the outer wall' 'the south wall of cell 1,0 is missing' maze
given '+-+-+\n|S G|\n+-+.+\n'
refuses 'or a doubt' 'the south wall of cell 1,0 is missing' maze
given '+-+-+\n|S x|\n+-+-+\n'
refuses 'a foreign mark' "stdin:2: expected a space, a G or the only S, found 'x'" maze
given '+---+---+\n| S.  G |\n+---+---+\n'
refuses 'a doubt that is out of place' "stdin:2: expected a space, a G or the only S, found '.'" maze
given '+---+\n| S |\n+   +\n. G |\n+---+\n'
refuses 'or in the west wall' "stdin:4: expected the outer wall, |, found '.'" maze
given '+---+\n'
refuses 'a top wall alone' 'stdin:2: expected the outer wall, |, found the end of the input' maze
given '+----+\n|S  G|\n+----+\n'
refuses 'two marks in a cell' 'stdin:2: a cell has two marks' maze
for text in '######\n#S  G#\n######\n' '#####\n#S.G#\n#####\n' '#####\n#S  #\n#   #\n#  G#\n#####\n'; do
    given "$text"
    refuses "$text" 'this may be a text map' maze
done
given '#####\n#S G\n#####\n'
refuses 'a short first row' 'stdin:1: expected a maze' maze
given '#####\n#####\n#S G#\n#####\n'
answers 'a rule above it' 'steps 1\nmoves RF\n' maze
given ' - -\n|S G|\n - - -\n'
refuses 'no posts, and a wall too many' 'stdin:3: expected the end of the line' maze
given ' - -\n|S G|\n -\n| | |\n - -\n'
answers 'no posts, and a line cut short' 'steps 1\nmoves RF\n' maze
given ' - -\n|S  |\n\n|  G|\n - -\n'
answers 'no posts, and an empty line' 'steps 2\nmoves RFRF\n' maze
given ' - -\n|S  |\n- -\n|  G|\n - -\n'
refuses 'no posts, and a line out of place' "stdin:3: expected a post, o or +, found '-'" maze
given ' - - -\n|S    |\n ---\n|G    |\n - - -\n'
answers 'no posts, and walls that join' 'steps 5\nmoves RFFRFRFF\n' maze
awk 'BEGIN { for (i = 0; i < 300; i++) { wall = wall "+-"; row = row "| " }
    print wall "+\n" row "|\n" wall "+" }' >"$tmp/in"
refuses 'very long lines' 'stdin:1: the maze is too large' maze
given '+-+-+\n|S G|\n+-+\0+\n'
refuses 'a null' 'stdin:3: ' maze
finish
