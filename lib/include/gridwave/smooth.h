/* Turns a route into waypoints that are joined at any angle, in place. It serves every search:
 *
 *     gw_point points[64] = {from};
 *     size_t count = 1;
 *     for (gw_leg leg; count < 64 && gw_route_next(&route, GW_UNLIMITED, &leg);)
 *         points[count++] = leg.to;
 *     gw_smooth_run(&smooth, &map, points, count);
 *
 * If the route has more legs, go on from the last point in the same way.
 *
 * The waypoints are cells of the route, in order, from its first to its last. Each segment is a
 * straight piece of the route or a shortcut, so the whole is never longer. A shortcut is in sight
 * (sight.h): it touches no wall, not even at a corner. A route that itself cuts a wall's corner may
 * keep that move, since going round would be longer. On terrain a shortcut costs no more than what
 * it replaces, where each cell costs its value times the length within it, and it crosses no cell
 * that is dearer than all of those. The result follows the route round each obstacle, so it need
 * not be the shortest way at any angle.
 */
#ifndef GW_SMOOTH_H
#define GW_SMOOTH_H

#include "detail/route.h"
#include "grid.h"

typedef struct {
    gw_smooth_ state_;

    size_t count; /* The result, after GW_OK: how many of the points are now the waypoints. */
} gw_smooth;

GW_BEGIN_

/* Each point is on a row, column or diagonal with the one before. A unit of the budget is a cell,
 * and a route of n moves takes on the order of n log n of them. It needs no workspace.
 *
 * Fails with GW_BAD_ARGUMENT (the map, no points, or two that are not in line), or with GW_OUTSIDE
 * or GW_BLOCKED if the route leaves the map or enters a wall. It is a step that finds these beyond
 * the first point. After a failure the points are unchanged. */
gw_status gw_smooth_start(gw_smooth *smooth, const gw_grid *map, gw_point *points, size_t count);
gw_status gw_smooth_step(gw_smooth *smooth, uint32_t budget);
gw_status gw_smooth_run(gw_smooth *smooth, const gw_grid *map, gw_point *points, size_t count);

GW_END_

#endif
