#!/bin/sh
# report.sh check|update PAGE: prints the size tables, and compares or replaces those that end PAGE.
set -eu
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
trap 'exit 130' INT TERM
marker='<!-- make size-update writes the rest of this page. -->'

use_board() {
    board=$1
    eval "tools=\$TOOLS_$1 flags=\$FLAGS_$1"
}
tools='' flags=''

# flash_and_ram FILE...
flash_and_ram() {
    "${tools}size" -t "$@" | awk 'END { print $1 + $2, $2 + $3 }'
}

in_build() {
    for object in "$@"; do
        echo "$BUILD/$board/$object"
    done
}

# measure FUNCTION...: links only those and what they need. Sets $flash and $stack.
measure() {
    bits=32 roots='' wanted=''
    [ "$tools" != avr- ] || bits=8
    for function in "$@"; do
        roots="$roots ${function}_w$bits" wanted="$wanted -Wl,-u,${function}_w$bits"
    done
    # shellcheck disable=SC2046,SC2086 # These are lists of words.
    "${tools}gcc" $flags -fno-lto -nostdlib -Wl,--gc-sections,-e,"${1}_w$bits" $wanted \
        $(in_build $LIBRARY port/bare/memory.o) -lgcc -o "$tmp/part.elf"
    flash=$(flash_and_ram "$tmp/part.elf")
    flash=${flash% *}
    # shellcheck disable=SC2086
    stack=$(sh tests/size/stack.sh "$tools" "$tmp/part.elf" $roots)
}

functions_of() {
    sed -n 's/^#define \(gw_[a-z0-9_]*\) .*GW_LINK_.*/\1/p' "$@"
}

# symbol NAME: its value in the board's image.
symbol() {
    echo $((0x$("${tools}nm" "$BUILD/$board/gridwave.elf" | awk -v name="$1" '$3 == name { print $1 }')))
}

images() {
    printf '\n## Images\n\n| Board | Flash | Static RAM | Arena | Stack, worst case | Stack, reserved |\n'
    echo '|---|--:|--:|--:|--:|--:|'
    for each in $BOARDS; do
        use_board "$each"
        flash=$(flash_and_ram "$BUILD/$board/gridwave.elf")
        stack=$(sh tests/size/stack.sh "$tools" "$BUILD/$board/gridwave.elf" image)
        reserved=$(symbol stack_size)
        echo "| $board | ${flash% *} | $(($(symbol bss_end) - $(symbol data_start))) |" \
            "$(($(symbol arena_end) - $(symbol arena_start))) | $stack | $reserved |"
        if [ "$stack" -gt "$reserved" ]; then
            echo "$board can use $stack bytes of stack, but linker/$board.ld reserves $reserved" >&2
            exit 1
        fi
    done
}

# heading TITLE COLUMN: starts a table that has a column for each board.
heading() {
    printf '\n## %s\n\n| %s |' "$1" "$2"
    # shellcheck disable=SC2086
    printf ' %s |' $BOARDS
    printf '\n|---|%s\n' "$(echo "$BOARDS" | sed 's/[^ ][^ ]* */--:|/g')"
}

modules() {
    heading 'Library modules: flash / stack' Header
    for header in lib/include/gridwave/detail/*.h; do
        functions=$(functions_of "$header")
        [ -n "$functions" ] || continue
        printf '| %s |' "${header##*/}"
        for each in $BOARDS; do
            use_board "$each"
            # shellcheck disable=SC2086
            measure $functions
            printf ' %s / %s |' "$flash" "$stack"
        done
        echo
    done
}

folders() {
    heading 'Objects: flash / static RAM' Folder
    for folder in $(sed 's,^,lib/,' lib/folders.txt) lib/formats lib/console port; do
        printf '| %s |' "$folder"
        for each in $BOARDS; do
            use_board "$each"
            # shellcheck disable=SC2046,SC2086
            sizes=$(flash_and_ram $({ in_build $LIBRARY $CONSOLE && find "$BUILD/$board/port" \
                -name '*.o' ! -name program.o; } | grep "/$board/$folder/"))
            printf ' %s / %s |' "${sizes% *}" "${sizes#* }"
        done
        echo
    done
}

# target WHAT BYTES MOST
target() {
    echo "| $1 | $2 | $3 | $([ "$2" -le "$3" ] && echo met || echo missed) |"
}

targets() {
    printf '\n## Targets on Cortex-M0\n\n| What | Bytes | Target | |\n|---|--:|--:|---|\n'
    use_board microbit
    measure gw_flood_run
    target 'Flash for the flood alone' "$flash" 1536
    measure gw_rescue_run gw_graze_run gw_minemap_run gw_minemap_get
    target 'Flash for the three solvers, without text I/O' "$flash" 5120
    # shellcheck disable=SC2046
    measure $(functions_of lib/include/gridwave/detail/*.h)
    target 'Stack for any function of the library' "$stack" 256
}

{
    images
    targets
    modules
    folders
} >"$tmp/tables"
cat "$tmp/tables"
{ sed "/^$marker/,\$d" "$2" && echo "$marker" && cat "$tmp/tables"; } >"$tmp/page"
if [ "$1" = update ]; then
    cat "$tmp/page" >"$2"
elif ! diff "$2" "$tmp/page" >&2; then
    echo "$2 is stale: run 'make size-update'" >&2
    exit 1
fi
