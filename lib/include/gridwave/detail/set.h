/* A set of indexes, in a bit for each. See core/set.h. */
#ifndef GW_DETAIL_SET_H
#define GW_DETAIL_SET_H

#include "../base.h"

typedef struct {
    gw_word *words; /* The levels of the tree, from the root to the leaves. */
    gw_index last;  /* The largest item that it can hold. */
    uint8_t top;    /* An item, shifted right by this, is its bit in the root. */
} gw_set_;

#define GW_SET_WORDS_(items) \
    ((items) / GW_WORD_BITS + (items) / (GW_WORD_BITS * GW_WORD_BITS / 2) + 3)

#endif
