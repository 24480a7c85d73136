/* Repair of the general search's array, after Ramalingam and Reps.
 *
 * The cells around each change are queued at their old costs, and the search runs again with a hook
 * that doubts them. When a cell's turn comes, all cheaper ones are right. If one of those still
 * accounts for its cost, it is settled as usual. If not, it is raised to the best that they offer,
 * and the neighbours that this can affect are doubted in turn. That takes no notice of starting
 * values, so the goals are seeded once more at the end.
 *
 * A doubted cell takes several times the work of one in a fresh search. So the repair first
 * estimates how many cells a fresh search would be sure to settle, and gives up in favour of one
 * once it has spent a fraction of that.
 */
#include "costs_parts.h"

enum { REPAIR_SURVEYING = GW_COSTS_REPAIRING, REPAIR_SAMPLING, REPAIR_DOUBTING, REPAIR_RAISING };

/* Work is counted in cells of a fresh search. These come from counts of instructions. */
enum {
    WORK_OF_A_CHANGE = 14, /* To queue its neighbours, and to drop them on giving up. */
    WORK_OF_A_DOUBT = 5,
    WORK_OF_A_SETTLED_CELL = 2,
    /* With a change for every so many cells, even looking through the list does not pay. */
    CELLS_PER_CHANGE = 64,
    /* A prime, so that the samples seldom fall in columns. */
    CELLS_PER_SAMPLE = 251,
    /* For each sample that a fresh search would settle: a quarter of the cells it stands for. */
    WORK_PER_SAMPLE = CELLS_PER_SAMPLE / 4
};

/* Queues those neighbours, at the ends of these moves, that may have owed their cost to a cell's
 * old one, or may have a better one to offer than its new one. */
static void doubt_neighbours(gw_dijkstra_ *engine, uint32_t place, uint32_t moves, uint32_t old,
                             uint32_t raised)
{
    const uint32_t weight = engine->outward ? 1 : gw_dijkstra_value(engine, place);
    for (; moves != 0; moves >>= GW_MOVE_BITS) {
        const uint32_t step = gw_first_step(moves);
        const uint32_t price = gw_step_is_diagonal(step) ? engine->diagonal : engine->straight;
        const uint32_t cost = gw_dijkstra_cost(engine, place + step);
        if (cost != engine->none &&
            (raised == engine->none || (cost >= old && cost - old >= weight * price) ||
             (cost < raised && raised - cost > price)))
            gw_dijkstra_spill(engine, place + step, cost);
    }
}

static bool confirm_or_raise(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, bool doubted)
{
    gw_costs_state_ *const state = gw_costs_state_of(engine);
    if (cost == 0)
        return true;
    if ((state->allowance -= doubted ? WORK_OF_A_DOUBT : WORK_OF_A_SETTLED_CELL) < 0) {
        gw_dijkstra_abandon(engine);
        gw_dijkstra_set_cost(engine, place, engine->none);
        return false;
    }
    if (!doubted)
        return true;
    uint32_t best = engine->none;
    uint32_t unsettled = 0;
    for (uint32_t moves = gw_dijkstra_moves(engine); moves != 0; moves >>= GW_MOVE_BITS) {
        const uint32_t step = gw_first_step(moves);
        const uint32_t rest = gw_dijkstra_cost(engine, place + step);
        if (rest >> engine->shift < engine->now) {
            const uint32_t via = gw_dijkstra_via(engine, place, step, rest, best - 1U);
            if (via <= cost)
                return true;
            best = via < best ? via : best;
        } else if (rest != engine->none) {
            unsettled = unsettled << GW_MOVE_BITS | moves % (1U << GW_MOVE_BITS);
        }
    }
    doubt_neighbours(engine, place, unsettled, cost, best);
    gw_dijkstra_set_cost(engine, place, best);
    if (best != engine->none)
        gw_dijkstra_queue(engine, place, best);
    return false;
}

/* A change can cut off only cells that cost about as much as it did, or more. */
static void survey_change(gw_costs_state_ *state)
{
    const uint32_t cost =
        gw_dijkstra_cost(&state->engine, gw_place(&state->changed[state->cursor++]));
    if (cost < state->safe_below)
        state->safe_below = cost;
    if (state->cursor == state->change_count) {
        state->cursor = 0;
        state->phase = REPAIR_SAMPLING;
    }
}

/* `place` is counted from the corner of the box. False once it has passed the last row. */
static bool sample_cell(gw_costs_state_ *state)
{
    const gw_dijkstra_ *const engine = &state->engine;
    const uint32_t place = state->place + gw_place(&engine->box_min);
    const uint32_t width = engine->box_max.x - engine->box_min.x + 1U;
    if (gw_place_x(state->place) < width) {
        if (gw_dijkstra_cost(engine, place) < state->safe_below)
            state->allowance += WORK_PER_SAMPLE;
        state->place += CELLS_PER_SAMPLE;
    }
    if (gw_place_x(state->place) >= width)
        state->place += GW_PLACE_ROW - width;
    return gw_place_y(place) <= engine->box_max.y;
}

/* New walls lose their costs as they come. One that was queued before its turn is then stale. */
static void doubt_change(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    const uint32_t place = gw_place(&state->changed[state->cursor++]);
    const gw_status status = gw_dijkstra_check_open(engine, place);
    if (state->cursor == state->change_count)
        state->phase = REPAIR_RAISING;
    if (status == GW_OUTSIDE)
        return;
    const uint32_t cost = gw_dijkstra_cost(engine, place);
    if (status == GW_BLOCKED)
        gw_dijkstra_set_cost(engine, place, engine->none);
    else if (cost != engine->none)
        gw_dijkstra_spill(engine, place, cost);
    doubt_neighbours(engine, place, gw_dijkstra_moves(engine), 0, engine->none);
}

static gw_status step_repair(gw_costs_state_ *state, gw_index *budget)
{
    gw_dijkstra_ *const engine = &state->engine;
    if (state->phase == REPAIR_RAISING) {
        if (!state->settle(engine, budget))
            return GW_RUNNING;
        /* A goal's starting value may yet bring a cell that overflowed within reach. */
        if (state->allowance < 0 || engine->overflowed)
            return gw_costs_begin(state, true);
        gw_dijkstra_rewind(engine, NULL);
        state->cursor = 0;
        state->place = 0;
        state->phase = GW_COSTS_SEEDING;
        return GW_RUNNING;
    }
    --*budget;
    if (state->phase == REPAIR_SURVEYING) {
        survey_change(state);
    } else if (state->phase == REPAIR_DOUBTING) {
        doubt_change(state);
    } else if (!sample_cell(state)) {
        if (state->allowance < 0)
            return gw_costs_begin(state, true);
        gw_dijkstra_rewind(engine, confirm_or_raise);
        state->phase = REPAIR_DOUBTING;
    }
    return GW_RUNNING;
}

static uint32_t cells_of_box(const gw_dijkstra_ *engine)
{
    if (engine->box_min.y > engine->box_max.y)
        return 0;
    return (uint32_t)(engine->box_max.x - engine->box_min.x + 1U) *
           (engine->box_max.y - engine->box_min.y + 1U);
}

gw_status gw_costs_repair(gw_costs *search, const gw_point *changed, size_t count)
{
    gw_costs_state_ *const state = &search->state_;
    gw_dijkstra_ *const engine = &state->engine;
    if (state->phase == GW_COSTS_UNSTARTED)
        return gw_status_load(state->status);
    if (changed == NULL && count != 0)
        return gw_status_store(&state->status, GW_BAD_ARGUMENT);
    const bool tidy = gw_costs_has_results(state);
    const bool mendable = tidy && !gw_dijkstra_has_target(engine) && state->allows == NULL;
    if (mendable && count == 0)
        return GW_OK;
    if (!mendable || count > cells_of_box(engine) / CELLS_PER_CHANGE) {
        gw_dijkstra_hook_ *const hook = state->allows != NULL ? engine->hook : NULL;
        const gw_status status = gw_costs_begin(state, tidy);
        gw_dijkstra_rewind(engine, hook);
        return status;
    }
    gw_dijkstra_guess_safely(engine);
    state->repair = step_repair;
    state->changed = changed;
    state->change_count = count;
    state->safe_below = engine->none;
    /* One sample may be luck. */
    state->allowance = -WORK_PER_SAMPLE - (int32_t)count * WORK_OF_A_CHANGE;
    state->cursor = 0;
    state->place = 0;
    state->phase = REPAIR_SURVEYING;
    return gw_status_store(&state->status, GW_RUNNING);
}
