/* The state of a seed fill. See engine/fill.h. */
#ifndef GW_DETAIL_FILL_H
#define GW_DETAIL_FILL_H

#include "../grid.h"
#include "worklist.h"

typedef struct {
    bool diagonal;         /* Whether cells that touch at a corner are connected. */
    uint8_t phase;         /* Of gw_fill_region. */
    const gw_word *open;   /* The plane of the cells that may be filled. */
    gw_word *marks;        /* Those that are not yet filled; in the end, those that are. */
    gw_index words, pitch; /* Of each plane. */
    gw_index cursor;       /* How many words the pass in hand has done. */
    gw_word outward;       /* The columns that need fill_outward: a strip's edges, or all. */
    gw_worklist_ work;     /* Words with filled cells whose neighbours are still to be looked at. */
} gw_fill_;

#endif
