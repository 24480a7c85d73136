#!/bin/sh
# measure.sh ZIP: builds the Dungeon sketch for an Uno, plays its demo in simavr, and prints cells
# for the benchmark's tables. It fails if the monsters move otherwise than with a plain search, or
# if the library outgrows what an 8-bit game can spare.
set -eu
here=tests/bench/dungeon
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
unzip -q "$1" -d "$tmp/libraries"
cp -R lib/examples/Dungeon "$tmp"
cp "$here/main.cpp" "$tmp/Dungeon"

# play NAME PATHS: writes the game's output, with its flash and static RAM, to the file NAME.
play() {
    cp "$2" "$tmp/Dungeon/paths.cpp"
    sh tests/avr/build_sketch.sh uno "$tmp/libraries" "$tmp/build" "$tmp/Dungeon/Dungeon.ino"
    sh tests/avr/simulate.sh atmega328p 'stack [0-9]' "$tmp/build/Dungeon.ino.elf" >"$tmp/$1"
    avr-size "$tmp/build/Dungeon.ino.elf" |
        awk 'NR == 2 { print "flash", $1 + $2 "\nstatic", $2 + $3 }' >>"$tmp/$1"
    grep '^player' "$tmp/$1" >"$tmp/$1.frames"
}

play none "$here/none.cpp"
play plain "$here/plain.cpp"
play gridwave lib/examples/Dungeon/paths.cpp
diff "$tmp/plain.frames" "$tmp/gridwave.frames" >&2

cd "$tmp"
awk '
    BEGIN { CYCLES_PER_US = 16 }
    { value[FILENAME, $1] = $1 == "slowest" ? $3 : $2 }

    function added(build, what) { return value[build, what] - value["none", what] }

    function cell(row, column, count, limit) {
        print "count|AVR|Tile game on an Uno|" row "|" column "|" count
        if (row == "gridwave" && (count <= 0 || count > limit)) {
            print "Dungeon: " column " is " count ", and the limit " limit | "cat >&2"
            failed = 1
        }
    }

    function report(build, row) {
        cell(row, "Flash added", added(build, "flash"), 3000)
        cell(row, "RAM added, with stack", added(build, "static") + added(build, "stack"), 600)
        cell(row, "Cycles, slowest frame", value[build, "slowest"] * CYCLES_PER_US, 40000)
        cell(row, "Cycles to load", value[build, "loading"] * CYCLES_PER_US, 80000)
    }

    END {
        report("gridwave", "gridwave")
        report("plain", "Hand-written BFS")
        exit failed
    }' none plain gridwave
