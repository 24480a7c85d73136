/* A route, searched in the job's arena by the leanest search that its rules allow. */
#ifndef GW_CONSOLE_PLAN_H
#define GW_CONSOLE_PLAN_H

#include "moves.h"

#include <gridwave/route.h>
#include <gridwave/route8.h>

typedef enum { GW_BY_ROUTE, GW_BY_ROUTE8, GW_BY_COSTS } gw_planner;

typedef struct {
    /* The caller fills these in. */
    const gw_grid *map;
    gw_point from;
    gw_moves moves;
    bool fewest_turns;
    bool leaves_room; /* For its path to be stored, or else it may take all of the arena. */

    bool found;
    uint32_t straights, diagonals; /* The costs of the cells that it enters in each way. */

    gw_planner planner;
    gw_leg leg; /* The last that was walked. */
    union {
        gw_route route;
        gw_route8 route8;
        gw_costs costs;
    } by;
} gw_plan;

/* The start and the goals are open cells. False after an error; finding no route is none. */
bool gw_plan_search(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count);

gw_decimal gw_plan_length(const gw_plan *plan, const gw_units *units);

/* Walks a route that was found, once: moves `leg` on. A long leg comes in pieces. False at the end,
 * or if the job does not continue. */
bool gw_plan_next(gw_job *job, gw_plan *plan);

/* Adds the costs of a leg's cells on `map` to one of the two sums. */
void gw_count_leg(const gw_grid *map, const gw_leg *leg, uint32_t *straights, uint32_t *diagonals);

#endif
