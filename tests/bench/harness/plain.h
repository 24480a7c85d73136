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

/* From `from` to the first cell that it meets of those that plain_want has named. */
void plain_want(const gw_point *cells, size_t count);
uint32_t plain_seek(gw_point from);

/* BFS that writes a 16-bit distance for each cell. Gives the number of cells reached. */
uint32_t plain_distances(const gw_point *goals, size_t count);

/* BFS up to so many moves. It resets only the cells that it marked. Gives their number. */
uint32_t plain_range(gw_point from, uint16_t moves);

/* BFS from each cell in turn that is not yet marked. Gives the number of regions. */
uint32_t plain_regions(void);

/* BFS, and then a pass over its marks. Gives the least square of a distance to `to`. */
uint32_t plain_nearest(gw_point from, gw_point to);

/* Dijkstra's search with a binary heap, for up to 2^17 cells and costs below 2^15. It stops at
 * `from`, walks the path and gives its cost. */
uint32_t plain_dijkstra(gw_point from, const gw_point *goals, size_t count);

/* A* with a binary heap, in which the newest of equals goes first. It is told the map's least cost.
 * It walks the path and gives its cost, at prices of 1, of 33,461 and 47,321, or of 5 and 7. */
uint32_t plain_a_star(gw_point from, gw_point goal);
uint32_t plain_a_star8(gw_point from, gw_point goal);
uint32_t plain_a_star8_on_terrain(gw_point from, gw_point goal);

#endif
