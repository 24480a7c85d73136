#include "slots.h"

void gw_ring_init(gw_ring *ring, gw_index *items, gw_index capacity)
{
    *ring = (gw_ring){0};
    ring->items_ = items;
    ring->capacity = items != NULL ? capacity : 0;
}

bool gw_ring_push(gw_ring *ring, gw_index item)
{
    return gw_ring_put(ring, item);
}

bool gw_ring_pop(gw_ring *ring, gw_index *item)
{
    if (ring->count == 0)
        return false;
    *item = gw_ring_take(ring);
    return true;
}
