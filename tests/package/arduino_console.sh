#!/bin/sh
# The ZIP's Console sketch, on a Mega 2560 in simavr.
. tests/support/remote.sh
. tests/support/arduino.sh

build_example Console mega:cpu=atmega2560 || exit 1
terminal_start "$BUILD/host/tests/package/board_on_pty" atmega2560 Console/Console.ino.elf &&
    exec 9<>"$qemu_port" || exit 1
cd "$root" || exit 1

generate rescue 100 && same 'Rescue' rescue
[ "$failed" -eq 0 ] || exit 1 # A board that is silent would take minutes over the rest.
same 'a maze' maze --explore --draw tests/cases/maze-wide-front.txt
same 'a speed run' maze --speed-run --explore tests/cases/maze-wide-front.txt
generate movingai 70 && same 'a route' route --from 0,0 --to 69,69
map_commands 14
given '1 2\nr?\n' && check 'bad input' matches 1 rescue
given '900 900\n' && refuses "the sketch's arena" 'but the limit is 5000' rescue --port "$qemu_port"

watch_screen
check 'info' types 'info\r' '^board arduino'
check 'a typed job' types 'route\rS#G\r...\r\004' '^length 4'
check 'a job waits for input' types 'minemap\r1\r' '^1.$'
check 'Ctrl-C in a long job' types '121 0\r' '^\.\.\.\.' && check 'ends it' types '\003' 'abandoned'
stop_watching
finish
