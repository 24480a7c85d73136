#include "outward.h"

#include "../core/status.h"
#include "../engine/dial.h"
#include "../engine/hadlock.h"

static gw_status advance_hadlock(gw_outward_ *search, gw_index budget)
{
    return gw_hadlock_advance(&search->by.levels, &search->task, budget);
}

static uint8_t walk_levels(const gw_outward_ *search, gw_walker_ *walker, gw_index most)
{
    return gw_levels_walk(&search->by.levels, walker, most);
}

static gw_status advance_dial(gw_outward_ *search, gw_index budget)
{
    return gw_dial_advance(&search->by.dial, &search->task, budget);
}

static uint8_t walk_dial(const gw_outward_ *search, gw_walker_ *walker, gw_index most)
{
    return gw_dial_walk(&search->by.dial, &search->task.map, walker, most);
}

void gw_outward_start(gw_outward_ *search, const gw_grid *map, const gw_point *from,
                      const gw_point *goals, size_t goal_count)
{
    gw_task_ *const task = &search->task;
    task->map = *map;
    task->stops = from != NULL;
    task->goals = goals;
    task->goal_count = goals != NULL ? goal_count : 0;
    task->distances = NULL;
    if (task->goal_count != 0) {
        const gw_point *const pivot = from != NULL ? from : goals;
        task->pivot.x = pivot->x;
        task->pivot.y = pivot->y;
    }
    search->checked = false;
    search->cursor = 0;
}

static gw_status check_task(const gw_task_ *task, uint8_t most_bits)
{
    if (!gw_grid_usable(&task->map, 1, most_bits) || task->goal_count == 0)
        return GW_BAD_ARGUMENT;
    return task->stops ? gw_check_open(&task->map, task->pivot) : GW_RUNNING;
}

gw_status gw_outward_on_1bit(gw_outward_ *search, void *workspace, size_t size)
{
    search->advance = advance_hadlock;
    search->walk = walk_levels;
    gw_status status = check_task(&search->task, 1);
    if (status == GW_RUNNING)
        status = gw_levels_start(&search->by.levels, &search->task, workspace, size);
    return gw_status_store(&search->status, status);
}

gw_status gw_outward_on_any(gw_outward_ *search, void *workspace, size_t size)
{
    if (search->task.map.bits == 1)
        return gw_outward_on_1bit(search, workspace, size);
    search->advance = advance_dial;
    search->walk = walk_dial;
    gw_status status = check_task(&search->task, 4);
    if (status == GW_RUNNING)
        status = gw_dial_start(&search->by.dial, &search->task, workspace, size);
    return gw_status_store(&search->status, status);
}

bool gw_outward_check_goals(gw_outward_ *search, gw_index *budget)
{
    const gw_task_ *const task = &search->task;
    while (gw_status_load(search->status) == GW_RUNNING && *budget != 0) {
        if (search->checked)
            return true;
        --*budget;
        gw_status_store(&search->status, gw_check_open(&task->map, task->goals[search->cursor]));
        if (++search->cursor == task->goal_count) {
            search->cursor = 0;
            search->checked = true;
        }
    }
    return false;
}

gw_usage gw_outward_usage(const gw_outward_ *search)
{
    if (!search->checked)
        return (gw_usage){0, 0};
    return search->task.map.bits == 1 ? gw_levels_usage(&search->by.levels)
                                      : gw_dial_usage(&search->by.dial);
}
