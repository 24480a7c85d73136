/* The parts of Dijkstra's search that keep its memory: the layout, clearing and spilled cells.
 *
 * The workspace holds the tree, the marks and the entries. The tree is laid out like a heap, with
 * its root at 1 and the children of node n at 2n and 2n + 1. */
#include "../core/workspace.h"
#include "dijkstra.h"

/* A unit of the budget clears this many cells of a row, or nodes. */
enum { CLEARED_AT_ONCE = 64 };

bool gw_dijkstra_lay_out(gw_dijkstra_ *engine, const gw_grid *map, void *workspace, size_t size)
{
    const gw_index words = gw_plane_words(map);
    const uint32_t entries_at = GW_DIJKSTRA_BYTES_(words);
    if (!gw_memory_holds(workspace, size, entries_at + GW_RING_MIN * sizeof(gw_dijkstra_entry_)))
        return false;
    engine->map = *map;
    engine->pitch = gw_pitch(map);
    engine->plane_words = words;
    engine->tree = workspace;
    engine->marks = (void *)(engine->tree + 2 * words);
    engine->unused = (void *)((uint8_t *)workspace + entries_at);
    engine->last = (uint8_t *)workspace + size - sizeof(gw_dijkstra_entry_);
    return true;
}

GW_APART void box_the_map(gw_dijkstra_ *engine)
{
    engine->box_min = (gw_point){0, 0};
    engine->box_max.x = (uint16_t)(engine->map.width - 1U);
    engine->box_max.y = (uint16_t)(engine->map.height - 1U);
}

void gw_dijkstra_begin(gw_dijkstra_ *engine, uint32_t limit, bool tidy)
{
    /* The number between the two stands for a cost that is too large. */
    const uint32_t most = engine->none - 2U;
    engine->limit = limit > most ? most : limit;
    engine->beyond = limit > most ? most + 1U : engine->none;
    if (limit > most && engine->diagonal == 0)
        engine->outward *= GW_GUESS_GREATEST;
    engine->overflowed = false;
    engine->found_cost = engine->none;
    uint_fast8_t shift = 0;
    while (engine->straight >> shift > 1)
        shift++;
    engine->shift = (uint8_t)shift;
    engine->node = 0;
    engine->taken_place = 0;
    engine->taken = 0;
    if (!tidy) {
        engine->node = (gw_index)(2 * engine->plane_words);
        box_the_map(engine);
        for (uint_fast8_t bucket = 0; bucket < GW_BUCKETS_; bucket++)
            engine->buckets[bucket] = NULL;
    }
    engine->free = NULL;
    engine->unused -= engine->usage.ring_peak;
    engine->usage.ring_peak = 0;
    engine->usage.ring_overflows = 0;
    gw_dijkstra_rewind(engine, NULL);
}

static void clear_cells(const gw_dijkstra_ *engine, gw_index first, gw_index count)
{
    if (gw_dijkstra_wide(engine)) {
        for (uint32_t *const cells = (uint32_t *)engine->costs + first; count != 0;)
            cells[--count] = UINT32_MAX;
        return;
    }
    uint16_t *cell = (uint16_t *)engine->costs + first;
    const uint16_t *const end = cell + count;
    for (; count % 4 != 0; count--)
        *cell++ = UINT16_MAX;
    for (; cell != end; cell += 4)
        cell[0] = cell[1] = cell[2] = cell[3] = UINT16_MAX;
}

/* The box loses its top row as each is cleared, and `taken_place` counts along that row. */
bool gw_dijkstra_clear(gw_dijkstra_ *engine)
{
    gw_index count = CLEARED_AT_ONCE;
    if (engine->node != 0) {
        gw_index node = engine->node;
        do
            engine->tree[--node] = GW_NO_KEY;
        while (node % count != 0);
        engine->node = node;
    } else if (engine->box_min.y <= engine->box_max.y) {
        const gw_index x = (gw_index)(engine->box_min.x + engine->taken_place);
        const gw_index first = (gw_index)((gw_index)engine->box_min.y * engine->map.width + x);
        engine->taken_place += count;
        if (engine->box_max.x - x < count) {
            count = (gw_index)(engine->box_max.x - x + 1U);
            engine->taken_place = 0;
            engine->box_min.y++;
        }
        clear_cells(engine, first, count);
    } else {
        /* A search that is watched grows its box from nothing. */
        engine->box_min.x = engine->box_min.y = UINT16_MAX;
        engine->box_max = (gw_point){0, 0};
        if (engine->watch_from != 0)
            box_the_map(engine);
        return true;
    }
    return false;
}

void gw_dijkstra_spill(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    const uint32_t key = cost >> engine->shift;
    GW_ASSERT(key >= engine->now);
    const gw_index word = gw_dijkstra_word(engine, place);
    uint32_t *const tree = engine->tree;
    gw_index node = (gw_index)(engine->plane_words + word);
    gw_word marks = gw_bit(gw_place_x(place));
    if (tree[node] != GW_NO_KEY)
        marks |= engine->marks[word];
    engine->marks[word] = marks;
    for (; key < tree[node] && node != 0; node /= 2)
        tree[node] = key;
}

void gw_dijkstra_seed(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    if (cost != 0)
        gw_dijkstra_guess_safely(engine);
    cost = gw_dijkstra_sum(engine, 0, cost);
    if (cost < gw_dijkstra_cost(engine, place)) {
        gw_dijkstra_set_cost(engine, place, cost);
        gw_dijkstra_spill(engine, place, cost);
    }
}

/* Words are mostly taken in order, so the strip is often the last one's. If not, it is found by
 * long division, which is smaller here than the routine that some CPUs need for `/`. */
static uint32_t place_of_word(const gw_dijkstra_ *engine, gw_index word)
{
    const gw_index pitch = engine->pitch;
    uint32_t strip = gw_place_x(engine->taken_place) / GW_WORD_BITS;
    if (word - strip * pitch >= pitch) {
        strip = 0;
        for (uint32_t bit = (GW_SIDE_MAX + 1UL) / 2 / GW_WORD_BITS; bit != 0; bit /= 2) {
            if ((strip + bit) * pitch <= word)
                strip += bit;
        }
    }
    return (word - strip * pitch) * GW_PLACE_ROW + strip * GW_WORD_BITS;
}

/* Goes down to a leaf that has the present key, and back up only as far as there is another. */
static void take_word(gw_dijkstra_ *engine)
{
    uint32_t *const tree = engine->tree;
    const uint32_t now = engine->now;
    gw_index node = tree[engine->node] == now ? engine->node : 1;
    while (node < engine->plane_words) {
        node = (gw_index)(node * 2U);
        if (tree[node] != now)
            node++;
    }
    const gw_index word = (gw_index)(node - engine->plane_words);
    GW_ASSERT(tree[node] == now);
    GW_ASSERT(engine->marks[word] != 0);
    for (uint32_t least = GW_NO_KEY; least != now; node /= 2) {
        tree[node] = least;
        if (node == 1)
            break;
        if (tree[node ^ 1U] < least)
            least = tree[node ^ 1U];
    }
    engine->node = node;
    engine->taken = engine->marks[word];
    engine->taken_place = place_of_word(engine, word);
}

uint32_t gw_dijkstra_advance(gw_dijkstra_ *engine)
{
    if (engine->taken == 0) {
        const uint32_t spilled = engine->tree[1];
        uint32_t key = engine->now;
        if (key != spilled) {
            /* Another 32 keys would be the same buckets again. */
            while (++key != spilled && engine->buckets[key % GW_BUCKETS_] == NULL) {
                if (key - engine->now == GW_BUCKETS_)
                    key = spilled - 1U;
            }
            engine->now = key;
            return GW_NEXT_KEY;
        }
        if (spilled == GW_NO_KEY)
            return GW_QUEUE_EMPTY;
        take_word(engine);
    }
    const gw_word taken = engine->taken;
    engine->taken = gw_drop_first(taken);
    return engine->taken_place + gw_first(taken);
}
