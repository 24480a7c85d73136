/* The work that a search still has to do: a ring, and spill sets for when the ring is full.
 *
 * A set has one bit for each possible item, so it cannot fill. Above those bits stands a tree in
 * which each bit says that a word below it is not empty, so no operation scans the set.
 */
#ifndef GW_CORE_AGENDA_H
#define GW_CORE_AGENDA_H

#include "slots.h"
#include "workspace.h"

#include <gridwave/detail/agenda.h>

#define gw_agenda_init GW_LINK_(gw_agenda_init)
#define gw_spill_add GW_LINK_(gw_spill_add)
#define gw_spill_first GW_LINK_(gw_spill_first)
#define gw_spill_take GW_LINK_(gw_spill_take)

/* Lays out a workspace as `own_words` words for the search, `sets` sets of the items below `items`,
 * and a ring in the rest. The agenda starts as zeros. Gives GW_RUNNING or GW_BAD_MEMORY. */
gw_status gw_agenda_init(gw_agenda_ *agenda, void *workspace, size_t size, gw_index own_words,
                         gw_index items, uint8_t sets);

/* Empties the sets, within the budget. They are of no use until it has given true. */
static inline bool gw_agenda_clear(gw_agenda_ *agenda, gw_index *budget)
{
    return gw_clear_some(agenda->sets, &agenda->uncleared, budget);
}

void gw_spill_add(gw_agenda_ *agenda, uint8_t set, gw_index item);

/* The smallest item of a set that has one. `take` also removes it. */
gw_index gw_spill_first(const gw_agenda_ *agenda, uint8_t set);
gw_index gw_spill_take(gw_agenda_ *agenda, uint8_t set);

static inline gw_word *gw_spill_root(const gw_agenda_ *agenda, uint8_t set)
{
    return agenda->sets + (size_t)set * agenda->nodes;
}

static inline bool gw_spill_any(const gw_agenda_ *agenda, uint8_t set)
{
    return *gw_spill_root(agenda, set) != 0;
}

/* For a search that takes its items in any order. */
GW_HOT void gw_agenda_put(gw_agenda_ *agenda, gw_index item)
{
    if (!(GW_TUNED ? gw_ring_put(&agenda->ring, item) : gw_ring_push(&agenda->ring, item)))
        gw_spill_add(agenda, 0, item);
}

GW_HOT bool gw_agenda_take(gw_agenda_ *agenda, gw_index *item)
{
    if (agenda->ring.count != 0)
        *item = agenda->ring.items_[gw_ring_take_slot(&agenda->ring)];
    else if (gw_spill_any(agenda, 0))
        *item = gw_spill_take(agenda, 0);
    else
        return false;
    return true;
}

#endif
