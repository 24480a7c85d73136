/* Plain BFS, as a careful programmer writes it: a byte a cell inside a border of walls, a queue of
 * indexes with room for every cell, and the four neighbours unrolled. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include "../support/maps.h"

typedef struct {
    uint8_t *cells;
    uint32_t *queue;
    uint32_t pitch;
} plain_map;

#define PLAIN_CELLS(width, height) (((uint32_t)(width) + 2) * ((uint32_t)(height) + 2))
#define PLAIN_BYTES(width, height) (PLAIN_CELLS(width, height) + (uint32_t)(width) * (height)*4)

/* The set-up, which is not counted. */
void plain_load(plain_map *plain, const byte_map *map);

/* Gives the number of cells reached, and leaves in each the way back to a start. Marking a way
 * costs no more than marking a visit, so this is the baseline for floods too. */
uint32_t plain_field(const plain_map *plain, const gw_point *from, size_t count);

/* The same, but it stops at `to`. */
void plain_route(const plain_map *plain, gw_point from, gw_point to);

/* After either of those: the moves from `at` back to a start, or UINT32_MAX if not reached. */
uint32_t plain_distance(const plain_map *plain, gw_point at);

#endif
