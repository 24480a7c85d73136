/* Repair of the general search's array, after Ramalingam and Reps.
 *
 * The cells around each change are queued at their old costs, and the search runs again with a hook
 * that doubts them. When a cell's turn comes, all cheaper ones are right. If one of those still
 * accounts for its cost, it is settled as usual. If not, it is raised to the best that they offer,
 * and its other neighbours are doubted in turn. That takes no notice of starting values, so the
 * goals are seeded once more at the end.
 *
 * A doubted cell takes several times the work of one in a fresh search. So the repair first
 * estimates how many cells a fresh search would be sure to settle, and gives up in favour of one
 * once it has spent a fraction of that.
 */
#include "costs_parts.h"

enum {
    REPAIR_SURVEYING = GW_COSTS_REPAIRING,
    REPAIR_SAMPLING,
    REPAIR_DOUBTING,
    REPAIR_RAISING,
    REPAIR_GIVING_UP
};

/* Work is counted in cells of a fresh search. These come from counts of instructions. */
enum {
    CELLS_CLEARED_PER_WORK = 64,
    WORK_OF_A_CHANGE = 8,
    WORK_OF_A_DOUBT = 8,
    WORK_OF_A_SETTLED_CELL = 2,
    /* A repair may take 1 part in this many of a fresh search's work. */
    SHARE_ALLOWED = 4,
    /* A prime, so that the samples seldom fall in columns. */
    CELLS_PER_SAMPLE = 127
};

/* False, and the repair is given up, if the allowance does not cover it. */
static bool afford(gw_costs_state_ *state, uint32_t work)
{
    if (state->allowance >= work) {
        state->allowance -= work;
        return true;
    }
    state->phase = REPAIR_GIVING_UP;
    gw_dijkstra_abandon(&state->engine);
    return false;
}

/* Queues those of a cell's neighbours that have a cost, and are not known to be right. */
static void doubt_neighbours(gw_dijkstra_ *engine, uint32_t place, uint8_t turn)
{
    const uint32_t right_below = gw_dijkstra_settled_below(engine);
    for (uint8_t heading = 0; heading < GW_HEADINGS; heading += turn) {
        const uint32_t next = gw_place_beside(place, heading);
        const uint32_t cost = gw_dijkstra_cost(engine, next);
        if (cost != GW_COSTS_NONE32 && cost >= right_below)
            gw_dijkstra_spill(engine, next, cost);
    }
}

static uint8_t turn_between_moves(const gw_dijkstra_ *engine)
{
    return engine->diagonal != 0 ? 1 : 2;
}

static bool confirm_or_raise(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, bool doubted)
{
    if (cost == 0)
        return true;
    if (!afford(gw_costs_state_of(engine), doubted ? WORK_OF_A_DOUBT : WORK_OF_A_SETTLED_CELL)) {
        gw_dijkstra_erase(engine, place);
        return false;
    }
    if (!doubted)
        return true;
    const uint8_t turn = turn_between_moves(engine);
    uint32_t best = GW_COSTS_NONE32;
    for (uint8_t heading = 0; heading < GW_HEADINGS; heading += turn) {
        const uint32_t via =
            gw_dijkstra_via(engine, place, heading, gw_dijkstra_settled_below(engine));
        if (via <= cost)
            return true;
        best = via < best ? via : best;
    }
    gw_dijkstra_erase(engine, place);
    if (best < gw_dijkstra_none(engine))
        gw_dijkstra_seed(engine, place, best);
    doubt_neighbours(engine, place, turn);
    return false;
}

/* A change can cut off only cells that cost as much as it did, or nearly. */
static void survey_change(gw_costs_state_ *state)
{
    const uint32_t cost =
        gw_dijkstra_cost(&state->engine, gw_place(state->changed[state->cursor++]));
    if (cost < state->safe_below)
        state->safe_below = cost;
    if (state->cursor == state->change_count) {
        state->cursor = 0;
        state->phase = REPAIR_SAMPLING;
    }
}

/* `place` is counted from the corner of the box. */
static void sample_cell(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    const gw_dijkstra_box_ *const box = &engine->box;
    const uint32_t place = state->place + box->top * GW_PLACE_ROW + box->left;
    const uint32_t width = box->right - box->left + 1U;
    if (gw_place_y(place) > box->bottom) {
        state->place = 0;
        state->phase = REPAIR_DOUBTING;
        gw_dijkstra_rewind(engine, confirm_or_raise);
        return;
    }
    if (gw_dijkstra_cost(engine, place) < state->safe_below)
        state->allowance += CELLS_PER_SAMPLE / SHARE_ALLOWED;
    state->place += CELLS_PER_SAMPLE;
    state->place += gw_place_x(state->place) / width * (GW_PLACE_ROW - width);
}

/* New walls lose their costs as they come. One that was queued before its turn is then stale. */
static void doubt_change(gw_costs_state_ *state)
{
    gw_dijkstra_ *const engine = &state->engine;
    const gw_point *const changed = &state->changed[state->cursor++];
    const uint32_t place = gw_place(*changed);
    const gw_status status = gw_dijkstra_check_open(engine, changed);
    if (state->cursor == state->change_count)
        state->phase = REPAIR_RAISING;
    if (status == GW_OUTSIDE || !afford(state, WORK_OF_A_CHANGE))
        return;
    const uint32_t cost = gw_dijkstra_cost(engine, place);
    if (status == GW_BLOCKED)
        gw_dijkstra_erase(engine, place);
    else if (cost != GW_COSTS_NONE32)
        gw_dijkstra_spill(engine, place, cost);
    doubt_neighbours(engine, place, turn_between_moves(engine));
}

static gw_status step_repair(gw_costs_state_ *state, gw_index *budget)
{
    gw_dijkstra_ *const engine = &state->engine;
    if (state->phase < REPAIR_RAISING) {
        --*budget;
        if (state->phase == REPAIR_SURVEYING)
            survey_change(state);
        else if (state->phase == REPAIR_SAMPLING)
            sample_cell(state);
        else
            doubt_change(state);
    } else if (state->settle(engine, budget)) {
        /* A goal's starting value may yet bring a cell that overflowed within reach. */
        if (state->phase == REPAIR_GIVING_UP || engine->overflowed)
            return gw_costs_begin(state, true);
        gw_dijkstra_rewind(engine, NULL);
        state->cursor = 0;
        state->phase = GW_COSTS_SEEDING;
    }
    return GW_RUNNING;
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
    const uint32_t clearing = gw_dijkstra_box_cells(engine) / CELLS_CLEARED_PER_WORK;
    if (!mendable || count > clearing) {
        gw_dijkstra_hook_ *const hook = state->allows != NULL ? engine->hook : NULL;
        const gw_status status = gw_costs_begin(state, tidy);
        gw_dijkstra_rewind(engine, hook);
        return status;
    }
    state->repair = step_repair;
    state->changed = changed;
    state->change_count = count;
    state->safe_below = GW_COSTS_NONE32;
    state->allowance = clearing / SHARE_ALLOWED;
    state->cursor = 0;
    state->place = 0;
    state->phase = REPAIR_SURVEYING;
    return gw_status_store(&state->status, GW_RUNNING);
}
