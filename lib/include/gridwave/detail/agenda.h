/* A ring, and spill sets that take what it cannot hold. See core/agenda.h. */
#ifndef GW_DETAIL_AGENDA_H
#define GW_DETAIL_AGENDA_H

#include "worklist.h"

typedef struct {
    gw_ring ring;
    gw_word *sets;       /* The spill sets, one after another. */
    gw_index nodes;      /* The words of each set. */
    gw_index first_leaf; /* The position of item 0 in a set's tree. */
    gw_index uncleared;  /* The words of `sets` that are still to be zeroed. */
} gw_agenda_;

#endif
