/* Ways through the general search's array. A move is *tight* if the cost where it ends, plus its
 * own, is the cost where it began. The cheapest ways are those made of tight moves.
 *
 * For the fewest bends, each cell notes as it is settled the fewest legs of such a way, and along
 * which axes one can set out. A tight move is never followed by its reverse, so the axis is enough.
 */
#include "costs_parts.h"

enum { BENDS_ACROSS = 1, BENDS_ALONG = 2, BENDS_AXES = 3, BENDS_LEG = 4 };

static uint_fast8_t axis_of(uint8_t heading)
{
    return heading & GW_DOWN ? BENDS_ALONG : BENDS_ACROSS;
}

/* Whether the move is tight, or has become cheaper than that. */
static bool leads_on(const gw_dijkstra_ *engine, uint32_t place, uint8_t heading, uint32_t cost)
{
    return gw_dijkstra_via(engine, place, heading, cost) <= cost;
}

static uint32_t bends_at(const gw_costs_state_ *state, uint32_t place)
{
    return gw_number(state->bends, gw_dijkstra_index(&state->engine, place), state->engine.wide);
}

/* The fewest legs, times BENDS_LEG, of the ways that set out with a tight move. */
static uint32_t legs_via(const gw_costs_state_ *state, uint32_t place, uint8_t heading)
{
    const uint32_t next = bends_at(state, gw_place_beside(place, heading));
    return (next & ~(uint32_t)BENDS_AXES) + (next & axis_of(heading) ? 0 : BENDS_LEG);
}

static bool note_bends(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, bool doubted)
{
    (void)doubted;
    const gw_costs_state_ *const state = gw_costs_state_of(engine);
    uint32_t fewest = cost == 0 ? 0 : UINT32_MAX;
    uint_fast8_t axes = 0;
    for (uint8_t heading = 0; heading < GW_HEADINGS; heading += 2) {
        if (!leads_on(engine, place, heading, cost))
            continue;
        const uint32_t legs = legs_via(state, place, heading);
        if (legs < fewest) {
            fewest = legs;
            axes = 0;
        }
        if (legs == fewest)
            axes |= axis_of(heading);
    }
    if (fewest > gw_dijkstra_none(engine)) {
        engine->overflowed = true;
        gw_dijkstra_abandon(engine);
        return false;
    }
    gw_set_number(state->bends, gw_dijkstra_index(engine, place), engine->wide, fewest | axes);
    return true;
}

static bool adds_no_leg(const gw_costs_state_ *state, uint32_t place, uint8_t heading)
{
    return legs_via(state, place, heading) <= bends_at(state, place);
}

gw_status gw_costs_fewest_bends(gw_costs *search, void *bends, size_t size)
{
    gw_costs_state_ *const state = &search->state_;
    gw_dijkstra_ *const engine = &state->engine;
    const gw_status status = gw_status_load(state->status);
    if (status != GW_RUNNING && !gw_costs_has_results(state))
        return status;
    if (state->phase != GW_COSTS_BEGUN || engine->diagonal != 0 ||
        gw_costs_has_starts(&state->query))
        return gw_status_store(&state->status, GW_BAD_ARGUMENT);
    const size_t each = engine->wide ? sizeof(uint32_t) : sizeof(uint16_t);
    if (bends == NULL || bends == engine->costs || (uintptr_t)bends % each != 0 ||
        size / each < (size_t)engine->map.width * engine->map.height)
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->bends = bends;
    state->allows = adds_no_leg;
    gw_dijkstra_rewind(engine, note_bends);
    return GW_RUNNING;
}

static bool may_take(const gw_costs_state_ *state, uint32_t place, uint8_t heading)
{
    const gw_dijkstra_ *const engine = &state->engine;
    return leads_on(engine, place, heading, gw_dijkstra_cost(engine, place)) &&
           (state->allows == NULL || state->allows(state, place, heading));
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
        if (gw_place(query->goals[goal]) == place && gw_costs_start_of(query, goal) == cost)
            return true;
    }
    return false;
}

/* The move to make after `leg`: the same again if it may be taken, or else a straight one before a
 * diagonal. GW_NO_HEADING if there is none. */
static uint8_t heading_after(const gw_costs_state_ *state, uint32_t place, const gw_leg *leg)
{
    const uint32_t ahead = place + gw_place_offset(leg->dx, leg->dy);
    uint8_t chosen = GW_NO_HEADING;
    for (uint8_t heading = 0; heading < GW_HEADINGS; heading++) {
        if (!may_take(state, place, heading))
            continue;
        if (gw_place_beside(place, heading) == ahead)
            return heading;
        if (chosen == GW_NO_HEADING || chosen % 2 > heading % 2)
            chosen = heading;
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
    const gw_status status = gw_dijkstra_check_open(&state->engine, &leg->to);
    if (status != GW_RUNNING)
        return status;
    uint32_t place = gw_place(leg->to);
    const uint32_t cost = gw_dijkstra_cost(&state->engine, place);
    if (cost == GW_COSTS_NONE32)
        return GW_UNREACHABLE;
    const uint8_t heading = heading_after(state, place, leg);
    if (heading == GW_NO_HEADING)
        return ends_at(state, place, cost) ? GW_OK : GW_BLOCKED;
    const uint32_t move = gw_place_beside(0, heading);
    leg->moves = 0;
    do
        place += move;
    while (++leg->moves < budget && may_take(state, place, heading));
    leg->to = gw_place_point(place);
    leg->dx = gw_dx(heading);
    leg->dy = gw_dy(heading);
    return GW_RUNNING;
}

gw_status gw_costs_next(const gw_costs *search, gw_point at, gw_point *next)
{
    gw_leg leg = {.to = at};
    const gw_status status = gw_costs_leg(search, 1, &leg);
    *next = leg.to;
    return status == GW_RUNNING ? GW_OK : status;
}
