/* --wrap, --link, --arrows and --hex, for which route and distance use the search of paths.h. */
#ifndef GW_CONSOLE_WORLDS_H
#define GW_CONSOLE_WORLDS_H

#include "query.h"

/* After gw_query_read, sets the query's `world` if the options or the map ask for one. */
gw_exit gw_world_read(gw_job *job, gw_query *query);

static inline gw_index gw_vertex_at(const gw_query *query, gw_point at)
{
    return (gw_index)at.y * query->map.grid.width + at.x;
}

#define GW_WORLD_COST_MAX ((gw_weight)GW_LESSER_(GW_WEIGHT_MAX, GW_COSTS_MAX32))

/* Fails the job for a cost above that. */
bool gw_world_too_dear(gw_job *job, const gw_query *query);

/* Searches from the first `count` of the map's goals, as far as its start if it has one. `limit` is
 * GW_UNLIMITED or a cost. False after an error. */
bool gw_world_search(gw_job *job, const gw_query *query, size_t count, uint32_t limit,
                     gw_paths *paths);

#endif
