#!/bin/sh
# Real maps of Tiled, against their tiles as base64 and gzip give them.
. tests/support/cli.sh

# tiles FILE LAYER: that layer as CSV. A zlib stream is gzip's, with another header and no trailer.
tiles() {
    width=$(sed -n "s/.*<layer.* name=\"$2\" width=\"\([0-9]*\)\".*/\1/p" "$1")
    {
        printf '\037\213\010\0\0\0\0\0\0\0'
        sed -n "/<layer.* name=\"$2\"/{n;n;p;}" "$1" | tr -d ' \r' | base64 -d | tail -c +3
    } | gzip -dc 2>/dev/null | od -An -v -tu4 -w"$((4 * width))"
}

# reads_alike FILE LAYER
reads_alike() {
    tiles "$CORPUS/tiled/$1" "$2" >"$tmp/tiles" || [ -s "$tmp/tiles" ] || return 1
    tr -s ' ' '\n' <"$tmp/tiles" | grep . | sort -un | head -n 20 >"$tmp/kinds"
    while read -r tile; do
        gridwave pack --name map --open "$tile" "$tmp/tiles" >"$tmp/want" &&
            gridwave pack --name map --open "$tile" --layer "$2" "$CORPUS/tiled/$1" | cmp - "$tmp/want" || return 1
    done <"$tmp/kinds"
}

check desert reads_alike desert.tmx Ground
check island reads_alike island.tmx Ground
check 'its fringe' reads_alike island.tmx Fringe
refuses 'its layers' "the map has 'Ground', 'Fringe', 'Over'" rooms --walls 1 "$CORPUS/tiled/island.tmx"
check 'hexagons' reads_alike hexagonal-mini.tmx Ground
refuses 'are never squares' 'the map is hexagonal' rooms --walls 2 "$CORPUS/tiled/hexagonal-mini.tmx"
refuses staggered 'a staggered map' rooms --walls 1 "$CORPUS"/tiled/isometric_staggered_*.tmx
gridwave distance --open 0 --to 0,0 "$CORPUS/tiled/forest.tmx" >"$tmp/forest"
check 'the forest is 40x16' test "$(wc -l <"$tmp/forest") $(wc -w <"$tmp/forest")" = '16 640'
finish
