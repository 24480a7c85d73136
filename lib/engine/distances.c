#include "distances.h"

/* So many distances take as long to write as a word takes to search. */
enum { DISTANCES_PER_UNIT = 8 };

GW_APART void find_strip(gw_levels_ *levels, const gw_pair_ *at)
{
    const gw_index pitch = levels->height + 1U;
    const gw_index strip = (gw_index)(at - levels->pairs) / pitch;
    levels->strip = levels->pairs + (size_t)strip * pitch + 1;
    levels->strip_x = (uint16_t)(strip * GW_WORD_BITS);
}

/* The distances of a word's cells. The next word is mostly in the same strip, which spares a
 * division. */
GW_HOT uint32_t *distances_of_word(gw_levels_ *levels, const gw_pair_ *at)
{
    if ((size_t)(at - levels->strip) >= levels->height)
        find_strip(levels, at);
    return levels->distances + (size_t)(at - levels->strip) * levels->width + levels->strip_x;
}

/* For Hadlock's search: one row, whose distances are the Manhattan distance and the detours. */
static gw_index record_row(gw_levels_ *levels, void *entry, gw_index budget)
{
    const gw_arrival *const row = entry;
    const uint_fast8_t first = gw_first(row->cells);
    uint32_t *const start = distances_of_word(levels, row->at) + first;
    const uint32_t least = 2 * (uint32_t)levels->by.hadlock.level +
                           (uint32_t)(gw_bytes_between(row->at, row->axis) / sizeof(gw_pair_));
    const int32_t offset = (int32_t)levels->strip_x + (int32_t)first - levels->origin.x;
    /* Left of the goal they fall by one a cell, until they reach `least`, and then they rise. */
    uint32_t distance = least + (uint32_t)(offset < 0 ? -offset : offset);
    uint32_t change = offset < 0 ? UINT32_MAX : 1;
    uint32_t *to = start;
    gw_word cells = row->cells >> first;
    do {
        if ((cells & GW_FIRST_CELL) != 0)
            *to = distance;
        to++;
        distance += change;
        if (distance == least)
            change = 1;
    } while ((cells = gw_left(cells)) != 0);
    gw_spend(&budget, (gw_index)(to - start) / DISTANCES_PER_UNIT + 1U);
    return budget;
}

/* For Lee's: the next level's entries from `entry` on, at a unit for each cell. */
static gw_index record_front(gw_levels_ *levels, void *entry, gw_index budget)
{
    const uint32_t distance = levels->by.lee.distance;
    gw_index written = 0;
    do {
        const gw_front *const front = entry;
        uint32_t *const to = distances_of_word(levels, front->at);
        gw_word cells = front->cells;
        do {
            to[gw_first(cells)] = distance;
            written++;
        } while ((cells = gw_drop_first(cells)) != 0);
        entry = gw_moved(entry, levels->step);
    } while (entry != levels->tail && written < budget);
    levels->by.lee.unrecorded = entry;
    return written < budget ? budget - written : 0;
}

void gw_levels_record(gw_levels_ *levels, const gw_task_ *task)
{
    levels->record = levels->guided ? record_row : record_front;
    levels->distances = task->distances;
    levels->width = task->map.width;
    levels->height = task->map.height;
    levels->strip = levels->pairs + 1;
    levels->strip_x = 0;
}
