#include "plane.h"

gw_word gw_dilate(const gw_word *plane, gw_index index, gw_index pitch, gw_index words,
                  bool diagonal)
{
    const gw_word *const word = plane + index;
    const gw_word tall = word[-1] | word[0] | word[1];
    gw_word cells = tall | gw_beside(diagonal ? tall : word[0]);
    if (index > pitch) {
        const gw_word *const left = word - pitch;
        cells |= gw_carry_right(diagonal ? left[-1] | left[0] | left[1] : left[0]);
    }
    if (index + pitch < words) {
        const gw_word *const right = word + pitch;
        cells |= gw_carry_left(diagonal ? right[-1] | right[0] | right[1] : right[0]);
    }
    return cells;
}
