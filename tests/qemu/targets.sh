#!/bin/sh
# make qemu and make flash, the linker's limits, and the example that runs on a board.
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

check 'make qemu with a job' run_make qemu BOARD=uno CMD='rescue --ring 4' IN=tests/cases/rescue-detours.in
check 'prints only the answer' cmp "$tmp/out" tests/cases/rescue-detours.out
check 'and fails if it fails' fails_with 'expected' run_make qemu BOARD=hifive1b CMD=graze IN=Makefile
check 'no board' fails_with 'Set BOARD' run_make flash
check 'an unknown board' fails_with "no board 'pico'" run_make flash BOARD=pico

# A PATH with what make needs and no flasher, so that no real one can run.
mkdir "$tmp/bin"
for tool in make sh find getconf cat; do
    ln -s "$(command -v "$tool")" "$tmp/bin/"
done
flash() (
    PATH=$tmp/bin
    run_make flash "$@" </dev/null
)

# flashes FLASHER COMMAND SETTING...: it gets those arguments and that standard input.
flashes() {
    flasher=$1 command=$2
    shift 2
    check "$flasher is missing" fails_with "$flasher is missing: " flash "$@"
    # shellcheck disable=SC2016 # This is the stand-in's text.
    printf '#!/bin/sh\necho "$*" $(cat)\nexit "$STATUS"\n' >"$tmp/bin/$flasher"
    chmod +x "$tmp/bin/$flasher"
    export STATUS=0
    check "$flasher runs" flash "$@"
    check "$flasher's command" test "$(cat "$tmp/out")" = "$command"
    STATUS=1
    check "$flasher fails" fails_with 'Error 1' flash "$@"
}
flashes pyocd "flash -t nrf51822 $BUILD/microbit/gridwave.hex" BOARD=microbit
flashes dfu-util "-a 0 --dfuse-address 0x08000000:leave -D $BUILD/stm32f405/gridwave.bin" BOARD=stm32f405
flashes JLinkExe "-device FE310 -if JTAG -speed 4000 -jtagconf -1,-1 -autoconnect 1 -ExitOnError 1 \
loadfile $BUILD/hifive1b/gridwave.hex rnh exit" BOARD=hifive1b
flashes avrdude "-p atmega328p -c arduino -P $tmp/usb -b 115200 -D -U flash:w:$BUILD/uno/gridwave.hex:i" \
    BOARD=uno PORT="$tmp/usb"

# links BOARD BYTES: a program with so much data.
links() {
    echo "static volatile char data[$2]; int main(void) { return data[1]; }" >"$tmp/data$2.c"
    echo "\$(eval \$(call board_program,$1,data,$tmp/data$2.c))" >"$tmp/data.mk"
    run_make -f Makefile -f "$tmp/data.mk" "$BUILD/$1/data.elf"
    linked=$?
    rm -rf "$BUILD/$1/data.elf" "${BUILD:?}/$1/$tmp"
    return "$linked"
}
for limit in microbit:16384 hifive1b:16384 stm32f405:131072 uno:2048; do
    board=${limit%:*} ram=${limit#*:}
    check "$board links half its RAM" links "$board" $((ram / 2))
    check "$board keeps room for the stack" fails_with 'overflow' links "$board" $((ram - 100))
done

example_runs() {
    # shellcheck disable=SC2046 # It is a list of words.
    "$BUILD/w32/lib/examples/control_loop" >"$tmp/want" && [ -s "$tmp/want" ] &&
        sh port/qemu.sh run $(qemu_of microbit control_loop) >"$tmp/out" && diff "$tmp/want" "$tmp/out"
}
check 'the control loop on a micro:bit' example_runs
finish
