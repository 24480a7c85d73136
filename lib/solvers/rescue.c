/* A prison's cells are already a wave's: a cost of 1 or 2, or a source. */
#include <gridwave/rescue.h>

#include "../core/status.h"
#include "../core/workspace.h"
#include "../route/countdown.h"

_Static_assert(GW_RESCUE_FRIEND == GW_WAVE_SOURCE(GW_RESCUE_BITS), "friends are the sources");
#if GW_WORD_BITS == 32
_Static_assert(GW_GRID_BYTES(200, 200, GW_RESCUE_BITS) +
                       GW_RESCUE_BYTES(200, 200, GW_RING_DEFAULT) + sizeof(gw_grid) +
                       sizeof(gw_rescue) <=
                   12288,
               "Rescue's memory");
#endif

gw_status gw_rescue_start(gw_rescue *rescue, gw_grid *prison, gw_point prisoner, void *workspace,
                          size_t size)
{
    gw_wave_ *const state = &rescue->state_;
    *rescue = (gw_rescue){0};
    return gw_status_store(
        &state->status,
        gw_countdown_init(&state->countdown, prison, GW_RESCUE_BITS, prisoner, workspace, size));
}

gw_status gw_rescue_step(gw_rescue *rescue, uint32_t budget)
{
    gw_wave_ *const state = &rescue->state_;
    if (gw_status_load(state->status) == GW_RUNNING)
        gw_status_store(
            &state->status,
            gw_countdown_advance_2_bits(&state->countdown, gw_step_units(budget), &rescue->time));
    return gw_status_load(state->status);
}

gw_status gw_rescue_run(gw_rescue *rescue, gw_grid *prison, gw_point prisoner, void *workspace,
                        size_t size)
{
    gw_status status = gw_rescue_start(rescue, prison, prisoner, workspace, size);
    while (status == GW_RUNNING)
        status = gw_rescue_step(rescue, GW_UNLIMITED);
    return status;
}

gw_usage gw_rescue_usage(const gw_rescue *rescue)
{
    return rescue->state_.countdown.ticks.next.ring.usage;
}
