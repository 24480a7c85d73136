/* Ways through the general search's array. A move is *tight* if the cost where it ends, plus its
 * own, is the cost where it began. The cheapest ways are those made of tight moves.
 *
 * For the fewest bends, each cell notes as it is settled the fewest legs of such a way, and along
 * which axes one can set out. A tight move is never followed by its reverse, so the axis is enough.
 */
#include "costs_parts.h"

enum { BENDS_ACROSS = 1, BENDS_ALONG = 2, BENDS_AXES = 3, BENDS_LEG = 4 };

static uint_fast8_t axis_of(uint32_t step)
{
    return gw_place_x(step) == 0 ? BENDS_ALONG : BENDS_ACROSS;
}

/* Whether the move is tight, or has become cheaper than that. */
static bool leads_on(const gw_dijkstra_ *engine, uint32_t place, uint32_t step)
{
    const uint32_t cost = gw_dijkstra_cost(engine, place);
    const uint32_t rest = gw_dijkstra_cost(engine, place + step);
    return rest < cost && gw_dijkstra_via(engine, place, step, rest, cost) <= cost;
}

static uint32_t bends_at(const gw_costs_state_ *state, uint32_t place)
{
    return gw_number(state->bends, gw_dijkstra_index(&state->engine, place),
                     gw_dijkstra_wide(&state->engine));
}

/* The fewest legs, times BENDS_LEG, of the ways that set out with a tight move. */
static uint32_t legs_via(const gw_costs_state_ *state, uint32_t place, uint32_t step)
{
    const uint32_t next = bends_at(state, place + step);
    return (next & ~(uint32_t)BENDS_AXES) + ((next & axis_of(step)) != 0 ? 0 : BENDS_LEG);
}

static bool note_bends(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, bool doubted)
{
    (void)doubted;
    const gw_costs_state_ *const state = gw_costs_state_of(engine);
    uint32_t fewest = cost == 0 ? 0 : UINT32_MAX;
    uint_fast8_t axes = 0;
    for (uint32_t moves = gw_dijkstra_moves(engine); moves != 0; moves >>= GW_MOVE_BITS) {
        const uint32_t step = gw_first_step(moves);
        if (!leads_on(engine, place, step))
            continue;
        const uint32_t legs = legs_via(state, place, step);
        if (legs < fewest) {
            fewest = legs;
            axes = 0;
        }
        if (legs == fewest)
            axes |= axis_of(step);
    }
    if (fewest > engine->none) {
        engine->overflowed = true;
        gw_dijkstra_abandon(engine);
        return false;
    }
    gw_set_number(state->bends, gw_dijkstra_index(engine, place), gw_dijkstra_wide(engine),
                  fewest | axes);
    return true;
}

static bool adds_no_leg(const gw_costs_state_ *state, uint32_t place, uint32_t step)
{
    return legs_via(state, place, step) <= bends_at(state, place);
}

gw_status gw_costs_fewest_bends(gw_costs *search, void *bends, size_t size)
{
    gw_costs_state_ *const state = &search->state_;
    gw_dijkstra_ *const engine = &state->engine;
    const gw_status status = gw_status_load(state->status);
    if (status != GW_RUNNING && !gw_costs_has_results(state))
        return status;
    if (state->phase != GW_COSTS_BEGUN || state->query.diagonal != 0 ||
        gw_costs_has_starts(&state->query))
        return gw_status_store(&state->status, GW_BAD_ARGUMENT);
    const bool wide = gw_dijkstra_wide(engine);
    if (bends == NULL || bends == engine->costs ||
        (uintptr_t)bends % (wide ? _Alignof(uint32_t) : _Alignof(uint16_t)) != 0 ||
        size >> (1 + wide) < (size_t)engine->map.width * engine->map.height)
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->bends = bends;
    state->allows = adds_no_leg;
    gw_dijkstra_rewind(engine, note_bends);
    return GW_RUNNING;
}

static bool may_take(const gw_costs_state_ *state, uint32_t place, uint32_t step)
{
    return leads_on(&state->engine, place, step) &&
           (state->allows == NULL || state->allows(state, place, step));
}

/* Whether a cell's cost is its own starting value. */
static bool ends_at(const gw_costs_state_ *state, uint32_t place, uint32_t cost)
{
    const gw_costs_query *const query = &state->query;
    if (!gw_costs_has_starts(query))
        return cost == 0;
    if (query->goals == NULL)
        return gw_costs_start_of(query, gw_dijkstra_index(&state->engine, place)) == cost;
    for (size_t goal = 0; goal < query->goal_count; goal++) {
        if (gw_place(&query->goals[goal]) == place && gw_costs_start_of(query, goal) == cost)
            return true;
    }
    return false;
}

/* The step to take next: the same again if it may be taken, or else the first that may. 0 if there
 * is none. */
static uint32_t step_after(const gw_costs_state_ *state, uint32_t place, uint32_t same)
{
    uint32_t chosen = 0;
    for (uint32_t moves = gw_dijkstra_moves(&state->engine); moves != 0; moves >>= GW_MOVE_BITS) {
        const uint32_t step = gw_first_step(moves);
        if ((chosen == 0 || step == same) && may_take(state, place, step))
            chosen = step;
    }
    return chosen;
}

gw_status gw_costs_leg(const gw_costs *search, uint32_t budget, gw_leg *leg)
{
    const gw_costs_state_ *const state = &search->state_;
    if (!gw_costs_has_results(state)) {
        /* A search that is still running must not look like one that gave a leg. */
        const gw_status status = gw_status_load(state->status);
        return status == GW_RUNNING ? GW_BAD_ARGUMENT : status;
    }
    uint32_t place = gw_place(&leg->to);
    const gw_status status = gw_dijkstra_check_open(&state->engine, place);
    if (status != GW_RUNNING)
        return status;
    const uint32_t cost = gw_dijkstra_cost(&state->engine, place);
    if (cost == state->engine.none)
        return GW_UNREACHABLE;
    const uint32_t step =
        step_after(state, place, (uint32_t)(leg->dy * (int32_t)GW_PLACE_ROW + leg->dx));
    if (step == 0)
        return ends_at(state, place, cost) ? GW_OK : GW_BLOCKED;
    uint32_t moves = 0;
    do
        place += step;
    while (++moves < budget && may_take(state, place, step));
    *leg = (gw_leg){gw_place_point(place), (uint16_t)moves, (int8_t)step,
                    (int8_t)gw_place_y(step + 1U)};
    return GW_RUNNING;
}

gw_status gw_costs_next(const gw_costs *search, gw_point at, gw_point *next)
{
    gw_leg leg = {.to = at};
    const gw_status status = gw_costs_leg(search, 1, &leg);
    *next = leg.to;
    return status == GW_RUNNING ? GW_OK : status;
}
