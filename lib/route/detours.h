/* The inner loop of Hadlock's search (hadlock.h): it floods a level's cells by free moves, and
 * queues for the next level those that a detour enters.
 *
 * An *arrival* is some cells of one word, to be entered unless they have been by then. Its *axis*
 * is the word of its strip in the pivot's row. Comparing a word with its axis tells above from
 * below, and comparing the axis with the pivot's word tells left from right.
 *
 * Free moves take an arrival's cells along their row, and then up or down the strip, a row at a
 * time. The cells at their side can only be entered by a detour. Only the first of each line of
 * those is queued, as the rest will follow it for free:
 *
 *     1 1 1 1      the flood goes down, from row 1 to row 4
 *     q 2 2 q      q is queued for the next level
 *     . 3 # #      . will follow the q above it
 *     . 4 q #
 */
#ifndef GW_ROUTE_DETOURS_H
#define GW_ROUTE_DETOURS_H

#include "levels.h"

/* Makes the moves toward the origin free, as for a route, or else those `away` from it. */
void gw_detours_aim(gw_levels_ *levels, bool away);

/* Queues an arrival for this level, which has none. */
void gw_detours_enter(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis);

/* Follows the arrivals, and goes on from level to level. It stops when the level is the event and
 * has no work left, or when a whole level has reached the pivot. Gives what is left of the budget.
 * If that is nothing, it has not yet seen either. */
gw_index gw_detours_flood(gw_levels_ *levels, gw_index budget);

#endif
