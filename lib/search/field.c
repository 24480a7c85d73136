#include "../core/status.h"
#include "../engine/distances.h"
#include "../engine/lee.h"
#include "../engine/walk.h"
#include "outward.h"

#include <gridwave/field.h>

enum { DISTANCES_CLEARED_PER_UNIT = 8 };

/* field.h declares one pair or the other, as GW_NO_TERRAIN decides. The library has both. */
typedef gw_status field_entry(gw_field *field, const gw_grid *map, const gw_point *goals,
                              size_t goal_count, uint32_t *distances, void *workspace, size_t size);
field_entry GW_LINK_(gw_field_start), GW_LINK_(gw_field_run);
field_entry GW_LINK_(gw_field_start_1bit), GW_LINK_(gw_field_run_1bit);

static gw_status advance_lee(gw_outward_ *search, gw_index budget)
{
    return gw_lee_advance(&search->by.levels, &search->task, budget);
}

/* Adds to a search, which has started with `status`, what a route has no need to link. */
static gw_status fit_out_field(gw_outward_ *search, gw_status status, uint32_t *distances)
{
    search->task.distances = distances;
    if (status != GW_RUNNING || search->task.map.bits != 1)
        return status;
    if (search->task.goal_count > 1) {
        gw_lee_start(&search->by.levels);
        search->advance = advance_lee;
    }
    if (distances != NULL)
        gw_levels_record(&search->by.levels, &search->task);
    return status;
}

static gw_status finish_field(gw_field *field, gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_field_step(field, GW_UNLIMITED);
    return status;
}

gw_status GW_LINK_(gw_field_start)(gw_field *field, const gw_grid *map, const gw_point *goals,
                                   size_t goal_count, uint32_t *distances, void *workspace,
                                   size_t size)
{
    gw_outward_ *const search = &field->search_;
    gw_outward_start(search, map, NULL, goals, goal_count);
    return fit_out_field(search, gw_outward_on_any(search, workspace, size), distances);
}

gw_status GW_LINK_(gw_field_start_1bit)(gw_field *field, const gw_grid *map, const gw_point *goals,
                                        size_t goal_count, uint32_t *distances, void *workspace,
                                        size_t size)
{
    gw_outward_ *const search = &field->search_;
    gw_outward_start(search, map, NULL, goals, goal_count);
    return fit_out_field(search, gw_outward_on_1bit(search, workspace, size), distances);
}

gw_status GW_LINK_(gw_field_run)(gw_field *field, const gw_grid *map, const gw_point *goals,
                                 size_t goal_count, uint32_t *distances, void *workspace,
                                 size_t size)
{
    return finish_field(
        field, GW_LINK_(gw_field_start)(field, map, goals, goal_count, distances, workspace, size));
}

gw_status GW_LINK_(gw_field_run_1bit)(gw_field *field, const gw_grid *map, const gw_point *goals,
                                      size_t goal_count, uint32_t *distances, void *workspace,
                                      size_t size)
{
    return finish_field(field, GW_LINK_(gw_field_start_1bit)(field, map, goals, goal_count,
                                                             distances, workspace, size));
}

/* True once every distance is GW_NO_DISTANCE. */
static bool clear_distances(gw_outward_ *search, gw_index *budget)
{
    const gw_task_ *const task = &search->task;
    if (task->distances == NULL)
        return true;
    const size_t left = (size_t)task->map.width * task->map.height - search->cursor;
    if (left == 0)
        return true;
    const size_t units = gw_spend(budget, (gw_index)((left - 1) / DISTANCES_CLEARED_PER_UNIT + 1));
    const size_t count =
        units * DISTANCES_CLEARED_PER_UNIT < left ? units * DISTANCES_CLEARED_PER_UNIT : left;
    uint32_t *to = task->distances + search->cursor;
    const uint32_t *const end = to + count;
    do
        *to++ = GW_NO_DISTANCE;
    while (to != end);
    search->cursor += count;
    return count == left;
}

gw_status gw_field_step(gw_field *field, uint32_t budget)
{
    gw_outward_ *const search = &field->search_;
    gw_index units = gw_step_units(budget);
    if (gw_outward_check_goals(search, &units) && clear_distances(search, &units))
        gw_status_store(&search->status, search->advance(search, units));
    return gw_status_load(search->status);
}

gw_usage gw_field_usage(const gw_field *field)
{
    return gw_outward_usage(&field->search_);
}

gw_status gw_field_next(const gw_field *field, gw_point at, gw_point *next)
{
    const gw_outward_ *const search = &field->search_;
    if (gw_status_load(search->status) != GW_OK)
        return gw_status_load(search->status);
    const gw_status status = gw_check_open(&search->task.map, at);
    if (status != GW_RUNNING)
        return status;
    gw_walker_ walker = {{at.x, at.y}, 0, GW_WALK_CLOCKWISE};
    const uint8_t heading = search->walk(search, &walker, 1);
    if (heading > GW_WALK_ARRIVED)
        return heading == GW_WALK_BARRED ? GW_BLOCKED : GW_UNREACHABLE;
    next->x = walker.at.x;
    next->y = walker.at.y;
    return GW_OK;
}
