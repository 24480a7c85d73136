/* What the files of the general search share. */
#ifndef GW_COSTS_SEARCH_H
#define GW_COSTS_SEARCH_H

#include "../core/status.h"
#include "dijkstra.h"

enum {
    GW_COSTS_UNSTARTED, /* It has no memory. */
    GW_COSTS_BEGUN,     /* It has not been stepped. */
    GW_COSTS_CLEARING_QUEUE,
    GW_COSTS_CLEARING_ARRAY,
    GW_COSTS_SURVEYING, /* For A*: finds the least value of a cell. */
    GW_COSTS_SEEDING,
    GW_COSTS_SETTLING,
    GW_COSTS_MENDING /* A repair, which leads to GW_COSTS_SEEDING or GW_COSTS_BEGUN. */
};

static inline bool gw_costs_has_results(const gw_costs_state_ *state)
{
    const gw_status status = gw_status_load(state->status);
    return status == GW_OK || status == GW_UNREACHABLE;
}

static inline bool gw_costs_has_starts(const gw_costs_query *query)
{
    return query->starts16 != NULL || query->starts32 != NULL;
}

/* Starts a search for the query and limit that `state` holds. `boxed` says that every cell outside
 * the engine's box is NONE, as it is after a search that ran to its end. */
gw_status gw_costs_begin(gw_costs_state_ *state, bool boxed);

/* Has the search take its goals next. */
static inline void gw_costs_begin_seeding(gw_costs_state_ *state)
{
    state->phase = GW_COSTS_SEEDING;
    state->seeded = 0;
    state->next_seed.x = state->next_seed.y = 0;
}

/* The starting value of a goal, by its number in the list or the map, or GW_NO_COST. */
uint32_t gw_costs_start_of(const gw_costs_query *query, size_t goal);

#endif
