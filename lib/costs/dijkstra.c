#include "dijkstra.h"

/* ---- Single cells ---- */

GW_HOT bool is_on_map(const gw_dijkstra_ *engine, gw_place place)
{
    return gw_place_x(place) < engine->map.width && gw_place_y(place) < engine->map.height;
}

/* The word of a grid's lowest plane that holds a cell. */
GW_HOT const gw_word *word_of(const gw_dijkstra_ *engine, gw_place place, const gw_grid *grid)
{
    return grid->words_ + 1 +
           (gw_place_x(place) / GW_WORD_BITS * engine->queue.pitch + gw_place_y(place));
}

/* The loop over the planes is written out, as the search runs it for every cell. */
GW_HOT uint_fast8_t value_in(const gw_dijkstra_ *engine, gw_place place, const gw_grid *grid)
{
    const gw_word *word = word_of(engine, place, grid);
    const gw_word cell = gw_bit(gw_place_x(place));
    uint_fast8_t value = (*word & cell) != 0 ? 1 : 0;
    if (grid->bits == 1)
        return value;
    if (*(word += engine->queue.words) & cell)
        value += 2;
    if (grid->bits == 2)
        return value;
    if (*(word += engine->queue.words) & cell)
        value += 4;
    if (grid->bits == 4 && (word[engine->queue.words] & cell))
        value += 8;
    return value;
}

uint_fast8_t gw_dijkstra_value(const gw_dijkstra_ *engine, gw_place place, const gw_grid *grid)
{
    return is_on_map(engine, place) ? value_in(engine, place, grid) : GW_WALL;
}

GW_HOT uint_fast8_t map_value(const gw_dijkstra_ *engine, gw_place place)
{
    return gw_dijkstra_value(engine, place, &engine->map);
}

gw_status gw_dijkstra_check_open(const gw_dijkstra_ *engine, gw_place place)
{
    if (map_value(engine, place) != GW_WALL)
        return GW_RUNNING;
    return is_on_map(engine, place) ? GW_BLOCKED : GW_OUTSIDE;
}

uint32_t gw_dijkstra_cost(const gw_dijkstra_ *engine, gw_place place)
{
    if (!is_on_map(engine, place))
        return GW_NO_COST;
    const uint32_t cost = gw_number(engine->costs, gw_dijkstra_index(engine, place), engine->wide);
    return cost == GW_COSTS_NONE16 && !engine->wide ? GW_NO_COST : cost;
}

void gw_dijkstra_set_cost(gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    gw_set_number(engine->costs, gw_dijkstra_index(engine, place), engine->wide, cost);
}

/* A cost that is within the limit, after a move. It cannot wrap. */
GW_HOT uint32_t cost_after(const gw_dijkstra_ *engine, uint32_t cost, uint32_t move)
{
    GW_ASSERT(cost <= engine->limit);
    return move > engine->limit - cost ? engine->too_dear : cost + move;
}

uint32_t gw_dijkstra_via(const gw_dijkstra_ *engine, gw_place place, uint8_t heading, uint32_t rest,
                         uint32_t most)
{
    const gw_offset *const move = &gw_offsets[heading];
    const uint_fast8_t entered = map_value(engine, gw_place_toward(place, heading));
    if (entered == GW_WALL)
        return GW_NO_COST;
    const uint_fast8_t value = engine->outward ? map_value(engine, place) : entered;
    const uint32_t cost = cost_after(engine, rest, value * gw_dijkstra_price(engine, heading));
    if (cost > most)
        return GW_NO_COST;
    if (!gw_is_diagonal(heading))
        return cost;
    const bool across = map_value(engine, gw_place_by(place, move->dx, 0)) == GW_WALL;
    const bool along = map_value(engine, gw_place_by(place, 0, move->dy)) == GW_WALL;
    return across + along <= engine->corner_walls ? cost : GW_NO_COST;
}

/* ---- Expanding a cell ----
 *
 * A neighbour's number is read first, and the map only if the move would lower that. The value
 * then waits in the queue with the cell, so most cells are read from the map just once. What takes
 * `wide` is compiled for each width of the array. */

GW_HOT void *number_along(void *number, ptrdiff_t cells, bool wide)
{
    return wide ? (void *)((uint32_t *)number + cells) : (void *)((uint16_t *)number + cells);
}

GW_HOT uint32_t number_at(void *number, ptrdiff_t cells, bool wide)
{
    return gw_number(number_along(number, cells, wide), 0, wide);
}

/* Gives a neighbour a lower cost, unless it is a wall. */
GW_HOT void lower(gw_dijkstra_ *engine, gw_place place, uint32_t cost, void *number, bool wide)
{
    uint_fast8_t weight = value_in(engine, place, &engine->map);
    if (weight == GW_WALL)
        return;
    if (engine->outward) {
        /* `cost` was a guess. A cell that proves too dear stays just past the limit until its
         * turn, so that may_pass does not take it for a wall. */
        const uint32_t move = (uint32_t)weight * engine->price;
        cost = gw_number(engine->number, 0, wide);
        cost = move <= engine->limit - cost ? cost + move : engine->limit + 1U;
        if (cost >= gw_number(number, 0, wide))
            return;
        weight = engine->guess;
    }
    GW_ASSERT(cost >> engine->shift > engine->queue.now || cost > engine->limit || engine->guided);
    gw_set_number(number, 0, wide, cost);
    const uint32_t key =
        (engine->guided ? gw_guide_total(engine, place, cost) : cost) >> engine->shift;
    gw_queue_put(&engine->queue, place, key, weight, (uint8_t)cost);
}

GW_APART void lower16(gw_dijkstra_ *engine, gw_place place, uint32_t cost, void *number)
{
    lower(engine, place, cost, number, false);
}

GW_APART void lower32(gw_dijkstra_ *engine, gw_place place, uint32_t cost, void *number)
{
    lower(engine, place, cost, number, true);
}

/* Whether the cell in hand may move diagonally to a place. The straight moves came first and cost
 * no more, so a cell beside a diagonal one is a wall if it still has no cost. */
GW_HOT bool may_pass(const gw_dijkstra_ *engine, int_fast8_t dx, void *number, bool wide)
{
    const uint32_t none = wide ? GW_COSTS_NONE32 : GW_COSTS_NONE16;
    const bool across = number_at(engine->number, dx, wide) == none;
    const bool along = number_at(number, -dx, wide) == none;
    return !(across || along) || across + along <= engine->corner_walls;
}

/* Offers a cost to a neighbour, whose row of numbers has `level` in line with the cell in hand. */
GW_UNROLLED void offer_cost(gw_dijkstra_ *engine, gw_place place, uint32_t cost, void *level,
                            int_fast8_t dx, int_fast8_t dy, bool wide)
{
    void *const number = number_along(level, dx, wide);
    if (gw_number(number, 0, wide) > cost &&
        (dx == 0 || dy == 0 || may_pass(engine, dx, number, wide)))
        (wide ? lower32 : lower16)(engine, gw_place_by(place, dx, dy), cost, number);
}

GW_UNROLLED uint32_t cost_at_price(gw_dijkstra_ *engine, uint16_t price, uint32_t weight, bool wide)
{
    engine->price = price;
    return cost_after(engine, gw_number(engine->number, 0, wide), weight * price);
}

/* For a cell on the edge of the map. */
GW_HOT void expand_with_care(gw_dijkstra_ *engine, gw_place place, uint32_t weight, bool wide)
{
    for (uint8_t heading = 0; heading < gw_dijkstra_headings(engine); heading++) {
        const gw_offset *const move = &gw_offsets[heading];
        if (is_on_map(engine, gw_place_by(place, move->dx, move->dy)))
            offer_cost(
                engine, place,
                cost_at_price(engine, (uint16_t)gw_dijkstra_price(engine, heading), weight, wide),
                number_along(engine->number, move->dy * (ptrdiff_t)engine->map.width, wide),
                move->dx, move->dy, wide);
    }
}

GW_HOT void expand(gw_dijkstra_ *engine, gw_place place, uint32_t weight, void *number, bool wide)
{
    engine->number = number;
    if (gw_place_x(place - 1U) >= engine->inner_width ||
        gw_place_y(place - GW_PLACE_ROW) >= engine->inner_height) {
        expand_with_care(engine, place, weight, wide);
        return;
    }
    uint32_t cost = cost_at_price(engine, engine->straight, weight, wide);
    offer_cost(engine, place, cost, number, 1, 0, wide);
    offer_cost(engine, place, cost, number, -1, 0, wide);
    void *const below = number_along(number, (ptrdiff_t)engine->map.width, wide);
    offer_cost(engine, place, cost, below, 0, 1, wide);
    void *const above = number_along(number, -(ptrdiff_t)engine->map.width, wide);
    offer_cost(engine, place, cost, above, 0, -1, wide);
    if (engine->diagonal == 0)
        return;
    cost = cost_at_price(engine, engine->diagonal, weight, wide);
    offer_cost(engine, place, cost, above, 1, -1, wide);
    offer_cost(engine, place, cost, above, -1, -1, wide);
    offer_cost(engine, place, cost, below, 1, 1, wide);
    offer_cost(engine, place, cost, below, -1, 1, wide);
}

/* ---- The search ---- */

enum { GREATEST_VALUE = 15 };

void gw_dijkstra_ask(gw_dijkstra_ *engine, const gw_costs_query *query, uint32_t limit)
{
    _Static_assert(GW_CORNERS_BOTH == 0 && GW_CORNERS_ANY == 2, "a rule is the walls it allows");
    const uint32_t most = engine->wide ? GW_COSTS_MAX32 : GW_COSTS_MAX16;
    const bool limited = limit <= most;
    engine->straight = query->straight;
    engine->diagonal = query->diagonal;
    engine->corner_walls = (uint8_t)query->corners;
    /* Where every cell has one value, both directions cost the same. */
    engine->outward = query->outward && engine->map.bits != 1;
    engine->guess =
        !limited && query->diagonal == 0 && !query->route_only ? GREATEST_VALUE : GW_SAFE_GUESS;
    engine->target = query->target;
    engine->target_mask = query->target_mask;
    engine->limit = limited ? limit : most;
    engine->too_dear = limited ? GW_NO_COST : most + 1U;
    engine->overflowed = false;
    engine->inner_width = (uint16_t)(GW_GREATER_(engine->map.width, 2) - 2);
    engine->inner_height = (uint16_t)(GW_GREATER_(engine->map.height, 2) - 2);
    engine->guided = false;
    engine->guide.ceiling = engine->guide.last_key = UINT32_MAX;
    engine->found_cost = GW_NO_COST;
    engine->shift = 0;
    while (engine->straight >> engine->shift > 1)
        engine->shift++;
}

GW_HOT uint_fast8_t weight_of(const gw_dijkstra_ *engine, gw_place place)
{
    return engine->outward ? engine->guess : map_value(engine, place);
}

void gw_dijkstra_requeue(gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    gw_dijkstra_set_cost(engine, place, cost);
    if (cost != GW_NO_COST)
        gw_queue_put(&engine->queue, place, cost >> engine->shift, weight_of(engine, place),
                     (uint8_t)cost);
}

GW_UNROLLED void add_to_box(gw_dijkstra_ *engine, gw_place place)
{
    gw_range_add(&engine->box.min.x, &engine->box.max.x, gw_place_x(place));
    gw_range_add(&engine->box.min.y, &engine->box.max.y, gw_place_y(place));
}

static uint32_t total_of(const gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    return engine->guided ? gw_guide_total(engine, place, cost) : cost;
}

uint32_t gw_dijkstra_exact_cost(const gw_dijkstra_ *engine, gw_place place)
{
    const uint32_t cost = gw_dijkstra_cost(engine, place);
    const uint32_t total = total_of(engine, place, cost);
    return total < engine->guide.ceiling || total == engine->found_cost ? cost : GW_NO_COST;
}

void gw_dijkstra_seed(gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    if (cost != 0)
        engine->guess = GW_SAFE_GUESS;
    cost = cost_after(engine, 0, cost);
    if (cost >= gw_dijkstra_cost(engine, place))
        return;
    gw_dijkstra_set_cost(engine, place, cost);
    gw_queue_spill(&engine->queue, place, total_of(engine, place, cost) >> engine->shift);
    if (engine->guided) /* Its turn may never come. */
        add_to_box(engine, place);
}

static bool is_target(const gw_dijkstra_ *engine, gw_place place)
{
    const gw_grid *const mask = engine->target_mask;
    return (engine->target != NULL && gw_place_of(engine->target) == place) ||
           (mask != NULL && gw_dijkstra_value(engine, place, mask) != 0);
}

static void note_target(gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    if (cost > engine->found_cost || (cost == engine->found_cost && place > engine->found))
        return;
    engine->found = place;
    engine->found_cost = cost;
    /* The whole of this key is settled, so that the result does not depend on the order. */
    const uint32_t last_of_key = ((engine->queue.now + 1U) << engine->shift) - 1U;
    if (last_of_key < engine->limit)
        engine->limit = last_of_key;
    engine->too_dear = GW_NO_COST;
    engine->overflowed = false;
}

/* All that the inner loop leaves out, for any cell. True if it is to be expanded.
 */
GW_APART bool admit_cell(gw_dijkstra_ *engine, gw_place place, uint32_t cost, bool spilled)
{
    if (cost >> engine->shift != engine->queue.now) {
        if (cost >> engine->shift > engine->queue.now &&
            gw_dijkstra_cost(engine, place) != GW_NO_COST)
            gw_queue_spill(&engine->queue, place, cost >> engine->shift);
        return false;
    }
    if (engine->queue.now < engine->watch_from)
        return true;
    if (cost > engine->limit) {
        if (cost == engine->too_dear && cost != GW_NO_COST)
            engine->overflowed = true;
        gw_dijkstra_set_cost(engine, place, GW_NO_COST);
        return false;
    }
    if (engine->vet != NULL && !engine->vet(engine->vet_context, place, cost, spilled))
        return false;
    add_to_box(engine, place);
    if (is_target(engine, place))
        note_target(engine, place, cost);
    return true;
}

/* The same for A*. */
GW_APART bool admit_guided(gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    const uint32_t total = gw_guide_total(engine, place, cost);
    if (total >> engine->shift != engine->queue.now) {
        if (total >> engine->shift > engine->queue.now)
            gw_queue_spill(&engine->queue, place, total >> engine->shift);
        return false;
    }
    if (total >= engine->guide.ceiling) {
        engine->overflowed = engine->guide.ceiling == GW_LAST_TOTAL;
        return false;
    }
    if (total != cost)
        return true;
    engine->found = place;
    engine->found_cost = cost;
    gw_guide_set_ceiling(engine, cost);
    engine->overflowed = false;
    return false;
}

/* Whether a cell from the queue is to be expanded. `entry` is null if it was spilled. */
GW_HOT bool is_due_now(gw_dijkstra_ *engine, gw_place place, uint32_t cost,
                       const gw_costs_entry_ *entry)
{
    const bool usual = entry != NULL && engine->queue.now < engine->watch_from;
    if (usual && (uint8_t)cost != entry->cost_tag)
        return false; /* It has been lowered since, and has had its turn. */
    if (engine->guided)
        return (usual && place != engine->guide.target) || admit_guided(engine, place, cost);
    return usual || admit_cell(engine, place, cost, entry == NULL);
}

GW_HOT bool settle(gw_dijkstra_ *engine, gw_index *budget, bool wide)
{
    while (*budget != 0) {
        --*budget;
        const gw_costs_entry_ *const entry = gw_queue_take_entry(&engine->queue);
        if (entry == NULL) {
            const gw_taken taken = gw_queue_take_spilled(&engine->queue);
            if (taken == GW_QUEUE_EMPTY || engine->queue.now > engine->guide.last_key)
                return true;
            if (taken == GW_TOOK_NOTHING)
                continue;
        }
        const gw_place place = entry != NULL ? entry->place : engine->queue.spilled;
        void *const number =
            number_along(engine->costs, (ptrdiff_t)gw_dijkstra_index(engine, place), wide);
        if (is_due_now(engine, place, gw_number(number, 0, wide), entry))
            expand(engine, place, entry != NULL ? entry->weight : weight_of(engine, place), number,
                   wide);
    }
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
