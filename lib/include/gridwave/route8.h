/* The shortest route, with 8 moves, from a start to the nearest of the goals. A diagonal move is
 * √2 long and needs both cells beside it open. Lengths are compared exactly, in integers.
 *
 * This is a jump point search. It keeps a priority queue in a pool, not a ring, so unlike the other
 * searches it can run out of room: it then ends with GW_POOL_FULL, never with a wrong answer.
 */
#ifndef GW_ROUTE8_H
#define GW_ROUTE8_H

#include "detail/route8.h"
#include "grid.h"

typedef struct {
    gw_grid map_;
    const gw_point *goals_;
    size_t goals_left_;
    gw_word *closed_;
    void *pool_, *pool_end_;
    uint64_t cost_;
    uint32_t nodes_, queued_, node_;
    gw_index uncleared_;
    gw_point from_, origin_, walker_, probe_;
    uint8_t headings_, heading_, stage_, phase_;
    gw_status status_;

    /* Results, after GW_OK. The length is straights + √2 x diagonals. */
    uint32_t straights, diagonals;
    size_t pool_peak; /* At any time: the most bytes of the pool that were in use. */
} gw_route8;

/* A workspace with a pool of `pool` bytes. */
#define GW_ROUTE8_BYTES(width, height, pool) \
    (GW_ALIGNED_BYTES_(GW_GRID_BYTES(width, height, 1)) + (pool))

/* The smallest pool allowed; one that serves game, room and city maps, in under a byte a cell, but
 * not mazes or scattered obstacles; and one that is always enough, as a 64-bit expression. */
#define GW_ROUTE8_POOL_MIN 32
#define GW_ROUTE8_POOL_USUAL(width, height) \
    (GW_U32_(width) * GW_U32_(height) / 16 * 11 + GW_ROUTE8_POOL_MIN)
#define GW_ROUTE8_POOL_ENOUGH(width, height, goals)                \
    (GW_CAST_(uint64_t, width) * GW_CAST_(uint64_t, height) * 72 + \
     GW_CAST_(uint64_t, goals) * 64 + GW_ROUTE8_POOL_MIN)

GW_BEGIN_

/* The map has 1 bit a cell: terrain costs are refused. It is left unchanged. `goals` must last
 * until the search has ended.
 *
 * Fails with GW_BAD_ARGUMENT (the map, or no goals), GW_OUTSIDE or GW_BLOCKED (`from`), or
 * GW_BAD_MEMORY. It is a step that gives GW_OUTSIDE or GW_BLOCKED for a goal. Otherwise it ends
 * with GW_OK, GW_UNREACHABLE or GW_POOL_FULL. */
gw_status gw_route8_start(gw_route8 *route, const gw_grid *map, gw_point from,
                          const gw_point *goals, size_t goal_count, void *workspace, size_t size);
gw_status gw_route8_step(gw_route8 *route, uint32_t budget);
gw_status gw_route8_run(gw_route8 *route, const gw_grid *map, gw_point from, const gw_point *goals,
                        size_t goal_count, void *workspace, size_t size);

/* As gw_route_next. A unit of the budget is a stretch between two jump points. */
bool gw_route8_next(gw_route8 *route, uint32_t budget, gw_leg *leg);

GW_END_

#endif
