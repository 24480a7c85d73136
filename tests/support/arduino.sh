# shellcheck shell=sh
# package.sh for the scripts that build sketches. The ZIP is unpacked in $library.
. tests/support/package.sh

library=libraries/gridwave
check 'the ZIP unpacks' unzip -q "$BUILD/dist/gridwave-$version.zip" -d libraries

# build_sketch EXAMPLE BOARD: builds EXAMPLE/EXAMPLE.ino.elf for one of Arduino's AVR boards.
# Debian 12's core uses DECIMAL_DIG, which its avr-gcc does not define for C++.
build_sketch() {
    mkdir -p "$1"
    quietly arduino-builder -compile -fqbn "arduino:avr:$2" -warnings all \
        -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
        -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
        -libraries libraries -build-path "$tmp/$1" "$library/examples/$1/$1.ino"
}

no_warning() {
    ! grep -E '^WARNING|(libraries/gridwave|/sketch/).*warning' log
}
