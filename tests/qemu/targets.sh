#!/bin/sh
# make qemu and make flash, the linker's limits, and the examples that run on a board.
# shellcheck disable=SC2154 # use_board sets the board's limits.
. tests/support/remote.sh

run_make() {
    MAKEFLAGS='' make -s BUILD="$BUILD" "$@" >"$tmp/out" 2>"$tmp/err"
}

# fails_with MESSAGE COMMAND...: the command leaves its stderr in $tmp/err.
fails_with() {
    message=$1
    shift
    ! "$@" && grep -qF -- "$message" "$tmp/err"
}

check 'make qemu with a job' run_make qemu BOARD="$TYPICAL_BOARD" \
    CMD='rescue --ring 4' IN=tests/cases/rescue-detours.in
check 'prints only the answer' cmp "$tmp/out" tests/cases/rescue-detours.out
check 'and fails if it fails' fails_with 'expected' run_make qemu BOARD="$TYPICAL_BOARD" CMD=graze IN=Makefile
check 'no board' fails_with 'Set BOARD' run_make flash
check 'an unknown board' fails_with "no board 'z80'" run_make flash BOARD=z80

# A PATH with what make needs and no flasher, so that no real one can run.
mkdir "$tmp/bin"
for tool in make sh find getconf cat sed mkdir cmp; do
    ln -s "$(command -v "$tool")" "$tmp/bin/"
done
flash() (
    PATH=$tmp/bin
    run_make flash BOARD="$board" PORT="$device" </dev/null
)

no_drive() (
    PATH=$tmp/bin
    run_make flash BOARD=pico PICO_DRIVES="$tmp/RPI-RP2"
)
check 'a Pico that is not plugged in' fails_with 'hold BOOTSEL' no_drive

# The flasher gets the arguments, and then the standard input, of $flash_command.
flashes() {
    flasher=${flash_command%% *}
    check "$flasher is missing" fails_with "$flasher is missing: " flash
    # shellcheck disable=SC2016 # This is the stand-in's text.
    printf '#!/bin/sh\necho "$*" $(cat)\nexit "$STATUS"\n' >"$tmp/bin/$flasher"
    chmod +x "$tmp/bin/$flasher"
    export STATUS=0
    check "$flasher runs" flash
    check "$flasher's command" test "$flasher $(cat "$tmp/out")" = "$flash_command"
    STATUS=1
    check "$flasher fails" fails_with 'Error 1' flash
    rm "$tmp/bin/$flasher"
}

# links BOARD BYTES: a program with so much data.
links() {
    echo "static volatile char data[$2]; int main(void) { return data[1]; }" >"$tmp/data$2.c"
    echo "\$(eval \$(call board_program,$1,data,$tmp/data$2.c))" >"$tmp/data.mk"
    run_make -f Makefile -f "$tmp/data.mk" "$BUILD/$1/data.elf"
    linked=$?
    rm -rf "$BUILD/$1/data.elf" "${BUILD:?}/$1/$tmp"
    return "$linked"
}

for each in $BOARDS; do
    use_board "$each"
    flashes
    check "$board links half its RAM" links "$board" $((ram_bytes / 2))
    check "$board keeps room for the stack" fails_with 'overflow' links "$board" $((ram_bytes - 100))
    [ "$map_side" -ne 0 ] || check "$board names a command that it cannot have" \
        fails_with "has no command 'route'" run_make firmware BOARD="$board" COMMANDS=route
done

example_runs() {
    # shellcheck disable=SC2046 # It is a list of words.
    "$BUILD/w32/lib/examples/$2" >"$tmp/want" && [ -s "$tmp/want" ] &&
        sh port/qemu.sh run $(qemu_of "$1" "$2") >"$tmp/out" && diff "$tmp/want" "$tmp/out"
}
example_stack_fits() {
    eval "tools=\$TOOLS_$1"
    # shellcheck disable=SC2154 # eval has set it.
    reserved=$("${tools}nm" "$BUILD/$1/$2.elf" | awk '$3 == "stack_size" { print $1 }')
    [ "$(sh tests/size/stack.sh "$tools" "$BUILD/$1/$2.elf" image)" -le $((0x$reserved)) ]
}
for example in $BOARD_EXAMPLES; do
    check "the stack of $example" example_stack_fits "${example%/*}" "${example#*/}"
    check "the example $example" example_runs "${example%/*}" "${example#*/}"
done
finish
