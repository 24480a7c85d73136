/* Jump point search: A* that queues only the cells where a shortest path may need to turn.
 *
 * Of equally short ways it takes the one that goes diagonally first. So a straight line need turn
 * only at a *jump point*, just past the end of a wall beside it, and is scanned up to there:
 *
 *     . # # . .
 *     > - - J .        from J it goes on, up, and up to the right
 *
 * A diagonal advances one cell for each entry, so its two scans run only if A* gets that far. Only
 * the queue holds lengths, and a bit a cell says which have had their turn, or are *closed*. A scan
 * has a limit, at which it is queued to go on later. So an entry's work is bounded, and as a cell
 * is closed only once, the number of entries is linear in the cells.
 */
#ifndef GW_ROUTE8_JUMP_H
#define GW_ROUTE8_JUMP_H

#include "jump_queue.h"

/* Spends `jumps->budget`. Gives GW_RUNNING, GW_UNREACHABLE, GW_POOL_FULL, GW_OVERFLOW, or GW_OK
 * once the newest turn is the target. */
gw_status gw_jump_search(gw_jumps_ *jumps);

#endif
