/* The indexes that a search still has to visit: a ring, and a set that takes what the ring cannot.
 * So a worklist never fills, but it does not keep the order, and may merge repeats. */
#ifndef GW_CORE_WORKLIST_H
#define GW_CORE_WORKLIST_H

#include "set.h"
#include "slots.h"

#include <gridwave/detail/core.h>

/* Lays out a workspace as `own_words` words for the search, a set of the indexes below `items`, and
 * a ring in the rest. `work` starts as zeros. False if the workspace will not do. */
bool gw_worklist_init(gw_worklist_ *work, void *workspace, size_t size, uint32_t own_words,
                      gw_index items);

void gw_worklist_put(gw_worklist_ *work, gw_index item);

GW_HOT bool gw_worklist_take(gw_worklist_ *work, gw_index *item)
{
    if (work->ring.count != 0)
        *item = gw_ring_take(&work->ring);
    else if (gw_set_any(&work->spill))
        *item = gw_set_take(&work->spill);
    else
        return false;
    return true;
}

/* As gw_worklist_init, with two sets. */
static inline bool gw_rounds_init(gw_rounds_ *rounds, void *workspace, size_t size,
                                  uint32_t own_words, gw_index items)
{
    if (!gw_worklist_init(&rounds->next, workspace, size, own_words + GW_SET_WORDS_(items), items))
        return false;
    gw_set_init(&rounds->spill_due, (gw_word *)workspace + own_words, items);
    return true;
}

/* Once a round is done, makes the next one's work due. False if there is none. */
static inline bool gw_rounds_turn(gw_rounds_ *rounds)
{
    GW_ASSERT(rounds->ring_due == 0);
    GW_ASSERT(!gw_set_any(&rounds->spill_due));
    gw_word *const emptied = rounds->spill_due.words;
    rounds->spill_due.words = rounds->next.spill.words;
    rounds->next.spill.words = emptied;
    rounds->ring_due = rounds->next.ring.count;
    return rounds->ring_due != 0 || gw_set_any(&rounds->spill_due);
}

/* Takes an item of this round, if one is left. If the ring was filled in rising order, it is the
 * smallest. */
GW_HOT bool gw_rounds_take(gw_rounds_ *rounds, gw_index *item)
{
    gw_ring *const ring = &rounds->next.ring;
    if (gw_set_any(&rounds->spill_due) &&
        (rounds->ring_due == 0 || gw_set_first(&rounds->spill_due) < ring->items_[ring->head_])) {
        *item = gw_set_take(&rounds->spill_due);
        return true;
    }
    if (rounds->ring_due == 0)
        return false;
    rounds->ring_due--;
    *item = gw_ring_take(ring);
    return true;
}

#endif
