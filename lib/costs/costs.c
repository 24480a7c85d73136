/* The general search's phases: it checks the query, clears, seeds the goals and runs the engine. */
#include "../core/workspace.h"
#include "search.h"

enum { CELLS_CLEARED_PER_UNIT = 128 };

static bool query_allowed(const gw_costs_query *query, const gw_dijkstra_ *engine)
{
    const gw_grid *const mask = query->target_mask;
    if (mask != NULL && (!gw_grid_usable(mask, 1, 4) || !gw_same_sides(mask, &engine->map)))
        return false;
    const void *const starts =
        query->starts16 != NULL ? (const void *)query->starts16 : query->starts32;
    if (query->goals != NULL ? query->goal_count == 0 : starts == NULL)
        return false;
    return starts != engine->costs && (query->starts16 == NULL || query->starts32 == NULL) &&
           query->straight != 0 && (query->diagonal == 0 || query->diagonal >= query->straight) &&
           (uint32_t)query->corners <= GW_CORNERS_ANY;
}

GW_APART void box_the_map(gw_dijkstra_ *engine)
{
    engine->box.min.x = engine->box.min.y = 0;
    engine->box.max.x = (uint16_t)(engine->map.width - 1U);
    engine->box.max.y = (uint16_t)(engine->map.height - 1U);
}

gw_status gw_costs_begin(gw_costs_state_ *state, bool boxed)
{
    gw_dijkstra_ *const engine = &state->engine;
    const gw_costs_query *const query = &state->query;
    gw_status status = query_allowed(query, engine) ? GW_RUNNING : GW_BAD_ARGUMENT;
    if (status == GW_RUNNING && query->target != NULL)
        status = gw_dijkstra_check_open(engine, gw_place_of(query->target));
    gw_dijkstra_ask(engine, query, state->limit);
    if (!boxed)
        box_the_map(engine);
    gw_dijkstra_rewind(engine, state->bends != NULL ? engine->vet : NULL);
    state->phase = GW_COSTS_BEGUN;
    state->cleared = 0;
    return gw_status_store(&state->status, status);
}

gw_status gw_costs_restart(gw_costs *search, const gw_costs_query *query, uint32_t limit)
{
    gw_costs_state_ *const state = &search->state_;
    if (state->phase == GW_COSTS_UNSTARTED)
        return gw_status_load(state->status);
    state->query = *query;
    state->limit = limit;
    state->bends = NULL;
    return gw_costs_begin(state, gw_costs_has_results(state));
}

/* Leaves the search ready for a restart, unless it fails. */
GW_HOT void lay_out_costs(gw_costs_state_ *state, const gw_grid *map, void *costs, bool wide,
                          void *workspace, size_t size)
{
    gw_dijkstra_ *const engine = &state->engine;
    *state = (gw_costs_state_){0};
    if (!gw_grid_usable(map, 1, 4) || costs == NULL)
        return;
    /* Where size_t has 16 bits, a map can have more cells than any array. */
    if (GW_INDEX_MAX == UINT16_MAX && (uint32_t)map->width * map->height >
                                          INT16_MAX / (wide ? sizeof(uint32_t) : sizeof(uint16_t)))
        return;
    engine->map = *map;
    engine->costs = costs;
    engine->wide = wide;
    state->settle = wide ? gw_dijkstra_settle32 : gw_dijkstra_settle16;
    if (gw_queue_init(&engine->queue, map, workspace, size))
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

/* NONE is all ones at either width, so it is written a word at a time where it can be. */
static void clear_costs(const gw_dijkstra_ *engine, gw_index first, gw_index count)
{
    typedef union {
        uint32_t wide;
        /* cppcheck-suppress unusedStructMember ; it lets a pair alias two cells. */
        uint16_t narrow[2];
    } pair;
    pair *pairs;
    if (engine->wide) {
        pairs = (pair *)engine->costs + first;
    } else {
        uint16_t *const cells = (uint16_t *)engine->costs + first;
        const bool odd = (uintptr_t)cells % sizeof(pair) != 0;
        cells[0] = cells[count - 1U] = GW_COSTS_NONE16;
        pairs = (void *)(cells + odd);
        count = (gw_index)(count - odd) / 2U;
    }
    const pair *const end = pairs + count;
    for (; count % 4 != 0; count--)
        pairs++->wide = GW_COSTS_NONE32;
    if (pairs == end)
        return;
    do
        pairs[0].wide = pairs[1].wide = pairs[2].wide = pairs[3].wide = GW_COSTS_NONE32;
    while ((pairs += 4) != end);
}

/* The fewest bends need every cheapest way, in the order of its costs. */
static bool wants_guide(const gw_costs_state_ *state)
{
    const gw_costs_query *const query = &state->query;
    return query->route_only && query->target != NULL && query->target_mask == NULL &&
           state->bends == NULL;
}

static void survey_word(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    if (state->least_value != 1 && state->surveyed != engine->queue.words) {
        state->least_value = gw_guide_least_value(engine, state->surveyed++, state->least_value);
    } else {
        gw_guide_aim(engine, state->least_value);
        state->phase = GW_COSTS_SEEDING;
    }
}

/* Clears a piece of the box's top row. The box loses each row that has been cleared. */
static void clear_box(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    gw_box *const box = &engine->box;
    if (box->min.y > box->max.y) {
        /* A search that watches every cell grows its box from nothing. */
        box->min.x = box->min.y = UINT16_MAX;
        box->max.x = box->max.y = 0;
        if (engine->watch_from != 0)
            box_the_map(engine);
        gw_costs_begin_seeding(state);
        if (wants_guide(state)) {
            state->phase = GW_COSTS_SURVEYING;
            state->surveyed = 0;
            state->least_value = (uint8_t)((1U << engine->map.bits) - 1U);
        }
        return;
    }
    const gw_index x = (gw_index)(box->min.x + state->cleared);
    const gw_index first = (gw_index)((gw_index)box->min.y * engine->map.width + x);
    gw_index count = (gw_index)(box->max.x - x + 1U);
    if (count > CELLS_CLEARED_PER_UNIT) {
        count = CELLS_CLEARED_PER_UNIT;
        state->cleared = (uint16_t)(state->cleared + count);
    } else {
        state->cleared = 0;
        box->min.y++;
    }
    clear_costs(engine, first, count);
}

uint32_t gw_costs_start_of(const gw_costs_query *query, size_t goal)
{
    if (query->starts16 == NULL)
        return query->starts32 != NULL ? query->starts32[goal] : 0;
    return query->starts16[goal] != GW_COSTS_NONE16 ? query->starts16[goal] : GW_NO_COST;
}

/* Takes the next goal of the list, or else the next cell of the map. */
static gw_status seed_next(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    const gw_costs_query *const query = &state->query;
    const bool listed = query->goals != NULL;
    const size_t goal = state->seeded++;
    const gw_place place = gw_place_of(listed ? &query->goals[goal] : &state->next_seed);
    if (!listed && ++state->next_seed.x == engine->map.width) {
        state->next_seed.x = 0;
        state->next_seed.y++;
    }
    if (listed ? state->seeded == query->goal_count : state->next_seed.y == engine->map.height)
        state->phase = GW_COSTS_SETTLING;
    const gw_status status = gw_dijkstra_check_open(engine, place);
    const uint32_t start = gw_costs_start_of(query, goal);
    if (status == GW_RUNNING && start != GW_NO_COST)
        gw_dijkstra_seed(engine, place, start);
    return listed ? status : GW_RUNNING;
}

static gw_status give_results(gw_costs *search)
{
    gw_dijkstra_ *const engine = &search->state_.engine;
    if (engine->guided)
        gw_guide_finish(engine);
    search->found = gw_place_point(engine->found);
    search->box_min = engine->box.min;
    search->box_max = engine->box.max;
    if (engine->overflowed)
        return GW_OVERFLOW;
    const bool missed = gw_dijkstra_has_target(engine) && engine->found_cost == GW_NO_COST;
    return missed ? GW_UNREACHABLE : GW_OK;
}

/* A unit of the phases before GW_COSTS_SETTLING. */
static gw_status prepare_costs(gw_costs_state_ *state)
{
    if (state->phase == GW_COSTS_SEEDING)
        return seed_next(state);
    if (state->phase == GW_COSTS_CLEARING_ARRAY)
        clear_box(state);
    else if (state->phase == GW_COSTS_SURVEYING)
        survey_word(state);
    else if (gw_queue_clear(&state->engine.queue))
        state->phase = GW_COSTS_CLEARING_ARRAY;
    else
        state->phase = GW_COSTS_CLEARING_QUEUE;
    return GW_RUNNING;
}

gw_status gw_costs_step(gw_costs *search, uint32_t budget)
{
    gw_costs_state_ *const state = &search->state_;
    gw_index units = gw_step_units(budget);
    gw_status status = gw_status_load(state->status);
    while (status == GW_RUNNING && units != 0) {
        state->engine.vet_context = state; /* The caller may have moved the struct. */
        if (state->phase == GW_COSTS_MENDING) {
            status = state->mend(state, &units);
        } else if (state->phase != GW_COSTS_SETTLING) {
            units--;
            status = prepare_costs(state);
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
    const gw_costs_queue_ *const queue = &search->state_.engine.queue;
    const uint32_t bytes = queue->used * (uint32_t)sizeof(gw_costs_entry_);
    return (gw_usage){(gw_index)((bytes + GW_COSTS_ROOM_ - 1U) / GW_COSTS_ROOM_), queue->overflows};
}

uint32_t gw_costs_at(const gw_costs *search, gw_point at)
{
    const gw_costs_state_ *const state = &search->state_;
    if (!gw_costs_has_results(state))
        return GW_COSTS_NONE32;
    return gw_dijkstra_exact_cost(&state->engine, gw_place_of(&at));
}
