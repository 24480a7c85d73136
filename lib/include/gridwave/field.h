/* A distance field with 4 moves: from every cell, the way to the nearest of the goals.
 *
 * On a 1-bit map it takes 2 bits a cell. A map of 2 to 4 bits holds terrain costs, from 1 to
 * GW_COST_MAX, and takes 7. A distance is the sum of the costs of the cells entered, so it counts
 * the goal and not the start.
 *
 * A program with only 1-bit maps saves flash if it defines GW_NO_TERRAIN before it includes any
 * gridwave header. The library itself is built as usual. Fields and routes that are started from
 * that source file then refuse other maps with GW_BAD_ARGUMENT.
 */
#ifndef GW_FIELD_H
#define GW_FIELD_H

#include "detail/route.h"
#include "wave.h"

#define GW_COST_MAX 14

/* The distance of a wall, and of a cell that no goal can be reached from. */
#define GW_NO_DISTANCE UINT32_MAX

typedef struct {
    gw_field_ state_;
} gw_field;

/* `bits` is the map's. */
#define GW_FIELD_BYTES(width, height, bits, ring)                                          \
    ((bits) == 1 ? GW_GREATER_(GW_LEVELS_BYTES_(GW_PLANE_WORDS_(width, height), ring),     \
                               GW_HOPS_BYTES_(width, height, 0) + GW_HOP_RING_MIN_BYTES_ + \
                                   GW_RING_BYTES_(ring))                                   \
                 : GW_DIAL_BYTES_(GW_PLANE_WORDS_(width, height), ring))

#ifdef GW_NO_TERRAIN
#define gw_field_start gw_field_start_1bit
#define gw_field_run gw_field_run_1bit
#endif

GW_BEGIN_

/* The map is left unchanged. `goals` must last until the search has ended. `distances` is null, or
 * has room for width x height numbers, which are written row by row.
 *
 * Fails with GW_BAD_ARGUMENT (the map, or no goals) or GW_BAD_MEMORY. The goals and the costs are
 * checked within the budget, so it is a step that gives GW_OUTSIDE or GW_BLOCKED for a goal, and
 * GW_BAD_ARGUMENT for a cost. Otherwise it ends with GW_OK or GW_OVERFLOW. */
gw_status gw_field_start(gw_field *field, const gw_grid *map, const gw_point *goals,
                         size_t goal_count, uint32_t *distances, void *workspace, size_t size);
gw_status gw_field_step(gw_field *field, uint32_t budget);
gw_status gw_field_run(gw_field *field, const gw_grid *map, const gw_point *goals,
                       size_t goal_count, uint32_t *distances, void *workspace, size_t size);
gw_usage gw_field_usage(const gw_field *field);

/* Which way from here? Sets `next` to a neighbour on a cheapest way to a goal, or to `at` on a
 * goal, in constant time. Gives the search's own status unless that is GW_OK, and then GW_OUTSIDE,
 * GW_BLOCKED, GW_UNREACHABLE or GW_OK.
 *
 * The map may be edited once the search has ended. The ways stay those that it found, so a walk
 * still ends. It never enters a wall: if `at` is now one, or every cheapest way on starts with one,
 * this gives GW_BLOCKED. */
gw_status gw_field_next(const gw_field *field, gw_point at, gw_point *next);

GW_END_

#endif
