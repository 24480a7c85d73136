#!/bin/sh
# Text grids in the spellings of puzzles, games, spreadsheets and source code.
. tests/support/quick_cli.sh

answers 'E for the goal' 'length 10\npath 0,2 0,0 4,0 4,2 2,2\n' route tests/cases/text-end.txt
answers 'space for floor' 'length 10\npath 1,3 1,1 5,1 5,3 3,3\n' \
    route --walls % --from 1,3 --to 3,3 tests/cases/text-spaces.txt
answers 'a CSV file' 'length 10\npath 0,2 0,0 4,0 4,2 2,2\n' \
    route --open 0 --from 0,2 --to 2,2 tests/cases/text-csv.csv
refuses 'numbers need an option' '--walls LIST or --open LIST, with a list such as 1,17, or --costs' \
    route --from 0,2 --to 2,2 tests/cases/text-csv.csv

# reads TEXT OPTION...: the distances from the top left are $right.
reads() {
    given "$1"
    text=$1
    shift
    answers "$text" "$right" distance --to 0,0 "$@"
}

# bad TEXT MESSAGE OPTION...
bad() {
    given "$1"
    text=$1 message=$2
    shift 2
    refuses "$text" "$message" distance --to 0,0 "$@"
}

right='0 # 4 5\n1 2 3 4\n2 # # 5\n'
for heading in '' 'Level 1\n' '# A map\n#\n# of a room\n' '// 4x3\n' '; x\n' '3 4\n' '4x3\n' \
    'The first map\n\n3,4,,\n\n' '/* A map\n */\n' 'Title: a room\nOrigin: mine\n' '地图一号二\n'; do
    reads "$heading.#..\n....\n.##.\n"
    reads "$heading-X--\n----\n-XX-\n" --walls X
    reads "${heading}0,1,0,0\n0,0,0,0\n0,1,1,0\n" --walls 1
done
reads 'Maze\n.#..\n....\n.##.\n'
reads 'A maze\n======\n.#..\n....\n.##.\n\ndrawn by hand\n'
# shellcheck disable=SC2016 # It is Markdown's fence.
reads '```\n.#..\n....\n.##.\n```\n' --walls '#'
reads '--- sample 1 ---\n.#..\n....\n.##.\n----------------\nanswer: 6\n' --walls '#'
doubt='this line may or may not be a row: pick the rows with --lines A-B'
bad 'Maze\n.#..\n....\n.##.\n' "stdin:1: $doubt" --walls '#'
reads 'Maze\n.#..\n....\n.##.\n' --walls '#' --lines 2-4
bad '.#.\n...\n```\n' "stdin:3: $doubt" --walls '#'
bad '#keys#\n#S..G#\n######\n' "stdin:1: $doubt"
bad '#key##\n#S..G#\n######\n' "stdin:1: cell 2 of the row: expected one of"
bad '.#..\n' '--lines ends at 3, but the input has 1 lines' --lines 1-3
misused 'a range that falls' '--lines takes a range' fill --lines 3-2
bad '4 4\n.#..\n....\n.##.\n' 'stdin:1: this line gives other sides than the map'
bad '.x..\n....\n' "stdin:1: cell 2 of the row: expected one of . # 1-9 S G, found 'x': for other"
bad '%%%%\n..\n' "stdin:1: cell 1 of the row: expected one of"
bad '0110\n0000\n' '--walls or --open'
bad 'A title\nand no map' 'expected a map'

# Characters.
reads 's#.e\n..g.\n.##E\n'
reads '0100\n0000\n0110\n' --walls 1
reads '0100\n0200\n0350\n' --open 0,2
reads 'aXbc\ndefh\niYZj\n' --walls XYZ
reads 'aXbc\ncbab\naXXa\n' --walls X
reads 'SXSS\n..S.\n.XX.\n' --walls X
reads '·█··\n····\n·█▓·\n' --walls █▓
reads '⬜🧱⬜️⬜\n⬜⬜⬜⬜\n⬜🧱🧱⬜\n' --open ⬜
reads '. # . .\n. . . .\n. # # .\n'
reads '.,#,.,.,\n.,.,.,.,\n.,#,#,.,\n'
reads '.\tX\t.\t. \n.\t.\t.\t. \n.\tX\tX\t. \n' --walls X
bad '. # . .\n. . . .\n. # # x\n' "stdin:3: cell 4 of the row: expected one of"

# Spaces as cells.
reads ' %%  \n    \n %%%% \n' --walls %
reads '\357\273\277 %%  \r\n    \r\n %%%% \r\n' --open ' '
reads ' # G\nS  G\n ## \n'
bad ' %%\nP  o\n %%%%\n' 'stdin:2: the row has 4 cells, expected 2' --walls %
reads ' %%\nP  o\n %%%%\n' --walls % --pad open
reads ' %%\n\n %%%% \n' --walls % --pad open --lines 1-3
bad ' #\n# #\n###\n' 'stdin:2: the row has 3 cells'
bad ' #\nS  G\n ##\n' 'give --pad open or --pad wall'
bad 'X--\n-X\n---\n' 'stdin:2: the row has 2 cells, expected 3' --walls X
bad '...\n. .\n...\n' 'stdin:2: cell 2 of the row is a space'
bad '# # #\n#   #\n' 'stdin:1: every second character is a space'
bad '# # # # #\n# S # G #\n#   #   #\n# # # # #\n' 'every second character is a space' --walls '#'
given '  #####  \n  #S E# \n  #####\n'
answers 'a margin is no cell' 'length 2\npath 1,1 3,1\n' route
answers 'nor with a list' 'length 2\npath 1,1 3,1\n' route --walls '#'
given 'Level 1\n  ####\n###S #\n#  o #\n# G###\n####\n'
answers 'a level that is no rectangle' 'length 3\npath 3,1 3,2 2,2 2,3\n' route --walls '#' --pad wall
given 'S.E.G\n'
for list in --walls=# --open=.; do
    answers "the marks with $list" 'length 2\npath 0,0 2,0\n' route $list
done
given 'S.S\n..G\n'
misused 'several S are no start' 'has no S mark' route --walls X

# Two maps, and a stray indent.
bad '.#..\n....\n\n.##.\n....\n' 'stdin:3: an empty line parts two blocks of rows'
bad '.#..\n\n....\n' 'stdin:2: an empty line parts two blocks of rows'
bad '0 1 0 0\n\n0 0 0 0\n0 1 1 0\n' 'stdin:2: an empty line parts two blocks' --open 0
bad '.#\n..\n# Level 2\n..\n#.\n' 'stdin:3: this line parts two blocks of rows'
bad '[[[0,1,0,0],\n[0,0,0,0]],\n[[0,1,1,0]]]\n' 'stdin:3: a second array' --open 0
reads '.#..\n\n....\n\n.##.\n'
reads '..\n..\n\n.#..\n....\n.##.\n' --lines 4-6
bad '.#..\n ....\n.##.\n' 'stdin:2: cell 1 of the row is a space: the row is indented more'
bad '  .#..\n....\n.##.\n' 'stdin:1: cell 1 of the row is a space: the row is indented more'

# A list that names no cell.
bad '0,255,0\n0,255,0\n' 'no cell is in the list of --walls or --open: the map has 0, 255' --walls 1
bad '.X.\n.X.\n' "the map has '.', 'X'" --walls x
bad 'type octile\nheight 1\nwidth 2\nmap\n.@\n' "the map has '.', '@'" --walls x

# Numbers.
for text in '0;1;0;0\n0;0;0;0\n0;1;17;0\n' '0\t1\t0\t0\n0\t0\t0\t0\n0\t1\t17\t0\n' \
    ' 0  1  0  0\n 0  0  0  0\n 0 17  1  0\n' '0, 1, 0, 0,\n0, 0, 0, 0,\n0, 1, 1, 0\n' \
    '-1,17,-1,0\n0,0,2684354562,-1\n-1,1,1,-1\n' '"0","1","0","0",,\n"0","0","0","0",,\n"0","1","1","0",,\n,,,,,\n' \
    'A,B,C,D\n0,1,0,0\n0,0,0,0\n0,1,1,0\n' 'S 1 0 0\n0 0 0 0\n0 1 1 G\n' \
    '0.0 1.000e+00 0. 0\n0 0 0 0.5\n0 0x11 +1 0\n' '[[0,1,0,0],[0,0,0,0],[0,1,1,0]]' \
    '{"map": [[0, 1, 0, 0], [0, 0, 0, 0], [0, 1, 1, 0]]}\n' \
    '[\n [\n  0,\n  1,\n  0,\n  0\n ],\n [\n  0, 0,\n  0, 0\n ],\n\n [0, 1, 1, 0]\n]\n' \
    '#include <stdint.h>\nconst uint8_t map[3][4] = {\n {0, 1, 0, 0}, // top\n {0, 0, 0, 0}, /* the\n middle */\n {0, 1, 1, 0},\n};\n' \
    'int map[] =\n{\n 0, 1, 0, 0,\n 0, 0, 0, 0,\n 0, 1, 1, 0 };\n' \
    'm = np.array([[0, 1, 0, 0], # top\n    [0, 0, 0, 0],\n    [0, 1, 1, 0]])\n' \
    '[[0 1 0 0]\n [0 0 0 0]\n [0 1 1 0]]\n'; do
    reads "$text" --walls 1,17
done
reads '-1,3,-1,-1\n-1,-1,-1,-1\n-1,0,8,-1\n' --open -1
bad '0,1\n0,,1\n' 'stdin:2: cell 2 of the row is empty' --walls 1
bad '0,1\n,0\n' 'stdin:2: cell 1 of the row is empty' --walls 1
bad '0,0;1,0\n' 'the row mixes separators, or has a decimal comma' --walls 1
bad '0\t\t0\n0\t\t0\n' 'stdin:1: cell 2 of the row is empty' --walls 1
for cell in 1x '#' '[1]' '1 / 2'; do
    bad "0,1,0\n0,$cell,0\n" "stdin:2: cell 2 of the row: expected a number, found '$cell'" --walls 1
done
bad '0,1,0\n0,"1,0\n' "stdin:2: $doubt" --walls 1
bad '[[null,1,0],\n[0,1,0]]' "stdin:1: cell 1 of the row: expected a number, found 'null'" --walls 1
bad '[[0,1],\n[0,,1]]' 'stdin:2: cell 2 of the row is empty' --walls 1
bad '[[0,1],\n[0,[1]]]' "stdin:2: the array's brackets are uneven" --walls 1
bad '[[0,1],\n[0,1]' 'stdin:2: the input ends before the array does' --walls 1
bad '[[0,1],\n[0]]\n' 'stdin:2: the row has 1 cells, expected 2' --walls 1
bad '0,1\n0,1\n' "the map has '0', '1'" --walls '#'
bad '0,1\n0,1\n' 'a limit of 256 items' --walls "$(awk 'BEGIN { while (i++ < 257) printf "%d,", i }')"
bad 'P1 1 1 0' 'are for a map of characters or numbers' --walls 1
misused 'both lists' 'exclude each other' fill --walls 1 --open 0
misused 'an empty list' '--open takes characters, or numbers' fill --open ''

# A flaw in the first row does not make it a title.
for cell in NaN inf wall 2024-01-02; do
    bad "0,$cell,0\n0,0,0\n" "of the row: expected a number, found '$cell'" --walls 1
    bad "-1;0;$cell\n0;0;0\n" "of the row: expected a number, found '$cell'" --walls 1
    bad "0 $cell 0\n0 0 0\n" "of the row: expected a number, found '$cell'" --walls 1
done
bad '0,,0\n0,0,0\n' 'stdin:1: cell 2 of the row is empty' --walls 1
table='0,1,0,0\n0,0,0,0\n0,1,1,0\n'
for heading in 'NaN,0,0,0' 'error,0,0,0' ',1,0,0' '0 0 0 wall' 'NaN,NaN,NaN,0' 'x,x,x,x' '0,1,2,3'; do
    bad "$heading\n$table" '--lines A-B' --walls 1
    reads "$heading\n$table" --walls 1 --lines 2-4
done
for heading in '"","V1","V2","V3","V4"' ',0,1,2,3' 'id,a,b,c,d' 'a,b,c,d'; do
    named="$heading\n\"1\",0,1,0,0\n\"2\",0,0,0,0\n\"3\",0,1,1,0\n"
    bad "$named" '--columns A-B' --walls 1
    reads "$named" --walls 1 --columns 2-5
done
bad "$table" 'stdin:1: the row has 4 cells, but --columns ends at 5' --walls 1 --columns 2-5
bad '\t1\t0\n0\t0\t0\n' 'stdin:1: cell 1 of the row is empty' --walls 1
reads '\t0\t1\t0\t0\n\t0\t0\t0\t0\n\t0\t1\t1\t0\n' --walls 1
reads '3 4\n. # . .\n. . . .\n. # # .\n'
reads '\t %%  \n\t    \n\t %%%% \n' --walls %
reads '[0, 1, 0, 0]\n[0, 0, 0, 0]\n[0, 1, 1, 0]\n' --walls 1
for heading in '1st floor' 'Level 1' 'Level,1,east' 'col0,col1,col2,col3' '-----' '# 4 3'; do
    reads "$heading\n$table" --walls 1
done

# Source code around an array.
array='[[0, 1, 0, 0],\n [0, 0, 0, 0],\n [0, 1, 1, 0]]'
for text in "array($array, dtype=uint8)\n" "{\"map\": $array, \"width\": 4}" \
    "{\n\"width\": 4,\n\"map\": $array,\n\"name\": \"a\"\n}\n" "import os\nmap = $array\nprint(map)" \
    '#ifndef MAP_H\n#define MAP_H\nint map[H][W] = {\n{0,1,0,0},\n{0,0,0,0},\n{0,1,1,0}\n};\nint n;\n#endif\n'; do
    reads "$text" --walls 1
done
reads "{\"start\": [0, 0], \"map\": $array}" --walls 1
bad 'a = [[0,1,0,0], [0,0,0,0]]\nb = [[0,1,1,0]]\n' 'stdin:2: a second array' --walls 1
bad "$table$array" 'stdin:4: this array is one of two blocks' --walls 1
bad 'int m[2][3]={0,1,0,0,0,0};' 'stdin:1: the array has no rows' --walls 1
bad 'm = [\n0,\n1,\n0\n]' 'stdin:1: the array has no rows' --walls 1
bad 'int m[3][2] = {\n0,1,0,\n0,0,0};' 'the array is declared with other sides' --walls 1

# A title above rows that spell words.
right='0 # 4 5\n1 2 3 4\n'
reads 'A map of letters\naXbc\ndcfh\n' --walls X

# Quotes and separators that are read as cells.
right='0 1 # 5\n1 2 3 4\n'
for text in '".#"\n".."\n' "'.#'\n'..'\n" '.;#.\n..;.\n' '.|#.\n..|.\n'; do
    bad "$text" 'stdin:1: the quotes or separators in each row may or may not be cells' --walls '#'
    reads "$text" --walls '#' --columns 1-4
done
reads '".#"\n".."\n' --open '."'
reads ',,#.\n.,..\n' --walls '#'
right='0 1 # -\n'
bad '{"width": 2, "data": [0, 0, 1, 0]}\n' 'stdin:1: this is JSON, but no map of Tiled' --walls 1
bad '<svg>\n<g/>\n</svg>\n' 'stdin:1: this is XML, but no map of Tiled' --walls g
reads '0,0,1,0\n' --walls 1
given '#####\nS 9 G\n#####\n'
answers 'a row that looks like numbers' 'length 12\npath 0,1 4,1\n' route
answers 'and with a list' 'length 4\npath 0,1 4,1\n' route --walls '#'

# Costs.
given '1,0,1\n14,1,1\n'
answers 'costs' 'length 17\npath 0,0 0,1 2,1 2,0\n' route --costs --from 0,0 --to 2,0
given '101\n911\n'
answers 'and as digits' 'length 12\npath 0,0 0,1 2,1 2,0\n' route --costs --from 0,0 --to 2,0
bad '1,15\n' 'stdin:1: cell 2 of the row is no cost' --costs
misused 'costs and a list' 'exclude each other' fill --costs --walls 1

# Files of other programs.
cases=tests/cases/readers
around='length 6\npath 0,0 0,2 2,2 2,0\n'
for file in 'flip.csv --walls 4' 'level-h.txt --walls 1' 'banner.txt --walls #' 'costs.csv --costs' \
    'rows-h.txt --walls # --columns 4-6' saved.yaml; do
    # shellcheck disable=SC2086 # A file and its options.
    answers "$file" "$around" route --from 0,0 --to 2,0 $cases/$file
done
refuses 'rows in quotes' '--columns A-B' rooms --walls '#' $cases/rows-h.txt
refuses 'a cartridge' 'PICO-8' rooms --walls 1 $cases/cart.p8
refuses "a vacuum cleaner's map" 'this is JSON' rooms --walls 1 $cases/vac.json

# The widest row.
# wide COUNT CELL
wide() {
    awk -v count="$1" -v cell="$2" 'BEGIN { while (y++ < 2) {
        for (x = 0; x < count; x++) printf "%s", cell; print "" } }' >"$tmp/in"
}
for cell in . '0,'; do
    wide 16384 $cell
    answers "16384 of $cell" 'cells 32768\nborder 0\nbox 0,0 16383,1\n' fill --from 0,0 --walls 1
    for count in 16385 32769; do
        wide $count $cell
        refuses "$count of $cell" 'stdin:1: the map passes the limit of 16384' fill --from 0,0 --walls 1
    done
done

# In a map of two columns, the sides look like a row.
right='0 #\n1 2\n2 #\n'
reads '2 1\n0 0\n0 1\n' --walls 1
bad '3 2\n0 1\n0 0\n0 1\n' "stdin:1: $doubt" --walls 1

# Longer than what the reader looks at first, with a flaw after that.
awk 'BEGIN { print "A title"; for (y = 0; y < 600; y++) {
    for (x = 0; x < 1000; x++) printf "%d,", x == 500; print "" } }' >"$tmp/in"
answers 'a long table' 'cells 300000\nborder 600\nbox 0,0 499,599\n' fill --from 0,0 --walls 1
echo 0,0 >>"$tmp/in"
refuses 'and its last line' 'stdin:602: the row has 2 cells, expected 1000' fill --from 0,0 --walls 1
finish
