/* Dial's search of terrain: Dijkstra's, with a bucket for each tick in place of a heap.
 *
 * A cell's label is its distance plus its own cost: the tick at which it *fires*, and *claims* its
 * unseen neighbours. All ways into a cell cost the same, so the first claim is final. It overwrites
 * the cell's cost with its label modulo 32. Neighbours' labels differ by at most 14, so that is
 * enough to find the neighbour that fired first, which is the way to a goal.
 *
 * A claimed cell waits in a node, in the bucket of its label modulo 16. With no node free it
 * *spills*: its tick is noted in the mask of its block of 64 cells, under a 4-ary tree of masks.
 * At that tick all the block's cells with that label fire. Firing a cell twice does no harm.
 *
 * When the search ends, walls are marked unseen, and goals both unseen and high, so that a walk
 * needs nothing from a map that may have been edited.
 */
#ifndef GW_ROUTE_DIAL_H
#define GW_ROUTE_DIAL_H

#include <gridwave/detail/route.h>

/* Lays out the workspace. Gives GW_RUNNING or GW_BAD_MEMORY. */
gw_status gw_dial_start(gw_dial_ *dial, const gw_task_ *task, void *workspace, size_t size);

/* The task's goals are open. Ends with GW_OK, GW_UNREACHABLE, GW_OVERFLOW, or GW_BAD_ARGUMENT for a
 * cost. */
gw_status gw_dial_advance(gw_dial_ *dial, gw_task_ *task, gw_index budget);

gw_usage gw_dial_usage(const gw_dial_ *dial);

/* A leg of at most `most` moves: see walk.h. */
gw_status gw_dial_walk(const gw_dial_ *dial, const gw_grid *map, gw_index most, gw_leg *leg);

#endif
