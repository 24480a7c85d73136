/* A route is a distance field that stops when it has reached the start. */
#include "field_parts.h"

#include <gridwave/route.h>

gw_status gw_route_start(gw_route *route, const gw_grid *map, gw_point from, const gw_point *goals,
                         size_t goal_count, void *workspace, size_t size)
{
    route->at_ = from;
    route->heading_ = GW_RIGHT;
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

bool gw_route_next(gw_route *route, uint32_t budget, gw_run *run)
{
    if (route->field_.status_ != GW_OK)
        return false;
    const uint8_t heading = gw_field_heading(&route->field_, route->at_, route->heading_);
    if (heading >= GW_HEADINGS)
        return false;
    uint16_t moves = 0;
    do
        route->at_ = gw_move(route->at_, heading);
    while (++moves < budget && gw_field_heading(&route->field_, route->at_, heading) == heading);
    route->heading_ = heading;
    *run = (gw_run){route->at_, moves, gw_dx(heading), gw_dy(heading)};
    return true;
}
