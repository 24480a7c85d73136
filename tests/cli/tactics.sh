#!/bin/sh
# The tactics example.
. tests/support/cli.sh

plays() {
    "$BUILD/w32/lib/examples/tactics" >"$tmp/out" && cmp "$tmp/out" tests/cases/tactics.txt
}

check 'it shows the range, walks round the forest, and flees through the door' plays
finish
