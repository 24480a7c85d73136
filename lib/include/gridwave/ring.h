/* A first-in, first-out queue of fixed size, over the caller's array. Each call takes constant
 * time. It is not safe to share between an interrupt and the main loop. */
#ifndef GW_RING_H
#define GW_RING_H

#include "base.h"

typedef struct {
    gw_index *items_;
    gw_index head_, tail_;
    gw_index count, capacity; /* Read-only. */
    gw_usage usage;           /* Read-only. */
} gw_ring;

/* Private: a ring, and sets that take what it cannot hold. See core/agenda.h. */
typedef struct {
    gw_ring ring;
    gw_word *sets;
    gw_index nodes, first_leaf, uncleared;
} gw_agenda_;

#define GW_SET_WORDS_(items) \
    ((items) / GW_WORD_BITS + (items) / (GW_WORD_BITS * GW_WORD_BITS / 2) + 3)
#define GW_RING_BYTES_(ring) ((uint32_t)(ring) * (uint32_t)sizeof(gw_index))

#define gw_ring_init GW_LINK_(gw_ring_init)
#define gw_ring_push GW_LINK_(gw_ring_push)
#define gw_ring_pop GW_LINK_(gw_ring_pop)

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
