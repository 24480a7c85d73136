/* Hadlock's minimum-detour search of a 1-bit map, over the levels of levels.h.
 *
 * A move toward the pivot is free, and any other is a detour. A level is a count of detours, so it
 * is a one-way flood, which runs along a row in one addition and down a strip without the ring. A
 * level's key is the length of a route that reaches the pivot in it, and rises by 2. For a field
 * the pivot is the one goal, and the free moves lead away from it.
 *
 * Two labels take turns. Both clear the low bit, so one load tells whether a cell is unreached.
 *
 * A goal joins at the key that is its Manhattan distance. Two labels serve only goals of one colour
 * of the chessboard, whose keys have one parity. So the colour of the nearest goal has a pass, then
 * the other if it could still win, and then the first again if it did not.
 */
#ifndef GW_ENGINE_HADLOCK_H
#define GW_ENGINE_HADLOCK_H

#include "levels.h"

#define gw_hadlock_advance GW_LINK_(gw_hadlock_advance)

/* The task's goals are open, and a field has only one. Ends with GW_OK, or a route's
 * GW_UNREACHABLE. */
gw_status gw_hadlock_advance(gw_levels_ *levels, gw_task_ *task, gw_index budget);

#endif
