#include "../core/status.h"
#include "hop_field.h"
#include "hops.h"
#include "levels.h"
#include "outward.h"

#include <gridwave/field.h>

enum { DISTANCES_CLEARED_PER_UNIT = 8 };

/* Whatever GW_NO_TERRAIN makes of these names in field.h, the library has both pairs. */
#undef gw_field_start
#undef gw_field_run

static gw_status advance_hops(gw_outward_ *search, gw_index budget)
{
    return gw_hop_field_advance(&search->by.hops, &search->task, budget);
}

/* Adds to a search, which has started with `status`, what a route has no need to link. Hadlock's
 * search is the faster only from one goal, and with no distances to write. */
static gw_status fit_out_field(gw_field_ *field, gw_status status, uint32_t *distances,
                               void *workspace, size_t size)
{
    gw_outward_ *const search = &field->search;
    search->task.distances = distances;
    field->cleared = 0;
    field->by_hops = status == GW_RUNNING && search->task.map.bits == 1 &&
                     (search->task.goal_count > 1 || distances != NULL);
    if (!field->by_hops)
        return status;
    search->advance = advance_hops;
    return gw_status_store(&search->status,
                           gw_hop_field_start(&search->by.hops, &search->task, workspace, size));
}

static gw_status finish_field(gw_field *field, gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_field_step(field, GW_UNLIMITED);
    return status;
}

gw_status gw_field_start(gw_field *field, const gw_grid *map, const gw_point *goals,
                         size_t goal_count, uint32_t *distances, void *workspace, size_t size)
{
    gw_outward_ *const search = &field->state_.search;
    gw_outward_start(search, map, NULL, goals, goal_count);
    return fit_out_field(&field->state_, gw_outward_on_any(search, workspace, size), distances,
                         workspace, size);
}

gw_status gw_field_start_1bit(gw_field *field, const gw_grid *map, const gw_point *goals,
                              size_t goal_count, uint32_t *distances, void *workspace, size_t size)
{
    gw_outward_ *const search = &field->state_.search;
    gw_outward_start(search, map, NULL, goals, goal_count);
    return fit_out_field(&field->state_, gw_outward_on_1bit(search, workspace, size), distances,
                         workspace, size);
}

gw_status gw_field_run(gw_field *field, const gw_grid *map, const gw_point *goals,
                       size_t goal_count, uint32_t *distances, void *workspace, size_t size)
{
    return finish_field(field,
                        gw_field_start(field, map, goals, goal_count, distances, workspace, size));
}

gw_status gw_field_run_1bit(gw_field *field, const gw_grid *map, const gw_point *goals,
                            size_t goal_count, uint32_t *distances, void *workspace, size_t size)
{
    return finish_field(
        field, gw_field_start_1bit(field, map, goals, goal_count, distances, workspace, size));
}

/* Sets every distance to GW_NO_DISTANCE. It is done if it gives back any budget. */
static gw_index clear_distances(gw_field_ *field, gw_index budget)
{
    const gw_task_ *const task = &field->search.task;
    if (budget == 0 || task->distances == NULL)
        return budget;
    const size_t left = (size_t)task->map.width * task->map.height - field->cleared;
    const size_t paid =
        DISTANCES_CLEARED_PER_UNIT *
        (size_t)gw_spend(&budget, (gw_index)((left + DISTANCES_CLEARED_PER_UNIT - 1) /
                                             DISTANCES_CLEARED_PER_UNIT));
    uint32_t *to = task->distances + field->cleared;
    field->cleared += paid < left ? paid : left;
    const uint32_t *const end = task->distances + field->cleared;
    while ((end - to) % DISTANCES_CLEARED_PER_UNIT != 0)
        *to++ = GW_NO_DISTANCE;
    for (; to != end; to += DISTANCES_CLEARED_PER_UNIT)
        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = GW_NO_DISTANCE;
    return budget;
}

gw_status gw_field_step(gw_field *field, uint32_t budget)
{
    gw_outward_ *const search = &field->state_.search;
    const gw_index units = clear_distances(&field->state_, gw_outward_check_goals(search, budget));
    if (units != 0)
        gw_status_store(&search->status, search->advance(search, units));
    return gw_status_load(search->status);
}

gw_usage gw_field_usage(const gw_field *field)
{
    const gw_field_ *const state = &field->state_;
    if (!state->by_hops || state->search.checked == 0)
        return gw_outward_usage(&state->search);
    return gw_outward_within_ring(&state->search, gw_hops_usage(&state->search.by.hops.hops));
}

gw_status gw_field_next(const gw_field *field, gw_point at, gw_point *next)
{
    const gw_outward_ *const search = &field->state_.search;
    if (gw_status_load(search->status) != GW_OK)
        return gw_status_load(search->status);
    const gw_status status = gw_check_open(&search->task.map, at);
    if (status != GW_RUNNING)
        return status;
    gw_leg leg;
    leg.to.x = at.x;
    leg.to.y = at.y;
    const gw_status outcome =
        search->walk_terrain != NULL
            ? search->walk_terrain(&search->by.dial, &search->task.map, 1, &leg)
        : field->state_.by_hops ? gw_hop_field_move(&search->by.hops, &leg)
                                : gw_levels_move(&search->by.levels, &leg);
    if (outcome != GW_RUNNING && outcome != GW_OK)
        return outcome;
    next->x = leg.to.x;
    next->y = leg.to.y;
    return GW_OK;
}
