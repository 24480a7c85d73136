#!/bin/sh
# report.sh check|update PAGE: prints the size tables, and compares or replaces them in PAGE.
set -eu
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
trap 'exit 130' INT TERM
tools='' flags=''

flash_of() {
    "${tools}size" "$1" | awk 'END { print $1 + $2 }'
}

# symbol NAME: its value in the board's image.
symbol() {
    echo $((0x$("${tools}nm" "$BUILD/$board/gridwave.elf" | awk -v name="$1" '$3 == name { print $1 }')))
}

image() {
    stack=$(sh tests/size/stack.sh "$tools" "$BUILD/$board/gridwave.elf" image)
    reserved=$(symbol stack_size)
    printf "count||Image|$board|%s|%s\n" Flash "$(flash_of "$BUILD/$board/gridwave.elf")" \
        'Static RAM' $(($(symbol bss_end) - $(symbol data_start))) \
        Arena $(($(symbol arena_end) - $(symbol arena_start))) \
        'Stack, worst case' "$stack" 'Stack, reserved' "$reserved"
    if [ "$stack" -gt "$reserved" ]; then
        echo "$board can use $stack bytes of stack, but its memory.ld reserves $reserved" >&2
        exit 1
    fi
}

# Links each header's functions alone, with what they need.
headers() {
    bits=32
    [ "$tools" != avr- ] || bits=8
    # shellcheck disable=SC2086 # Here and below, these are lists of words.
    objects=$(printf "$BUILD/$board/%s " $LIBRARY port/bare/memory.o)
    for header in lib/include/gridwave/*.h; do
        roots=$(awk -f tests/support/calls.awk "$header" | sed "s/^gw_grid_init\$/&_w$bits/" | tr '\n' ' ')
        [ -n "$roots" ] || continue
        # shellcheck disable=SC2046,SC2086
        "${tools}gcc" $flags -fno-lto -nostdlib -Wl,--gc-sections,-e,"${roots%% *}" \
            $(printf -- '-Wl,-u,%s ' $roots) $objects -lgcc -o "$tmp/part.elf"
        # shellcheck disable=SC2086
        stack=$(sh tests/size/stack.sh "$tools" "$tmp/part.elf" $roots)
        echo "text||Header|${header##*/}|$board|$(flash_of "$tmp/part.elf") / $stack"
    done
}

for board in $BOARDS; do
    eval "tools=\$TOOLS_$board flags=\$FLAGS_$board"
    image
    headers
done >"$tmp/cells"

awk -f tests/bench/harness/tables.awk "$tmp/cells"
awk -f tests/bench/harness/tables.awk -v page="$2" -v whole=1 "$tmp/cells" >"$tmp/page"
if [ "$1" = update ]; then
    cat "$tmp/page" >"$2"
elif ! diff "$2" "$tmp/page" >&2 || [ "$(grep -c '^| Image |\|^| Header |' "$2")" != 2 ]; then
    echo "$2 is stale: run 'make size-update'" >&2
    exit 1
fi
