#!/bin/sh
# The Arduino ZIP from make dist: its sketch is built for the Uno, and run in simavr.
. tests/support/package.sh

library=libraries/gridwave

# Debian 12's Arduino core uses DECIMAL_DIG, which its avr-gcc does not define for C++.
build_sketch() {
    quietly arduino-builder -compile -fqbn arduino:avr:uno -warnings all \
        -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
        -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
        -libraries libraries -build-path "$tmp/sketch" "$library/examples/Route/Route.ino"
}

no_warning() {
    ! grep -E '^WARNING|libraries/gridwave.*warning' log
}

last_lines() {
    simulate atmega328p 'length\|no route' sketch/Route.ino.elf | tail -n 2
}

mkdir libraries sketch
check 'the ZIP unpacks' unzip -q "$BUILD/dist/gridwave-$version.zip" -d libraries
check 'library.properties has the version' grep -qx "version=$version" "$library/library.properties"
cat >version.cmake <<END
file(READ $library/library.json text)
string(JSON version GET "\${text}" version)
execute_process(COMMAND echo \${version})
END
check 'library.json parses, and has it too' prints "$version" cmake -P version.cmake

echo '.#' | gridwave pack --name plan >"$library/examples/Route/plan.c"
check 'the sketch builds, with a packed map beside it' build_sketch
check 'with no warning' no_warning
check 'and finds the route' prints 'go to 29,2
length 63' last_lines
finish
