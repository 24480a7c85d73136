/* What the files of the general search share. */
#ifndef GW_COSTS_COSTS_PARTS_H
#define GW_COSTS_COSTS_PARTS_H

#include "../core/status.h"
#include "dijkstra.h"

#include <gridwave/costs.h>

enum {
    GW_COSTS_UNSTARTED,
    GW_COSTS_BEGUN,
    GW_COSTS_CLEARING,
    GW_COSTS_SEEDING,
    GW_COSTS_SETTLING,
    GW_COSTS_REPAIRING /* And the phases after it, which are the repair's own. */
};

/* For a hook, which is given only the engine. */
static inline gw_costs_state_ *gw_costs_state_of(gw_dijkstra_ *engine)
{
    return (void *)((uint8_t *)engine - offsetof(gw_costs_state_, engine));
}

static inline bool gw_costs_has_results(const gw_costs_state_ *state)
{
    const gw_status status = gw_status_load(state->status);
    return status == GW_OK || status == GW_UNREACHABLE;
}

static inline bool gw_costs_has_starts(const gw_costs_query *query)
{
    return query->starts16 != NULL || query->starts32 != NULL;
}

/* Starts a search for the query and limit that `state` holds. `tidy` is gw_dijkstra_begin's. */
gw_status gw_costs_begin(gw_costs_state_ *state, bool tidy);

/* The starting value of a goal, by its number in the list or the map. GW_COSTS_NONE32 for none. */
uint32_t gw_costs_start_of(const gw_costs_query *query, size_t goal);

#endif
