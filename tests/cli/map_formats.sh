#!/bin/sh
# Each map format as people save it, and each way in which one can be wrong.
# shellcheck disable=SC2016 # The quoted $0 is awk's.
. tests/support/quick_cli.sh

# One map in each format that is text. Its cells are .#. above ...
printf '.#.\n...\n' >"$tmp/text"
printf 'type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n' >"$tmp/octile"
printf 'P1\n# a comment\n3 2\n0 1 0\n000\n' >"$tmp/plain.pbm"
printf 'P2\n3 2\n255\n254 205 255\n206 254 254\n' >"$tmp/my map.pgm"
cat >"$tmp/yaml" <<END
# Saved by a robot
image: $tmp/my map.pgm
resolution: 0.05
origin: [-0.15, -0.05, 0.0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
END
right='0 # 4\n1 2 3\n'
for format in text octile plain.pbm 'my map.pgm' yaml; do
    for form in \
        '{ printf "%s\r\n", $0 }' \
        'NR == 1 { printf "\357\273\277" } { printf "%s%s", (NR > 1 ? "\r" : ""), $0 }' \
        '{ sub(/ /, "\302\240"); print ""; print "\t " $0 " \302\240"; print " " }'; do
        LC_ALL=C awk "$form" "$tmp/$format" >"$tmp/in"
        answers "$format, as $form" "$right" distance --to 0,0
    done
    { echo 'My map' && cat "$tmp/$format"; } >"$tmp/in"
    [ "$format" = yaml ] || answers "$format under a title" "$right" distance --to 0,0
done
refuses 'YAML under a title' "stdin:1: expected 'key: value', found 'My'" distance --to 0,0

# bad INPUT MESSAGE
bad() {
    given "$1"
    refuses "the input '$1'" "$2" fill --from 0,0
}
for start in '\377\376.\000' '\376\377\000.' '#\000.\000' 't\000y\000' 'P\0001\000' '\000P'; do
    bad "$start" 'UTF-16'
done
bad '' 'stdin:1: expected a map'
bad '\211PNG\n\032\n' 'stdin: the PNG signature is damaged'
bad '\377\330\377\340' "a JPEG image is not read: convert it with 'jpegtopnm FILE"
bad 'BM6\000\001\000\000\000\000\0006' "a BMP image is not read: convert it with 'bmptopnm FILE"
bad 'GIF89a' "a GIF image is not read: convert it with 'giftopnm FILE"
bad 'II*\000' "a TIFF image is not read: convert it with 'tifftopnm FILE"
bad 'MM\000*' 'a TIFF image is not read'
bad 'PK\003\004' 'export it as CSV'
bad 'version 1\n' 'found a scenario file'
bad '...\n\n..\n\n' 'stdin:3: the row has 2 cells, expected 3'
bad '###\n####\n' 'stdin:2: the row has 4 cells, expected 3'
bad '###\n#x#\n###\n' "stdin:2: cell 2 of the row: expected one of . # 1-9 S G, found 'x'"
bad '###\nx.#\n' "stdin:2: cell 1 of the row"
bad '.. .\n' 'cell 3 of the row is a space'
bad '.0.\n' "found '0'"
bad '.\033.\n' 'control character 27'
bad 'S.\n.S\n' 'stdin:2: cell 2 of the row: expected only one start'
awk 'BEGIN { for (i = 0; i < 16384; i++) printf "." }' >"$tmp/in"
answers 'the widest map' 'cells 16384\nborder 0\nbox 0,0 16383,0\n' fill --from 0,0
echo . >>"$tmp/in"
refuses 'a wider one' 'stdin:1: the map passes the limit of 16384' fill --from 0,0
awk 'BEGIN { for (i = 0; i < 16384; i++) print "." }' >"$tmp/in"
answers 'the tallest map' 'cells 16384\nborder 0\nbox 0,0 0,16383\n' fill --from 0,0
echo . >>"$tmp/in"
refuses 'a taller one' 'stdin:16385: the map passes the limit of 16384' fill --from 0,0

answers "a warehouse's E" 'length 10\npath 0,2 0,0 4,0 4,2 2,2\n' \
    route --from 0,2 --to 2,2 tests/cases/movingai-e.map
answers '--open on a Moving AI map' '0 1 2 3\n1 2 3 #\n' distance --to 0,0 --open .W tests/cases/water.map
water=tests/cases/water.map
answers 'rooms of land and of water' \
    'rooms 3\ncells 3 box 0,0 1,1\ncells 3 box 2,0 3,1\ncells 1 box 0,1 0,1\naabb\ncab#\n' rooms --draw $water
answers 'a route on water' 'length 2\npath 0,0 1,0 1,1\n' route --from 0,0 --to 1,1 $water
answers 'none from land' 'unreachable\n' route --from 2,0 --to 1,0 $water
answers 'nor to it' 'unreachable\n' route --from 1,0 --to 2,0 $water
answers 'distances on water' '2 1 # #\n# 0 # #\n' distance --to 1,1 $water
refuses 'goals on both' 'the goal 1,1 is across the shore' distance --to 2,0 --to 1,1 $water
header='type octile\nheight 2\nwidth 2\nmap\n'
bad 'type hex\n' "expected the type 'octile', found 'hex'"
bad 'type octile\nheight 2\nmap\n' "stdin:3: expected 'width'"
bad 'type octile\nheight 2000000000\n' 'the height is 2000000000, but the limits are 1 to 16384'
bad "$header..\n" 'the map ends after 1 rows, but the height is 2'
bad "$header..\n.\n" 'stdin:6: the row has 1 cells'
bad "$header...\n..\n" 'stdin:5: expected the row to end'
bad "$header..\n.#\n" "stdin:6: cell 2 of the row: expected one of . G S @ O T W, found '#'"
bad "${header}W.\nW\n" 'stdin:6: the row has 1 cells'
bad "$header..\n..\n..\n" 'stdin:7: more rows than the 2 announced'

given 'P5 3 2 255\n\n\377\377\377\377\377'
answers 'a raster that begins like white space' '# 0 1\n2 1 2\n' distance --to 1,0
given 'P4 3 2\n\137\037\n'
answers 'padding bits, and a last newline' "$right" distance --to 0,0
given 'P2 4 1 1000 803 804 350 351'
answers 'the thresholds include their ends' '# 0 # #\n' distance --to 1,0
answers 'unknown cells as open' '1 0 # -\n' distance --to 1,0 --unknown open
bad 'P6 1 1 255\n...' 'a colour image (P6) is not supported'
bad 'P4 16385 1\n' 'the width is 16385, but the limits are 1 to 16384'
bad 'P4 99999999999 1\n' "the width is 99999999999, but the limits are 1 to 16384"
bad 'P5 1 1 0\n' 'the maxval is 0'
bad 'P5 2 2 255\n\377\377\377' 'stdin: the image is cut off in row 2 of 2'
bad 'P1 2 2 0 0 0' 'cut off in row 2'
bad 'P5 1 1 100\n\377' 'a pixel is 255, but the maxval is 100'
bad 'P2 1 1 100\n101' 'stdin:2: a pixel is 101'
bad 'P1 1 1\n2' 'expected a pixel, 0 or 1'
bad 'P1 1 1 0 0' 'more pixels than the 1 announced'
bad 'P4 8 1\n\000\000' 'bytes are left'
bad 'P4\r\n8 2\r\n\000\040' 'not CRLF'

# ros EDIT: the YAML file, changed by a sed script.
ros() {
    sed "$1" "$tmp/yaml" >"$tmp/in"
}
ros ''
answers 'a route in metres' 'length 0.200000\npath -0.125,0.025 -0.125,-0.025 -0.025,-0.025 -0.025,0.025\n' \
    route --world --from -0.15,0 --to -0.05,0.049
answers 'distances in metres' '0 # 0.2\n0.05 0.1 0.15\n' distance --world --to -0.11,0.01
answers 'a box in metres' 'cells 5\nborder 1\nbox -0.125,-0.025 -0.025,0.025\n' \
    fill --world --from -0.1,-0.05 --radius 0.049
refuses 'a radius of just one cell' '--radius' fill --world --from -0.15,0 --radius 0.05
refuses 'the right edge' 'outside the map, whose cells are -0.125,-0.025 to -0.025,0.025' \
    fill --world --from 0,0
refuses 'unknown space' '--unknown open opens' fill --from 1,0
cp "$tmp/my map.pgm" "$tmp/é#1.pgm"
printf '%s\n' '---' 'free_thresh: 1.96e-1' 'image: "é#1.pgm" # beside this file' 'mode: "Trinary"' \
    'notes:' '- one' 'negate: false' 'occupied_thresh: .65' 'origin:' '- -1.0' '- 2' '- -0.0' \
    'resolution: 1 # metre' >"$tmp/other.yaml"
answers 'YAML in another style' "$right" distance "$tmp/other.yaml" --world --to -1,3
ros 's/0.196/0.25/'
answers 'no threshold opens grey 205' '0 # 4\n1 2 3\n' distance --to 0,0
ros 's/negate: 0/negate: true/; s/0.65/0.9/'
answers 'negated' '# 0 #\n- # #\n' distance --to 1,0 --unknown open

# bad_ros EDIT MESSAGE
bad_ros() {
    ros "$1"
    refuses "YAML after $1" "$2" fill --from 0,0
}
printf '\377\330\377\340' >"$tmp/my map.jpg"
bad_ros 's/pgm$/jpg/' 'my map.jpg: a JPEG image is not read'
bad_ros 's/pgm$/gone/' "stdin:2: $tmp/my map.gone: cannot open"
bad_ros 's/my map.pgm/text/' 'expected a PGM or PBM image'
bad_ros 's/image: /&"/' 'bare or in quotes'
bad_ros 's/-0.15/nan/' "stdin:4: expected a number in the origin, found 'nan'"
bad_ros 's/, 0.0]/]/' 'expected the origin as [x, y, yaw]'
bad_ros 's/# Saved.*/mode: grey/' 'stdin:1: expected the mode trinary, scale or raw'
bad_ros 's/# Saved.*/negate: 1/' "stdin:5: the ROS map's key 'negate' stands twice"
bad_ros '/^resolution/d' "key 'resolution' is missing"
bad_ros 's/: 0.05/: 0/' 'stdin:3: the resolution is outside the limits'
bad_ros 's/^resolution.*/resolution: 0,5/' "expected a decimal point, found ','"
bad_ros 's/0.65/0,65/' "stdin:6: expected the end of the line, found ','"
bad_ros 's/0.65/65/' 'the threshold is outside the limits'
bad_ros 's/0.65/0.1/' 'free_thresh is above occupied_thresh'
bad_ros 's/negate: 0/negate: 2/' 'expected 0, 1, false or true'
bad_ros 's/negate: 0/negate: "0/' 'stdin:5: expected the closing quote'
bad_ros 's/image: .*/image: ""/' 'bare or in quotes'
bad_ros 's/image: .*/image: "a" b/' 'bare or in quotes'
bad_ros 's/image: .*/image:/' 'stdin:2: expected a file name'
bad_ros "s/image: /&$(printf '%05000d' 0)/" 'the file name is longer than the limit'
bad_ros 's/0.65/-0.65/' 'the threshold is outside the limits'
bad_ros 's/: 0.05/: 11/' 'stdin:3: the resolution is outside the limits'
finish
