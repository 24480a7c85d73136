// The maze's tiles, which stay in program memory. A tunnel leads out of one side and in at the
// other.
#ifndef LEVEL_H
#define LEVEL_H

#include <Arduino.h>

const uint8_t WIDTH = 28, HEIGHT = 31;
const char WALL = '#', FLOOR = '.';

struct Place {
    uint8_t x, y;
};

extern const char tiles[WIDTH * HEIGHT + 1] PROGMEM;

inline char tile_at(Place place)
{
    return pgm_read_byte(&tiles[place.y * WIDTH + place.x]);
}

#endif
