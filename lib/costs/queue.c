/* The workspace holds the tree, the marks and the entries. The tree is laid out like a heap: its
 * root is node 1, the children of node n are 2n and 2n + 1, and its second half is the leaves. */
#include "queue.h"

#include "../core/workspace.h"
#include "../grid/plane.h"

enum { QUEUE_ROOT = 1, NODES_CLEARED_PER_UNIT = 64 };

/* The key of a part of the tree that has no spilled cell. */
#define NO_KEY UINT32_MAX

bool gw_queue_init(gw_costs_queue_ *queue, const gw_grid *map, void *workspace, size_t size)
{
    const gw_index words = gw_plane_words(map);
    const uint32_t entries_at = GW_COSTS_QUEUE_BYTES_(words);
    if (!gw_memory_holds(workspace, size, entries_at + GW_RING_MIN * GW_COSTS_ROOM_))
        return false;
    queue->words = words;
    queue->pitch = gw_pitch(map);
    queue->uncleared = (gw_index)(2 * words);
    queue->tree = workspace;
    queue->marks = (void *)(queue->tree + 2 * words);
    const uint64_t entries = (size - (size_t)entries_at) / sizeof(gw_costs_entry_);
    queue->entries = (gw_costs_entry_ *)(void *)((uint8_t *)workspace + entries_at) - 1;
    queue->capacity = (uint16_t)(entries < UINT16_MAX ? entries : UINT16_MAX);
    return true;
}

void gw_queue_spill(gw_costs_queue_ *queue, gw_place place, uint32_t key)
{
    GW_ASSERT(key >= queue->now);
    GW_ASSERT(key != NO_KEY);
    const gw_index word =
        (gw_index)(gw_place_x(place) / GW_WORD_BITS * queue->pitch + gw_place_y(place));
    uint32_t *const tree = queue->tree;
    gw_index node = (gw_index)(queue->words + word);
    const gw_word others = tree[node] != NO_KEY ? queue->marks[word] : 0;
    queue->marks[word] = others | gw_bit(gw_place_x(place));
    for (; node != 0 && key < tree[node]; node /= 2)
        tree[node] = key;
}

/* Takes a word that has the least key out of the tree. */
static void take_spilled_word(gw_costs_queue_ *queue)
{
    uint32_t *const tree = queue->tree;
    const uint32_t key = tree[QUEUE_ROOT];
    GW_ASSERT(key != NO_KEY);
    gw_index node = QUEUE_ROOT;
    while (node < queue->words) {
        node = (gw_index)(node * 2U);
        if (tree[node] != key)
            node++;
    }
    GW_ASSERT(tree[node] == key);
    const gw_index word = (gw_index)(node - queue->words);
    const gw_index strip = (gw_index)gw_quotient(word, queue->pitch);
    queue->taken = queue->marks[word];
    queue->taken_place = (word - strip * queue->pitch) * GW_PLACE_ROW + strip * GW_WORD_BITS;
    /* The nodes above change only up to the first that has this key under its other child. */
    for (uint32_t least = NO_KEY; least != key; node /= 2) {
        tree[node] = least;
        if (node == QUEUE_ROOT)
            break;
        const uint32_t sibling = tree[node ^ 1U];
        if (sibling < least)
            least = sibling;
    }
}

bool gw_queue_clear(gw_costs_queue_ *queue)
{
    if (queue->uncleared != 0) {
        gw_index node = queue->uncleared;
        do
            queue->tree[--node] = NO_KEY;
        while (node % NODES_CLEARED_PER_UNIT != 0);
        queue->uncleared = node;
        return false;
    }
    if (queue->tree[QUEUE_ROOT] != NO_KEY) {
        take_spilled_word(queue);
        return false;
    }
    for (uint_fast8_t bucket = 0; bucket < GW_BUCKETS_; bucket++)
        queue->buckets[bucket] = 0;
    queue->taken = 0;
    queue->free = queue->used = 0;
    queue->overflows = 0;
    return true;
}

/* The least key after `now` that may have a cell, or NO_KEY. */
static uint32_t next_key(const gw_costs_queue_ *queue)
{
    const uint32_t spilled = queue->tree[QUEUE_ROOT];
    uint32_t key = queue->now + 1U;
    for (; key != spilled && queue->buckets[key % GW_BUCKETS_] == 0; key++) {
        if (key - queue->now == GW_BUCKETS_)
            return spilled;
    }
    return key;
}

gw_taken gw_queue_take_spilled(gw_costs_queue_ *queue)
{
    GW_ASSERT(queue->buckets[queue->now % GW_BUCKETS_] == 0);
    GW_ASSERT(queue->tree[QUEUE_ROOT] >= queue->now);
    if (queue->taken == 0) {
        if (queue->tree[QUEUE_ROOT] != queue->now) {
            const uint32_t key = next_key(queue);
            if (key == NO_KEY)
                return GW_QUEUE_EMPTY;
            queue->now = key;
            return GW_TOOK_NOTHING;
        }
        take_spilled_word(queue);
    }
    queue->spilled = queue->taken_place + gw_first(queue->taken);
    queue->taken = gw_drop_first(queue->taken);
    return GW_TOOK_SPILLED;
}
