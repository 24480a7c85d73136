#!/bin/sh
# What gridwave pack writes compiles unedited with the two files, and for program memory in a sketch.
. tests/support/arduino.sh

printf '..#\n.3.\n' >plan.txt
gridwave pack plan.txt --name plan >plan.c
gridwave pack plan.txt --name level --progmem >level.c

cp "$BUILD/dist/gridwave.h" .
for file in plan.c level.c; do
    check "$file with the two files, as C" strictly gcc -std=c11 -c "$file"
    check "$file with the two files, as C++" strictly clang++ -x c++ -std=c++11 -c "$file"
done

# Nothing but the packed map names the library, and it would not fit in the Uno's RAM.
mkdir Level
awk 'BEGIN { for (i = 0; i < 160 * 160; i++) printf "%s%s", i % 7 ? "." : "#", (i + 1) % 160 ? "" : "\n" }' |
    gridwave pack --name large --progmem >Level/large.c
cp level.c Level/level.h
cat >Level/Level.ino <<'END'
#include "level.h"

extern "C" const gw_progmem_grid large;

void setup()
{
    static GW_MEMORY(cells, GW_GRID_BYTES(3, 2, 2));
    gw_grid grid;
    gw_grid_init(&grid, 3, 2, 2, cells, sizeof cells);
    Serial.begin(115200);
    Serial.print(gw_grid_copy_progmem(&grid, &level, NULL));
    Serial.print(gw_grid_copy_progmem(&grid, &large, NULL));
    Serial.print(' ');
    for (uint8_t i = 0; i < 6; i++)
        Serial.print(gw_grid_get(&grid, i % 3, i / 3));
    Serial.println(F(" end"));
}

void loop()
{
}
END
check 'a sketch builds' sh "$root/tests/avr/build_sketch.sh" uno libraries out Level/Level.ino
check 'and reads the map' prints '03 110131 end' simulate atmega328p end out/Level.ino.elf
finish
