#!/bin/sh
# Text grids in the spellings of puzzles, games, spreadsheets and source code.
. tests/support/quick_cli.sh

answers 'E for the goal' 'length 10\npath 0,2 0,0 4,0 4,2 2,2\n' route tests/cases/text-end.txt
answers 'space for floor' 'length 10\npath 1,3 1,1 5,1 5,3 3,3\n' \
    route --walls % --from 1,3 --to 3,3 tests/cases/text-spaces.txt
answers 'a CSV file' 'length 10\npath 0,2 0,0 4,0 4,2 2,2\n' \
    route --open 0 --from 0,2 --to 2,2 tests/cases/text-csv.csv
refuses 'numbers need an option' '--walls LIST, or which are open with --open LIST' \
    route --from 0,2 --to 2,2 tests/cases/text-csv.csv

# reads TEXT OPTION...: the distances from the top left are $right, with no warning.
reads() {
    given "$1"
    text=$1
    shift
    answers "$text" "$right" distance --to 0,0 "$@"
}

# warns TEXT MESSAGE OPTION...: the same with a warning.
warns() {
    given "$1"
    want "$right"
    text=$1 message=$2
    shift 2
    check "$text" ends_with 0 "$message" distance --to 0,0 "$@"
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
warns 'Maze\n.#..\n....\n.##.\n' 'stdin:1: warning: this line is taken as a heading'
warns 'A maze\n======\n.#..\n....\n.##.\n' 'stdin:2: warning: this line is taken as a heading'
bad '4 4\n.#..\n....\n.##.\n' 'stdin:1: this line gives other sides than the map'
bad '.x..\n....\n' "stdin:1: cell 2 of the row: expected one of . # 1-9 S G, found 'x': for other"
bad '%%%%\n..\n' "stdin:1: expected a map"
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
warns ' %%\nP  o\n %%%%\n' 'stdin:1: warning: this row is shorter than the longest' --walls %
bad ' #\nS  G\n ##\n' "stdin:1: the row has 2 cells, but the longest has 4: if it has lost spaces"
bad '# # #\n#   #\n' '--walls or --open'
bad 'X--\n-X\n---\n' 'stdin:2: the row has 2 cells, expected 3' --walls X
given '  #####  \n  #S E# \n  #####\n'
answers 'a margin is no cell' 'length 2\npath 1,1 3,1\n' route
answers 'nor with a list' 'length 2\npath 1,1 3,1\n' route --walls '#'
given 'Level 1\n  ####\n###S #\n#  e #\n# G###\n####\n'
want 'length 3\npath 3,1 3,2 2,2 2,3\n'
check 'a level that is no rectangle' ends_with 0 'stdin:6: warning' route --walls '#'
given 'S.S\n..G\n'
misused 'several S are no start' 'has no S mark' route --walls X
refuses '--open leaves out a mark' 'warning: S is a wall' route --open . --from 0,0 --to 1,1

# Two maps, and a stray indent.
warns '.#..\n....\n\n.##.\n' 'stdin:3: warning: this line is empty'
warns '0 1 0 0\n\n0 0 0 0\n0 1 1 0\n' 'stdin:2: warning: this line is empty' --open 0
warns '[[[0,1,0,0],\n[0,0,0,0]],\n[[0,1,1,0]]]\n' 'stdin:3: warning: a second array' --open 0
reads '.#..\n\n....\n\n.##.\n'
warns '.#..\n ....\n.##.\n' 'stdin:2: warning: this row is indented more'
warns '  .#..\n....\n.##.\n' 'stdin:1: warning: this row is indented more'

# Numbers.
for text in '0;1;0;0\n0;0;0;0\n0;1;17;0\n' '0\t1\t0\t0\n0\t0\t0\t0\n0\t1\t17\t0\n' \
    ' 0  1  0  0\n 0  0  0  0\n 0 17  1  0\n' '0, 1, 0, 0,\n0, 0, 0, 0,\n0, 1, 1, 0\n' \
    '-1,17,-1,0\n0,0,2684354561,-1\n-1,1,1,-1\n' '"0","1","0","0",,\n"0","0","0","0",,\n"0","1","1","0",,\n,,,,,\n' \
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
bad '0,0;1,0\n' 'stdin:1: the row mixes separators, or has a decimal comma' --walls 1
bad '0,1\n0,1x\n' "stdin:2: expected a cell's number, found '1x'" --walls 1
bad '0,1\n0,"1\n' "stdin:2: expected a cell's number" --walls 1
bad '0,1\n0,#\n' "stdin:2: expected a cell's number, found '#'" --walls 1
bad '0,1\n0,[1]\n' "stdin:2: expected a cell's number, found '['" --walls 1
bad '0,1\n0,1 / 2\n' 'stdin:2: expected a comment' --walls 1
bad '0,1\n/* 0,1\n' 'expected the end of the comment' --walls 1
bad '[[0,1],\n[0]]\n' 'stdin:2: the row has 1 cells, expected 2' --walls 1
bad '0,1\n0,1\n' 'a list such as 1,17' --walls '#'
bad '0,1\n0,1\n' 'a limit of 256 items' --walls "$(awk 'BEGIN { while (i++ < 257) printf "%d,", i }')"
bad 'P1 1 1 0' 'are for a map of characters or numbers' --walls 1
misused 'both lists' 'exclude each other' fill --walls 1 --open 0
misused 'an empty list' '--open takes characters, or numbers' fill --open ''

# A flaw in the first row does not make it a title.
for cell in NaN inf wall 2024-01-02; do
    bad "0,$cell,0\n0,0,0\n" "stdin:1: expected a cell's number, found '$cell'" --walls 1
    bad "-1;0;$cell\n0;0;0\n" "stdin:1: expected a cell's number, found '$cell'" --walls 1
    bad "0 $cell 0\n0 0 0\n" "stdin:1: expected a cell's number, found '$cell'" --walls 1
done
bad '0,,0\n0,0,0\n' 'stdin:1: cell 2 of the row is empty' --walls 1
bad '~~~\n0,0\n0,1\n~~~\n' "stdin:4: expected a cell's number" --walls 1
table='0,1,0,0\n0,0,0,0\n0,1,1,0\n'
for heading in '1st floor' 'NaN,0,0,0' 'error,0,0,0' ',0,1,2' '0 0 0 wall'; do
    warns "$heading\n$table" 'stdin:1: warning: this line is taken as a heading' --walls 1
done
for heading in 'Level 1' 'Level,1,east' 'col0,col1,col2,col3' '-----' '# 4 3'; do
    reads "$heading\n$table" --walls 1
done

# Source code around an array.
array='[[0, 1, 0, 0],\n [0, 0, 0, 0],\n [0, 1, 1, 0]]'
for text in "array($array, dtype=uint8)\n" "{\"map\": $array, \"width\": 4}" \
    "{\n\"width\": 4,\n\"map\": $array,\n\"name\": \"a\"\n}\n" "import os\nmap = $array\nprint(map)" \
    '#ifndef MAP_H\n#define MAP_H\nint map[H][W] = {\n{0,1,0,0},\n{0,0,0,0},\n{0,1,1,0}\n};\nint n;\n#endif\n'; do
    reads "$text" --walls 1
done
warns 'a = [[0,1,0,0], [0,0,0,0]]\nb = [[0,1,1,0]]\n' 'stdin:2: warning: a second array' --walls 1
bad "a = $array\nb = {0, 1}\n" 'stdin:4: the row has 2 cells, expected 4' --walls 1
bad '0,1\n[[[[[[[[[0,1]]]]]]]]]\n' "stdin:2: expected a cell's number, found '['" --walls 1

# A title above rows that spell words.
right='0 # 4 5\n1 2 3 4\n'
reads 'A map of letters\naXbc\ndcfh\n' --walls X

# Quotes and separators that are read as cells.
right='0 1 # 5\n1 2 3 4\n'
for text in '".#"\n".."\n' "'.#'\n'..'\n" '.;#.\n..;.\n' '.|#.\n..|.\n'; do
    warns "$text" 'stdin:1: warning: every character is read as a cell' --walls '#'
done
reads '".#"\n".."\n' --open '."'
reads ',,#.\n.,..\n' --walls '#'
right='0 1 # -\n'
warns '{"width": 2, "data": [0, 0, 1, 0]}\n' 'stdin:1: warning: the array is read as one row' --walls 1
reads '0,0,1,0\n' --walls 1
given '#####\nS 9 G\n#####\n'
answers 'a row that looks like numbers' 'length 12\npath 0,1 4,1\n' route
answers 'and with a list' 'length 4\npath 0,1 4,1\n' route --walls '#'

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
warns '3 2\n0 1\n0 0\n0 1\n' 'stdin:1: warning: this line is taken as a heading' --walls 1

# Longer than what the reader looks at first, with a flaw after that.
awk 'BEGIN { print "A title"; for (y = 0; y < 600; y++) {
    for (x = 0; x < 1000; x++) printf "%d,", x == 500; print "" } }' >"$tmp/in"
answers 'a long table' 'cells 300000\nborder 600\nbox 0,0 499,599\n' fill --from 0,0 --walls 1
echo 0,0 >>"$tmp/in"
refuses 'and its last line' 'stdin:602: the row has 2 cells, expected 1000' fill --from 0,0 --walls 1
finish
