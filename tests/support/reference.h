/* Slow and plain answers, which share no code with the library. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "maps.h"

#define REFERENCE_FAR UINT32_MAX

typedef struct {
    uint32_t cells, border;
    gw_point box_min, box_max;
} reference_region;

/* `reached` gets a 1 or a 0 for each cell. */
reference_region reference_flood(const byte_map *map, gw_point from, bool diagonal,
                                 uint8_t *reached);

/* For each cell, the least cost of the cells entered on the way to a goal, or REFERENCE_FAR. */
void reference_distances(const byte_map *map, const gw_point *goals, size_t count,
                         uint32_t *distances);

/* The shortest way to a goal with 8 moves that cut no corner, or a negative number. */
double reference_length8(const byte_map *map, gw_point from, const gw_point *goals, size_t count);

/* One of the characters ? . # * for each cell of a map in which 1 is a mine. */
void reference_minemap(const byte_map *mines, char *picture);

#endif
