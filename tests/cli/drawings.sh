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
for width in 1 2 3 4; do
    for style in '+:-:|' '.:-:|' '#:#:#' '+:#:#' '*:=:|' 'X:_:|' '-:-:|' ' :-:|' '┼:─:│' '█:█:█'; do
        IFS=: read -r post stroke upright <<END
$style
END
        draw "$width" "$post" "$stroke" "$upright" >"$tmp/in"
        answers_file "$style, $width wide" "$tmp/right" maze --draw
    done
done
for title in 'The final' '2019 finals' '# A maze' 'A maze\n------' 'o well'; do
    given "$title\n\n"
    draw 2 + - '|' >>"$tmp/in"
    answers_file "under '$title'" "$tmp/right" maze --draw
done
tail -n +3 "$tmp/right" | tr SG sg >"$tmp/in"
answers_file 'its own drawing, with small marks' "$tmp/right" maze --draw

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
finish
