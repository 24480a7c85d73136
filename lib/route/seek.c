#include <gridwave/seek.h>

#include "../core/heading.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/plane.h"
#include "layers.h"

gw_status gw_seek_start(gw_seek *seek, const gw_grid *map, gw_point from, const gw_grid *goals,
                        void *workspace, size_t size)
{
    gw_seek_ *const state = &seek->state_;
    *seek = (gw_seek){.state_.at = from};
    if (!gw_grid_usable(map, 1, 1) || !gw_grid_usable(goals, 1, 1) || !gw_same_sides(goals, map))
        return GW_BAD_ARGUMENT;
    gw_status status = gw_check_open(map, from);
    if (status == GW_RUNNING &&
        !gw_layers_init(&state->layers, map, from, goals->words_, workspace, size))
        status = GW_BAD_MEMORY;
    return gw_status_store(&state->status, status);
}

static gw_status advance_seek(gw_seek *seek, gw_index budget)
{
    gw_seek_ *const state = &seek->state_;
    if (!state->tracing) {
        const gw_status status =
            gw_layers_spread(&state->layers, &budget, &seek->point, &seek->length);
        if (status != GW_OK)
            return status;
        state->tracing = true;
    }
    return gw_layers_trace(&state->layers, budget) ? GW_OK : GW_RUNNING;
}

gw_status gw_seek_step(gw_seek *seek, uint32_t budget)
{
    if (gw_status_load(seek->state_.status) == GW_RUNNING)
        gw_status_store(&seek->state_.status, advance_seek(seek, gw_step_units(budget)));
    return gw_status_load(seek->state_.status);
}

gw_status gw_seek_run(gw_seek *seek, const gw_grid *map, gw_point from, const gw_grid *goals,
                      void *workspace, size_t size)
{
    gw_status status = gw_seek_start(seek, map, from, goals, workspace, size);
    while (status == GW_RUNNING)
        status = gw_seek_step(seek, GW_UNLIMITED);
    return status;
}

gw_usage gw_seek_usage(const gw_seek *seek)
{
    return seek->state_.layers.rounds.next.ring.usage;
}

bool gw_seek_next(gw_seek *seek, uint32_t budget, gw_leg *leg)
{
    gw_seek_ *const state = &seek->state_;
    if (gw_status_load(state->status) != GW_OK)
        return false;
    seek->arrived = gw_same_point(state->at, seek->point);
    if (seek->arrived)
        return false;
    const uint8_t heading = gw_layers_get(&state->layers, state->at);
    uint16_t moves = 0;
    do {
        const gw_point to = gw_move(state->at, heading);
        if (!gw_is_open(&state->layers.map, to))
            break;
        state->at = to;
    } while (++moves < budget && !gw_same_point(state->at, seek->point) &&
             gw_layers_get(&state->layers, state->at) == heading);
    if (moves == 0)
        return false;
    *leg = (gw_leg){state->at, moves, gw_offsets[heading].dx, gw_offsets[heading].dy};
    return true;
}
