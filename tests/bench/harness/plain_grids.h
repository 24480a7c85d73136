/* Baselines for work on whole grids and paths, over a byte a cell. */
#ifndef BENCH_PLAIN_GRIDS_H
#define BENCH_PLAIN_GRIDS_H

#include "../../support/maps.h"

/* Copies a map of 0s and 1s, and stamps a disc round each wall that has an open neighbour. Cells
 * within the first radius become walls, and the rest of those within the second get `cost`. */
void plain_stamp(const byte_map *map, byte_map *to, uint32_t wall_radius_squared,
                 uint32_t radius_squared, uint8_t cost);

/* Whether Bresenham's line between two cells meets no wall. */
bool plain_sight(const byte_map *map, gw_point from, gw_point to);

/* Drops each point whose next can be seen from the last that was kept. Gives how many are left. */
size_t plain_smooth(const byte_map *map, gw_point *points, size_t count);

#endif
