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

uint8_t gw_levels_leg(const gw_levels_ *levels, gw_walker_ *walker, gw_index most, gw_leg *leg)
{
    const gw_word first_high =
        gw_all_if((gw_levels_pair(levels, &walker->at)->high & gw_bit(walker->at.x)) != 0);
    uint8_t outcome = GW_WALK_ARRIVED;
    for (uint_fast16_t order = gw_walk_tries(walker->order); gw_walk_more(order); order >>= 2) {
        const int_fast8_t dx = gw_walk_dx(order);
        const int_fast8_t dy = gw_walk_dy(order);
        const int_fast16_t to_pivot = moves_to_pivot(levels, &walker->at, dx, dy);
        gw_word high = first_high;
        const gw_index x_step = (gw_index)dx;
        const gw_index y_step = (gw_index)dy;
        gw_index x = walker->at.x;
        gw_index y = walker->at.y;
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
                outcome = GW_WALK_BARRED;
                break;
            }
            if (++moves >= most)
                break;
        }
        if (moves != 0) {
            gw_walk_on(walker, dx, dy, moves, leg);
            return order % 4;
        }
    }
    return outcome;
}

/* A cell's two bits, with the low one in bit 0. */
GW_HOT uint_fast8_t bits_of_cell(const gw_pair_ *at, gw_word cell)
{
    return (uint_fast8_t)(((at->low & cell) != 0) + 2 * ((at->high & cell) != 0));
}

uint8_t gw_levels_move(const gw_levels_ *levels, gw_point *from)
{
    const uint_fast8_t here = bits_of_cell(gw_levels_pair(levels, from), gw_bit(from->x));
    if (here == 3 || (here == 1 && levels->guided))
        return GW_WALK_UNREACHED;
    /* Hadlock's labels leave 0 and 2 by turns, and Lee's 0, 1 and 2. */
    const uint_fast8_t before = levels->guided ? 2U - here : here == 0 ? 2U : here - 1U;
    uint8_t outcome = GW_WALK_ARRIVED;
    for (uint_fast8_t heading = GW_WALK_RIGHT; heading <= (uint_fast8_t)GW_WALK_UP; heading++) {
        const int_fast8_t dx = gw_walk_dx(heading);
        const int_fast8_t dy = gw_walk_dy(heading);
        const gw_index x = from->x + (gw_index)dx;
        const gw_index y = from->y + (gw_index)dy;
        if (x >= levels->width)
            continue;
        const size_t word = word_of_cell(levels, x, y);
        /* A move toward Hadlock's goal undoes a free one, and so keeps the label. */
        const bool keeps = levels->guided && moves_to_pivot(levels, from, dx, dy) > 0;
        if (bits_of_cell(levels->pairs + word, gw_bit(x)) != (keeps ? here : before))
            continue;
        if ((levels->open[word] & gw_bit(x)) != 0) {
            from->x = (uint16_t)x;
            from->y = (uint16_t)y;
            return (uint8_t)heading;
        }
        outcome = GW_WALK_BARRED;
    }
    return outcome;
}
