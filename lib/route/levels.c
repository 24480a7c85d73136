#include "levels.h"

#include "../core/set.h"
#include "../core/workspace.h"

gw_pair_ *gw_levels_pair(const gw_levels_ *levels, const gw_point *cell)
{
    return gw_moved(levels->pairs + cell->y + 1,
                    (ptrdiff_t)(cell->x / GW_WORD_BITS) * levels->across);
}

void gw_levels_restart(gw_levels_ *levels)
{
    const gw_index leaves = (gw_index)(levels->words / GW_WORD_BITS + 1U);
    gw_word *const trees = levels->leaves + 2 * (size_t)leaves;
    gw_set_init(&levels->sets[0], trees, leaves);
    gw_set_init(&levels->sets[1], trees + GW_SET_WORDS_(leaves), leaves);
    levels->spilled[GW_THIS_LEVEL] = levels->spilled[GW_NEXT_LEVEL] = false;
    levels->turn = 0;
    levels->batch = 0;
    levels->head = levels->floor;
    levels->tail = gw_moved(levels->next_floor, levels->step);
    levels->copied = 0;
}

gw_status gw_levels_start(gw_levels_ *levels, const gw_task_ *task, void *workspace, size_t size)
{
    const gw_index pitch = gw_pitch(&task->map);
    const gw_index words = gw_plane_words(&task->map);
    /* The first test refuses a map for which this wraps, where size_t has 16 bits. */
    const size_t fixed = (size_t)GW_LEVELS_BYTES_(words, 0);
    if (words > GW_INDEX_MAX / 2 / sizeof(gw_pair_) ||
        !gw_memory_holds(workspace, size, (uint32_t)(fixed + GW_RING_MIN * sizeof(gw_entry_room_))))
        return GW_BAD_MEMORY;
    levels->open = task->map.words_;
    levels->words = words;
    levels->width = task->map.width;
    levels->height = task->map.height;
    levels->pairs = workspace;
    levels->leaves = (gw_word *)workspace + 2 * (size_t)words;
    levels->across = (ptrdiff_t)(pitch * sizeof(gw_pair_));
    levels->second_strip = levels->pairs + pitch;
    levels->last_strip = levels->pairs + (words - 1U - pitch);
    levels->phase = 0;
    levels->label_high = GW_ALL_CELLS;
    levels->peak = 0;
    levels->overflows = 0;
    const size_t slots = gw_quotient(size - fixed, sizeof(gw_arrival));
    gw_arrival *const ring = gw_moved(workspace, (ptrdiff_t)fixed);
    levels->step = (ptrdiff_t)sizeof *ring;
    levels->next_floor = gw_moved(ring, -levels->step);
    levels->floor = ring + slots;
    return GW_RUNNING;
}

gw_index gw_levels_copy(gw_levels_ *levels, gw_index budget)
{
    const gw_index first = levels->copied;
    const gw_index count = gw_spend(&budget, (gw_index)(levels->words - first));
    if (count == 0)
        return budget;
    levels->copied += count;
    for (gw_index leaf = first / GW_WORD_BITS; leaf <= levels->copied / GW_WORD_BITS; leaf++)
        levels->leaves[2 * (size_t)leaf] = levels->leaves[2 * (size_t)leaf + 1] = 0;
    const gw_word *from = levels->open + first;
    const gw_word *const end = from + count;
    gw_pair_ *to = levels->pairs + first;
    for (uint_fast8_t odd = count % 4; odd != 0; odd--, to++)
        to->low = to->high = *from++;
    /* On an open map this pass is much of a route's time, so it goes four words at a turn. */
    for (; from != end; to += 4, from += 4) {
        to[0].low = to[0].high = from[0];
        to[1].low = to[1].high = from[1];
        to[2].low = to[2].high = from[2];
        to[3].low = to[3].high = from[3];
    }
    return budget;
}

void gw_levels_spill(gw_levels_ *levels, const gw_pair_ *at, uint_fast8_t level)
{
    const gw_index word = (gw_index)(at - levels->pairs);
    const uint_fast8_t set = levels->turn ^ level;
    gw_word *const leaf = levels->leaves + 2 * (size_t)(word / GW_WORD_BITS) + set;
    const gw_word before = *leaf;
    *leaf = before | gw_bit(word);
    gw_count_overflow(&levels->overflows);
    if (before == 0) {
        levels->spilled[level] = true;
        gw_set_add(&levels->sets[set], word / GW_WORD_BITS);
    }
}

gw_pair_ *gw_levels_unspill(gw_levels_ *levels)
{
    GW_ASSERT(levels->spilled[GW_THIS_LEVEL]);
    gw_word batch = levels->batch;
    gw_pair_ *at;
    if (batch != 0) {
        at = levels->batch_at;
    } else {
        const size_t index = gw_set_take(&levels->sets[levels->turn]);
        gw_word *const leaf = levels->leaves + 2 * index + levels->turn;
        batch = *leaf;
        *leaf = 0;
        at = levels->pairs + index * GW_WORD_BITS;
    }
    for (; (batch & GW_FIRST_CELL) == 0; batch = gw_left(batch))
        at++;
    levels->batch = gw_left(batch);
    levels->batch_at = at + 1;
    if (levels->batch == 0)
        levels->spilled[GW_THIS_LEVEL] = gw_set_any(&levels->sets[levels->turn]);
    return at;
}

gw_usage gw_levels_usage(const gw_levels_ *levels)
{
    const size_t entry = sizeof(gw_entry_room_);
    return (gw_usage){(gw_index)((levels->peak + entry - 1) / entry), levels->overflows};
}
