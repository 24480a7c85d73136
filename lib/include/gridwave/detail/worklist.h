/* The indexes that a search still has to visit. See core/worklist.h. */
#ifndef GW_DETAIL_WORKLIST_H
#define GW_DETAIL_WORKLIST_H

#include "../ring.h"
#include "set.h"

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
