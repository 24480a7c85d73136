#include "../core/workspace.h"
#include "costs_parts.h"

_Static_assert(GW_CORNERS_BOTH == 0 && GW_CORNERS_ANY == 2, "a rule is how many walls it allows");

static bool query_allowed(const gw_costs_query *query, const gw_dijkstra_ *engine)
{
    const gw_grid *const mask = query->target_mask;
    if (mask != NULL && (!gw_grid_usable(mask, 1, 4) || mask->width != engine->map.width ||
                         mask->height != engine->map.height))
        return false;
    const void *const starts =
        query->starts16 != NULL ? (const void *)query->starts16 : query->starts32;
    if (query->goals != NULL ? query->goal_count == 0 : starts == NULL)
        return false;
    return starts != engine->costs && (query->starts16 == NULL || query->starts32 == NULL) &&
           query->straight != 0 && (query->diagonal == 0 || query->diagonal >= query->straight) &&
           (uint32_t)query->corners <= GW_CORNERS_ANY;
}

gw_status gw_costs_begin(gw_costs_state_ *state, bool tidy)
{
    gw_dijkstra_ *const engine = &state->engine;
    gw_status status = GW_BAD_ARGUMENT;
    const gw_costs_query *const query = &state->query;
    if (query_allowed(query, engine))
        status = query->target != NULL ? gw_dijkstra_check_open(engine, gw_place(query->target))
                                       : GW_RUNNING;
    gw_dijkstra_set_moves(engine, query->straight, query->diagonal, (uint8_t)query->corners,
                          query->outward);
    gw_dijkstra_set_targets(engine, query->target, query->target_mask);
    gw_dijkstra_begin(engine, state->limit, tidy);
    state->phase = GW_COSTS_BEGUN;
    state->cursor = 0;
    state->place = 0;
    return gw_status_store(&state->status, status);
}

gw_status gw_costs_restart(gw_costs *search, const gw_costs_query *query, uint32_t limit)
{
    gw_costs_state_ *const state = &search->state_;
    if (state->phase == GW_COSTS_UNSTARTED)
        return gw_status_load(state->status);
    state->query = *query;
    state->limit = limit;
    state->allows = NULL;
    return gw_costs_begin(state, gw_costs_has_results(state));
}

/* Leaves the search ready for a restart, unless it fails. */
GW_HOT void lay_out_costs(gw_costs_state_ *state, const gw_grid *map, void *costs, bool wide,
                          void *workspace, size_t size)
{
    *state = (gw_costs_state_){0};
    state->settle = wide ? gw_dijkstra_settle32 : gw_dijkstra_settle16;
    state->engine.costs = costs;
    state->engine.none = wide ? GW_COSTS_NONE32 : GW_COSTS_NONE16;
    /* Where size_t has 16 bits, a map can have more cells than any array. */
    if (!gw_grid_usable(map, 1, 4) || costs == NULL ||
        (GW_INDEX_MAX == UINT16_MAX &&
         (uint32_t)map->width * map->height > (uint32_t)INT16_MAX >> (1 + wide)))
        return;
    if (gw_dijkstra_lay_out(&state->engine, map, workspace, size))
        state->phase = GW_COSTS_BEGUN;
    else
        gw_status_store(&state->status, GW_BAD_MEMORY);
}

gw_status gw_costs_start16(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                           uint32_t limit, uint16_t *costs, void *workspace, size_t size)
{
    lay_out_costs(&search->state_, map, costs, false, workspace, size);
    return gw_costs_restart(search, query, limit);
}

gw_status gw_costs_start32(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                           uint32_t limit, uint32_t *costs, void *workspace, size_t size)
{
    lay_out_costs(&search->state_, map, costs, true, workspace, size);
    return gw_costs_restart(search, query, limit);
}

uint32_t gw_costs_start_of(const gw_costs_query *query, size_t goal)
{
    if (query->starts16 == NULL)
        return query->starts32 != NULL ? query->starts32[goal] : 0;
    return query->starts16[goal] != GW_COSTS_NONE16 ? query->starts16[goal] : GW_COSTS_NONE32;
}

/* Takes the next goal of the list, or else the next cell of the map. */
static gw_status seed_next(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    const gw_costs_query *const query = &state->query;
    const size_t goal = state->cursor++;
    uint32_t place = state->place;
    size_t count = query->goal_count;
    if (query->goals != NULL) {
        place = gw_place(&query->goals[goal]);
    } else {
        count = (size_t)engine->map.width * engine->map.height;
        state->place +=
            gw_place_x(place) + 1U == engine->map.width ? GW_PLACE_ROW - gw_place_x(place) : 1;
    }
    if (state->cursor == count)
        state->phase = GW_COSTS_SETTLING;
    const gw_status status = gw_dijkstra_check_open(engine, place);
    const uint32_t start = gw_costs_start_of(query, goal);
    if (status == GW_RUNNING && start != GW_COSTS_NONE32)
        gw_dijkstra_seed(engine, place, start);
    return query->goals != NULL ? status : GW_RUNNING;
}

static gw_status give_results(gw_costs *search)
{
    const gw_dijkstra_ *const engine = &search->state_.engine;
    search->found = engine->found;
    search->box_min = engine->box_min;
    search->box_max = engine->box_max;
    if (engine->overflowed)
        return GW_OVERFLOW;
    const gw_costs_query *const query = &search->state_.query;
    const bool sought = query->target != NULL || query->target_mask != NULL;
    return sought && engine->found_cost == engine->none ? GW_UNREACHABLE : GW_OK;
}

gw_status gw_costs_step(gw_costs *search, uint32_t budget)
{
    gw_costs_state_ *const state = &search->state_;
    gw_index units = gw_step_units(budget);
    gw_status status = gw_status_load(state->status);
    while (status == GW_RUNNING && units != 0) {
        if (state->phase <= GW_COSTS_CLEARING) {
            units--;
            state->phase = gw_dijkstra_clear(&state->engine) ? GW_COSTS_SEEDING : GW_COSTS_CLEARING;
        } else if (state->phase == GW_COSTS_SEEDING) {
            units--;
            status = seed_next(state);
        } else if (state->phase != GW_COSTS_SETTLING) {
            status = state->repair(state, &units);
        } else if (state->settle(&state->engine, &units)) {
            status = give_results(search);
        }
    }
    return gw_status_store(&state->status, status);
}

static gw_status run_costs(gw_costs *search, gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_costs_step(search, GW_UNLIMITED);
    return status;
}

gw_status gw_costs_run16(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                         uint32_t limit, uint16_t *costs, void *workspace, size_t size)
{
    return run_costs(search, gw_costs_start16(search, map, query, limit, costs, workspace, size));
}

gw_status gw_costs_run32(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                         uint32_t limit, uint32_t *costs, void *workspace, size_t size)
{
    return run_costs(search, gw_costs_start32(search, map, query, limit, costs, workspace, size));
}

gw_usage gw_costs_usage(const gw_costs *search)
{
    return search->state_.engine.usage;
}

uint32_t gw_costs_at(const gw_costs *search, gw_point at)
{
    const gw_costs_state_ *const state = &search->state_;
    if (!gw_costs_has_results(state))
        return GW_COSTS_NONE32;
    const uint32_t cost = gw_dijkstra_cost(&state->engine, gw_place(&at));
    return cost == state->engine.none ? GW_COSTS_NONE32 : cost;
}
