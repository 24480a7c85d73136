/* A route with either set of moves, searched in the job's arena and printed. */
#ifndef GW_CONSOLE_PLAN_H
#define GW_CONSOLE_PLAN_H

#include "pictures/picture.h"

#include <gridwave/route.h>
#include <gridwave/route8.h>

typedef struct {
    /* The caller fills these in. */
    const gw_grid *map;
    gw_point from;
    bool diagonal;

    bool found;
    union {
        gw_route four;
        gw_route8 eight;
    } route;
} gw_plan;

/* The start and the goals are open cells. With 8 moves it may take all that the arena has left.
 * False after an error; finding no route is none. */
bool gw_plan_search(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count);

/* These are for a route that was found. The path is written once, as " X,Y" for the start, each
 * bend and the end, and is traced on `picture` unless that is null. */
gw_decimal gw_plan_length(const gw_plan *plan, const gw_units *units);
void gw_plan_write_path(gw_job *job, gw_plan *plan, const gw_units *units, gw_picture *picture);

#endif
