#include "plane.h"

/* The cells of a word, with those above and below them if `tall`. */
GW_HOT gw_word heighten(const gw_word *word, bool tall)
{
    return tall ? word[-1] | word[0] | word[1] : word[0];
}

gw_word gw_dilate(const gw_word *plane, gw_index index, gw_index pitch, gw_index words,
                  bool diagonal)
{
    const gw_word *const word = plane + index;
    gw_word cells = heighten(word, true) | gw_beside(heighten(word, diagonal));
    if (index > pitch)
        cells |= gw_carry_right(heighten(word - pitch, diagonal));
    if (index + pitch < words)
        cells |= gw_carry_left(heighten(word + pitch, diagonal));
    return cells;
}
