/* The baselines, as a careful programmer writes them: a byte a cell inside a border of walls, and a
 * queue with room for every cell. Each search pays for resetting its own marks. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include "../../support/maps.h"

#define PLAIN_NOWHERE UINT32_MAX

/* The set-up, which is not counted. It replaces the map that was loaded before. */
void plain_load(const byte_map *map);

/* BFS with a queue of indexes and the four neighbours unrolled. Gives the number of cells reached,
 * and leaves in each the way to a goal. That costs no more than marking a visit, so this is the
 * baseline for floods too. */
uint32_t plain_field(const gw_point *goals, size_t count);

/* After plain_field: walks from `at` to a goal, and gives the moves or PLAIN_NOWHERE. */
uint32_t plain_walk(gw_point at);

/* Those two, but the search stops at `from`. */
uint32_t plain_route(gw_point from, const gw_point *goals, size_t count);

/* Dijkstra's search with a binary heap, for up to 2^17 cells and costs below 2^15. It stops at
 * `from`, walks the path and gives its cost. */
uint32_t plain_dijkstra(gw_point from, const gw_point *goals, size_t count);

#endif
