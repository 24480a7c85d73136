/* The parts of Dijkstra's search that keep its memory: the layout, clearing and spilled cells.
 *
 * The tree is laid out like a heap, with the children of node n from 4n + 1. */
#include "../core/workspace.h"
#include "dijkstra.h"

bool gw_dijkstra_lay_out(gw_dijkstra_ *engine, const gw_grid *map, void *costs, bool wide,
                         void *workspace, size_t size)
{
    const gw_index words = gw_plane_words(map);
    const uint32_t entries_at = GW_DIJKSTRA_BYTES_(words);
    if (!gw_memory_holds(workspace, size, entries_at + GW_RING_MIN * sizeof(gw_dijkstra_entry_)))
        return false;
    const size_t capacity = (size - (size_t)entries_at) / sizeof(gw_dijkstra_entry_);
    engine->map = *map;
    engine->pitch = gw_pitch(map);
    engine->plane_words = words;
    engine->costs = costs;
    engine->wide = wide;
    engine->marks = workspace;
    engine->tree = (void *)((uint8_t *)workspace + GW_WORDS_BYTES_(words));
    engine->first_leaf = GW_DIJKSTRA_INNER_NODES_(words);
    engine->entries = (void *)((uint8_t *)workspace + entries_at);
    engine->capacity = capacity < GW_INDEX_MAX ? (gw_index)capacity : GW_INDEX_MAX;
    return true;
}

static void box_the_map(gw_dijkstra_ *engine)
{
    engine->box = (gw_dijkstra_box_){0, 0, (uint16_t)(engine->map.width - 1U),
                                     (uint16_t)(engine->map.height - 1U)};
}

void gw_dijkstra_begin(gw_dijkstra_ *engine, const gw_costs_query *query, uint32_t limit, bool tidy)
{
    const uint32_t none = gw_dijkstra_none(engine);
    const uint32_t most = engine->wide ? GW_COSTS_MAX32 : GW_COSTS_MAX16;
    engine->limit = limit > most ? most : limit;
    engine->beyond = limit > most ? most + 1U : none;
    engine->straight = query->straight;
    engine->diagonal = query->diagonal;
    engine->corners = (uint8_t)query->corners;
    /* Where every cell has one value, both ways cost the same. */
    engine->outward = query->outward && engine->map.bits != 1;
    engine->target = query->target;
    engine->target_mask = query->target_mask;
    engine->overflowed = false;
    engine->found_cost = GW_COSTS_NONE32;
    for (engine->shift = 0; engine->straight >> engine->shift != 1;)
        engine->shift++;
    if (!tidy) {
        engine->uncleared = (gw_index)(engine->first_leaf + engine->plane_words + 3U);
        engine->due = 0;
        box_the_map(engine);
        for (uint_fast8_t bucket = 0; bucket < GW_BUCKETS_; bucket++)
            engine->buckets[bucket] = NULL;
    }
    engine->free = NULL;
    engine->usage.ring_peak = 0;
    engine->usage.ring_overflows = 0;
    engine->cleared = 0;
    gw_dijkstra_rewind(engine, NULL);
}

void gw_dijkstra_rewind(gw_dijkstra_ *engine, gw_dijkstra_hook_ *hook)
{
    const bool watched = hook != NULL || gw_dijkstra_has_target(engine) ||
                         engine->beyond == gw_dijkstra_none(engine);
    engine->watch_from = watched ? 0 : engine->beyond;
    engine->hook = hook;
    engine->now = 0;
}

static void clear_cells(const gw_dijkstra_ *engine, gw_index first, gw_index count)
{
    if (engine->wide) {
        for (uint32_t *const cells = (uint32_t *)engine->costs + first; count != 0;)
            cells[--count] = GW_COSTS_NONE32;
        return;
    }
    uint16_t *cell = (uint16_t *)engine->costs + first;
    for (; count % 4 != 0; count--)
        *cell++ = GW_COSTS_NONE16;
    for (const uint16_t *const end = cell + count; cell != end; cell += 4)
        cell[0] = cell[1] = cell[2] = cell[3] = GW_COSTS_NONE16;
}

/* The box loses its top row as each is cleared. */
bool gw_dijkstra_clear(gw_dijkstra_ *engine)
{
    gw_dijkstra_box_ *const box = &engine->box;
    gw_index count = GW_CLEARED_AT_ONCE;
    if (engine->uncleared != 0) {
        gw_index node = engine->uncleared;
        do
            engine->tree[--node] = GW_NO_KEY;
        while (node % count != 0);
        engine->uncleared = node;
    } else if (box->top <= box->bottom) {
        const gw_index x = (gw_index)(box->left + engine->cleared);
        const gw_index first = (gw_index)((gw_index)box->top * engine->map.width + x);
        engine->cleared += count;
        if (box->right - x < count) {
            count = (gw_index)(box->right - x + 1U);
            engine->cleared = 0;
            box->top++;
        }
        clear_cells(engine, first, count);
    } else {
        /* A search that is watched grows its box from nothing. */
        *box = (gw_dijkstra_box_){UINT16_MAX, UINT16_MAX, 0, 0};
        if (engine->watch_from != 0)
            box_the_map(engine);
        return true;
    }
    return false;
}

void gw_dijkstra_seed(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    const gw_index index = gw_dijkstra_index(engine, place);
    cost = gw_dijkstra_sum(engine, 0, cost);
    if (cost < gw_number(engine->costs, index, engine->wide)) {
        gw_set_number(engine->costs, index, engine->wide, cost);
        gw_dijkstra_spill(engine, place, cost);
    }
}

void gw_dijkstra_erase(gw_dijkstra_ *engine, uint32_t place)
{
    gw_set_number(engine->costs, gw_dijkstra_index(engine, place), engine->wide, GW_COSTS_NONE32);
}

void gw_dijkstra_spill(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    const uint32_t key = cost >> engine->shift;
    GW_ASSERT(key >= engine->now);
    const gw_index word = gw_dijkstra_word(engine, place);
    uint32_t *const tree = engine->tree;
    gw_index node = (gw_index)(engine->first_leaf + word);
    gw_word marks = gw_bit(gw_place_x(place));
    if (tree[node] != GW_NO_KEY)
        marks |= engine->marks[word];
    engine->marks[word] = marks;
    while (key < tree[node]) {
        tree[node] = key;
        if (node == 0)
            break;
        node = (gw_index)(node - 1U) / 4;
    }
}

/* Words are mostly recovered in order, so this seldom divides. */
static uint32_t place_of_word(gw_dijkstra_ *engine, gw_index word)
{
    if ((gw_index)(word - engine->strip_top) >= engine->pitch) {
        const gw_index strip = word / engine->pitch;
        engine->strip_top = (gw_index)(strip * engine->pitch);
        engine->strip_x = (gw_index)(strip * GW_WORD_BITS);
    }
    return (gw_index)(word - engine->strip_top - 1U) * GW_PLACE_ROW + engine->strip_x;
}

/* Moves a word's marked cells that have the present key to `due`. Gives the least key left. */
GW_APART uint32_t take_due_cells(gw_dijkstra_ *engine, gw_index word)
{
    engine->due_place = place_of_word(engine, word);
    const gw_index first = gw_dijkstra_index(engine, engine->due_place);
    uint32_t least = GW_NO_KEY;
    for (gw_word left = engine->marks[word]; left != 0; left = gw_drop_first(left)) {
        const gw_index column = gw_first(left);
        const uint32_t key =
            gw_number(engine->costs, (gw_index)(first + column), engine->wide) >> engine->shift;
        if (key > engine->now) {
            least = key < least ? key : least;
            continue;
        }
        engine->marks[word] ^= gw_bit(column);
        if (key == engine->now)
            engine->due |= gw_bit(column);
    }
    return least;
}

/* Goes down to a leaf that has the present key, and back up only as far as there is another. */
static void recover_word(gw_dijkstra_ *engine)
{
    uint32_t *const tree = engine->tree;
    const uint32_t now = engine->now;
    gw_index node = tree[engine->cursor] == now ? engine->cursor : 0;
    while (node < engine->first_leaf) {
        node = (gw_index)(node * 4U);
        while (tree[++node] != now) {
        }
    }
    uint32_t least = take_due_cells(engine, (gw_index)(node - engine->first_leaf));
    do {
        tree[node] = least;
        if (node == 0)
            break;
        node = (gw_index)(node - 1U) / 4;
        const uint32_t *const children = tree + node * 4U + 1;
        least = children[0] < children[1] ? children[0] : children[1];
        least = children[2] < least ? children[2] : least;
        least = children[3] < least ? children[3] : least;
    } while (least != now);
    engine->cursor = node;
}

gw_dijkstra_progress gw_dijkstra_advance(gw_dijkstra_ *engine)
{
    const uint32_t spilled = engine->tree[0];
    if (engine->due == 0 && spilled == engine->now && spilled != GW_NO_KEY) {
        recover_word(engine);
        if (engine->due == 0)
            return GW_NEXT_KEY;
    }
    if (engine->due != 0) {
        engine->recovered = engine->due_place + gw_first(engine->due);
        engine->due = gw_drop_first(engine->due);
        return GW_RECOVERED;
    }
    const uint32_t last = engine->now + GW_BUCKETS_;
    for (uint32_t key = engine->now; key != spilled && key != last; key++) {
        if (engine->buckets[key % GW_BUCKETS_] != NULL) {
            engine->now = key;
            return GW_NEXT_KEY;
        }
    }
    engine->now = spilled;
    return spilled == GW_NO_KEY ? GW_QUEUE_EMPTY : GW_NEXT_KEY;
}
