/* Walks a path as the tool prints it. */
#ifndef TESTS_PRINTED_PATH_H
#define TESTS_PRINTED_PATH_H

#include "maps.h"

/* Reads " X,Y X,Y ..." up to the end of a line, and gives the path's cost and its two ends. The
 * cost is negative if a move is not legal, or if a point between the ends is no bend. */
double printed_path_cost(const byte_map *map, const char *text, bool diagonal, gw_point ends[2]);

/* Walls in every cell within a radius of a wall, by trying each pair of cells. */
void map_thicken(byte_map *map, uint32_t radius_squared);

#endif
