/* What --nearest puts in the place of a goal that cannot be reached, and of a start in the margin.
 * Each leaves the arena as it found it, and gives false after an error. */
#ifndef GW_CONSOLE_STAND_INS_H
#define GW_CONSOLE_STAND_INS_H

#include "plan.h"
#include "query.h"

/* The cell nearest to a goal that the plan's start can reach. Of equals, it is the cheapest to
 * reach. It searches with `plan`, whose route is then of no use. */
bool gw_find_nearest(gw_job *job, const gw_query *query, gw_plan *plan, gw_point *point);

/* The cell outside the margin that is cheapest to reach from the start. */
bool gw_find_way_out(gw_job *job, const gw_query *query, gw_point *point);

#endif
