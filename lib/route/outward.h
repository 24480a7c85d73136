/* What fields and routes share. Both search outward from the goals, so that a path can be read off
 * from its start, and a route is a field that stops once it has reached that. */
#ifndef GW_ROUTE_OUTWARD_H
#define GW_ROUTE_OUTWARD_H

#include "../core/bits.h"

#include <gridwave/detail/route.h>

/* Sets the question. `from` is a route's start, or null for a field. One of the two calls below
 * must follow. */
GW_HOT void gw_outward_start(gw_outward_ *search, const gw_grid *map, const gw_point *from,
                             const gw_point *goals, size_t goal_count)
{
    gw_task_ *const task = &search->task;
    task->map = *map;
    task->stops = from != NULL;
    task->goals = goals;
    task->goal_count = goals != NULL ? goal_count : 0;
    task->distances = NULL;
    if (task->goal_count != 0) {
        const gw_point *const pivot = from != NULL ? from : goals;
        task->pivot.x = pivot->x;
        task->pivot.y = pivot->y;
    }
    search->checked = 0;
}

/* These check the question, and choose the engine. Only the second links that of terrain. */
gw_status gw_outward_on_1bit(gw_outward_ *search, void *workspace, size_t size);
gw_status gw_outward_on_any(gw_outward_ *search, void *workspace, size_t size);

/* The first part of a step. Gives the budget for the rest of it: none, unless the search is running
 * and its goals are all checked. */
gw_index gw_outward_check_goals(gw_outward_ *search, uint32_t budget);

gw_usage gw_outward_usage(const gw_outward_ *search);

/* The size macro serves both engines of a 1-bit map, so either may find room to spare. This brings
 * its peak within the ring that the macro was given. */
gw_usage gw_outward_within_ring(const gw_outward_ *search, gw_usage usage);

#endif
