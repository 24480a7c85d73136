#!/bin/sh
# corpus.sh BOARD: route, fill and distance on the board, over the corpus's maps or as much of each
# as fits. The answers must be the tool's, and those of a textbook search.
# shellcheck disable=SC2154 # use_board sets the board's limits.
. tests/support/remote.sh
use_board "$1"

# The table of distances takes more memory than the search, and is slow to send.
table_side=40

# crop SIDE: that much of the map is the input, for which the reference sets four variables.
crop() {
    awk -v side="$1" -f tests/qemu/crop.awk "$tmp/map" >"$tmp/in"
    awk -f tests/qemu/reference.awk "$tmp/in" >"$tmp/reference"
    read -r first farthest length cells <"$tmp/reference"
    sed 1d "$tmp/reference" >"$tmp/table"
}

# gives LINE ARGUMENT...
gives() {
    line=$1
    shift
    matches 0 "$@" && grep -qx "$line" "$tmp/out"
}

board_start "$board" || exit 1
for map in "$CORPUS"/movingai/*.map "$CORPUS"/ros/*/*.yaml; do
    name=${map##*/}
    gridwave rooms "$map" --draw | sed '/ /d; s/[^#]/./g' >"$tmp/map"
    crop "$map_side"
    check "$name has a long route" [ "$length" -ge 40 ]
    check "a route on $name" gives "length $length" route --from "$first" --to "$farthest"
    check "a fill on $name" gives "cells $cells" fill --from "$first"
    crop "$table_side"
    answers_file "distances on $name" "$tmp/table" distance --to "$first" --port "$qemu_port"
done
finish
