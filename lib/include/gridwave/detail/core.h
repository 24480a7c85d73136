/* The private structs and sizes of lib/core. */
#ifndef GW_DETAIL_CORE_H
#define GW_DETAIL_CORE_H

#include "../ring.h"

/* A set of indexes, in a bit for each. See core/set.h. */
typedef struct {
    gw_word *words; /* The levels of the tree, from the root to the leaves. */
    gw_index last;  /* The largest item that it can hold. */
    uint8_t top;    /* An item, shifted right by this, is its bit in the root. */
} gw_set_;

#define GW_SET_WORDS_(items) \
    ((items) / GW_WORD_BITS + (items) / (GW_WORD_BITS * GW_WORD_BITS / 2) + 3)

/* The indexes that a search still has to visit. See core/worklist.h. */
typedef struct {
    gw_ring ring;
    gw_set_ spill; /* What the ring had no room for. */
} gw_worklist_;

/* The same for a search that goes in rounds, each of which lists the work of the next. */
typedef struct {
    gw_worklist_ next; /* Its ring begins with what is left of this round. */
    gw_index ring_due; /* How many entries that is. */
    gw_set_ spill_due; /* The rest of this round. */
} gw_rounds_;

#define GW_RING_BYTES_(ring) (GW_U32_(ring) * GW_U32_(sizeof(gw_index)))

#endif
