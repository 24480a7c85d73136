#include <gridwave/wave.h>

#include "../core/status.h"
#include "../core/workspace.h"
#include "countdown.h"

gw_status gw_wave_start(gw_wave *wave, gw_grid *cells, gw_point target, void *workspace,
                        size_t size)
{
    *wave = (gw_wave){0};
    return gw_status_store(&wave->state_.status, gw_countdown_init(&wave->state_.countdown, cells,
                                                                   4, target, workspace, size));
}

gw_status gw_wave_step(gw_wave *wave, uint32_t budget)
{
    gw_wave_ *const state = &wave->state_;
    if (gw_status_load(state->status) == GW_RUNNING)
        gw_status_store(&state->status, gw_countdown_advance(&state->countdown,
                                                             gw_step_units(budget), &wave->cost));
    return gw_status_load(state->status);
}

gw_status gw_wave_run(gw_wave *wave, gw_grid *cells, gw_point target, void *workspace, size_t size)
{
    gw_status status = gw_wave_start(wave, cells, target, workspace, size);
    while (status == GW_RUNNING)
        status = gw_wave_step(wave, GW_UNLIMITED);
    return status;
}

gw_usage gw_wave_usage(const gw_wave *wave)
{
    return wave->state_.countdown.ticks.next.ring.usage;
}
