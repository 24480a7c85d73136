#!/bin/sh
# The rover example.
. tests/support/cli.sh

explores() {
    "$BUILD/w32/lib/examples/rover" >"$tmp/out"
}

# reports NAME OPERATOR NUMBER
reports() {
    test "$(sed -n "s/^$1 //p" "$tmp/out")" "$2" "$3"
}

check 'it explores until no frontier is left' explores
# The insides of the crates are 128 cells, and the walls' corners hide a few more.
check 'it sees the whole floor' reports unseen -lt 300
check 'it leaves its margin' reports escapes -ge 1
check 'it plans again when blocked' reports blocked -ge 1
check 'it never enters a wall' reports bumps -eq 0
finish
