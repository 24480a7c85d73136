/* The speed run's workspace, whose words have 16 bits or 32. On an AVR these tests cost nothing. */
#ifndef GW_MAZE_MAZE_WORDS_H
#define GW_MAZE_MAZE_WORDS_H

#include "maze_parts.h"

GW_HOT bool gw_maze_is_wide(const gw_maze_words_ *words)
{
    return GW_MAZE_HAS_EXACT_ && words->wide;
}

GW_HOT bool gw_maze_keeps_six(const gw_maze_words_ *words)
{
    return GW_MAZE_HAS_EXACT_ && words->six_a_wall;
}

GW_HOT gw_maze_word_ gw_maze_word(const gw_maze_words_ *words, size_t index)
{
    return gw_maze_is_wide(words) ? ((const gw_maze_word_ *)words->first)[index]
                                  : ((const uint16_t *)words->first)[index];
}

GW_HOT void gw_maze_put_word(const gw_maze_words_ *words, size_t index, gw_maze_word_ value)
{
    if (gw_maze_is_wide(words))
        ((gw_maze_word_ *)words->first)[index] = value;
    else
        ((uint16_t *)words->first)[index] = (uint16_t)value;
}

#define GW_MAZE_COMPACT_TOO_LONG 4095

/* No label holds this time or a longer one. With 32 bits it is beyond that of the slowest mouse
 * through every cell, and a line can still be added. */
static inline gw_maze_time_ gw_maze_too_long(const gw_maze_words_ *words)
{
    if (!gw_maze_keeps_six(words))
        return GW_MAZE_COMPACT_TOO_LONG;
    return (gw_maze_time_)(gw_maze_is_wide(words) ? INT32_C(2000000000) : INT32_C(65000));
}

#endif
