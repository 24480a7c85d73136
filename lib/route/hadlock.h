/* Hadlock's minimum-detour search of a 1-bit map, over the levels of levels.h.
 *
 * The *pivot* is a route's start. A move toward it is free, and any other is a detour, which makes
 * the route 2 longer. A level is the cells with one count of detours, so it is a one-way flood,
 * which runs along a row in one addition and down a strip without the ring. For a field the pivot
 * is the one goal, and the free moves lead away from it.
 *
 * Two labels take turns. Both clear the low bit, so one load tells whether a cell is unreached.
 *
 * A goal joins at the level of half its Manhattan distance from the pivot, and the parity of that
 * distance is its *colour*. Two labels serve one colour only. So the nearest goal's colour has a
 * *pass*, then the other if it could still win, and then the first again if it did not.
 *
 * At each level where goals join there is a *round* of them all. If they outnumber the cells that
 * can be at one Manhattan distance, they are marked instead, by a clear high bit, and a round goes
 * over those cells. Either way, a pass's rounds take time in proportion to the area at most.
 */
#ifndef GW_ROUTE_HADLOCK_H
#define GW_ROUTE_HADLOCK_H

#include "levels.h"

/* The task's goals are open, and a field has only one. Ends with GW_OK, or a route's
 * GW_UNREACHABLE. */
gw_status gw_hadlock_advance(gw_levels_ *levels, gw_task_ *task, gw_index budget);

#endif
