# shellcheck shell=sh disable=SC2034,SC2154
# What tests/qemu holds this board to. Its emulator always starts with junk in RAM.
rescue_side=200 graze_side=500 minemap_side=301 graph_vertices=100 map_side=256
ram_start='' ram_bytes=270336 arena_least=266000
flash_command="cp $image.uf2 $device/"
