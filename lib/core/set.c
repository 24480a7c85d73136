/* A level is known by its shift: an item, shifted right by that, is its bit in the level. */
#include "set.h"

#include "bits.h"
#include "invariant.h"

#define SET_LEVEL_SHIFT \
    (GW_WORD_BITS == 8 ? 3U : GW_WORD_BITS == 16 ? 4U : GW_WORD_BITS == 32 ? 5U : 6U)

static inline gw_index set_level_words(const gw_set_ *set, uint_fast8_t shift)
{
    return (gw_index)((gw_index)(set->last >> shift) / GW_WORD_BITS + 1U);
}

void gw_set_init(gw_set_ *set, gw_word *words, gw_index items)
{
    *set = (gw_set_){words, (gw_index)(items - 1U), 0};
    for (gw_index bits = set->last; bits >= GW_WORD_BITS; bits /= GW_WORD_BITS)
        set->top = (uint8_t)(set->top + SET_LEVEL_SHIFT);
    words[0] = 0;
}

bool gw_set_add(const gw_set_ *set, gw_index item)
{
    GW_ASSERT(item <= set->last);
    gw_word *level = set->words;
    bool in_use = true; /* Whether the bit above says that this word holds items. */
    for (uint_fast8_t shift = set->top;; shift = (uint_fast8_t)(shift - SET_LEVEL_SHIFT)) {
        const gw_index place = (gw_index)(item >> shift);
        gw_word *const node = level + place / GW_WORD_BITS;
        const gw_word before = in_use ? *node : 0;
        *node = before | gw_bit(place);
        in_use = (before & gw_bit(place)) != 0;
        if (shift == 0)
            return !in_use;
        level += set_level_words(set, shift);
    }
}

gw_index gw_set_lowest(const gw_set_ *set, bool remove)
{
    gw_word *level = set->words;
    gw_index item = 0;
    uint_fast8_t shift = set->top;
    for (;; shift = (uint_fast8_t)(shift - SET_LEVEL_SHIFT)) {
        GW_ASSERT(level[item] != 0);
        item = (gw_index)(item * GW_WORD_BITS + gw_first(level[item]));
        if (shift == 0)
            break;
        level += set_level_words(set, shift);
    }
    if (!remove)
        return item;
    /* It is the first bit of each word on its way. A word that empties leaves its parent too. */
    for (gw_index place = item;;) {
        place /= GW_WORD_BITS;
        level[place] = gw_drop_first(level[place]);
        if (level[place] != 0 || shift == set->top)
            break;
        shift = (uint_fast8_t)(shift + SET_LEVEL_SHIFT);
        level -= set_level_words(set, shift);
    }
    return item;
}
