# shellcheck shell=sh disable=SC2034,SC2154
# What tests/qemu holds this board to.
rescue_side=200 graze_side=500 minemap_side=301 graph_vertices=100 map_side=256
ram_start=0x20000000 ram_bytes=131072 arena_least=125936
flash_command="dfu-util -d 0483:df11 -a 0 --dfuse-address 0x08000000:leave -D $image.bin"
