/* The cheapest route, with 4 moves, from a start to the nearest of the goals.
 *
 * Maps, costs, memory and GW_NO_TERRAIN are as for a distance field (field.h). On a 1-bit map the
 * search is goal-directed: it tries the routes with the fewest detours first.
 */
#ifndef GW_ROUTE_H
#define GW_ROUTE_H

#include "detail/route.h"
#include "field.h"

typedef struct {
    uint32_t length; /* The result, after GW_OK: the sum of the costs of the cells entered. */
    bool arrived;    /* Once gw_route_next has given false: whether that was at a goal. */

    gw_route_ state_;
} gw_route;

#define GW_ROUTE_BYTES(width, height, bits, ring) GW_FIELD_BYTES(width, height, bits, ring)

#ifdef GW_NO_TERRAIN
#define gw_route_start gw_route_start_1bit
#define gw_route_run gw_route_run_1bit
#endif

GW_BEGIN_

/* The statuses are those of gw_field_start, with GW_OUTSIDE or GW_BLOCKED for `from`, and
 * GW_UNREACHABLE as a further way to end. */
gw_status gw_route_start(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                         size_t goal_count, void *workspace, size_t size);
gw_status gw_route_step(gw_route *route, uint32_t budget);
gw_status gw_route_run(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                       size_t goal_count, void *workspace, size_t size);
gw_usage gw_route_usage(const gw_route *route);

/* After GW_OK, gives the path's next straight leg, from the start on. False when there is no more.
 * Each cell takes a unit of the budget, so a leg that is longer comes in pieces; a budget of 0
 * counts as 1. It reads the workspace and the map.
 *
 * Of equally short ways on a 1-bit map, the path keeps its heading if it can, and else turns
 * clockwise; it starts as if heading right. Over terrain it prefers right, left, down and then up.
 *
 * The map may be edited between calls. The path stays one that was cheapest, and never enters a
 * wall: if new walls bar every such way on, this gives false, and `arrived` is false. */
bool gw_route_next(gw_route *route, uint32_t budget, gw_leg *leg);

GW_END_

#endif
