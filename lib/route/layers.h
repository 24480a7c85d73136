/* Lee's breadth-first search, a layer at a time and a word at a time, from a start to the first
 * layer that holds a goal. A layer is the cells at one distance.
 *
 * A cell's label is 0 until it is reached, and then 1, 2 or 3 by turns for each layer. Neighbours
 * are at most a layer apart, so that is enough to trace the way back. The labels of a word are
 * zeroed only when a cell in it, or in a word beside it, is first reached. So the work is linear in
 * the cells reached, whatever the map's size.
 */
#ifndef GW_ROUTE_LAYERS_H
#define GW_ROUTE_LAYERS_H

#include <gridwave/detail/route.h>

/* Lays zeroed `layers` over a 1-bit map, with its first at an open cell. False if the workspace
 * will not do. */
bool gw_layers_init(gw_layers_ *layers, const gw_grid *map, gw_point from, const gw_word *goals,
                    void *workspace, size_t size);

/* Gives GW_RUNNING, GW_UNREACHABLE, or GW_OK with the goal and the moves to it. */
gw_status gw_layers_spread(gw_layers_ *layers, gw_index *budget, gw_point *goal, uint32_t *moves);

/* After that, goes back from the goal, and leaves in each cell of the path the heading to the next.
 * True once it is at the start. */
bool gw_layers_trace(gw_layers_ *layers, gw_index budget);

/* A cell's two bits: its label, or its heading once the trace has passed. */
uint8_t gw_layers_get(const gw_layers_ *layers, gw_point at);

#endif
