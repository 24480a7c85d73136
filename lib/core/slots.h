/* The ring's work, inline for the inner loops. */
#ifndef GW_CORE_SLOTS_H
#define GW_CORE_SLOTS_H

#include "bits.h"
#include "invariant.h"
#include "workspace.h"

#include <gridwave/ring.h>

GW_HOT gw_index gw_ring_advance(const gw_ring *ring, gw_index *position)
{
    const gw_index slot = *position;
    *position = slot + 1U == ring->capacity ? 0 : (gw_index)(slot + 1U);
    return slot;
}

/* Below the peak, the room is checked in a single comparison. */
GW_HOT bool gw_ring_put(gw_ring *ring, gw_index item)
{
    GW_ASSERT(ring->count <= ring->usage.ring_peak);
    if (ring->count == ring->usage.ring_peak) {
        if (ring->count == ring->capacity) {
            gw_count_overflow(&ring->usage.ring_overflows);
            return false;
        }
        ring->usage.ring_peak++;
    }
    ring->count++;
    ring->items_[gw_ring_advance(ring, &ring->tail_)] = item;
    return true;
}

/* Removes the first entry, which must exist, and gives it. */
GW_HOT gw_index gw_ring_take(gw_ring *ring)
{
    GW_ASSERT(ring->count != 0);
    ring->count--;
    return ring->items_[gw_ring_advance(ring, &ring->head_)];
}

#endif
