#include "detours.h"

/* What working out a spilled word costs the budget, beyond following it. */
enum { RECOVERY_UNITS = 1 };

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

/* Adds to `cells` those of `rest` that free moves along the row reach. */
GW_HOT gw_word slide_free(const gw_levels_ *levels, const gw_pair_ *axis, gw_word cells,
                          gw_word rest)
{
    const gw_word rightward = axis < levels->by.hadlock.pivot   ? levels->by.hadlock.rightward[0]
                              : axis > levels->by.hadlock.pivot ? levels->by.hadlock.rightward[2]
                                                                : levels->by.hadlock.rightward[1];
    const gw_word right = rest & gw_right(rightward);
    const gw_word left = gw_without(rest, rightward);
    gw_word more = cells;
    cells |= gw_without(right, (gw_word)(right + gw_right(cells)));
    while ((more = gw_left(more) & left) != 0)
        cells |= more;
    return cells;
}

/* Labels an arrival's cells, and those that free moves along the strip reach, a row for each unit
 * of a budget that is above 0. Gives what is left of it. */
GW_HOT gw_index follow_arrival(gw_levels_ *levels, const gw_arrival *arrival, gw_index budget)
{
    gw_pair_ *at = arrival->at;
    gw_word cells = arrival->cells & at->low;
    if (cells == 0)
        return budget - 1;
    gw_pair_ *const axis = arrival->axis;
    const ptrdiff_t onward = at <= axis ? -levels->by.hadlock.down : levels->by.hadlock.down;
    /* The cells beside the row before, which have an arrival. Those in line with them follow. */
    gw_word noted = 0;
    for (;;) {
        gw_word rest = at->low ^ cells;
        gw_word side = gw_beside(cells) & rest;
        if (gw_without(side, noted) != 0) {
            cells = slide_free(levels, axis, cells, rest);
            rest = at->low ^ cells;
            side = gw_beside(cells) & rest;
            if (gw_without(side, noted) != 0)
                arrive_later(levels, at, side, axis);
        }
        noted = side;
        at->low = rest;
        if (levels->label.high != 0)
            at->high ^= cells;
        budget--;
        if ((cells & levels->by.hadlock.notable) != 0) {
            if (gw_carry_right(cells) != 0 && at < levels->last_strip)
                cross_strips(levels, at, axis, onward, true);
            if (gw_carry_left(cells) != 0 && at >= levels->second_strip)
                cross_strips(levels, at, axis, onward, false);
            if (levels->record != NULL)
                budget = levels->record(levels, &(gw_arrival){at, cells, axis}, budget);
        }
        if (at == axis)
            break;
        gw_pair_ *const back = gw_moved(at, -onward);
        if ((back->low & cells) != 0)
            arrive_later(levels, back, cells, axis);
        at = gw_moved(at, onward);
        cells &= at->low;
        if (cells == 0)
            return budget;
        if (budget == 0) {
            arrive(levels, at, cells, axis, true);
            return 0;
        }
    }
    /* In the pivot's row, up and down are both free, or neither is. */
    levels->by.hadlock.crossed[0] = levels->by.hadlock.crossed[1] = NULL;
    for (gw_pair_ *to = at - 1; to <= at + 1; to += 2) {
        if ((to->low & cells) != 0)
            arrive(levels, to, cells, axis, levels->away);
    }
    return budget;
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
GW_APART void recover_arrival(gw_levels_ *levels, gw_arrival *found)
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
    *found = (gw_arrival){at, cells, axis};
}

gw_index gw_detours_flood(gw_levels_ *levels, const gw_arrival *first, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    gw_arrival recovered;
    const gw_arrival *arrival = first;
    for (;;) {
        if (arrival != NULL)
            budget = follow_arrival(levels, arrival, budget);
        if (budget == 0)
            return 0;
        while (levels->head == levels->floor && !levels->spilled[GW_THIS_LEVEL]) {
            if (hadlock->level == hadlock->event)
                return budget;
            const bool more = gw_levels_turn(levels);
            if (gw_without(hadlock->pivot_cell, hadlock->pivot->low) != 0)
                return budget;
            /* With nothing left, no label stands beside an unreached cell: levels may be skipped.
             */
            hadlock->level = more ? hadlock->level + 1U : hadlock->event;
            levels->label.high = (gw_word)~levels->label.high;
        }
        if (levels->head != levels->floor) {
            arrival = levels->head;
            levels->head = gw_moved(levels->head, levels->step);
        } else {
            recover_arrival(levels, &recovered);
            arrival = &recovered;
            if (budget > RECOVERY_UNITS)
                budget -= RECOVERY_UNITS;
        }
    }
}
