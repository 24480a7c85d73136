#!/bin/sh
# stack.sh TOOL_PREFIX ELF ROOT...: the most stack that any of the root functions can use. The root
# `image` is a whole firmware image, with an interrupt at its deepest point.
set -eu
tools=$1 elf=$2
shift 2
"${tools}objdump" -dl --no-show-raw-insn -j .text "$elf" |
    awk -v roots="$*" -f tests/size/stack.awk tests/size/pointers.txt -
