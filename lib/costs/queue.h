/* A queue of cells by key, after Dial: a circle of buckets holds the keys from `now` on.
 *
 * A cell for which no entry is left, or whose key is beyond them, is *spilled*. It is marked
 * in a plane, under a tree that has the least key of each word. When that key's turn comes, all the
 * word's marked cells are given out, and the caller spills again those that are not yet due.
 *
 * Nothing is removed when a cell's cost changes. The caller drops what it finds stale.
 */
#ifndef GW_COSTS_QUEUE_H
#define GW_COSTS_QUEUE_H

#include "../core/invariant.h"
#include "../core/place.h"
#include "../core/workspace.h"

#include <gridwave/costs.h>

typedef enum { GW_TOOK_NOTHING, GW_TOOK_SPILLED, GW_QUEUE_EMPTY } gw_taken;

/* Gives a zeroed queue its memory, to be cleared. False if the workspace will not do. */
bool gw_queue_init(gw_costs_queue_ *queue, const gw_grid *map, void *workspace, size_t size);

/* Does a unit of the work of emptying the queue. True once it is empty. */
bool gw_queue_clear(gw_costs_queue_ *queue);

void gw_queue_spill(gw_costs_queue_ *queue, gw_place place, uint32_t key);

/* Frees an entry that has never been used. False if there is none. */
GW_HOT bool gw_queue_grow(gw_costs_queue_ *queue)
{
    if (queue->used == queue->capacity) {
        gw_count_overflow(&queue->overflows);
        return false;
    }
    queue->free = ++queue->used;
    queue->entries[queue->used].next = 0;
    return true;
}

GW_UNROLLED void gw_queue_put(gw_costs_queue_ *queue, gw_place place, uint32_t key,
                              uint_fast8_t weight, uint8_t cost_tag)
{
    GW_ASSERT(key >= queue->now);
    if (key - queue->now >= GW_BUCKETS_ || (queue->free == 0 && !gw_queue_grow(queue))) {
        gw_queue_spill(queue, place, key);
        return;
    }
    const uint16_t number = queue->free;
    gw_costs_entry_ *const entry = queue->entries + number;
    entry->place = place;
    entry->weight = (uint8_t)weight;
    entry->cost_tag = cost_tag;
    queue->free = entry->next;
    uint16_t *const bucket = &queue->buckets[key % GW_BUCKETS_];
    entry->next = *bucket;
    *bucket = number;
}

/* Takes an entry of the key `now`, or gives null. It stays valid until the next put. */
GW_HOT const gw_costs_entry_ *gw_queue_take_entry(gw_costs_queue_ *queue)
{
    uint16_t *const bucket = &queue->buckets[queue->now % GW_BUCKETS_];
    const uint16_t number = *bucket;
    if (number == 0)
        return NULL;
    gw_costs_entry_ *const entry = queue->entries + number;
    *bucket = entry->next;
    entry->next = queue->free;
    queue->free = number;
    return entry;
}

/* When there is no such entry: puts a spilled cell in `spilled`, or else moves on to the next key.
 */
gw_taken gw_queue_take_spilled(gw_costs_queue_ *queue);

#endif
