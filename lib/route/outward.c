#include "outward.h"

#include "../core/status.h"
#include "dial.h"
#include "hadlock.h"

static gw_status advance_hadlock(gw_outward_ *search, gw_index budget)
{
    return gw_hadlock_advance(&search->by.levels, &search->task, budget);
}

static gw_status advance_dial(gw_outward_ *search, gw_index budget)
{
    return gw_dial_advance(&search->by.dial, &search->task, budget);
}

GW_HOT gw_status check_task(const gw_task_ *task, uint8_t most_bits)
{
    if (!gw_grid_usable(&task->map, 1, most_bits) || task->goal_count == 0)
        return GW_BAD_ARGUMENT;
    return task->stops ? gw_check_open(&task->map, task->pivot) : GW_RUNNING;
}

gw_status gw_outward_on_1bit(gw_outward_ *search, void *workspace, size_t size)
{
    search->advance = advance_hadlock;
    search->walk_terrain = NULL;
    search->size = size;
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
    search->walk_terrain = gw_dial_walk;
    gw_status status = check_task(&search->task, 4);
    if (status == GW_RUNNING)
        status = gw_dial_start(&search->by.dial, &search->task, workspace, size);
    return gw_status_store(&search->status, status);
}

gw_index gw_outward_check_goals(gw_outward_ *search, uint32_t budget)
{
    const gw_task_ *const task = &search->task;
    gw_index units = gw_step_units(budget);
    for (; gw_status_load(search->status) == GW_RUNNING && units != 0; units--) {
        if (search->checked == task->goal_count)
            return units;
        gw_status_store(&search->status, gw_check_open(&task->map, task->goals[search->checked++]));
    }
    return 0;
}

gw_usage gw_outward_within_ring(const gw_outward_ *search, gw_usage usage)
{
    const gw_grid *const map = &search->task.map;
    const size_t levels = (size_t)GW_LEVELS_BYTES_(gw_plane_words(map), 0);
    const size_t hops = (size_t)GW_HOPS_BYTES_(map->width, map->height, 0) + GW_HOP_RING_MIN_BYTES_;
    size_t ring = (search->size - levels) / sizeof(gw_entry_room_);
    if (search->size > hops)
        ring = GW_LESSER_(ring, (search->size - hops) / sizeof(gw_index));
    if (usage.ring_overflows != 0 || usage.ring_peak > ring)
        usage.ring_peak = (gw_index)ring;
    return usage;
}

gw_usage gw_outward_usage(const gw_outward_ *search)
{
    if (search->checked == 0)
        return (gw_usage){0, 0};
    return search->task.map.bits == 1
               ? gw_outward_within_ring(search, gw_levels_usage(&search->by.levels))
               : gw_dial_usage(&search->by.dial);
}
