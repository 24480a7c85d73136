#!/bin/sh
# build_sketch.sh BOARD LIBRARIES OUT SKETCH: builds an Arduino sketch into the folder OUT, for a
# board such as uno. It fails, and shows why, on an error or on a warning from outside the core.
set -u
mkdir -p "$3"
log=$3.log

# Debian 12's Arduino core uses DECIMAL_DIG, which its avr-gcc does not define for C++.
if ! arduino-builder -compile -fqbn "arduino:avr:$1" -warnings all \
    -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -libraries "$2" -build-path "$(cd "$3" && pwd)" "$4" >"$log" 2>&1 ||
    grep -v '^/usr/' "$log" | grep -q '^WARNING\|warning:'; then
    tail -n 30 "$log" >&2
    exit 1
fi
