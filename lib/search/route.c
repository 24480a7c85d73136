/* A route is a distance field that stops when it has reached the start. */
#include "../engine/corridor.h"
#include "field_parts.h"

#include <gridwave/route.h>

gw_status gw_route_start(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                         size_t goal_count, void *workspace, size_t size)
{
    route->at_ = from;
    route->heading_ = GW_RIGHT;
    route->walked_ = 0;
    route->length = 0;
    return gw_field_begin(&route->field_, map, &from, goals, goal_count, workspace, size);
}

gw_status gw_route_step(gw_route *route, uint32_t budget)
{
    const gw_status status = gw_field_step(&route->field_, budget);
    route->length = route->field_.length_;
    return status;
}

gw_status gw_route_run(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                       size_t goal_count, void *workspace, size_t size)
{
    gw_status status = gw_route_start(route, map, from, goals, goal_count, workspace, size);
    while (status == GW_RUNNING)
        status = gw_route_step(route, GW_UNLIMITED);
    return status;
}

gw_usage gw_route_usage(const gw_route *route)
{
    return gw_field_usage(&route->field_);
}

static uint8_t way_on(const gw_route *route)
{
    const gw_field *const field = &route->field_;
    if (route->walked_ == field->length_)
        return GW_AT_GOAL;
    /* The search may have leapt over a corridor and left it no labels. */
    if (route->walked_ != 0 && field->map_.bits == 1) {
        const uint8_t onward = gw_corridor_exit(&field->map_, route->at_, route->heading_);
        if (onward != GW_NO_HEADING)
            return onward;
    }
    return gw_field_heading(field, route->at_, route->heading_);
}

bool gw_route_next(gw_route *route, uint32_t budget, gw_leg *leg)
{
    const gw_grid *const map = &route->field_.map_;
    const uint8_t heading = route->field_.status_ == GW_OK ? way_on(route) : GW_AT_GOAL;
    if (heading >= GW_HEADINGS)
        return false;
    route->heading_ = heading;
    uint16_t moves = 0;
    do {
        route->at_ = gw_move(route->at_, heading);
        route->walked_ += map->bits == 1 ? 1U : gw_grid_get(map, route->at_.x, route->at_.y);
    } while (++moves < budget && way_on(route) == heading);
    *leg = (gw_leg){route->at_, moves, gw_dx(heading), gw_dy(heading)};
    return true;
}
