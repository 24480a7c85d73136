/* Reads the way to a goal from the labels of a 1-bit map. */
#include "levels.h"
#include "walk.h"

/* How many moves, from `along` by steps of `sign`, go back a level. The later ones undo free moves,
 * and stay in theirs. Away from a field's goal it is right only for one move, all that is asked. */
GW_HOT int_fast16_t moves_that_descend(const gw_levels_ *levels, uint16_t along, uint16_t origin,
                                       int_fast8_t sign)
{
    const int_fast16_t to_origin = sign * ((int_fast16_t)origin - (int_fast16_t)along);
    return !levels->away ? to_origin : levels->guided ? 1 - to_origin : 1;
}

uint8_t gw_levels_walk(const gw_levels_ *levels, gw_walker_ *walker, gw_index most)
{
    const gw_pair_ *const start = gw_levels_pair(levels, &walker->at);
    const gw_word start_cell = gw_bit(walker->at.x);
    const gw_word unguided = gw_all_if(!levels->guided);
    const gw_pair_ start_label = {gw_all_if((start->low & start_cell) == 0),
                                  gw_all_if((start->high & start_cell) == 0)};
    if ((start_label.low | (start_label.high & unguided)) == 0)
        return GW_WALK_UNREACHED;

    uint8_t outcome = GW_WALK_ARRIVED;
    /* The bit above the four headings marks their end. */
    for (uint_fast16_t order = walker->order | 0x100U; order != 1; order >>= 2) {
        const uint_fast8_t heading = order % 4;
        const int_fast8_t sign = gw_walk_sign(heading);
        const bool vertical = gw_walk_is_vertical(heading);
        uint16_t *const along = vertical ? &walker->at.y : &walker->at.x;
        const int_fast16_t descending = moves_that_descend(
            levels, *along, vertical ? levels->origin.y : levels->origin.x, sign);
        gw_index word = (gw_index)(start - levels->pairs);
        gw_word cell = start_cell;
        gw_pair_ label = start_label;
        gw_index moves = 0;
        do {
            if (vertical) {
                word = sign > 0 ? word + 1U : word - 1U;
            } else if ((cell = sign > 0 ? gw_right(cell) : gw_left(cell)) == 0) {
                cell = sign > 0 ? GW_FIRST_CELL : GW_LAST_CELL;
                word += (gw_index)(sign * (levels->second_strip - levels->pairs));
                if (word >= levels->words)
                    break;
            }
            if ((int_fast16_t)moves < descending) {
                label.high ^= label.low;
                label.low ^= label.high & unguided;
            }
            const gw_pair_ *const at = levels->pairs + word;
            if ((cell & (at->low ^ label.low) & (at->high ^ label.high)) == 0)
                break;
            if ((cell & levels->open[word]) == 0) {
                outcome = GW_WALK_BARRED;
                break;
            }
        } while (++moves < most);
        if (moves != 0) {
            *along = (uint16_t)(*along + (gw_index)sign * moves);
            walker->moves = (uint16_t)moves;
            return (uint8_t)heading;
        }
    }
    return outcome;
}
