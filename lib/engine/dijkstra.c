/* The inner loop of Dijkstra's search. It is compiled once for each width of the array. */
#include "dijkstra.h"

#define GW_INLINE static inline __attribute__((always_inline))

/* A set of a cell's neighbours has a bit for each cell of the square around it, in reading order.
 */
enum {
    NEAR_UP_LEFT = 0x001,
    NEAR_UP = 0x002,
    NEAR_UP_RIGHT = 0x004,
    NEAR_LEFT = 0x008,
    NEAR_RIGHT = 0x020,
    NEAR_DOWN_LEFT = 0x040,
    NEAR_DOWN = 0x080,
    NEAR_DOWN_RIGHT = 0x100,
    NEAR_TOP_ROW = 0x007,
    NEAR_LEFT_COLUMN = 0x049,
    NEAR_ALL = 0x1FF
};

GW_INLINE uint_fast8_t value_at(const gw_dijkstra_ *engine, uint32_t place)
{
    const gw_word *word = engine->map.words_ + gw_dijkstra_word(engine, place);
    const gw_word cell = gw_bit(gw_place_x(place));
    const gw_index plane = engine->plane_words;
    const uint_fast8_t bits = engine->map.bits;
    uint_fast8_t value = (*word & cell) != 0;
    if (bits > 1) {
        if (*(word += plane) & cell)
            value += 2;
        if (bits > 2) {
            if (*(word += plane) & cell)
                value += 4;
            if (bits > 3 && (word[plane] & cell))
                value += 8;
        }
    }
    return value;
}

uint_fast8_t gw_dijkstra_value(const gw_dijkstra_ *engine, uint32_t place)
{
    return value_at(engine, place);
}

gw_status gw_dijkstra_check_open(const gw_dijkstra_ *engine, const gw_point *point)
{
    if (point->x >= engine->map.width || point->y >= engine->map.height)
        return GW_OUTSIDE;
    return gw_dijkstra_value(engine, gw_place(*point)) == GW_WALL ? GW_BLOCKED : GW_RUNNING;
}

uint32_t gw_dijkstra_cost(const gw_dijkstra_ *engine, uint32_t place)
{
    if (gw_place_x(place) >= engine->map.width || gw_place_y(place) >= engine->map.height)
        return GW_COSTS_NONE32;
    const uint32_t cost = gw_number(engine->costs, gw_dijkstra_index(engine, place), engine->wide);
    return cost == gw_dijkstra_none(engine) ? GW_COSTS_NONE32 : cost;
}

uint32_t gw_dijkstra_via(const gw_dijkstra_ *engine, uint32_t place, uint8_t heading,
                         uint32_t below)
{
    const uint32_t price = heading % 2 != 0 ? engine->diagonal : engine->straight;
    const uint32_t next = gw_place_beside(place, heading);
    const uint32_t rest = price != 0 ? gw_dijkstra_cost(engine, next) : GW_COSTS_NONE32;
    uint_fast8_t value = rest < below ? gw_dijkstra_value(engine, next) : GW_WALL;
    if (value == GW_WALL)
        return GW_COSTS_NONE32;
    if (heading % 2 != 0) {
        const uint32_t across = (uint16_t)(place ^ next);
        const int walls = (gw_dijkstra_value(engine, place ^ across) == GW_WALL) +
                          (gw_dijkstra_value(engine, next ^ across) == GW_WALL);
        if (walls > engine->corners)
            return GW_COSTS_NONE32;
    }
    if (engine->outward)
        value = gw_dijkstra_value(engine, place);
    return gw_dijkstra_sum(engine, rest, value * price);
}

static void note_target(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    if (cost > engine->found_cost || (cost == engine->found_cost && place > engine->found_place))
        return;
    engine->found_cost = cost;
    engine->found_place = place;
    /* The whole of this key is settled, so that the result does not depend on the order. */
    const uint32_t last_of_key = cost | ((UINT32_C(1) << engine->shift) - 1U);
    if (last_of_key < engine->limit)
        engine->limit = last_of_key;
    engine->beyond = gw_dijkstra_none(engine);
    engine->overflowed = false;
}

/* All that a plain, whole field has no need of. False if the cell is not to be settled. */
GW_APART bool watch_cell(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, bool doubted)
{
    if (cost > engine->limit) {
        if (cost == engine->beyond && cost - 1U == engine->limit)
            engine->overflowed = true;
        gw_dijkstra_erase(engine, place);
        return false;
    }
    if (engine->hook != NULL && !engine->hook(engine, place, cost, doubted))
        return false;
    const uint16_t x = (uint16_t)gw_place_x(place);
    const uint16_t y = (uint16_t)gw_place_y(place);
    gw_dijkstra_box_ *const box = &engine->box;
    if (x < box->left)
        box->left = x;
    if (x > box->right)
        box->right = x;
    if (y < box->top)
        box->top = y;
    if (y > box->bottom)
        box->bottom = y;
    if ((engine->target != NULL && gw_place(*engine->target) == place) ||
        (engine->target_mask != NULL && gw_grid_get(engine->target_mask, x, y) != 0))
        note_target(engine, place, cost);
    return true;
}

GW_INLINE void queue_cell(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, uint_fast8_t weight)
{
    const uint32_t key = cost >> engine->shift;
    gw_dijkstra_entry_ *entry = engine->free;
    if (key - engine->now >= GW_BUCKETS_) {
        gw_dijkstra_spill(engine, place, cost);
        return;
    }
    if (entry != NULL) {
        engine->free = entry->next;
    } else if (engine->usage.ring_peak != engine->capacity) {
        entry = engine->entries + engine->usage.ring_peak++;
    } else {
        if (engine->usage.ring_overflows != UINT32_MAX)
            engine->usage.ring_overflows++;
        gw_dijkstra_spill(engine, place, cost);
        return;
    }
    gw_dijkstra_entry_ **const bucket = &engine->buckets[key % GW_BUCKETS_];
    entry->place = place;
    entry->weight = (uint8_t)weight;
    entry->next = *bucket;
    *bucket = entry;
}

/* Gives a cell a lower cost, unless it turns out to be a wall, which gives false. Going outward,
 * `cost` is what the cell would cost if its value were 1. */
GW_INLINE bool lower(gw_dijkstra_ *engine, void *cell, uint32_t place, uint32_t cost, bool wide)
{
    uint_fast8_t weight = 1;
    if (engine->probes) {
        weight = value_at(engine, place);
        if (weight == GW_WALL)
            return false;
        if (engine->outward) {
            if (cost <= engine->limit)
                cost = gw_dijkstra_sum(engine, cost, (weight - 1U) * engine->price);
            if (cost >= gw_number(cell, 0, wide))
                return true;
            weight = 1;
        }
    }
    gw_set_number(cell, 0, wide, cost);
    queue_cell(engine, place, cost, weight);
    return true;
}

GW_APART bool lower16(gw_dijkstra_ *engine, void *cell, uint32_t place, uint32_t cost)
{
    return lower(engine, cell, place, cost, false);
}

GW_APART bool lower32(gw_dijkstra_ *engine, void *cell, uint32_t place, uint32_t cost)
{
    return lower(engine, cell, place, cost, true);
}

/* The neighbours that are open, where three words of a 1-bit map tell that. Elsewhere those that
 * are inside the map, and `lower` probes the few that it is called for. */
GW_INLINE uint_fast16_t neighbours_of(gw_dijkstra_ *engine, uint32_t place)
{
    const gw_index x = gw_place_x(place);
    const gw_index y = gw_place_y(place);
    const gw_index column = (gw_index)(x - 1U) % GW_WORD_BITS;
    if (engine->map.bits == 1 && column < GW_WORD_BITS - 2) {
        const gw_word *const rows = engine->map.words_ + gw_dijkstra_word(engine, place) - 1;
        engine->probes = false;
        return (uint_fast16_t)((rows[0] >> column & NEAR_TOP_ROW) |
                               (rows[1] >> column & NEAR_TOP_ROW) << 3 |
                               (rows[2] >> column & NEAR_TOP_ROW) << 6);
    }
    engine->probes = true;
    uint_fast16_t inside = NEAR_ALL;
    if (x == 0)
        inside -= NEAR_LEFT_COLUMN;
    if (x + 1U == engine->map.width)
        inside &= NEAR_ALL - (NEAR_LEFT_COLUMN << 2);
    if (y == 0)
        inside &= NEAR_ALL - NEAR_TOP_ROW;
    if (y + 1U == engine->map.height)
        inside &= NEAR_ALL - (NEAR_TOP_ROW << 6);
    return inside;
}

/* Takes out the diagonal neighbours that the corner rule forbids. Multiplying spreads a straight
 * neighbour to the corners on either side of it. */
GW_INLINE uint_fast16_t past_corners(const gw_dijkstra_ *engine, uint_fast16_t open)
{
    const uint_fast16_t along = (open & (NEAR_UP | NEAR_DOWN)) * 5U >> 1;
    const uint_fast16_t across = (open & (NEAR_LEFT | NEAR_RIGHT)) * 65U >> 3;
    if (engine->corners == GW_CORNERS_BOTH)
        return open & along & across;
    return engine->corners == GW_CORNERS_ONE ? open & (along | across) : open;
}

/* Offers a cost to one neighbour, if it is in the set. True if it proves to be a wall. */
GW_INLINE bool offer(gw_dijkstra_ *engine, uint_fast16_t is_in_set, void *cell, ptrdiff_t offset,
                     uint32_t place, uint32_t cost, bool wide)
{
    if (!is_in_set)
        return false;
    cell = wide ? (void *)((uint32_t *)cell + offset) : (void *)((uint16_t *)cell + offset);
    return gw_number(cell, 0, wide) > cost &&
           !(wide ? lower32 : lower16)(engine, cell, place, cost);
}

/* A diagonal move costs no less than a straight one. So if there is any to offer, each wall beside
 * it has been found by then. */
GW_INLINE void offer_around(gw_dijkstra_ *engine, void *cell, uint32_t place, uint_fast8_t weight,
                            bool wide)
{
    uint_fast16_t open = neighbours_of(engine, place);
    const ptrdiff_t row = engine->map.width;
    engine->price = engine->straight;
    uint32_t cost = gw_dijkstra_sum(engine, gw_number(cell, 0, wide), weight * engine->price);
    if (offer(engine, open & NEAR_RIGHT, cell, 1, place + 1U, cost, wide))
        open -= NEAR_RIGHT;
    if (offer(engine, open & NEAR_LEFT, cell, -1, place - 1U, cost, wide))
        open -= NEAR_LEFT;
    if (offer(engine, open & NEAR_DOWN, cell, row, place + GW_PLACE_ROW, cost, wide))
        open -= NEAR_DOWN;
    if (offer(engine, open & NEAR_UP, cell, -row, place - GW_PLACE_ROW, cost, wide))
        open -= NEAR_UP;
    if (engine->diagonal == 0)
        return;
    engine->price = engine->diagonal;
    cost = gw_dijkstra_sum(engine, gw_number(cell, 0, wide), weight * engine->price);
    open = past_corners(engine, open);
    offer(engine, open & NEAR_DOWN_RIGHT, cell, row + 1, place + GW_PLACE_ROW + 1U, cost, wide);
    offer(engine, open & NEAR_DOWN_LEFT, cell, row - 1, place + GW_PLACE_ROW - 1U, cost, wide);
    offer(engine, open & NEAR_UP_RIGHT, cell, 1 - row, place - GW_PLACE_ROW + 1U, cost, wide);
    offer(engine, open & NEAR_UP_LEFT, cell, -1 - row, place - GW_PLACE_ROW - 1U, cost, wide);
}

GW_INLINE bool settle(gw_dijkstra_ *engine, gw_index *budget, bool wide)
{
    for (gw_index left = *budget; left != 0; left--) {
        gw_dijkstra_entry_ **const bucket = &engine->buckets[engine->now % GW_BUCKETS_];
        gw_dijkstra_entry_ *const entry = *bucket;
        uint32_t place;
        uint_fast8_t weight;
        if (entry != NULL) {
            *bucket = entry->next;
            entry->next = engine->free;
            engine->free = entry;
            place = entry->place;
            weight = entry->weight;
        } else {
            const gw_dijkstra_progress progress = gw_dijkstra_advance(engine);
            if (progress == GW_NEXT_KEY)
                continue;
            if (progress == GW_QUEUE_EMPTY) {
                *budget = (gw_index)(left - 1U);
                return true;
            }
            place = engine->recovered;
            weight = engine->outward ? 1 : gw_dijkstra_value(engine, place);
        }
        const gw_index index = gw_dijkstra_index(engine, place);
        void *const cell = wide ? (void *)((uint32_t *)engine->costs + index)
                                : (void *)((uint16_t *)engine->costs + index);
        const uint32_t cost = gw_number(cell, 0, wide);
        if (cost >> engine->shift == engine->now &&
            (cost < engine->watch_from || watch_cell(engine, place, cost, entry == NULL)))
            offer_around(engine, cell, place, weight, wide);
    }
    *budget = 0;
    return false;
}

bool gw_dijkstra_settle16(gw_dijkstra_ *engine, gw_index *budget)
{
    return settle(engine, budget, false);
}

bool gw_dijkstra_settle32(gw_dijkstra_ *engine, gw_index *budget)
{
    return settle(engine, budget, true);
}
