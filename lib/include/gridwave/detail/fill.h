/* The state of a seed fill. See engine/fill.h. */
#ifndef GW_DETAIL_FILL_H
#define GW_DETAIL_FILL_H

#include "../grid.h"
#include "worklist.h"

typedef struct {
    gw_worklist_ work;     /* Words with filled cells whose neighbours are still to be looked at. */
    const gw_word *open;   /* The plane of the cells that may be filled. */
    gw_word *marks;        /* Those that are not yet filled; in the end, those that are. */
    gw_index words, pitch; /* Of each plane. */
    gw_index cursor;       /* How many words the pass in hand has done. */
    gw_word outward;       /* The cells with a neighbour outside their own strip or column. */
    bool diagonal;         /* Whether cells that touch at a corner are connected. */
    uint8_t phase;         /* Of gw_fill_region. */
} gw_fill_;

#endif
