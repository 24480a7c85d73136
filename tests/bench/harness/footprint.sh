#!/bin/sh
# footprint.sh CPU COMPILER LIBRARY PROGRAM: cells for the flash and static RAM of a small program,
# with what it needs of the library, libgcc and memset, and no start-up code. Each line
# `row: NAME[; FLAGS]` in its opening comment is one build. With flags, the library is rebuilt too.
set -eu
cpu=$1 compiler=$2 library=$3 program=$4
elf=$(mktemp)
trap 'rm -f "$elf"' EXIT

sed -n 's/ \*\/$//; s/^ \* row: //p' "$program" | while IFS=';' read -r row flags; do
    # shellcheck disable=SC2046,SC2086 # These are lists of words.
    $compiler -Os -ffreestanding $flags -nostdlib -Wl,--gc-sections,-e,main \
        "$program" $([ -z "$flags" ] && echo "$library" || echo "$LIBRARY_SOURCES") \
        port/bare/memory.c -lgcc -o "$elf"
    "${compiler%%gcc *}size" "$elf" | awk -v cell="count|$cpu|Program|$row" 'NR == 2 {
        print cell "|@ flash|" $1 + $2
        print cell "|@ RAM|" $2 + $3
    }'
done
