/* The search runs from the goals to the start, so that parents lead the way the robot goes. */
#include "../core/status.h"
#include "../core/workspace.h"
#include "jump.h"
#include "jump_search.h"

#include <gridwave/route8.h>

enum { ROUTE8_MOVES_PER_UNIT = 32 };

static void go_to_the_start(gw_route8_state_ *state)
{
    const gw_jump_node *const start =
        gw_jump_search_node(&state->engine, gw_jump_search_last_closed(&state->engine));
    state->at = start->at;
    state->node = start->parent;
}

/* Adds the moves up to the next node to the length. */
GW_APART gw_status count_stretch(gw_route8 *route, gw_index *budget)
{
    gw_route8_state_ *const state = &route->state_;
    --*budget;
    if (state->node == GW_NO_NODE) {
        go_to_the_start(state);
        return GW_OK;
    }
    const gw_jump_node *const next = gw_jump_search_node(&state->engine, state->node);
    const uint16_t across = gw_gap(state->at.x, next->at.x);
    const uint16_t along = gw_gap(state->at.y, next->at.y);
    if (across == along)
        route->diagonals += across;
    else
        route->straights += (uint32_t)across + along;
    state->at = next->at;
    state->node = next->parent;
    return GW_RUNNING;
}

gw_status gw_route8_step(gw_route8 *route, uint32_t budget)
{
    gw_route8_state_ *const state = &route->state_;
    gw_index units = gw_step_units(budget);
    gw_status status = gw_status_load(state->status);
    while (status == GW_RUNNING && units != 0) {
        if (state->counting) {
            status = count_stretch(route, &units);
        } else if ((status = gw_jump_search_step(&state->engine, &units)) == GW_OK) {
            go_to_the_start(state);
            state->counting = true;
            status = GW_RUNNING;
        }
    }
    route->pool_peak = state->engine.pool_peak;
    return gw_status_store(&state->status, status);
}

gw_status gw_route8_start(gw_route8 *route, const gw_grid *map, gw_point from,
                          const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    gw_route8_state_ *const state = &route->state_;
    *route = (gw_route8){0};
    if (!gw_grid_usable(map, 1, 1) || goals == NULL || goal_count == 0)
        return GW_BAD_ARGUMENT;
    const uint32_t least = GW_ROUTE8_BYTES(map->width, map->height, GW_ROUTE8_POOL_MIN);
    gw_status status = gw_check_open(map, from);
    if (status == GW_RUNNING && !gw_memory_holds(workspace, size, least))
        status = GW_BAD_MEMORY;
    if (status == GW_RUNNING)
        gw_jump_search_init(&state->engine, map, goals, goal_count, from, workspace, size);
    return gw_status_store(&state->status, status);
}

gw_status gw_route8_run(gw_route8 *route, const gw_grid *map, gw_point from, const gw_point *goals,
                        size_t goal_count, void *workspace, size_t size)
{
    gw_status status = gw_route8_start(route, map, from, goals, goal_count, workspace, size);
    while (status == GW_RUNNING)
        status = gw_route8_step(route, GW_UNLIMITED);
    return status;
}

bool gw_route8_next(gw_route8 *route, uint32_t budget, gw_leg *leg)
{
    gw_route8_state_ *const state = &route->state_;
    if (gw_status_load(state->status) != GW_OK)
        return false;
    uint8_t heading = GW_NO_HEADING;
    uint16_t moves = 0;
    budget += budget == 0;
    while (state->node != GW_NO_NODE && moves / ROUTE8_MOVES_PER_UNIT < budget) {
        const gw_jump_node *const next = gw_jump_search_node(&state->engine, state->node);
        const uint8_t toward = gw_heading_toward(state->at, next->at);
        if ((moves != 0 && toward != heading) ||
            !gw_may_move(&state->engine.map, state->at, toward))
            break;
        heading = toward;
        moves++;
        state->at = gw_move(state->at, heading);
        if (gw_same_point(state->at, next->at))
            state->node = next->parent;
    }
    route->arrived = state->node == GW_NO_NODE;
    if (moves != 0)
        *leg = (gw_leg){state->at, moves, gw_offsets[heading].dx, gw_offsets[heading].dy};
    return moves != 0;
}
