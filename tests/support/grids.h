/* Random grids and boxes, and comparing a grid with a map, for the tests of lib/grid. */
#ifndef TESTS_GRIDS_H
#define TESTS_GRIDS_H

#include "trials.h"

/* Walls, and costs of every value that fits in `bits`. */
byte_map map_random(uint16_t width, uint16_t height, uint8_t bits, uint32_t wall_percent);

/* A box on the map. */
gw_box box_random(const byte_map *map);

/* A null box holds every point. */
bool box_holds(const gw_box *box, gw_point at);

/* Compares whole words, since the searches rely on the zeros around the cells. */
bool grid_equals(const gw_grid *grid, const byte_map *want);

/* A budget of 1, a few or no limit. */
uint32_t budget_random(void);

#endif
