#!/bin/sh
# simulate.sh MCU LAST PROGRAM: runs a program in simavr, and prints what it sends to its serial
# port, until a line matches the pattern LAST.
set -u
# shellcheck source=port/qemu.sh
. "$(dirname "$0")/../../port/qemu.sh"

log=$(mktemp) || exit 1
trap 'qemu_stop; rm -f "$log"' EXIT
trap 'exit 130' HUP INT TERM

# After a crash simavr waits for a debugger, and says so.
qemu_launch "$log" stdbuf -oL simavr -v -m "$1" -f 16000000 "$3" || exit 1
qemu_await 1200 "$2\|avr_gdb_init" "$log"

# It colours each line, and shows the line's ending as dots.
tr -d '\033' <"$log" | sed 's/\[[0-9]*m//g; s/\.*$//; /^$/d; /^Loaded /d'
grep -q -- "$2" "$log" || { echo 'the program did not finish' && exit 1; }
