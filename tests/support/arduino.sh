# shellcheck shell=sh
# package.sh for the scripts that build sketches. The ZIP is unpacked in $library.
. tests/support/package.sh

library=libraries/gridwave
check 'the ZIP unpacks' unzip -q "$BUILD/dist/gridwave-$version.zip" -d libraries

# build_example EXAMPLE BOARD: builds EXAMPLE/EXAMPLE.ino.elf, with no warning.
build_example() {
    sh "$root/tests/avr/build_sketch.sh" "$2" libraries "$1" "$library/examples/$1/$1.ino"
}
