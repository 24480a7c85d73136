/* The calls that serve both kinds of chase. */
#include "chase.h"

gw_status gw_chase_check(const gw_grid *map, gw_point at)
{
    return gw_is_open(map, at) ? GW_RUNNING : gw_inside(map, at) ? GW_BLOCKED : GW_OUTSIDE;
}

gw_status gw_chase_step(gw_chase *chase, uint32_t budget)
{
    gw_chase_ *const state = &chase->state_;
    if (gw_status_load(state->status) == GW_RUNNING)
        state->advance(state, gw_step_units(budget));
    return gw_status_load(state->status);
}

gw_status gw_chase_next(const gw_chase *chase, gw_point at, gw_point *next)
{
    const gw_chase_ *const state = &chase->state_;
    gw_status status = gw_status_load(state->status);
    if (status != GW_OK)
        return status;
    status = gw_chase_check(&state->map, at);
    return status == GW_RUNNING ? state->find_next(state, at, next) : status;
}
