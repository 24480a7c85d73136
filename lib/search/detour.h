/* Fields on a 1-bit map, searched in order of detours.
 *
 * A cell's key is its distance, plus its Manhattan distance from a pivot (guided toward that), or
 * minus it (guided away). Then every move is either free, keeping the key, or adds 2. All the cells
 * of one key are a one-way flood, which runs a word at a time. Unguided, every move adds 2.
 *
 * Two neighbours' keys differ by at most 2, so the key modulo 3 is enough to tell which is nearer
 * to a goal. That is a cell's label, in two bits that stand in adjacent words. Both are set in a
 * cell that is open and not yet reached, and a label is the choice of bits that are cleared.
 */
#ifndef GW_SEARCH_DETOUR_H
#define GW_SEARCH_DETOUR_H

#include "field_parts.h"

#include "../core/plane.h"

enum { GW_UNGUIDED, GW_TOWARD, GW_AWAY };

/* Whether a move up a coordinate is free, from `offset` past the pivot. Negate it to move down. */
GW_HOT bool gw_move_is_free(uint8_t guide, int_fast16_t offset)
{
    return guide == GW_TOWARD ? offset < 0 : guide == GW_AWAY && offset >= 0;
}

/* Turns a label into that of a key 2 higher. Three turns go full circle. */
GW_HOT void gw_label_turn(gw_word clears[2])
{
    const gw_word first = clears[0];
    clears[0] = clears[1];
    clears[1] ^= first;
}

static inline void gw_label_turn_back(gw_word clears[2])
{
    gw_label_turn(clears);
    gw_label_turn(clears);
}

/* The cells of the word at `index` that bear a label. */
static inline gw_word gw_labelled(const gw_field *field, gw_index index, const gw_word clears[2])
{
    const gw_word *const labels = field->by_.detour.labels + 2 * (size_t)index;
    return (labels[0] ^ clears[0]) & (labels[1] ^ clears[1]) & field->map_.words_[index];
}

#endif
