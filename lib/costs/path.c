/* Ways through the general search's array. A move is *tight* if the cost where it ends, plus its
 * own, is the cost where it began. The cheapest ways are those made of tight moves.
 *
 * For the fewest bends, each cell notes as it is settled the fewest legs of such a way, and along
 * which axes one can set out. A tight move is never followed by its reverse, so the axis is enough.
 */
#include "search.h"

/* Whether the move is tight, or has become cheaper than that. */
static bool leads_on(const gw_dijkstra_ *engine, gw_place place, uint32_t cost, uint8_t heading)
{
    const uint32_t rest = gw_dijkstra_cost(engine, gw_place_toward(place, heading));
    return rest < cost && cost - rest >= gw_dijkstra_price(engine, heading) &&
           gw_dijkstra_via(engine, place, heading, rest, cost) <= cost;
}

/* ---- The fewest bends ---- */

/* A cell's note is its legs times BENDS_LEG, plus its axes. */
enum { BENDS_ACROSS = 1, BENDS_ALONG = 2, BENDS_AXES = 3, BENDS_LEG = 4 };

static uint_fast8_t axis_of(uint8_t heading)
{
    return gw_offsets[heading].dx == 0 ? BENDS_ALONG : BENDS_ACROSS;
}

static uint32_t bends_at(const gw_costs_state_ *state, gw_place place)
{
    return gw_number(state->bends, gw_dijkstra_index(&state->engine, place), state->engine.wide);
}

/* The fewest legs, times BENDS_LEG, of the ways that set out with a tight move. */
static uint32_t legs_via(const gw_costs_state_ *state, gw_place place, uint8_t heading)
{
    const uint32_t next = bends_at(state, gw_place_toward(place, heading));
    return (next & ~(uint32_t)BENDS_AXES) + ((next & axis_of(heading)) != 0 ? 0 : BENDS_LEG);
}

/* A vet. It ends the search if a note is too large for the array. */
static bool note_bends(void *context, gw_place place, uint32_t cost, bool spilled)
{
    (void)spilled;
    gw_costs_state_ *const state = context;
    gw_dijkstra_ *const engine = &state->engine;
    uint32_t fewest = cost == 0 ? 0 : UINT32_MAX;
    uint_fast8_t axes = 0;
    for (uint8_t heading = 0; heading < GW_STRAIGHT_HEADINGS; heading++) {
        if (!leads_on(engine, place, cost, heading))
            continue;
        const uint32_t legs = legs_via(state, place, heading);
        if (legs < fewest) {
            fewest = legs;
            axes = 0;
        }
        if (legs == fewest)
            axes |= axis_of(heading);
    }
    if (!engine->wide && fewest > UINT16_MAX) {
        engine->overflowed = true;
        gw_dijkstra_abandon(engine);
        return false;
    }
    gw_set_number(state->bends, gw_dijkstra_index(engine, place), engine->wide, fewest | axes);
    return true;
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
    const size_t numbers = engine->wide ? size / sizeof(uint32_t) : size / sizeof(uint16_t);
    if (bends == NULL || bends == engine->costs ||
        (uintptr_t)bends % (engine->wide ? _Alignof(uint32_t) : _Alignof(uint16_t)) != 0 ||
        numbers < (size_t)engine->map.width * engine->map.height)
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->bends = bends;
    gw_dijkstra_rewind(engine, note_bends);
    return GW_RUNNING;
}

/* ---- Walks ---- */

static bool may_take(const gw_costs_state_ *state, gw_place place, uint32_t cost, uint8_t heading)
{
    return leads_on(&state->engine, place, cost, heading) &&
           (state->bends == NULL || legs_via(state, place, heading) <= bends_at(state, place));
}

/* Whether a cell's cost is its own starting value. */
static bool ends_at(const gw_costs_state_ *state, gw_place place, uint32_t cost)
{
    const gw_costs_query *const query = &state->query;
    if (!gw_costs_has_starts(query))
        return cost == 0;
    if (query->goals == NULL)
        return gw_costs_start_of(query, gw_dijkstra_index(&state->engine, place)) == cost;
    for (size_t goal = 0; goal < query->goal_count; goal++) {
        if (gw_place_of(&query->goals[goal]) == place && gw_costs_start_of(query, goal) == cost)
            return true;
    }
    return false;
}

/* The heading of the last leg again if it may be taken, or else the first that may. */
static uint8_t heading_after(const gw_costs_state_ *state, gw_place place, uint32_t cost,
                             const gw_leg *last)
{
    static const uint8_t preferred[GW_HEADINGS] = {GW_EAST,       GW_SOUTH,      GW_WEST,
                                                   GW_NORTH,      GW_SOUTH_EAST, GW_SOUTH_WEST,
                                                   GW_NORTH_WEST, GW_NORTH_EAST};
    const uint8_t headings = gw_dijkstra_headings(&state->engine);
    const uint8_t same = gw_heading_of(last->dx, last->dy);
    if ((last->dx != 0 || last->dy != 0) && same < headings && may_take(state, place, cost, same))
        return same;
    for (uint8_t rank = 0; rank < headings; rank++) {
        if (may_take(state, place, cost, preferred[rank]))
            return preferred[rank];
    }
    return GW_NO_HEADING;
}

gw_status gw_costs_leg(const gw_costs *search, uint32_t budget, gw_leg *leg)
{
    const gw_costs_state_ *const state = &search->state_;
    if (!gw_costs_has_results(state)) {
        /* A search that is still running must not look like one that gave a leg. */
        const gw_status status = gw_status_load(state->status);
        return status == GW_RUNNING ? GW_BAD_ARGUMENT : status;
    }
    gw_place place = gw_place_of(&leg->to);
    const gw_status status = gw_dijkstra_check_open(&state->engine, place);
    if (status != GW_RUNNING)
        return status;
    const uint32_t cost = gw_dijkstra_exact_cost(&state->engine, place);
    if (cost == GW_NO_COST)
        return GW_UNREACHABLE;
    const uint8_t heading = heading_after(state, place, cost, leg);
    if (heading == GW_NO_HEADING)
        return ends_at(state, place, cost) ? GW_OK : GW_BLOCKED;
    uint16_t moves = 0;
    do
        place = gw_place_toward(place, heading);
    while (++moves < budget &&
           may_take(state, place, gw_dijkstra_cost(&state->engine, place), heading));
    *leg = (gw_leg){gw_place_point(place), moves, gw_offsets[heading].dx, gw_offsets[heading].dy};
    return GW_RUNNING;
}

gw_status gw_costs_next(const gw_costs *search, gw_point at, gw_point *next)
{
    gw_leg leg = {.to = at};
    const gw_status status = gw_costs_leg(search, 1, &leg);
    *next = leg.to;
    return status == GW_RUNNING ? GW_OK : status;
}
