#include "detours.h"

#include "../core/workspace.h"

void gw_detours_aim(gw_levels_ *levels, bool away)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    const gw_word pivot_cell = gw_bit(levels->origin.x);
    const gw_word left_of_pivot = (gw_word)(pivot_cell - 1U);
    const gw_word reversed = gw_all_if(away);
    levels->away = away;
    hadlock->pivot = gw_levels_pair(levels, &levels->origin);
    hadlock->stop_cell = away ? 0 : pivot_cell;
    hadlock->onward_below = away ? (ptrdiff_t)sizeof(gw_pair_) : -(ptrdiff_t)sizeof(gw_pair_);
    hadlock->rightward.before = GW_ALL_CELLS ^ reversed;
    hadlock->rightward.within = left_of_pivot ^ reversed;
    hadlock->rightward.after = reversed;
}

GW_HOT bool is_free(const gw_levels_ *levels, bool toward_pivot)
{
    return toward_pivot != levels->away;
}

/* ---- Queueing ---- */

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

/* ---- Flooding ---- */

/* Crosses to the strip on one side, unless the row before did: then the cell follows for free. */
GW_HOT void cross_strips(gw_levels_ *levels, gw_pair_ *at, gw_pair_ *axis, ptrdiff_t onward,
                         bool right)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    const ptrdiff_t across = right ? levels->across : -levels->across;
    const gw_word cell = right ? GW_FIRST_CELL : GW_LAST_CELL;
    gw_pair_ *const beyond = gw_moved(at, across);
    if ((beyond->low & cell) == 0)
        return;
    gw_pair_ **const crossed = right ? &hadlock->crossed_right : &hadlock->crossed_left;
    const bool follows = *crossed == at;
    *crossed = gw_moved(at, onward);
    if (!follows)
        arrive(levels, beyond, cell, gw_moved(axis, across),
               is_free(levels, right ? axis < hadlock->pivot : axis > hadlock->pivot));
}

/* Here up and down are both free, or neither is. */
GW_HOT void leave_pivot_row(gw_levels_ *levels, gw_pair_ *axis, gw_word cells)
{
    levels->hadlock.crossed_left = levels->hadlock.crossed_right = NULL;
    for (gw_pair_ *to = axis - 1; to <= axis + 1; to += 2) {
        if ((to->low & cells) != 0)
            arrive(levels, to, cells, axis, is_free(levels, false));
    }
}

/* The cells of `rest` that free moves along the row reach from `cells`. */
GW_HOT gw_word slide_free(const gw_hadlock_ *hadlock, const gw_pair_ *axis, gw_word cells,
                          gw_word rest)
{
    gw_word rightward = hadlock->rightward.within;
    if (axis != hadlock->pivot)
        rightward = axis < hadlock->pivot ? hadlock->rightward.before : hadlock->rightward.after;
    const gw_word entered_rightward = rest & gw_right(rightward);
    const gw_word entered_leftward = gw_without(rest, rightward);
    /* As in gw_slide_right, the carry of a sum runs along each stretch, and clears it. */
    gw_word gained = gw_without(entered_rightward, (gw_word)(entered_rightward + gw_right(cells)));
    while ((cells = gw_left(cells) & entered_leftward) != 0)
        gained |= cells;
    return gained;
}

/* The row of a strip that a flood has come to. */
typedef struct {
    gw_pair_ *at, *axis;
    ptrdiff_t onward; /* The bytes of the free move to the next row. */
    gw_word cells;    /* Those that it enters, which are unreached. */
    gw_word side;     /* The unreached cells beside them. */
    gw_word fresh;    /* Those of `side` that are not in line with the row before's. */
} flood_row;

/* `in_line` is the side of the row before. */
GW_HOT void find_side(flood_row *row, gw_word in_line)
{
    row->side = gw_beside(row->cells) & (row->at->low ^ row->cells);
    row->fresh = gw_without(row->side, in_line);
}

/* Takes in the cells that are free along the row, and queues the detours to the side and back. */
GW_HOT void widen_row(gw_levels_ *levels, flood_row *row)
{
    if (row->fresh != 0) {
        const gw_word gained =
            slide_free(&levels->hadlock, row->axis, row->cells, row->at->low ^ row->cells);
        if (gained != 0) {
            row->cells |= gained;
            find_side(row, row->side ^ row->fresh);
        }
        if (row->fresh != 0)
            arrive_later(levels, row->at, row->fresh, row->axis);
    }
    gw_pair_ *const back = gw_moved(row->at, -row->onward);
    if ((back->low & row->cells) != 0)
        arrive_later(levels, back, row->cells, row->axis);
}

/* Labels the row, crosses from its edges, and writes its distances. Gives the budget that is left.
 */
GW_HOT gw_index label_row(gw_levels_ *levels, const flood_row *row, gw_index budget)
{
    row->at->low ^= row->cells;
    if (levels->label_high != 0)
        row->at->high ^= row->cells;
    budget--;
    if ((row->cells & GW_EDGE_CELLS) == 0)
        return budget;
    if (gw_carry_right(row->cells) != 0 && row->at < levels->last_strip)
        cross_strips(levels, row->at, row->axis, row->onward, true);
    if (gw_carry_left(row->cells) != 0 && row->at >= levels->second_strip)
        cross_strips(levels, row->at, row->axis, row->onward, false);
    return budget;
}

/* Floods a strip from `cells`, a row for each unit of the budget. Gives what is left of that. */
GW_HOT gw_index follow_cells(gw_levels_ *levels, gw_pair_ *at, gw_word cells, gw_pair_ *axis,
                             gw_index budget)
{
    GW_ASSERT(cells != 0);
    GW_ASSERT((cells & at->low) == cells);
    GW_ASSERT(budget != 0);
    const ptrdiff_t below = levels->hadlock.onward_below;
    flood_row row = {at, axis, at <= axis ? -below : below, cells, 0, 0};
    find_side(&row, 0);
    for (;;) {
        widen_row(levels, &row);
        do {
            budget = label_row(levels, &row, budget);
            if (row.at == axis) {
                leave_pivot_row(levels, axis, row.cells);
                return budget;
            }
            row.at = gw_moved(row.at, row.onward);
            row.cells &= row.at->low;
            if (row.cells == 0)
                return budget;
            if (budget == 0) {
                arrive(levels, row.at, row.cells, axis, true);
                return 0;
            }
            find_side(&row, row.side);
        } while (row.fresh == 0);
    }
}

/* ---- Spilled words ---- */

/* The cells of a word from which a move enters this level: any that is reached if the move is free,
 * and otherwise those with the other label. */
GW_APART gw_word senders(const gw_levels_ *levels, const gw_pair_ *at, bool free)
{
    const gw_word reached = gw_without(levels->open[at - levels->pairs], at->low);
    if (free)
        return reached;
    return gw_without(reached, at->high ^ levels->label_high);
}

/* Works out the arrival at a spilled word. Free moves within a word are never left for later. */
GW_APART void recover_arrival(gw_levels_ *levels)
{
    gw_pair_ *const at = gw_levels_unspill(levels);
    const size_t strip = gw_quotient(gw_bytes_between(at, levels->pairs), (size_t)levels->across);
    gw_pair_ *const axis =
        gw_moved(levels->pairs + levels->origin.y + 1, (ptrdiff_t)strip * levels->across);
    gw_word cells = gw_beside(senders(levels, at, false)) |
                    senders(levels, at - 1, is_free(levels, at <= axis)) |
                    senders(levels, at + 1, is_free(levels, at >= axis));
    if (at >= levels->second_strip)
        cells |= gw_carry_right(senders(levels, gw_moved(at, -levels->across),
                                        is_free(levels, axis <= levels->hadlock.pivot)));
    if (at < levels->last_strip)
        cells |= gw_carry_left(senders(levels, gw_moved(at, levels->across),
                                       is_free(levels, axis >= levels->hadlock.pivot)));
    gw_detours_enter(levels, at, cells, axis);
}

gw_index gw_detours_flood(gw_levels_ *levels, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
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
            if (gw_without(hadlock->stop_cell, hadlock->pivot->low) != 0)
                return budget;
            /* With nothing left, no label is beside an unreached cell, so levels may be skipped. */
            hadlock->level = more ? hadlock->level + 1U : hadlock->event;
            levels->label_high = (gw_word)~levels->label_high;
        }
    }
    return 0;
}
