# shellcheck shell=sh disable=SC2034,SC2154
# What tests/qemu holds this board to.
rescue_side=200 graze_side=199 minemap_side=199 graph_vertices=100 map_side=128
ram_start=0x20000000 ram_bytes=16384 arena_least=12784
flash_command="pyocd flash -t nrf51822 $image.hex"
