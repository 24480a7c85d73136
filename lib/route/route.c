#include "../core/status.h"
#include "levels.h"
#include "outward.h"
#include "walk.h"

#include <gridwave/route.h>

/* route.h declares one pair or the other, as GW_NO_TERRAIN decides. The library has both. */
typedef gw_status route_entry(gw_route *route, const gw_grid *map, gw_point from,
                              const gw_point *goals, size_t goal_count, void *workspace,
                              size_t size);
route_entry gw_route_start, gw_route_run;
route_entry gw_route_start_1bit, gw_route_run_1bit;

GW_HOT void ask_route(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                      size_t goal_count)
{
    gw_walker_ *const walker = &route->state_.walker;
    route->length = 0;
    route->arrived = false;
    walker->at.x = from.x;
    walker->at.y = from.y;
    walker->order = GW_WALK_CLOCKWISE;
    gw_outward_start(&route->state_.search, map, &walker->at, goals, goal_count);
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
    const gw_outward_ *const search = &route->state_.search;
    gw_walker_ *const walker = &route->state_.walker;
    if (gw_status_load(search->status) != GW_OK)
        return false;
    const gw_index most = gw_step_units(budget);
    const uint8_t heading =
        search->walk_terrain != NULL
            ? search->walk_terrain(&search->by.dial, &search->task.map, walker, most, leg)
            : gw_levels_leg(&search->by.levels, walker, most, leg);
    if (heading > GW_WALK_UP) {
        route->arrived = heading == GW_WALK_ARRIVED;
        return false;
    }
    walker->order = leg->moves < most ? gw_walk_turning(heading) : gw_walk_straight_on(heading);
    return true;
}
