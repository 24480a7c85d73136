/* A first-in, first-out queue of fixed size, over the caller's array. Each call takes constant
 * time. It is not safe to share between an interrupt and the main loop. */
#ifndef GW_RING_H
#define GW_RING_H

#include "base.h"

typedef struct {
    gw_index *items_;         /* The caller's array. */
    gw_index head_, tail_;    /* Where the next item is taken from, and put. */
    gw_index count, capacity; /* Read-only. */
    gw_usage usage;           /* Read-only. */
} gw_ring;

GW_BEGIN_

/* Makes an empty ring that uses all `capacity` items; any number will do. With a capacity of 0 or
 * null items, the ring is always full. */
void gw_ring_init(gw_ring *ring, gw_index *items, gw_index capacity);

/* Adds an item at the back. If the ring is full, counts an overflow and returns false. */
bool gw_ring_push(gw_ring *ring, gw_index item);

/* Takes the item at the front. Returns false if there is none. */
bool gw_ring_pop(gw_ring *ring, gw_index *item);

GW_END_

#endif
