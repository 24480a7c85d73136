#include "detours.h"

/* Queues an arrival: for this level if the move is free, and otherwise for the next. */
GW_APART void arrive(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis, bool free)
{
    gw_arrival *slot = levels->tail;
    if (slot == levels->head) {
        gw_levels_spill(levels, at, free ? GW_THIS_LEVEL : GW_NEXT_LEVEL);
        return;
    }
    if (free)
        levels->head = slot = gw_moved(levels->head, -levels->step);
    else
        levels->tail = gw_moved(slot, levels->step);
    *slot = (gw_arrival){at, cells, axis};
}

/* The same for a detour, which is most arrivals, without the call. */
GW_HOT void arrive_later(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis)
{
    gw_arrival *const slot = levels->tail;
    if (slot == levels->head) {
        gw_levels_spill(levels, at, GW_NEXT_LEVEL);
    } else {
        levels->tail = gw_moved(slot, levels->step);
        *slot = (gw_arrival){at, cells, axis};
    }
}

void gw_detours_enter(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis)
{
    GW_ASSERT(levels->head == levels->floor);
    /* This must not spill, so in a full ring the next level gives up a slot. */
    if (levels->tail == levels->head) {
        const gw_arrival *const newest = levels->tail = gw_moved(levels->tail, -levels->step);
        gw_levels_spill(levels, newest->at, GW_NEXT_LEVEL);
    }
    gw_arrival *const slot = levels->head = gw_moved(levels->head, -levels->step);
    *slot = (gw_arrival){at, cells, axis};
}

/* Crosses to the strip on one side, unless the row before did: then the cell follows for free. */
GW_HOT void cross_strips(gw_levels_ *levels, gw_pair_ *at, gw_pair_ *axis, ptrdiff_t onward,
                         bool right)
{
    const ptrdiff_t across = right ? levels->across : -levels->across;
    const gw_word cell = right ? GW_FIRST_CELL : GW_LAST_CELL;
    gw_pair_ *const beyond = gw_moved(at, across);
    if ((beyond->low & cell) == 0)
        return;
    const bool follows = levels->by.hadlock.crossed[right] == at;
    levels->by.hadlock.crossed[right] = gw_moved(at, onward);
    if (!follows)
        arrive(levels, beyond, cell, gw_moved(axis, across),
               (right ? axis < levels->by.hadlock.pivot : axis > levels->by.hadlock.pivot) !=
                   levels->away);
}

/* Here up and down are both free, or neither is. */
GW_HOT void leave_pivot_row(gw_levels_ *levels, gw_pair_ *axis, gw_word cells)
{
    levels->by.hadlock.crossed[0] = levels->by.hadlock.crossed[1] = NULL;
    for (gw_pair_ *to = axis - 1; to <= axis + 1; to += 2) {
        if ((to->low & cells) != 0)
            arrive(levels, to, cells, axis, levels->away);
    }
}

/* The cells of `rest` that free moves along the row reach from `cells`. */
GW_HOT gw_word slide_free(const gw_hadlock_ *hadlock, const gw_pair_ *axis, gw_word cells,
                          gw_word rest)
{
    gw_word rightward = hadlock->rightward[1];
    if (axis != hadlock->pivot)
        rightward = axis < hadlock->pivot ? hadlock->rightward[0] : hadlock->rightward[2];
    const gw_word right = rest & gw_right(rightward);
    const gw_word left = gw_without(rest, rightward);
    gw_word gained = gw_without(right, (gw_word)(right + gw_right(cells)));
    while ((cells = gw_left(cells) & left) != 0)
        gained |= cells;
    return gained;
}

/* Crosses from a labelled row's edges, and writes its distances. Gives the budget that is left. */
GW_HOT gw_index note_row(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis,
                         ptrdiff_t onward, gw_index budget)
{
    if (gw_carry_right(cells) != 0 && at < levels->last_strip)
        cross_strips(levels, at, axis, onward, true);
    if (gw_carry_left(cells) != 0 && at >= levels->second_strip)
        cross_strips(levels, at, axis, onward, false);
    if (levels->record == NULL)
        return budget;
    return levels->record(levels, &(gw_arrival){at, cells, axis}, budget);
}

/* Labels `cells`, which are unreached, and those that free moves reach within the strip, a row for
 * each unit of a budget above 0. Gives what is left of it. This is a route's inner loop, kept whole
 * so that its words stay in registers. */
/* NOLINTNEXTLINE(readability-function-cognitive-complexity) */
GW_HOT gw_index follow_cells(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis,
                             gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    GW_ASSERT(cells != 0);
    GW_ASSERT((cells & at->low) == cells);
    GW_ASSERT(budget != 0);
    const ptrdiff_t onward = at <= axis ? -hadlock->down : hadlock->down;
    gw_word side = gw_beside(cells) & (at->low ^ cells);
    gw_word fresh = side; /* Those of `side` that are not in line with the row before's. */
    for (;;) {
        if (fresh != 0) {
            const gw_word gained = slide_free(hadlock, axis, cells, at->low ^ cells);
            if (gained != 0) {
                const gw_word noted = side ^ fresh;
                cells |= gained;
                side = gw_beside(cells) & (at->low ^ cells);
                fresh = gw_without(side, noted);
            }
            if (fresh != 0)
                arrive_later(levels, at, fresh, axis);
        }
        gw_pair_ *const back = gw_moved(at, -onward);
        if ((back->low & cells) != 0)
            arrive_later(levels, back, cells, axis);

        /* While the cells at the side are in line with those before, they will follow for free. */
        do {
            at->low ^= cells;
            if (levels->label.high != 0)
                at->high ^= cells;
            budget--;
            if ((cells & hadlock->notable) != 0)
                budget = note_row(levels, at, cells, axis, onward, budget);
            if (at == axis) {
                leave_pivot_row(levels, at, cells);
                return budget;
            }
            at = gw_moved(at, onward);
            if ((cells &= at->low) == 0)
                return budget;
            if (budget == 0) {
                arrive(levels, at, cells, axis, true);
                return 0;
            }
            const gw_word noted = side;
            side = gw_beside(cells) & (at->low ^ cells);
            fresh = gw_without(side, noted);
        } while (fresh == 0);
    }
}

/* The cells of a word from which a move enters this level: any that is reached if the move is free,
 * and otherwise those with the other label. */
GW_APART gw_word senders(const gw_levels_ *levels, const gw_pair_ *at, bool toward_pivot)
{
    const gw_word reached = gw_without(levels->open[at - levels->pairs], at->low);
    return toward_pivot != levels->away ? reached
                                        : gw_without(reached, at->high ^ levels->label.high);
}

/* Works out the arrival at a spilled word. Free moves within a word are never left for later. */
GW_APART void recover_arrival(gw_levels_ *levels)
{
    gw_pair_ *const at = gw_levels_unspill(levels);
    const size_t below_top =
        gw_remainder((size_t)((char *)at - (char *)levels->pairs), (size_t)levels->across);
    gw_pair_ *const axis = gw_moved(at + levels->origin.y + 1, -(ptrdiff_t)below_top);
    gw_word cells = gw_beside(senders(levels, at, levels->away)) |
                    senders(levels, at - 1, at <= axis) | senders(levels, at + 1, at >= axis);
    if (at >= levels->second_strip)
        cells |= gw_carry_right(
            senders(levels, gw_moved(at, -levels->across), axis <= levels->by.hadlock.pivot));
    if (at < levels->last_strip)
        cells |= gw_carry_left(
            senders(levels, gw_moved(at, levels->across), axis >= levels->by.hadlock.pivot));
    gw_detours_enter(levels, at, cells, axis);
}

gw_index gw_detours_flood(gw_levels_ *levels, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    while (budget != 0) {
        gw_arrival *const arrival = levels->head;
        if (arrival != levels->floor) {
            levels->head = gw_moved(arrival, levels->step);
            const gw_word cells = arrival->cells & arrival->at->low;
            budget = cells == 0 ? budget - 1U
                                : follow_cells(levels, arrival->at, cells, arrival->axis, budget);
        } else if (levels->spilled[GW_THIS_LEVEL]) {
            recover_arrival(levels);
            budget--;
        } else if (hadlock->level == hadlock->event) {
            return budget;
        } else {
            const bool more = gw_levels_turn(levels);
            if (gw_without(hadlock->pivot_cell, hadlock->pivot->low) != 0)
                return budget;
            /* With nothing left, no label stands beside an unreached cell: levels may be skipped.
             */
            hadlock->level = more ? hadlock->level + 1U : hadlock->event;
            levels->label.high = (gw_word)~levels->label.high;
        }
    }
    return 0;
}
