/* A flood from the start, and then the closest pair between its region and the goals. */
#include <gridwave/nearest.h>

#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/plane.h"
#include "closest.h"

gw_status gw_nearest_start_moves(gw_nearest *nearest, const gw_grid *map, gw_point from,
                                 uint8_t moves, const gw_point *goals, size_t goal_count,
                                 void *workspace, size_t size)
{
    gw_nearest_ *const state = &nearest->state_;
    *nearest = (gw_nearest){0};
    if (goals == NULL || goal_count == 0 || moves > GW_FLOOD_8_MOVES)
        return GW_BAD_ARGUMENT;
    const gw_status status =
        gw_flood_start(&nearest->flood_, map, from, moves | GW_FLOOD_REGION_ONLY, workspace, size);
    if (status == GW_RUNNING) {
        /* A flood that has ended needs only its region, which begins the workspace. */
        const size_t region = (size_t)GW_WORDS_BYTES_(gw_plane_words(map));
        gw_closest_init(&state->closest, &nearest->flood_.region, goals, goal_count,
                        (uint8_t *)workspace + region, size - region);
    }
    return gw_status_store(&state->status, status);
}

gw_status gw_nearest_start(gw_nearest *nearest, const gw_grid *map, gw_point from,
                           const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    return gw_nearest_start_moves(nearest, map, from, GW_FLOOD_4_MOVES, goals, goal_count,
                                  workspace, size);
}

gw_status gw_nearest_step(gw_nearest *nearest, uint32_t budget)
{
    gw_nearest_ *const state = &nearest->state_;
    if (gw_status_load(state->status) != GW_RUNNING)
        return gw_status_load(state->status);
    if (!state->flooded) {
        state->flooded = gw_flood_step(&nearest->flood_, budget) == GW_OK;
        return GW_RUNNING;
    }
    return gw_status_store(
        &state->status,
        gw_closest_advance(&state->closest, gw_step_units(budget), &nearest->point));
}

gw_status gw_nearest_run(gw_nearest *nearest, const gw_grid *map, gw_point from,
                         const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    gw_status status = gw_nearest_start(nearest, map, from, goals, goal_count, workspace, size);
    while (status == GW_RUNNING)
        status = gw_nearest_step(nearest, GW_UNLIMITED);
    return status;
}

gw_usage gw_nearest_usage(const gw_nearest *nearest)
{
    return gw_flood_usage(&nearest->flood_);
}

gw_status gw_nearest_ties(gw_nearest *nearest, gw_grid *ties)
{
    gw_nearest_ *const state = &nearest->state_;
    const gw_grid *const region = &nearest->flood_.region;
    const gw_status status = gw_status_load(state->status);
    if (status != GW_OK)
        return status == GW_RUNNING ? GW_BAD_ARGUMENT : status;
    if (!gw_grid_usable(ties, 1, 1) || ties->writable_ == NULL || ties->width != region->width ||
        ties->height != region->height)
        return GW_BAD_ARGUMENT;
    gw_closest_again(&state->closest, ties->writable_);
    return gw_status_store(&state->status, GW_RUNNING);
}
