#!/bin/sh
# Maps of the Tiled editor.
. tests/support/quick_cli.sh

around='length 6\npath 0,0 0,2 2,2 2,0\n'
for file in room.tmx room.tmj; do
    answers $file "$around" route --from 0,0 --to 2,0 --walls 4 tests/cases/readers/$file
done

# The same room, with one tile flipped.
base64=AAAAAAQAAAAAAAAAAAAAAAQAAIAAAAAAAAAAAAAAAAAAAAAA
zlib=eJxjYGBgYGFAACC7gQENAAAJdACJ
csv=0,4,0,0,2147483652,0,0,0,0

# tmx MAP-ATTRIBUTES LAYERS, and tmj MAP-MEMBERS LAYERS: the next input.
tmx() {
    printf '<?xml version="1.0"?>\n<!-- <layer> -->\n<map width="3" height="3" %s>\n%s\n</map>\n' "$1" "$2" >"$tmp/in"
}
tmj() {
    printf '{"height": 3, %s\n"layers": [%s],\n"width": 3}\n' "$1" "$2" >"$tmp/in"
}

# layer NAME DATA-ATTRIBUTES DATA, and object NAME MEMBERS DATA: a layer of each.
layer() {
    printf '<layer name="%s" width="3" height="3"><properties><property name="a" value="b"/></properties>
<data %s>\n   %s\n</data></layer>' "$1" "$2" "$3"
}
object() {
    printf '{"data": %s, %s "height": 3, "name": "%s", "properties": [{"name": "a"}], "width": 3}' "$3" "$2" "$1"
}

reads() {
    name=$1
    shift
    answers "$name" "$around" route --from 0,0 --to 2,0 --walls 4 "$@"
}
bad() {
    message=$1
    shift
    refuses "$message" "$message" rooms --walls 4 "$@"
}

tmx '' "$(layer a 'encoding="base64"' $base64)"
reads base64
tmx 'orientation="isometric"' "$(layer a "encoding='base64' compression='zlib'" $zlib)"
reads zlib
refuses 'no option' 'the cells are numbers' rooms
bad 'are not for a map of Tiled' --lines 1-2
tmj '' "$(object a '"encoding": "base64", "compression": "",' "\"$base64\"")"
reads 'base64 in JSON'
tmj '' "$(object a '"encoding": "base64", "compression": "zlib",' "\"$(echo $zlib | sed 's,/,\\/,g')\"")"
reads 'zlib in JSON'

floor=1,1,1,1,1,1,1,1,1
tmx '' "$(layer floor 'encoding="csv"' $floor)<group>$(layer 'rock &amp; ice' 'encoding="csv"' $csv)</group>"
bad "pick a tile layer with --layer NAME: the map has 'floor', 'rock"
bad '--layer names no tile layer' --layer rock
reads 'a layer in a group' --layer 'rock & ice'
tmj '' "$(object floor '' "[$floor]"), {\"layers\": [$(object 'a\/b' '' "[$csv]")], \"name\": \"group\"}"
bad "the map has 'floor', 'a"
reads 'and in JSON' --layer a/b
given '..\n'
bad '--layer is for a map of Tiled' --layer a

for kind in staggered infinite; do
    tmx "orientation=\"$kind\" $kind=\"1\"" "$(layer a 'encoding="csv"' $csv)"
    bad "$kind map of Tiled is not read"
done
tmj '"infinite": true, "orientation": "orthogonal",' '{"chunks": [{"data": [1]}]}'
bad 'stdin:1: an infinite map'
for layout in 'y odd odd-r' 'y even even-r' 'x odd odd-q' 'x even even-q'; do
    # shellcheck disable=SC2086 # Three words.
    set -- $layout
    tmx '' "$(layer a 'encoding="csv"' $csv)"
    gridwave distance --open 0 --to 0,1 --hex "$3" <"$tmp/in" >"$tmp/hexes"
    tmx "orientation=\"hexagonal\" staggeraxis=\"$1\" staggerindex=\"$2\"" "$(layer a 'encoding="csv"' $csv)"
    answers_file "hexagons, $3" "$tmp/hexes" distance --open 0 --to 0,1
done
misused 'another layout' "than the map's own" distance --open 0 --to 0,1 --hex odd-r
bad 'the map is hexagonal'
for compression in gzip zstd; do
    tmx '' "$(layer a "encoding=\"base64\" compression=\"$compression\"" $zlib)"
    bad "a layer in '$compression' is not read"
done
tmx '' "$(layer a '' '<tile gid="1"/>')"
bad "a layer in 'XML' is not read"
tmx '' ''
bad 'has no tile layer'
tmx '' "$(layer a 'encoding="csv"' 4,0)"
bad 'the layer has 2 tiles, expected 9'
tmx '' "$(layer a 'encoding="base64"' $base64$base64)"
bad 'the layer has more tiles than its 3 by 3'
tmx '' "$(layer a 'encoding="base64"' "A!$base64")"
bad 'not in base64'
tmx '' "$(layer a 'encoding="base64" compression="zlib"' $base64)"
bad 'stdin:5: '
head -n 8 tests/cases/readers/room.tmx >"$tmp/in"
bad 'is cut off'
head -n 7 tests/cases/readers/room.tmj | sed '$s/]$//' >"$tmp/in"
bad 'is cut off'
finish
