/* Repair of the general search's array, after Ramalingam and Reps.
 *
 * The cells around each change are *doubted*: they are queued at their old costs, and the search
 * runs again. When a cell's turn comes, all cheaper ones are right. If one of those still accounts
 * for its cost, it is settled as usual. If not, it is raised to the best that they offer, and the
 * neighbours that this can affect are doubted in turn. That takes no notice of starting values, so
 * the goals are seeded once more at the end.
 *
 * A cell is doubted by spilling it. One that only found the queue full is then checked too, which
 * does no harm.
 *
 * A doubted cell takes several times the work of one in a fresh search. So the repair first
 * estimates how many cells a fresh search would be sure to settle, and gives up in favour of one
 * once it has spent a fraction of that.
 */
#include "search.h"

enum {
    REPAIR_SURVEYING, /* Finds the cheapest cell that has changed. */
    REPAIR_SAMPLING,  /* Counts cells that are cheaper still, for the allowance. */
    REPAIR_DOUBTING,  /* Queues the cells around the changes. */
    REPAIR_RAISING    /* Runs the engine, which settles or raises the queued cells. */
};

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

static void begin_stage(gw_costs_mending_ *repair, uint8_t stage)
{
    repair->stage = stage;
    repair->done = 0;
}

/* A change can cut off only cells that cost about as much as it did, or more. */
static void survey_change(gw_costs_mending_ *repair, const gw_dijkstra_ *engine)
{
    const uint32_t cost = gw_dijkstra_cost(engine, gw_place_of(&repair->changed[repair->done++]));
    if (cost < repair->safe_below)
        repair->safe_below = cost;
    if (repair->done == repair->count)
        begin_stage(repair, REPAIR_SAMPLING);
}

/* False once it has passed the box's last row. */
static bool sample_cell(gw_costs_mending_ *repair, const gw_dijkstra_ *engine)
{
    const gw_place place = repair->sample + gw_place_of(&engine->box.min);
    const uint32_t width = engine->box.max.x - engine->box.min.x + 1U;
    if (gw_place_x(repair->sample) < width) {
        if (gw_dijkstra_cost(engine, place) < repair->safe_below)
            repair->allowance += WORK_PER_SAMPLE;
        repair->sample += CELLS_PER_SAMPLE;
    }
    if (gw_place_x(repair->sample) >= width)
        repair->sample += GW_PLACE_ROW - width;
    return gw_place_y(place) <= engine->box.max.y;
}

static void doubt_cell(gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    if (cost != GW_NO_COST)
        gw_queue_spill(&engine->queue, place, cost >> engine->shift);
}

/* New walls lose their costs as they come. One that was doubted before that is then stale. */
static void doubt_change(gw_costs_mending_ *repair, gw_dijkstra_ *engine)
{
    const gw_place place = gw_place_of(&repair->changed[repair->done++]);
    const gw_status status = gw_dijkstra_check_open(engine, place);
    if (repair->done == repair->count)
        begin_stage(repair, REPAIR_RAISING);
    if (status == GW_OUTSIDE)
        return;
    if (status == GW_BLOCKED)
        gw_dijkstra_set_cost(engine, place, GW_NO_COST);
    doubt_cell(engine, place, gw_dijkstra_cost(engine, place));
    for (uint8_t heading = 0; heading < gw_dijkstra_headings(engine); heading++) {
        const gw_place beside = gw_place_toward(place, heading);
        doubt_cell(engine, beside, gw_dijkstra_cost(engine, beside));
    }
}

static bool is_settled(const gw_dijkstra_ *engine, uint32_t cost)
{
    return cost != GW_NO_COST && cost >> engine->shift < engine->queue.now;
}

/* The best that the settled neighbours offer a cell, or its own cost if one accounts for that. */
static uint32_t best_offer(const gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    uint32_t best = GW_NO_COST;
    for (uint8_t heading = 0; heading < gw_dijkstra_headings(engine); heading++) {
        const uint32_t rest = gw_dijkstra_cost(engine, gw_place_toward(place, heading));
        if (!is_settled(engine, rest))
            continue;
        const uint32_t via = gw_dijkstra_via(engine, place, heading, rest, best);
        if (via <= cost)
            return cost;
        if (via < best)
            best = via;
    }
    return best;
}

/* True if a doubted cell has lost its cost. Then it doubts those neighbours that may have owed
 * their own to it, or may have a better one to offer than its new one. */
static bool raise_cell(gw_dijkstra_ *engine, gw_place place, uint32_t old)
{
    const uint32_t raised = best_offer(engine, place, old);
    if (raised == old)
        return false;
    const uint32_t least_value =
        engine->outward ? 1 : gw_dijkstra_value(engine, place, &engine->map);
    for (uint8_t heading = 0; heading < gw_dijkstra_headings(engine); heading++) {
        const uint32_t cost = gw_dijkstra_cost(engine, gw_place_toward(place, heading));
        const uint32_t price = gw_dijkstra_price(engine, heading);
        const bool may_owe = cost >= old && cost - old >= least_value * price;
        const bool may_offer = raised == GW_NO_COST || (cost < raised && raised - cost > price);
        if (!is_settled(engine, cost) && (may_owe || may_offer))
            doubt_cell(engine, gw_place_toward(place, heading), cost);
    }
    gw_dijkstra_requeue(engine, place, raised);
    return true;
}

/* The vet. Once the allowance is spent, the queued cells are wiped, as some are outside the box. */
static bool confirm_or_raise(void *context, gw_place place, uint32_t cost, bool spilled)
{
    gw_costs_state_ *const state = context;
    if (cost == 0)
        return true;
    state->repair.allowance -= spilled ? WORK_OF_A_DOUBT : WORK_OF_A_SETTLED_CELL;
    if (state->repair.allowance < 0) {
        gw_dijkstra_abandon(&state->engine);
        gw_dijkstra_set_cost(&state->engine, place, GW_NO_COST);
        return false;
    }
    return !spilled || !raise_cell(&state->engine, place, cost);
}

static gw_status step_repair(gw_costs_state_ *state, gw_index *budget)
{
    gw_costs_mending_ *const repair = &state->repair;
    gw_dijkstra_ *const engine = &state->engine;
    if (repair->stage == REPAIR_RAISING) {
        if (!state->settle(engine, budget))
            return GW_RUNNING;
        /* A goal's starting value may yet bring a cell that overflowed within reach. */
        if (repair->allowance < 0 || engine->overflowed)
            return gw_costs_begin(state, true);
        gw_dijkstra_rewind(engine, NULL);
        gw_costs_begin_seeding(state);
        return GW_RUNNING;
    }
    --*budget;
    if (repair->stage == REPAIR_SURVEYING) {
        survey_change(repair, engine);
    } else if (repair->stage == REPAIR_DOUBTING) {
        doubt_change(repair, engine);
    } else if (!sample_cell(repair, engine)) {
        if (repair->allowance < 0)
            return gw_costs_begin(state, true);
        begin_stage(repair, REPAIR_DOUBTING);
    }
    return GW_RUNNING;
}

static uint32_t cells_of_box(const gw_box *box)
{
    if (box->min.y > box->max.y)
        return 0;
    return (uint32_t)(box->max.x - box->min.x + 1U) * (box->max.y - box->min.y + 1U);
}

gw_status gw_costs_repair(gw_costs *search, const gw_point *changed, size_t count)
{
    gw_costs_state_ *const state = &search->state_;
    gw_dijkstra_ *const engine = &state->engine;
    if (state->phase == GW_COSTS_UNSTARTED)
        return gw_status_load(state->status);
    if (changed == NULL && count != 0)
        return gw_status_store(&state->status, GW_BAD_ARGUMENT);
    const bool ended = gw_costs_has_results(state);
    const bool mendable = ended && !gw_dijkstra_has_target(engine) && state->bends == NULL;
    if (mendable && count == 0)
        return GW_OK;
    if (!mendable || count > cells_of_box(&engine->box) / CELLS_PER_CHANGE)
        return gw_costs_begin(state, ended);
    /* The allowance begins in debt, since one sample may be luck. */
    state->repair =
        (gw_costs_mending_){.stage = REPAIR_SURVEYING,
                            .changed = changed,
                            .count = count,
                            .safe_below = GW_NO_COST,
                            .allowance = -WORK_PER_SAMPLE - (int32_t)count * WORK_OF_A_CHANGE};
    state->phase = GW_COSTS_MENDING;
    state->mend = step_repair;
    engine->guess = GW_SAFE_GUESS;
    gw_dijkstra_rewind(engine, confirm_or_raise);
    return gw_status_store(&state->status, GW_RUNNING);
}
