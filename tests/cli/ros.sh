#!/bin/sh
# ROS maps: their modes, a yaw, and YAML as libraries write it.
. tests/support/quick_cli.sh

# length_is LENGTH ARGUMENT...
length_is() {
    length=$1
    shift
    [ "$(gridwave route "$@" 2>&1 | head -n 1)" = "length $length" ]
}
for name in png nan yaw; do
    check "ros-$name" length_is 8 --from 0,2 --to 2,2 "tests/cases/ros-$name.yaml"
done
check 'a scaled cell' length_is 7 --from 0,1 --to 2,1 tests/cases/ros-scale.yaml
answers 'a resolution from a float' 'cells 1\nborder 1\nbox 0.225,0.025 0.225,0.025\n' \
    fill --world --radius 0.15 --from 0.225,0.025 tests/cases/ros-float.yaml
refuses 'a yaw of nan' "ros-nan.yaml:3: --world needs the origin's yaw" \
    route --world --from -0.95,-1.95 --to -0.95,-1.95 tests/cases/ros-nan.yaml

answers 'the grey of map savers, opened' 'length 2\npath 0,0 2,0\n' \
    route --from 0,0 --to 2,0 --unknown open tests/cases/readers/saved.yaml
refuses 'and a start in it' 'which --unknown open opens' route --from 1,0 --to 2,0 tests/cases/readers/saved.yaml

# ros PIXELS MORE: a map of one row, with cells of a metre, and these other lines of YAML.
ros() {
    echo "P2 $(echo "$1" | wc -w) 1 255 $1" >"$tmp/a.pgm"
    given "image: $tmp/a.pgm\nresolution: 1\noccupied_thresh: 0.8\nfree_thresh: 0.2\n$2\n"
}
ros '255 255 255' 'negate: 0\norigin: [10, 20, 1.570796327]'
answers 'a quarter turn' 'length 2.000000\npath 9.5,20.5 9.5,22.5\n' \
    route --world --from 9.1,20.1 --to 9.9,22.9
refuses 'where it was before the turn' 'outside the map' fill --world --from 10.5,20.5

# Between the thresholds, 193 is 7.2 of 100, 192 is 7.8, and 52 is 99.3.
plain='origin: [0, 0, 0]\nnegate: 0'
ros '255 204 193 192 52 51' "$plain\nmode: scale"
answers 'scale' '0 1 2 3 5 #\n' distance --to 0,0
answers 'and its dearest cell' '17 16 15 13 0 #\n' distance --to 4,0 --unknown open
ros '0 63 203 204' 'origin: [0, 0, 0]\nnegate: yes\nmode: scale'
answers 'scale, negated' '15 13 0 #\n' distance --to 2,0
ros '0 7 8 99 101 0 100' "$plain\nmode: raw"
answers 'raw' '16 15 13 0 # - #\n' distance --to 3,0
answers 'raw, with unknown cells open' '18 17 15 2 1 0 #\n' distance --to 5,0 --unknown open
ros '255 0 255' "$plain\nmode: scale"
gridwave pack --name a "$tmp/a.pgm" >"$tmp/right"
answers_file 'with no cost, a bit a cell' "$tmp/right" pack --name a

echo 'P2 3 1 255 255 255 0' >"$tmp/é'.pgm"
cp "$tmp/é'.pgm" "$tmp/a.pgm"
wide=$(printf 'a\343\200\200')
# To Windows a backslash ends a folder's name.
if on_windows; then
    mkdir "$tmp/$wide" && cp "$tmp/a.pgm" "$tmp/$wide/x.pgm"
else
    cp "$tmp/a.pgm" "$tmp/$wide\\x.pgm"
fi
rest='negate: no\noccupied_thresh: 0.65\nfree_thresh: 0.196\n'
place='resolution: 0.5\norigin: [1, 2, 0]\n'
for text in \
    "%%YAML:1.0\n---\nimage: a.pgm\n$place$rest...\n" \
    "%%YAML 1.1\n--- !map\n\"image\": \"\\\\xE9'.pgm\"\n'resolution': '0.5'\norigin: !!seq [\"1\",\n  2, # y\n  -.0,\n]\n$rest" \
    "image: 'é''.pgm'\nresolution: !!float \"5e-1\"\norigin: &a\n  - 1.\n  - 2.\n  - 0.\n$rest" \
    "image: \"a\\\\u3000\\\\\\\\x.pgm\"\n$place$rest" "image: a\343\200\200\\\\x.pgm\n$place$rest" \
    "image: >-\n  a.pgm\n$place$rest" "image: |\n  a.pgm\n$place$rest" \
    "image: \".\\\\/\\\\x61.pgm\"\n$place$rest" \
    "image: a.pgm\nresolution: 0.5\norigin: [1, 2, -0]\nnote: > # a\n  mode: raw\nmore: # b\n  mode: raw\n$rest" \
    "dock: {at: [1, {x: 'a]'}],\nmode: raw}\nimage: a.pgm\n$place$rest" \
    "{note: 'a, b', image: a.pgm, resolution: 0.5, origin: [1, 2, 0], negate: 0,\noccupied_thresh: 1, free_thresh: 0, z: 1}" \
    "{resolution: 0.5, origin: [1, 2, 0], negate: 0, occupied_thresh: 1, free_thresh: 0, image: a.pgm}" \
    "dock:\n  origin: [7, 7, 0]\n  mode: raw\n  - image: b.pgm\nimage: a.pgm\n$place$rest" \
    "note: |\n  negate: 1\n\n  more\nlong key: a value\n  that goes on\nimage: a.pgm\n$place$rest" \
    "doors: [{at: \"]\\\\\"\"},\nmode: raw]\nlist:\n- origin: 1\n  negate: 1\nimage: a.pgm\n$place$rest" \
    'map:\n  image: a.pgm\n  resolution: 0.5\n  origin: [1, 2, 0]\n  negate: off\n  occupied_thresh: 0.65\n  free_thresh: 0.196\n' \
    '{free_thresh: 0.196, image: a.pgm, dock: {mode: raw}, negate: 0, occupied_thresh: 0.65,\n  origin: [1, 2, 0], resolution: 0.5}\n' \
    '{\n "image": "a.pgm",\n "resolution": 0.5,\n "origin": [\n  1,\n  2,\n  0\n ],\n "negate": false,\n "occupied_thresh": 0.65,\n "free_thresh": 0.196\n}'; do
    given "$text"
    check "$text" [ "$(gridwave distance --world --to 1.1,2.1 "$tmp/in" 2>&1 | tail -n 1)" = '0 0.5 #' ]
done
given "image: a.pgm\ndock:\n  resolution: 0.5\norigin: [1, 2, 0]\n$rest"
refuses 'a nested key is not the missing one' "key 'resolution' is missing" fill --from 0,0 "$tmp/in"

# bad TEXT MESSAGE
bad() {
    given "$1"
    refuses "$1" "$2" fill --from 0,0 "$tmp/in"
}
bad "image: >-\n$place$rest" 'in:2: expected an indented file name'
bad "image: # none\n$place$rest" 'in:1: expected a file name'
bad "image: \"a\\\\xZ.pgm\"\n$place$rest" 'a\xZ.pgm: cannot open'
bad "image: a.pgm\nresolution: 0.5\norigin: [1, 2, -nan(ind]\n$rest" "in:3: expected ')'"
bad '{image: a.pgm, resolution: 0.5 origin: [1, 2, 0]}' 'in:1: expected a comma or the closing brace'
bad '{image: a.pgm, resolution: 0.5, origin}' "in:1: expected 'key: value', found 'origin'"
bad "image: a.pgm\n${place}dock: [1, 2\n$rest" "key 'negate' is missing"
bad "image: a.pgm\nresolution: 0.5\norigin: [x, 2, 0]\n$rest" "in:3: expected a number in the origin"
printf '\377\330\377\340' >"$tmp/a.jpg"
bad "image: a.jpg\n$place$rest" 'a.jpg: a JPEG image is not read'

given "image: a.pgm\nresolution: 0.5\norigin: [1, 2, -nan(ind)]\n$rest"
answers "Windows' nan" '0 1 #\n' distance --to 0,0 "$tmp/in"
given "image: a.pgm\nresolution: 0.50001\norigin: [0, 0, 0]\n$rest"
answers 'a resolution that is no float' 'length 0.500010\npath 0.250005,0.250005 0.750015,0.250005\n' \
    route --world --from 0.1,0.1 --to 0.6,0.1 "$tmp/in"
# A value of 8 is 2056 in 16 bits.
echo 'P2 3 1 65535 0 2056 25700' >"$tmp/a.pgm"
given "image: a.pgm\n$place${rest}mode: raw\n"
answers 'raw in 16 bits' '2 0 #\n' distance --to 1,0 "$tmp/in"
finish
