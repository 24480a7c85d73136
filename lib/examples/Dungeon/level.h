// The dungeon's tiles, which stay in program memory.
#ifndef LEVEL_H
#define LEVEL_H

#include <Arduino.h>

const uint8_t WIDTH = 64, HEIGHT = 32;
const char WALL = '#', GOLD = '$', WATER = '%', DOOR = '+', RUBBLE = ',', FLOOR = '.';

struct Place {
    uint8_t x, y;
};

extern const char tiles[WIDTH * HEIGHT + 1] PROGMEM;

inline char tile_at(Place place)
{
    return pgm_read_byte(&tiles[place.y * WIDTH + place.x]);
}

#endif
