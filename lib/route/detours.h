/* The inner loop of Hadlock's search (hadlock.h): it floods a level's cells by free moves, and
 * queues for the next level those that a detour enters. */
#ifndef GW_ROUTE_DETOURS_H
#define GW_ROUTE_DETOURS_H

#include "levels.h"

/* Queues an arrival for this level, which has none. */
void gw_detours_enter(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis);

/* Follows the arrivals, and goes on from level to level. It stops when the level is the event and
 * has no work left, or when a whole level has reached the pivot. Gives what is left of the budget.
 * If that is nothing, it has not yet seen either. */
gw_index gw_detours_flood(gw_levels_ *levels, gw_index budget);

#endif
