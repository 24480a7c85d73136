/* Reads the way to a goal from the labels of a 1-bit map. */
#include "levels.h"
#include "walk.h"

/* Row -1, like the one past the last, is a zero word. */
GW_HOT size_t word_of_cell(const gw_levels_ *levels, gw_index x, gw_index y)
{
    return (gw_index)(x / GW_WORD_BITS * (levels->height + 1U) + y + 1U);
}

/* How many moves by dx, dy bring a cell level with the pivot: none or fewer if they lead away. */
GW_HOT int_fast16_t moves_to_pivot(const gw_levels_ *levels, const gw_point *from, int_fast8_t dx,
                                   int_fast8_t dy)
{
    return (int_fast16_t)(dx * ((int_fast16_t)levels->origin.x - (int_fast16_t)from->x) +
                          dy * ((int_fast16_t)levels->origin.y - (int_fast16_t)from->y));
}

/* How far a route's way goes from `from` at one heading. Sets `barred` if a new wall stops it. */
GW_HOT gw_index run_length(const gw_levels_ *levels, const gw_point *from, gw_word high,
                           const gw_offset *move, gw_index most, bool *barred)
{
    const int_fast16_t to_pivot = moves_to_pivot(levels, from, move->dx, move->dy);
    const gw_index x_step = (gw_index)move->dx;
    const gw_index y_step = (gw_index)move->dy;
    gw_index x = from->x;
    gw_index y = from->y;
    gw_index moves = 0;
    while ((x += x_step) < levels->width) {
        y += y_step;
        const size_t word = word_of_cell(levels, x, y);
        const gw_pair_ *const at = levels->pairs + word;
        /* A move toward the pivot undoes a detour, and so changes the label. */
        if ((int_fast16_t)moves < to_pivot)
            high = (gw_word)~high;
        if (((at->low | (at->high ^ high)) & gw_bit(x)) != 0)
            break;
        if ((levels->open[word] & gw_bit(x)) == 0) {
            *barred = true;
            break;
        }
        if (++moves >= most)
            break;
    }
    return moves;
}

gw_status gw_levels_leg(const gw_levels_ *levels, uint8_t *heading, gw_index most, gw_leg *leg)
{
    const gw_word high =
        gw_all_if((gw_levels_pair(levels, &leg->to)->high & gw_bit(leg->to.x)) != 0);
    bool barred = false;
    for (uint_fast8_t tries = 0; tries < GW_STRAIGHT_HEADINGS; tries++) {
        const uint8_t tried = *heading;
        const gw_index moves =
            run_length(levels, &leg->to, high, &gw_offsets[tried], most, &barred);
        if (moves == 0 || moves < most)
            *heading = gw_turn_right(tried);
        if (moves != 0)
            return gw_walk_on(leg, tried, moves);
    }
    return barred ? GW_BLOCKED : GW_OK;
}

/* A cell's two bits, with the low one in bit 0. */
GW_HOT uint_fast8_t bits_of_cell(const gw_pair_ *at, gw_word cell)
{
    return (uint_fast8_t)(((at->low & cell) != 0) + 2 * ((at->high & cell) != 0));
}

gw_status gw_levels_move(const gw_levels_ *levels, gw_leg *leg)
{
    const gw_point *const from = &leg->to;
    const uint_fast8_t here = bits_of_cell(gw_levels_pair(levels, from), gw_bit(from->x));
    /* The labels leave 0 and 2 by turns. */
    if (here % 2 != 0)
        return GW_UNREACHABLE;
    const uint_fast8_t before = 2U - here;
    gw_status outcome = GW_OK;
    uint8_t heading = GW_EAST;
    do {
        const gw_offset *const move = &gw_offsets[heading];
        const gw_index x = from->x + (gw_index)move->dx;
        const gw_index y = from->y + (gw_index)move->dy;
        if (x >= levels->width)
            continue;
        const size_t word = word_of_cell(levels, x, y);
        /* A move toward the goal undoes a free one, and so keeps the label. */
        const bool keeps = moves_to_pivot(levels, from, move->dx, move->dy) > 0;
        if (bits_of_cell(levels->pairs + word, gw_bit(x)) != (keeps ? here : before))
            continue;
        if ((levels->open[word] & gw_bit(x)) != 0)
            return gw_walk_on(leg, heading, 1);
        outcome = GW_BLOCKED;
    } while ((heading = gw_turn_right(heading)) != GW_EAST);
    return outcome;
}
