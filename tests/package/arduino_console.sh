#!/bin/sh
# The ZIP's Console sketch, on a Mega 2560 in QEMU.
. tests/support/remote.sh
. tests/support/arduino.sh

build_example Console mega:cpu=atmega2560 || exit 1
qemu_start "$tmp/qemu" qemu-system-avr -M mega2560 -bios Console/Console.ino.elf -display none \
    -monitor none && exec 9<>"$qemu_port" || exit 1
cd "$root" || exit 1

generate rescue 100 && same 'Rescue' rescue
same 'a maze' maze --explore --draw tests/cases/maze-wide-front.txt
generate movingai 70 && same 'a route' route --from 0,0 --to 69,69
map_commands 14
given '1 2\nr?\n' && check 'bad input' matches 1 rescue
given '900 900\n' && refuses "the sketch's arena" 'but the limit is 5000' rescue --port "$qemu_port"

watch_screen
check 'info' types 'info\r' '^board arduino'
check 'a typed job' types 'route\rS#G\r...\r\004' '^length 4'
check 'a job waits for input' types 'minemap\r1\r' '^1.$'
check 'Ctrl-C in a long job' types '151 0\r' '^\.\.\.\.' && check 'ends it' types '\003' 'abandoned'
stop_watching
finish
