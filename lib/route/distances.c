#include "levels.h"

/* So many distances take as long to write as a word takes to search. */
enum { DISTANCES_PER_UNIT = 8 };

/* The row of a word. The next word is mostly in the same strip, which spares a division. */
GW_HOT size_t find_row(gw_recorder_ *recorder, const gw_levels_ *levels, const gw_pair_ *at)
{
    size_t row = (size_t)(at - recorder->strip);
    if (row >= levels->height) {
        const gw_index pitch = levels->height + 1U;
        const gw_index strip = (gw_index)(at - levels->pairs) / pitch;
        recorder->strip = levels->pairs + (size_t)strip * pitch + 1;
        recorder->x = (uint16_t)(strip * GW_WORD_BITS);
        row = (size_t)(at - recorder->strip);
    }
    return row;
}

/* For Hadlock's search: one row, whose distances are the Manhattan distance and the detours. */
static gw_index record_row(gw_levels_ *levels, void *entry, gw_index budget)
{
    const gw_arrival *const row = entry;
    gw_recorder_ *const recorder = &levels->recorder;
    const size_t y = find_row(recorder, levels, row->at);
    const uint_fast8_t first = gw_first_hot(row->cells);
    const size_t x = (size_t)recorder->x + first;
    const uint32_t least =
        2 * (uint32_t)levels->by.hadlock.level +
        (uint32_t)(y < levels->origin.y ? levels->origin.y - y : y - levels->origin.y);
    uint32_t *const start = recorder->distances + y * levels->width + x;
    /* Left of the goal they fall by one a cell, until they reach `least`, and then they rise. */
    uint32_t change = x < levels->origin.x ? UINT32_MAX : 1;
    uint32_t distance = least + change * ((uint32_t)x - levels->origin.x);
    uint32_t *to = start;
    *to = distance;
    for (gw_word cells = gw_left(row->cells >> first); cells != 0; cells = gw_left(cells)) {
        to++;
        distance += change;
        if (distance == least)
            change = 1;
        if ((cells & GW_FIRST_CELL) != 0)
            *to = distance;
    }
    const gw_index units = (gw_index)(to - start) / DISTANCES_PER_UNIT + 1U;
    return units < budget ? budget - units : 0;
}

/* For Lee's: the next level's entries from `entry` on, at a unit for each cell. */
static gw_index record_front(gw_levels_ *levels, void *entry, gw_index budget)
{
    const uint32_t distance = levels->by.lee.distance;
    gw_recorder_ *const recorder = &levels->recorder;
    gw_index written = 0;
    do {
        const gw_front *const front = entry;
        const size_t y = find_row(recorder, levels, front->at);
        uint32_t *const to = recorder->distances + y * levels->width + recorder->x;
        gw_word cells = front->cells;
        do {
            to[gw_first_hot(cells)] = distance;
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
    levels->recorder = (gw_recorder_){task->distances, levels->pairs + 1, 0};
}
