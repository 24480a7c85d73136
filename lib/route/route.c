#include "../core/status.h"
#include "levels.h"
#include "outward.h"
#include "walk.h"

#include <gridwave/route.h>

/* Whatever GW_NO_TERRAIN makes of these names in route.h, the library has both pairs. */
#undef gw_route_start
#undef gw_route_run

GW_HOT void ask_route(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                      size_t goal_count)
{
    gw_route_ *const state = &route->state_;
    route->length = 0;
    route->arrived = false;
    state->at.x = from.x;
    state->at.y = from.y;
    state->heading = GW_EAST;
    gw_outward_start(&state->search, map, &state->at, goals, goal_count);
}

static gw_status finish_route(gw_route *route, gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_route_step(route, GW_UNLIMITED);
    return status;
}

gw_status gw_route_start(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                         size_t goal_count, void *workspace, size_t size)
{
    ask_route(route, map, from, goals, goal_count);
    return gw_outward_on_any(&route->state_.search, workspace, size);
}

gw_status gw_route_start_1bit(gw_route *route, const gw_grid *map, gw_point from,
                              const gw_point *goals, size_t goal_count, void *workspace,
                              size_t size)
{
    ask_route(route, map, from, goals, goal_count);
    return gw_outward_on_1bit(&route->state_.search, workspace, size);
}

gw_status gw_route_run(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                       size_t goal_count, void *workspace, size_t size)
{
    ask_route(route, map, from, goals, goal_count);
    return finish_route(route, gw_outward_on_any(&route->state_.search, workspace, size));
}

gw_status gw_route_run_1bit(gw_route *route, const gw_grid *map, gw_point from,
                            const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    ask_route(route, map, from, goals, goal_count);
    return finish_route(route, gw_outward_on_1bit(&route->state_.search, workspace, size));
}

gw_status gw_route_step(gw_route *route, uint32_t budget)
{
    gw_outward_ *const search = &route->state_.search;
    const gw_index units = gw_outward_check_goals(search, budget);
    if (units != 0 && gw_status_store(&search->status, search->advance(search, units)) == GW_OK)
        route->length = search->task.length;
    return gw_status_load(search->status);
}

gw_usage gw_route_usage(const gw_route *route)
{
    return gw_outward_usage(&route->state_.search);
}

bool gw_route_next(gw_route *route, uint32_t budget, gw_leg *leg)
{
    gw_route_ *const state = &route->state_;
    const gw_outward_ *const search = &state->search;
    if (gw_status_load(search->status) != GW_OK)
        return false;
    const gw_index most = gw_step_units(budget);
    gw_leg next;
    next.to.x = state->at.x;
    next.to.y = state->at.y;
    const gw_status status =
        search->walk_terrain != NULL
            ? search->walk_terrain(&search->by.dial, &search->task.map, most, &next)
            : gw_levels_leg(&search->by.levels, &state->heading, most, &next);
    route->arrived = status == GW_OK;
    if (status != GW_RUNNING)
        return false;
    leg->to.x = state->at.x = next.to.x;
    leg->to.y = state->at.y = next.to.y;
    leg->moves = next.moves;
    leg->dx = next.dx;
    leg->dy = next.dy;
    return true;
}
