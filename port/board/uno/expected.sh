# shellcheck shell=sh disable=SC2034,SC2154
# What tests/qemu holds this board to.
rescue_side=40 graze_side=40 minemap_side=41 graph_vertices=40 map_side=0
ram_start=0x800100 ram_bytes=2048 arena_least=1110
flash_command="avrdude -p atmega328p -c arduino -P $device -b 115200 -D -U flash:w:$image.hex:i"
