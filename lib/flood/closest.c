#include "closest.h"

#include "../core/invariant.h"
#include "../grid/plane.h"

enum {
    CLOSEST_CLEARING, /* The batch's records, a number at a time. */
    CLOSEST_SORTING,  /* The goals, into those records. */
    CLOSEST_SWEEPING  /* A row of cells, against each column of the batch. */
};

/* A column's record: 1 more than the row of its nearest goal, or 0 if it has no goal, and then a
 * bit for each row that has one. */
enum { CLOSEST_NEAREST, CLOSEST_ROWS };
enum { CLOSEST_ROWS_A_NUMBER = 16 };
#define CLOSEST_NO_COLUMN UINT16_MAX

static void closest_begin(gw_closest_ *closest, uint8_t phase)
{
    closest->phase = phase;
    closest->cursor = 0;
    closest->sweep.x = 0;
    closest->west = CLOSEST_NO_COLUMN;
}

static void closest_begin_batch(gw_closest_ *closest, uint16_t first)
{
    closest->first = first;
    closest->used = 0;
    closest->following = CLOSEST_NO_COLUMN;
    closest->sweep.y = 0;
    closest_begin(closest, CLOSEST_CLEARING);
}

void gw_closest_again(gw_closest_ *closest, gw_word *ties)
{
    closest->ties = ties;
    closest_begin_batch(closest, 0);
}

void gw_closest_init(gw_closest_ *closest, const gw_grid *cells, const gw_point *goals,
                     size_t goal_count, void *memory, size_t size)
{
    const gw_index record_size = (gw_index)(2U + (cells->height - 1U) / CLOSEST_ROWS_A_NUMBER);
    const size_t room = size / sizeof(uint16_t) / record_size;
    GW_ASSERT(room != 0);
    *closest = (gw_closest_){.cells = *cells,
                             .goals = goals,
                             .goal_count = goal_count,
                             .records = memory,
                             .record_size = record_size,
                             .room = room < cells->width ? (uint16_t)room : cells->width,
                             .squared = UINT32_MAX};
    closest_begin_batch(closest, 0);
}

/* Notes a goal in its column's record, if that is in the batch. */
static void closest_sort(gw_closest_ *closest, gw_point goal)
{
    if (goal.x < closest->first)
        return;
    const uint16_t column = (uint16_t)(goal.x - closest->first);
    if (column >= closest->room) {
        if (goal.x < closest->following)
            closest->following = goal.x;
        return;
    }
    uint16_t *const record = closest->records + (size_t)column * closest->record_size;
    record[CLOSEST_ROWS + goal.y / CLOSEST_ROWS_A_NUMBER] |=
        (uint16_t)(1U << goal.y % CLOSEST_ROWS_A_NUMBER);
    if (record[CLOSEST_NEAREST] == 0 || goal.y < record[CLOSEST_NEAREST])
        record[CLOSEST_NEAREST] = (uint16_t)(goal.y + 1U);
    if (column >= closest->used)
        closest->used = (uint16_t)(column + 1U);
}

/* How far row `y` is from a column's nearest goal, when the rows above have been asked in turn.
 * Only two rows can have become as near since the last: the nearest goal's mirror image, and the
 * one above that. */
static uint16_t closest_gap(uint16_t *record, uint16_t y, uint16_t height)
{
    GW_ASSERT(record[CLOSEST_NEAREST] != 0);
    const uint16_t nearest = (uint16_t)(record[CLOSEST_NEAREST] - 1U);
    if (nearest >= y)
        return (uint16_t)(nearest - y);
    const uint16_t mirror = (uint16_t)(2U * y - nearest);
    for (uint16_t row = (uint16_t)(mirror - 1U); row <= mirror && row < height; row++) {
        if (record[CLOSEST_ROWS + row / CLOSEST_ROWS_A_NUMBER] &
            (1U << row % CLOSEST_ROWS_A_NUMBER)) {
            record[CLOSEST_NEAREST] = (uint16_t)(row + 1U);
            return (uint16_t)(row - y);
        }
    }
    return (uint16_t)(y - nearest);
}

/* Weighs the cell in column `x` of the row in hand against a goal in column `goal_x`. */
static void closest_weigh(gw_closest_ *closest, uint16_t x, uint16_t goal_x, uint32_t along)
{
    const uint32_t across = gw_gap(x, goal_x);
    const uint32_t squared = across * across + along * along;
    const gw_point at = {x, closest->sweep.y};
    const gw_point best = closest->best;
    if (squared > closest->squared)
        return;
    if (closest->ties != NULL) {
        GW_ASSERT(squared == closest->squared);
        closest->ties[gw_word_at(&closest->cells, at.x, at.y)] |= gw_bit(at.x);
    } else if (squared < closest->squared || (at.y != best.y ? at.y < best.y : at.x < best.x)) {
        closest->squared = squared;
        closest->best = at;
    }
}

/* Merges a row's cells with the batch's columns, from left to right: passes one word, or else tries
 * one column with the cells on either side of it. */
static void closest_sweep(gw_closest_ *closest)
{
    gw_point *const at = &closest->sweep;
    uint16_t *const record = closest->records + closest->cursor * closest->record_size;
    if (record[CLOSEST_NEAREST] == 0) {
        closest->cursor++;
        return;
    }
    const uint16_t x = (uint16_t)(closest->first + closest->cursor);
    const gw_word cells = closest->cells.words_[gw_word_at(&closest->cells, at->x, at->y)];
    /* The word's cells that are in the column or west of it. */
    gw_word passed = x > at->x ? cells : 0;
    if (x / GW_WORD_BITS == at->x / GW_WORD_BITS)
        passed = cells & gw_through(x);
    if (passed != 0)
        closest->west = (uint16_t)(at->x + gw_last(passed));
    if (passed == cells && closest->cells.width - at->x > GW_WORD_BITS) {
        at->x = (uint16_t)(at->x + GW_WORD_BITS);
        return;
    }
    const uint16_t along = closest_gap(record, at->y, closest->cells.height);
    if (closest->west != CLOSEST_NO_COLUMN)
        closest_weigh(closest, closest->west, x, along);
    if (passed != cells)
        closest_weigh(closest, (uint16_t)(at->x + gw_first(cells ^ passed)), x, along);
    closest->cursor++;
}

gw_status gw_closest_advance(gw_closest_ *closest, gw_index budget, gw_point *cell)
{
    for (; budget != 0; budget--) {
        if (closest->phase == CLOSEST_CLEARING) {
            closest->records[closest->cursor] = 0;
            if (++closest->cursor == (size_t)closest->room * closest->record_size)
                closest_begin(closest, CLOSEST_SORTING);
        } else if (closest->phase == CLOSEST_SORTING) {
            if (!gw_inside(&closest->cells, closest->goals[closest->cursor]))
                return GW_OUTSIDE;
            closest_sort(closest, closest->goals[closest->cursor]);
            if (++closest->cursor == closest->goal_count)
                closest_begin(closest, CLOSEST_SWEEPING);
        } else if (closest->cursor < closest->used) {
            closest_sweep(closest);
        } else if (closest->used != 0 && ++closest->sweep.y < closest->cells.height) {
            closest_begin(closest, CLOSEST_SWEEPING);
        } else if (closest->following != CLOSEST_NO_COLUMN) {
            closest_begin_batch(closest, closest->following);
        } else {
            GW_ASSERT(closest->squared != UINT32_MAX);
            *cell = closest->best;
            return GW_OK;
        }
    }
    return GW_RUNNING;
}
