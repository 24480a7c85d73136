/* The labels and the ring of Hadlock's search (hadlock.h), which runs outward from the goals a
 * level at a time, and a word of cells at a time.
 *
 * Labels. Each word of the map has a pair of words. An open cell has both bits set until it is
 * reached, and its label is the choice of bits that are then cleared. Labels take turns from level
 * to level, which is enough to tell which of two neighbours is nearer to a goal. A search stops
 * only between levels, so no path depends on the ring, the budget or the word size.
 *
 * The ring is two stacks that face each other, and swap roles at each level, so nothing wraps:
 *
 *     next_floor | next level -> tail      head -> this level | floor        (or the mirror image)
 *
 * Spills. An entry that does not fit leaves only its word, in its level's spill set, and its cells
 * are worked out again from the labels. A set is a leaf of bits for each GW_WORD_BITS words, under
 * a gw_set_ of the leaves, so that a crowded set costs little more than a bit for each entry.
 *
 * Sealing. During the search a wall has neither bit, like one of the labels. Afterwards it is made
 * to look unreached, so that a wall which is opened later cannot mislead a walk.
 */
#ifndef GW_ROUTE_LEVELS_H
#define GW_ROUTE_LEVELS_H

#include "../core/invariant.h"
#include "../core/workspace.h"
#include "../grid/plane.h"

#include <gridwave/detail/route.h>

/* An entry of the ring: cells to enter, if nothing has by then. */
typedef struct {
    gw_pair_ *at;
    gw_word cells;
    gw_pair_ *axis; /* The word of this strip in the pivot's row. */
} gw_arrival;

enum { GW_THIS_LEVEL, GW_NEXT_LEVEL };

/* Lays out the workspace. Gives GW_RUNNING or GW_BAD_MEMORY. */
gw_status gw_levels_start(gw_levels_ *levels, const gw_task_ *task, void *workspace, size_t size);

/* Empties the ring and the sets. The map must then be copied again. */
void gw_levels_restart(gw_levels_ *levels);

/* Copies the map into the pairs, and empties the leaves. It is done if it gives back any budget. */
gw_index gw_levels_copy(gw_levels_ *levels, gw_index budget);

gw_pair_ *gw_levels_pair(const gw_levels_ *levels, const gw_point *cell);

/* Notes a word for GW_THIS_LEVEL or GW_NEXT_LEVEL, and counts an overflow. */
void gw_levels_spill(gw_levels_ *levels, const gw_pair_ *at, uint_fast8_t level);

/* Takes a word from this level's set, which has one. */
gw_pair_ *gw_levels_unspill(gw_levels_ *levels);

gw_usage gw_levels_usage(const gw_levels_ *levels);

/* Walks (walk.h). A route's leg has at most `most` moves. It tries `*heading` first and then turns
 * clockwise, and leaves there the one to try first for the next leg. A field's is one move. */
gw_status gw_levels_leg(const gw_levels_ *levels, uint8_t *heading, gw_index most, gw_leg *leg);
gw_status gw_levels_move(const gw_levels_ *levels, gw_leg *leg);

GW_HOT void *gw_moved(void *pointer, ptrdiff_t bytes)
{
    return (char *)pointer + bytes;
}

GW_HOT size_t gw_bytes_between(const void *one, const void *other)
{
    const ptrdiff_t bytes = (const char *)one - (const char *)other;
    return (size_t)(bytes < 0 ? -bytes : bytes);
}

/* Ends a level that has no work left, by swapping the stacks and the sets. False, with nothing
 * done, if the next level is empty. */
GW_HOT bool gw_levels_turn(gw_levels_ *levels)
{
    GW_ASSERT(levels->head == levels->floor);
    GW_ASSERT(!levels->spilled[GW_THIS_LEVEL]);
    const ptrdiff_t step = -levels->step;
    void *const head = gw_moved(levels->tail, step);
    void *const floor = levels->next_floor;
    const size_t held = gw_bytes_between(head, floor);
    if (held > levels->peak)
        levels->peak = held;
    if (levels->spilled[GW_NEXT_LEVEL]) {
        levels->spilled[GW_NEXT_LEVEL] = false;
        levels->spilled[GW_THIS_LEVEL] = true;
        levels->turn ^= 1U;
    } else if (held == 0) {
        return false;
    }
    levels->next_floor = levels->floor;
    levels->tail = gw_moved(levels->floor, step);
    levels->floor = floor;
    levels->head = head;
    levels->step = step;
    return true;
}

#endif
