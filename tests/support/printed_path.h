/* Walks a path as the tool prints it. */
#ifndef TESTS_PRINTED_PATH_H
#define TESTS_PRINTED_PATH_H

#include "maps.h"

typedef struct {
    double diagonal;     /* A diagonal's length, or 0 for 4 moves. */
    uint8_t open_beside; /* How many of the two cells beside a diagonal must be open. */
} move_rules;

/* Those of --moves 8, or of --moves 4, with no other option. */
move_rules usual_rules(bool diagonal);

/* The cost of one move from an open cell. It is negative if the move is not legal. */
double move_cost(const byte_map *map, move_rules rules, gw_point from, int32_t dx, int32_t dy);

/* Reads " X,Y X,Y ..." up to the end of a line, and gives the path's cost and its two ends. The
 * cost is negative if a move is not legal, or if a point between the ends is no bend. */
double printed_path_cost(const byte_map *map, const char *text, move_rules rules, gw_point ends[2]);

/* Walls in every cell within a radius of a wall, by trying each pair of cells. */
void map_thicken(byte_map *map, uint32_t radius_squared);

#endif
