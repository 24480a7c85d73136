#include "../core/workspace.h"
#include "costs_parts.h"

static bool query_allowed(const gw_costs_query *query, const gw_grid *map)
{
    const gw_grid *const mask = query->target_mask;
    if (mask != NULL &&
        (mask->words_ == NULL || mask->width != map->width || mask->height != map->height))
        return false;
    if (query->goals != NULL ? query->goal_count == 0 : !gw_costs_has_starts(query))
        return false;
    return query->straight != 0 && (query->diagonal == 0 || query->diagonal >= query->straight) &&
           (uint32_t)query->corners <= GW_CORNERS_ANY &&
           (query->starts16 == NULL || query->starts32 == NULL);
}

gw_status gw_costs_begin(gw_costs_state_ *state, bool tidy)
{
    const gw_costs_query *const query = &state->query;
    gw_dijkstra_ *const engine = &state->engine;
    gw_status status = GW_BAD_ARGUMENT;
    if (query_allowed(query, &engine->map) && query->starts16 != engine->costs &&
        query->starts32 != engine->costs) {
        gw_dijkstra_begin(engine, query, state->limit, tidy);
        status = query->target != NULL ? gw_dijkstra_check_open(engine, query->target) : GW_RUNNING;
    }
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
static void lay_out_costs(gw_costs_state_ *state, const gw_grid *map, void *costs, bool wide,
                          void *workspace, size_t size)
{
    *state = (gw_costs_state_){0};
    if (!gw_grid_usable(map, 1, 4) || costs == NULL ||
        (uint32_t)map->width * map->height > SIZE_MAX >> (1 + wide))
        return;
    if (gw_dijkstra_lay_out(&state->engine, map, costs, wide, workspace, size))
        state->phase = GW_COSTS_BEGUN;
    else
        gw_status_store(&state->status, GW_BAD_MEMORY);
}

gw_status gw_costs_start16(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                           uint32_t limit, uint16_t *costs, void *workspace, size_t size)
{
    lay_out_costs(&search->state_, map, costs, false, workspace, size);
    search->state_.settle = gw_dijkstra_settle16;
    return gw_costs_restart(search, query, limit);
}

gw_status gw_costs_start32(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                           uint32_t limit, uint32_t *costs, void *workspace, size_t size)
{
    lay_out_costs(&search->state_, map, costs, true, workspace, size);
    search->state_.settle = gw_dijkstra_settle32;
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
    uint32_t start = gw_costs_start_of(query, goal);
    uint32_t place = state->place;
    bool last;
    if (query->goals != NULL) {
        const gw_status status = gw_dijkstra_check_open(engine, &query->goals[goal]);
        if (status != GW_RUNNING)
            return status;
        place = gw_place(query->goals[goal]);
        last = state->cursor == query->goal_count;
    } else {
        if (gw_dijkstra_value(engine, place) == GW_WALL)
            start = GW_COSTS_NONE32;
        if (gw_place_x(++state->place) == engine->map.width)
            state->place += GW_PLACE_ROW - engine->map.width;
        last = gw_place_y(state->place) == engine->map.height;
    }
    if (start != GW_COSTS_NONE32)
        gw_dijkstra_seed(engine, place, start);
    if (last)
        state->phase = GW_COSTS_SETTLING;
    return GW_RUNNING;
}

static gw_status give_results(gw_costs *search)
{
    const gw_dijkstra_ *const engine = &search->state_.engine;
    search->found = gw_place_point(engine->found_place);
    search->box_min = (gw_point){engine->box.left, engine->box.top};
    search->box_max = (gw_point){engine->box.right, engine->box.bottom};
    if (engine->overflowed)
        return GW_OVERFLOW;
    return gw_dijkstra_has_target(engine) && engine->found_cost == GW_COSTS_NONE32 ? GW_UNREACHABLE
                                                                                   : GW_OK;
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
    return gw_costs_has_results(state) ? gw_dijkstra_cost(&state->engine, gw_place(at))
                                       : GW_COSTS_NONE32;
}
