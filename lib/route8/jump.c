#include "jump.h"

#include "../core/workspace.h"

/* A scan stops after so many rows, or at the next multiple of so many columns. */
enum { SCAN_ROWS_MAX = 128, SCAN_COLUMNS_MAX = 512 };

/* An entry is a unit of work, and so is this much of a scan. */
enum { SCAN_ROWS_PER_UNIT = 32 };

/* ---- Along a row, a word at a time ---- */

/* The cells of a word where a scan stops: walls, and those with an opening above or below. `above`
 * and `below` are those two rows, moved on by a cell. */
GW_HOT gw_word stops_in(const gw_word *word, gw_word above, gw_word below)
{
    return (gw_word)~word[0] | gw_without(word[-1], above) | gw_without(word[1], below);
}

GW_APART void scan_east(gw_jumps_ *jumps, gw_place place, const gw_word *word)
{
    const gw_index from = gw_place_x(place);
    gw_index strip = from - from % GW_WORD_BITS;
    gw_word stops =
        gw_without(stops_in(word, gw_right(word[-1]), gw_right(word[1])), gw_through(from));
    while (stops == 0 && (strip += GW_WORD_BITS) < jumps->width) {
        const gw_word *const behind = word;
        word += jumps->pitch;
        stops = stops_in(word, gw_right(word[-1]) | gw_carry_right(behind[-1]),
                         gw_right(word[1]) | gw_carry_right(behind[1]));
        if (strip % SCAN_COLUMNS_MAX == 0)
            stops |= GW_FIRST_CELL;
    }
    const bool found = (gw_only_first(stops) & *word) != 0;
    const bool may_arrive = gw_place_y(place) == jumps->target_y && jumps->target_x > from;
    if (!found && !may_arrive)
        return;
    gw_index to = stops != 0 ? (gw_index)(strip + gw_first_hot(stops)) : strip;
    if (may_arrive && jumps->target_x < to)
        to = jumps->target_x;
    else if (!found)
        return;
    gw_jump_offer(jumps, place + (to - from), (to - from) * GW_JUMP_STRAIGHT, GW_EAST);
}

GW_APART void scan_west(gw_jumps_ *jumps, gw_place place, const gw_word *word)
{
    const gw_index from = gw_place_x(place);
    gw_index strip = from - from % GW_WORD_BITS;
    gw_word stops = stops_in(word, gw_left(word[-1]), gw_left(word[1])) & gw_left(gw_through(from));
    while (stops == 0 && strip != 0) {
        const gw_word *const behind = word;
        word -= jumps->pitch;
        stops = stops_in(word, gw_left(word[-1]) | gw_carry_left(behind[-1]),
                         gw_left(word[1]) | gw_carry_left(behind[1]));
        if (strip % SCAN_COLUMNS_MAX == 0)
            stops |= GW_LAST_CELL;
        strip -= GW_WORD_BITS;
    }
    /* The last stop is open if the open ones, as a number, are greater than the others. */
    const bool found = (stops & *word) > gw_without(stops, *word);
    const bool may_arrive = gw_place_y(place) == jumps->target_y && jumps->target_x < from;
    if (!found && !may_arrive)
        return;
    gw_index to = stops != 0 ? (gw_index)(strip + gw_last_hot(stops)) : 0;
    if (may_arrive && jumps->target_x >= to)
        to = jumps->target_x;
    else if (!found)
        return;
    gw_jump_offer(jumps, place - (from - to), (from - to) * GW_JUMP_STRAIGHT, GW_WEST);
}

/* ---- Along a column, three cells at a time ---- */

/* From the word of a column at the edge of its strip, to the word with its other neighbour. It is
 * 0 if the map has none, or if the column is not at an edge. */
GW_HOT ptrdiff_t strip_beside(const gw_jumps_ *jumps, gw_index x)
{
    if ((x + 1U) % GW_WORD_BITS > 1)
        return 0;
    if (x % GW_WORD_BITS == 0)
        return x != 0 ? -(ptrdiff_t)jumps->pitch : 0;
    return x + 1U < jumps->width ? (ptrdiff_t)jumps->pitch : 0;
}

/* Moves on by at most `most` rows, until the column has a wall, or a cell beside it opens. The zero
 * word at each end of a strip is a wall. `other` is the neighbour in the word `beside`, if any. */
GW_HOT const gw_word *column_stop(const gw_word *word, ptrdiff_t way, gw_index most, gw_word centre,
                                  ptrdiff_t beside, gw_word other)
{
    const uintptr_t last = (uintptr_t)word + (uintptr_t)way * most * sizeof *word;
    const gw_word own = centre | gw_beside(centre);
    gw_word behind = (*word & own) | (word[beside] & other);
    do {
        word += way;
        const gw_word row = (*word & own) | (word[beside] & other);
        if (row != behind) {
            if (gw_without(row, behind) != 0 || (row & centre) == 0)
                break;
            behind = row;
        }
    } while ((uintptr_t)word != last);
    return word;
}

GW_HOT void scan_column(gw_jumps_ *jumps, gw_place place, const gw_word *start, int8_t way)
{
    const gw_index x = gw_place_x(place);
    gw_index most = SCAN_ROWS_MAX;
    if (x == jumps->target_x) {
        /* If the target is behind, this wraps. */
        const gw_index rows = (gw_index)(way > 0 ? jumps->target_y - gw_place_y(place)
                                                 : gw_place_y(place) - jumps->target_y);
        most = rows < most ? rows : most;
    }
    const gw_word centre = gw_bit(x);
    const ptrdiff_t beside = strip_beside(jumps, x);
    const gw_word *const stop =
        beside == 0 ? column_stop(start, way, most, centre, 0, 0)
                    : column_stop(start, way, most, centre, beside, centre ^ GW_EDGE_CELLS);
    const gw_index moves = (gw_index)((stop - start) * way);
    if (moves >= SCAN_ROWS_PER_UNIT)
        gw_spend(&jumps->budget, moves / SCAN_ROWS_PER_UNIT);
    if ((*stop & centre) != 0)
        gw_jump_offer(jumps, gw_place_by(place, 0, (int32_t)moves * way), moves * GW_JUMP_STRAIGHT,
                      way > 0 ? GW_SOUTH : GW_NORTH);
}

GW_APART void scan_north(gw_jumps_ *jumps, gw_place place, const gw_word *word)
{
    scan_column(jumps, place, word, -1);
}

GW_APART void scan_south(gw_jumps_ *jumps, gw_place place, const gw_word *word)
{
    scan_column(jumps, place, word, 1);
}

/* ---- Where to go from a cell ---- */

/* A window is the 3x3 cells round one, a bit each, in reading order. */
enum {
    AT_NW = 1,
    AT_N = 2,
    AT_NE = 4,
    AT_W = 8,
    AT_E = 32,
    AT_SW = 64,
    AT_S = 128,
    AT_SE = 256,
    /* A diagonal move needs all three. */
    TO_NW = AT_NW | AT_N | AT_W,
    TO_NE = AT_NE | AT_N | AT_E,
    TO_SW = AT_SW | AT_S | AT_W,
    TO_SE = AT_SE | AT_S | AT_E
};

/* The moves that are always worth making from a cell, by the heading that came to it. */
static const uint16_t jump_onward[GW_HEADINGS + 1] = {
    [GW_NORTH] = AT_N,       [GW_EAST] = AT_E,        [GW_SOUTH] = AT_S,
    [GW_WEST] = AT_W,        [GW_NORTH_EAST] = TO_NE, [GW_SOUTH_EAST] = TO_SE,
    [GW_SOUTH_WEST] = TO_SW, [GW_NORTH_WEST] = TO_NW, [GW_NO_HEADING] = UINT16_MAX};

/* After a straight move, those to each side too, if there is a wall behind on that side. */
static const struct {
    uint16_t behind_left, left, behind_right, right;
} jump_aside[GW_STRAIGHT_HEADINGS] = {[GW_NORTH] = {AT_SW, TO_NW, AT_SE, TO_NE},
                                      [GW_EAST] = {AT_NW, TO_NE, AT_SW, TO_SE},
                                      [GW_SOUTH] = {AT_NE, TO_SE, AT_NW, TO_SW},
                                      [GW_WEST] = {AT_SE, TO_SW, AT_NE, TO_NW}};

/* One row of a window, whose centre is at the edge of its word. */
GW_HOT uint_fast16_t three_at_edge(const gw_word *word, ptrdiff_t beside, gw_index x)
{
    const gw_word other = beside != 0 ? word[beside] : 0;
    if (x % GW_WORD_BITS == 0)
        return (uint_fast16_t)(gw_carry_right(other) + *word % 4U * 2U);
    return (uint_fast16_t)((*word >> (GW_WORD_BITS - 2)) + other % 2U * 4U);
}

GW_APART uint_fast16_t window_at_edge(const gw_jumps_ *jumps, gw_index x, const gw_word *word)
{
    const ptrdiff_t beside = strip_beside(jumps, x);
    return (
        uint_fast16_t)((three_at_edge(word + 1, beside, x) * 8 + three_at_edge(word, beside, x)) *
                           8 +
                       three_at_edge(word - 1, beside, x));
}

GW_HOT uint_fast16_t window_at(const gw_jumps_ *jumps, gw_index x, const gw_word *word)
{
    const gw_index first = (gw_index)(x - 1U) % GW_WORD_BITS;
    if (first >= GW_WORD_BITS - 2)
        return window_at_edge(jumps, x, word);
    return (uint_fast16_t)(((word[1] >> first) % 8U * 8U + (word[0] >> first) % 8U) * 8U +
                           (word[-1] >> first) % 8U);
}

GW_HOT uint_fast16_t moves_worth_making(uint_fast16_t open, uint_fast8_t heading)
{
    uint_fast16_t moves = jump_onward[heading];
    if (heading < GW_STRAIGHT_HEADINGS) {
        if ((open & jump_aside[heading].behind_left) == 0)
            moves |= jump_aside[heading].left;
        if ((open & jump_aside[heading].behind_right) == 0)
            moves |= jump_aside[heading].right;
    }
    return moves & open;
}

/* Diagonals go first, so that of equal keys the far end of a scan is taken first. */
GW_HOT void make_moves(gw_jumps_ *jumps, gw_place place, const gw_word *word, uint_fast16_t moves)
{
    if ((moves & TO_NW) == TO_NW)
        gw_jump_offer(jumps, gw_place_by(place, -1, -1), GW_JUMP_DIAGONAL, GW_NORTH_WEST);
    if ((moves & TO_NE) == TO_NE)
        gw_jump_offer(jumps, gw_place_by(place, 1, -1), GW_JUMP_DIAGONAL, GW_NORTH_EAST);
    if ((moves & TO_SE) == TO_SE)
        gw_jump_offer(jumps, gw_place_by(place, 1, 1), GW_JUMP_DIAGONAL, GW_SOUTH_EAST);
    if ((moves & TO_SW) == TO_SW)
        gw_jump_offer(jumps, gw_place_by(place, -1, 1), GW_JUMP_DIAGONAL, GW_SOUTH_WEST);
    if (moves & AT_N)
        scan_north(jumps, place, word);
    if (moves & AT_S)
        scan_south(jumps, place, word);
    if (moves & AT_E)
        scan_east(jumps, place, word);
    if (moves & AT_W)
        scan_west(jumps, place, word);
}

/* ---- The search ---- */

/* Makes a cell the last turn of those that follow from it. */
GW_HOT bool add_turn(gw_jumps_ *jumps, gw_place place)
{
    if (!gw_jump_has_room(jumps, sizeof *jumps->turns))
        return false;
    gw_jump_turn_ *const turn = --jumps->turns;
    turn->place = place;
    turn->before = jumps->link / GW_JUMP_LINK_TURN;
    jumps->link = (uint32_t)(jumps->pool_end - turn) * GW_JUMP_LINK_TURN;
    return true;
}

/* An entry's turn has come, so its length is the least. */
GW_HOT void close_cell(gw_jumps_ *jumps, gw_place place, uint32_t link)
{
    const gw_index index = gw_jump_word(jumps, place);
    const gw_word cell = gw_bit(gw_place_x(place));
    if ((jumps->closed[index] & cell) != 0)
        return;
    jumps->closed[index] |= cell;
    const gw_jump_length_ rest = gw_jump_estimate(jumps, place);
    const uint_fast8_t heading = (uint_fast8_t)(link % GW_JUMP_LINK_TURN);
    GW_ASSERT(jumps->key >= rest);
    jumps->length = jumps->key - rest;
    jumps->link = link - (uint32_t)heading;
    if (rest == 0) {
        if (add_turn(jumps, place))
            jumps->status = GW_OK;
        return;
    }
    const gw_word *const word = jumps->rows + index;
    const uint_fast16_t moves =
        moves_worth_making(window_at(jumps, gw_place_x(place), word), heading);
    const bool turns =
        heading == GW_NO_HEADING || (moves & ~(uint_fast16_t)jump_onward[heading]) != 0;
    if (!turns || add_turn(jumps, place))
        make_moves(jumps, place, word, moves);
}

gw_status gw_jump_search(gw_jumps_ *jumps)
{
    while (jumps->status == GW_RUNNING && jumps->budget != 0) {
        jumps->budget--;
        gw_place place;
        uint32_t link;
        if (jumps->ready_end != jumps->ready) {
            const gw_jump_entry_ *const entry = --jumps->ready_end;
            place = entry->place;
            link = entry->link;
        } else if (jumps->heap_count == 0) {
            return GW_UNREACHABLE;
        } else {
            GW_ASSERT(jumps->heap->key >= jumps->key);
            jumps->key = jumps->heap->key;
            if (jumps->key > GW_JUMP_KEY_MAX)
                return GW_OVERFLOW;
            place = jumps->heap->place;
            link = jumps->heap->link;
            gw_jump_drop_first(jumps);
        }
        close_cell(jumps, place, link);
    }
    return (gw_status)jumps->status;
}
