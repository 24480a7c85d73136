/* The inner loop of Hadlock's search (hadlock.h): it floods a level's cells by free moves, and
 * queues for the next level those that a detour enters. */
#ifndef GW_ENGINE_DETOURS_H
#define GW_ENGINE_DETOURS_H

#include "levels.h"

#define gw_detours_flood GW_LINK_(gw_detours_flood)

/* Follows `first`, if that is not null, then the queued arrivals, and goes on from level to level.
 * It stops when the level is the event and has no work left, or when a whole level has reached the
 * pivot. Gives what is left of the budget, which must be above 0 for `first`. */
gw_index gw_detours_flood(gw_levels_ *levels, const gw_arrival *first, gw_index budget);

#endif
