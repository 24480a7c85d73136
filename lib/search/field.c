#include "field_parts.h"

#include "../core/workspace.h"
#include "../map/plane.h"

enum { DISTANCES_CLEARED_PER_UNIT = 8 };

static bool has_terrain(const gw_field *field)
{
    return field->map_.bits != 1;
}

gw_status gw_field_begin(gw_field *field, const gw_grid *map, const gw_point *stop,
                         const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    *field = (gw_field){.map_ = *map,
                        .goals_ = goals,
                        .goal_count_ = goal_count,
                        .stops_ = stop != NULL,
                        .status_ = GW_BAD_ARGUMENT};
    if (!gw_grid_usable(map, 1, 4) || goals == NULL || goal_count == 0)
        return GW_BAD_ARGUMENT;
    field->pivot_ = stop != NULL ? *stop : goals[0];
    field->status_ = stop != NULL ? gw_check_open(map, *stop) : GW_RUNNING;
    if (field->status_ == GW_RUNNING)
        field->status_ = has_terrain(field) ? gw_terrain_prepare(field, workspace, size)
                                            : gw_detour_prepare(field, workspace, size);
    return field->status_;
}

gw_status gw_field_start(gw_field *field, const gw_grid *map, const gw_point *goals,
                         size_t goal_count, uint32_t *distances, void *workspace, size_t size)
{
    const gw_status status = gw_field_begin(field, map, NULL, goals, goal_count, workspace, size);
    field->distances_ = distances;
    return status;
}

static void clear_distances(gw_field *field, gw_index *budget)
{
    const size_t area =
        field->distances_ != NULL ? (size_t)field->map_.width * field->map_.height : 0;
    size_t cell = field->cursor_;
    for (; *budget != 0 && cell < area; --*budget) {
        for (uint_fast8_t i = 0; i < DISTANCES_CLEARED_PER_UNIT && cell < area; i++)
            field->distances_[cell++] = GW_NO_DISTANCE;
    }
    field->cursor_ = cell;
    if (cell == area)
        gw_field_enter(field, GW_COPYING_MAP);
}

static gw_status advance_field(gw_field *field, gw_index budget)
{
    for (; field->phase_ == GW_CHECKING_GOALS && budget != 0; budget--) {
        const gw_status status = gw_check_open(&field->map_, field->goals_[field->cursor_]);
        if (status != GW_RUNNING)
            return status;
        if (++field->cursor_ == field->goal_count_)
            gw_field_enter(field, GW_CLEARING_DISTANCES);
    }
    if (field->phase_ == GW_CLEARING_DISTANCES)
        clear_distances(field, &budget);
    if (budget == 0)
        return GW_RUNNING;
    const gw_status status =
        has_terrain(field) ? gw_terrain_advance(field, budget) : gw_detour_advance(field, budget);
    return status == GW_UNREACHABLE && !field->stops_ ? GW_OK : status;
}

gw_status gw_field_step(gw_field *field, uint32_t budget)
{
    if (field->status_ == GW_RUNNING)
        field->status_ = advance_field(field, gw_step_units(budget));
    return field->status_;
}

gw_status gw_field_run(gw_field *field, const gw_grid *map, const gw_point *goals,
                       size_t goal_count, uint32_t *distances, void *workspace, size_t size)
{
    gw_status status = gw_field_start(field, map, goals, goal_count, distances, workspace, size);
    while (status == GW_RUNNING)
        status = gw_field_step(field, GW_UNLIMITED);
    return status;
}

gw_usage gw_field_usage(const gw_field *field)
{
    return has_terrain(field) ? gw_wave_usage(&field->by_.terrain.wave)
                              : field->by_.detour.agenda.ring.usage;
}

uint8_t gw_field_heading(const gw_field *field, gw_point at, uint8_t preferred)
{
    return has_terrain(field) ? gw_terrain_heading(field, at)
                              : gw_detour_heading(field, at, preferred);
}

gw_status gw_field_next(const gw_field *field, gw_point at, gw_point *next)
{
    if (field->status_ != GW_OK)
        return field->status_;
    const gw_status status = gw_check_open(&field->map_, at);
    if (status != GW_RUNNING)
        return status;
    const uint8_t heading = gw_field_heading(field, at, GW_RIGHT);
    if (heading == GW_NOT_REACHED)
        return GW_UNREACHABLE;
    *next = heading == GW_AT_GOAL ? at : gw_move(at, heading);
    return GW_OK;
}
