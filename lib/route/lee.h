/* Lee's search of a 1-bit map, over the levels of levels.h: plain breadth-first search, for a
 * field from several goals, which has no one pivot to guide it.
 *
 * A level is a distance. Neighbours' distances differ by at most 1, so three
 * labels take turns. A cell is labelled as it is queued. Looking round a cell twice does no harm.
 */
#ifndef GW_ROUTE_LEE_H
#define GW_ROUTE_LEE_H

#include "levels.h"

/* Follows gw_levels_start, to make the search Lee's. */
void gw_lee_start(gw_levels_ *levels);

/* The task is a field's, and its goals are open. Ends with GW_OK. */
gw_status gw_lee_advance(gw_levels_ *levels, const gw_task_ *task, gw_index budget);

#endif
