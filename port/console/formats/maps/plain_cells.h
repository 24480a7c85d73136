/* The quick way through a row of a map in text. */
#ifndef GW_FORMATS_PLAIN_CELLS_H
#define GW_FORMATS_PLAIN_CELLS_H

#include "../io/reader.h"

#if GW_FAST_TEXT
#include "symbols.h"
#endif

/* Takes the cells that are '.' or one of two walls straight from the buffer, and adds the open ones
 * to `word`, from `column` and before `end`. Gives how many it took, which may be none. */
#if GW_FAST_TEXT
static inline uint8_t gw_take_plain_cells(gw_reader *in, char wall, char other_wall, uint8_t column,
                                          uint8_t end, gw_word *word)
{
    if (!gw_buffered(in, GW_WORD_BITS))
        return 0;
    const gw_word open = gw_match(in->at, '.');
    const gw_word plain = open | gw_match(in->at, wall) | gw_match(in->at, other_wall);
    const gw_word wanted = gw_through((gw_index)(end - column - 1));
    const gw_word taken = gw_slide_right(plain & GW_FIRST_CELL, plain & wanted);
    *word |= (gw_word)((open & taken) << column);
    const uint8_t count = (uint8_t)gw_count(taken);
    in->at += count;
    return count;
}
#else
#define gw_take_plain_cells(in, wall, other_wall, column, end, word) 0
#endif

#endif
