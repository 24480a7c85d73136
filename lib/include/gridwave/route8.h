/* The shortest route, with 8 moves, from a start to the nearest of the goals. A diagonal move is
 * √2 long and needs both cells beside it open. Lengths are compared exactly, in integers.
 *
 * This is a jump point search. It keeps a priority queue in a pool, not a ring, so unlike the other
 * searches it can run out of room: it then ends with GW_POOL_FULL, never with a wrong answer. Its
 * time grows in step with the map.
 *
 * With 64-bit words it takes any length. With narrower ones, a search that passes a length of
 * 47,320 ends with GW_OVERFLOW.
 */
#ifndef GW_ROUTE8_H
#define GW_ROUTE8_H

#include "detail/route8.h"
#include "grid.h"

typedef struct {
    /* Results, after GW_OK. The length is straights + √2 x diagonals. */
    uint32_t straights, diagonals;
    size_t pool_peak; /* At any time: the most bytes of the pool that were in use. */
    bool arrived;     /* Once gw_route8_next has given false: whether that was at a goal. */

    gw_route8_state_ state_;
} gw_route8;

/* A workspace with a pool of `pool` bytes. */
#define GW_ROUTE8_BYTES(width, height, pool) \
    (GW_ALIGNED_BYTES_(GW_GRID_BYTES(width, height, 1)) + (pool))

/* The smallest pool allowed, a usual one, and one that is always enough, as a 64-bit expression.
 * The usual one serves game, room and city maps of any size, and scattered obstacles up to 64x64.
 * At most 2 GiB is used. */
#define GW_ROUTE8_POOL_MIN 32
#define GW_ROUTE8_POOL_USUAL(width, height)                                      \
    GW_GREATER_(GW_U32_(width) * GW_U32_(height) / 16 * 11 + GW_ROUTE8_POOL_MIN, \
                GW_LESSER_(GW_U32_(width) * GW_U32_(height), 4096) * 2 + 768)
#define GW_ROUTE8_POOL_ENOUGH(width, height, goals)                \
    (GW_CAST_(uint64_t, width) * GW_CAST_(uint64_t, height) * 72 + \
     GW_CAST_(uint64_t, goals) * 64 + GW_ROUTE8_POOL_MIN)

GW_BEGIN_

/* The map has 1 bit a cell: terrain costs are refused. It is left unchanged. `goals` must last
 * until the search has ended.
 *
 * Fails with GW_BAD_ARGUMENT (the map, or no goals), GW_OUTSIDE or GW_BLOCKED (`from`), or
 * GW_BAD_MEMORY. It is a step that gives GW_OUTSIDE or GW_BLOCKED for a goal. Otherwise it ends
 * with GW_OK, GW_UNREACHABLE, GW_POOL_FULL or GW_OVERFLOW. */
gw_status gw_route8_start(gw_route8 *route, const gw_grid *map, gw_point from,
                          const gw_point *goals, size_t goal_count, void *workspace, size_t size);
gw_status gw_route8_step(gw_route8 *route, uint32_t budget);
gw_status gw_route8_run(gw_route8 *route, const gw_grid *map, gw_point from, const gw_point *goals,
                        size_t goal_count, void *workspace, size_t size);

/* As gw_route_next. The map may be edited between calls. The
 * path never enters a wall or cuts its corner: if a new one bars the way, this gives false there,
 * and `arrived` is false. */
bool gw_route8_next(gw_route8 *route, uint32_t budget, gw_leg *leg);

GW_END_

#endif
