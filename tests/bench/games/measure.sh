#!/bin/sh
# measure.sh ZIP GAME FLASH RAM FRAME LOAD: builds that sketch for an Uno, plays its demo in simavr, and
# prints cells for the benchmark's tables. It fails if the monsters move otherwise than with the plain
# search in GAME.cpp, or if the library adds more than those limits.
set -eu
here=tests/bench/games game=$2
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
unzip -q "$1" -d "$tmp/libraries"
cp -R "lib/examples/$game" "$tmp"
cp "$here/main.cpp" "$tmp/$game"

# play NAME PATHS: writes the game's output, with its flash and static RAM, to the file NAME.
play() {
    cp "$2" "$tmp/$game/paths.cpp"
    sh tests/avr/build_sketch.sh uno "$tmp/libraries" "$tmp/build" "$tmp/$game/$game.ino"
    sh tests/avr/simulate.sh atmega328p 'stack [0-9]' "$tmp/build/$game.ino.elf" >"$tmp/$1"
    avr-size "$tmp/build/$game.ino.elf" |
        awk 'NR == 2 { print "flash", $1 + $2 "\nstatic", $2 + $3 }' >>"$tmp/$1"
    grep '^player' "$tmp/$1" >"$tmp/$1.frames"
}

play none "$here/none.cpp"
play plain "$here/$game.cpp"
play gridwave "lib/examples/$game/paths.cpp"
diff "$tmp/plain.frames" "$tmp/gridwave.frames" >&2

cd "$tmp"
awk -v game="$game" -v flash="$3" -v ram="$4" -v frame="$5" -v load="$6" '
    BEGIN { CYCLES_PER_US = 16 }
    { value[FILENAME, $1] = $1 == "slowest" ? $3 : $2 }

    function added(build, what) { return value[build, what] - value["none", what] }

    function cell(row, column, count, limit) {
        print "count|AVR|Games on an Uno|" game ", " row "|" column "|" count
        if (row == "gridwave" && (count <= 0 || count > limit)) {
            print game ": " column " is " count ", and the limit " limit | "cat >&2"
            failed = 1
        }
    }

    function report(build, row) {
        cell(row, "Flash added", added(build, "flash"), flash)
        cell(row, "RAM added, with stack", added(build, "static") + added(build, "stack"), ram)
        cell(row, "Cycles, slowest frame", value[build, "slowest"] * CYCLES_PER_US, frame)
        cell(row, "Cycles to load", value[build, "loading"] * CYCLES_PER_US, load)
    }

    END {
        report("gridwave", "gridwave")
        report("plain", "hand-written BFS")
        exit failed
    }' none plain gridwave
