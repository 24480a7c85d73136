#!/bin/sh
# The control loop example, and the packed map that it uses.
. tests/support/cli.sh

drives() {
    "$BUILD/w32/lib/examples/control_loop" >"$tmp/out" && cmp "$tmp/out" tests/cases/control_loop.txt
}

check 'it plans, meets the pallet, and arrives' drives
answers_file 'the packed map is current' lib/examples/warehouse.h \
    pack lib/examples/maps/warehouse.txt --name warehouse
finish
