/* The way to one goal from every cell that is within a few moves of it: monsters after a player. It
 * is the smallest search, and is made for 8-bit CPUs. It works in a window round the goal, clipped
 * to the map, so a large map costs no more. For terrain or several goals, see field.h.
 */
#ifndef GW_CHASE_H
#define GW_CHASE_H

#include "detail/route.h"
#include "grid.h"
#include "rules.h"

typedef struct {
    gw_chase_ state_;
} gw_chase;

#define GW_CHASE_RADIUS_MAX 63

#define GW_CHASE_LINKS_MAX 16

/* The workspace for a map of those sides, and for any map. It is 2 bits a cell of the window. */
#define GW_CHASE_CLIPPED_BYTES(width, height, radius) \
    GW_WORDS_BYTES_(2 * GW_CHASE_ACROSS_(width, radius) * (GW_CHASE_DOWN_(height, radius) + 2))
#define GW_CHASE_BYTES(radius) GW_CHASE_CLIPPED_BYTES(GW_SIDE_MAX, GW_SIDE_MAX, radius)

/* With rules it is 3. Wrapped sides or links need the second, as the window is then the map. */
#define GW_CHASE_WITH_BYTES(width, height, radius) \
    GW_WORDS_BYTES_(3 * GW_CHASE_ACROSS_(width, radius) * GW_CHASE_DOWN_(height, radius))
#define GW_CHASE_MAP_BYTES(width, height) \
    GW_WORDS_BYTES_(3 * GW_WORDS_FOR_(width) * GW_U32_(height))

GW_BEGIN_

/* Finds the cells that are at most `radius` moves from the goal, with 4 moves. The map has 1 bit a
 * cell, and is left unchanged.
 *
 * Fails with GW_BAD_ARGUMENT (the map, or a radius over GW_CHASE_RADIUS_MAX), GW_OUTSIDE or
 * GW_BLOCKED (the goal), or GW_BAD_MEMORY. Otherwise it ends with GW_OK. */
gw_status gw_chase_start(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                         void *workspace, size_t size);
gw_status gw_chase_step(gw_chase *chase, uint32_t budget);
gw_status gw_chase_run(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                       void *workspace, size_t size);

/* The same by other rules, with any radius. Every move counts 1, a diagonal or a link too. It keeps
 * the pointer to the rules, and a program links only the kind of chase that it starts. It also
 * fails with GW_BAD_ARGUMENT for the rules or over GW_CHASE_LINKS_MAX links, and with GW_OUTSIDE or
 * GW_BLOCKED for an end of a link. */
gw_status gw_chase_start_with(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                              const gw_rules *rules, void *workspace, size_t size);
gw_status gw_chase_run_with(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                            const gw_rules *rules, void *workspace, size_t size);

/* Which way from here? Sets `next` to a neighbour on a shortest way to the goal, or to `at` on the
 * goal, in constant time. Gives the search's own status unless that is GW_OK, and then GW_OUTSIDE,
 * GW_BLOCKED for a wall, GW_UNREACHABLE for a cell beyond the radius, or GW_OK. Only GW_OK changes
 * `next`.
 *
 * The map may be edited after the search. The way never enters a new wall: if no other is as short,
 * this gives GW_BLOCKED. Search again to go round it, or to use a new gap. */
gw_status gw_chase_next(const gw_chase *chase, gw_point at, gw_point *next);

GW_END_

#endif
