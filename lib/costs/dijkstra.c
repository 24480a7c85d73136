/* The inner loop of Dijkstra's search, which is compiled once for each width of the array, and
 * what it and others read of single cells. */
#include "dijkstra.h"

/* Unrolled, as the inner loop reads a value for each cell that it lowers. */
GW_HOT gw_index value_in(const gw_dijkstra_ *engine, uint32_t place, const gw_grid *grid)
{
    const gw_word *word = grid->words_ + gw_dijkstra_word(engine, place);
    const gw_word cell = gw_bit(gw_place_x(place));
    gw_index value = 0;
    if (word[1] & cell)
        value = 1;
    if (grid->bits > 1) {
        if ((word += engine->plane_words)[1] & cell)
            value += 2;
        if (grid->bits > 2) {
            if ((word += engine->plane_words)[1] & cell)
                value += 4;
            if (grid->bits > 3 && (word + engine->plane_words)[1] & cell)
                value += 8;
        }
    }
    return value;
}

gw_index gw_dijkstra_value_in(const gw_dijkstra_ *engine, uint32_t place, const gw_grid *grid)
{
    return value_in(engine, place, grid);
}

GW_HOT bool is_inside(const gw_dijkstra_ *engine, uint32_t place)
{
    return gw_place_x(place) < engine->map.width && gw_place_y(place) < engine->map.height;
}

gw_status gw_dijkstra_check_open(const gw_dijkstra_ *engine, uint32_t place)
{
    if (!is_inside(engine, place))
        return GW_OUTSIDE;
    return gw_dijkstra_value(engine, place) == GW_WALL ? GW_BLOCKED : GW_RUNNING;
}

uint32_t gw_dijkstra_cost(const gw_dijkstra_ *engine, uint32_t place)
{
    if (!is_inside(engine, place))
        return engine->none;
    return gw_number(engine->costs, gw_dijkstra_index(engine, place), gw_dijkstra_wide(engine));
}

void gw_dijkstra_set_cost(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    gw_set_number(engine->costs, gw_dijkstra_index(engine, place), gw_dijkstra_wide(engine), cost);
}

uint32_t gw_dijkstra_via(const gw_dijkstra_ *engine, uint32_t place, uint32_t step, uint32_t rest,
                         uint32_t most)
{
    const uint32_t next = place + step;
    const uint32_t across = (uint16_t)(place ^ next);
    const bool diagonal = gw_step_is_diagonal(step);
    gw_index value = gw_dijkstra_value(engine, next);
    if (value == GW_WALL)
        return engine->none;
    if (engine->outward)
        value = gw_dijkstra_value(engine, place);
    const uint32_t cost = gw_dijkstra_sum(
        engine, rest, (uint32_t)value * (diagonal ? engine->diagonal : engine->straight));
    if (cost > most || (diagonal && (gw_dijkstra_value(engine, place ^ across) == GW_WALL) +
                                            (gw_dijkstra_value(engine, next ^ across) == GW_WALL) >
                                        engine->corners))
        return engine->none;
    return cost;
}

static bool is_target(const gw_dijkstra_ *engine, uint32_t place)
{
    const gw_grid *const mask = engine->target_mask;
    return (engine->target != NULL && gw_place(engine->target) == place) ||
           (mask != NULL && gw_dijkstra_value_in(engine, place, mask) != 0);
}

static void note_target(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    if (cost > engine->found_cost ||
        (cost == engine->found_cost && place > gw_place(&engine->found)))
        return;
    engine->found_cost = cost;
    engine->found = gw_place_point(place);
    /* The whole of this key is settled, so that the result does not depend on the order. */
    const uint32_t last_of_key = ((engine->now + 1U) << engine->shift) - 1U;
    if (last_of_key < engine->limit)
        engine->limit = last_of_key;
    engine->beyond = engine->none;
    engine->overflowed = false;
}

/* All that a plain, whole field has no need of. False if the cell is not to be settled. */
static bool watch_cell(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, bool doubted)
{
    if (cost > engine->limit) {
        if (cost == engine->beyond && cost != engine->none)
            engine->overflowed = true;
        gw_dijkstra_set_cost(engine, place, engine->none);
        return false;
    }
    if (engine->hook != NULL && !engine->hook(engine, place, cost, doubted))
        return false;
    const gw_index x = gw_place_x(place);
    const gw_index y = gw_place_y(place);
    if (x < engine->box_min.x)
        engine->box_min.x = (uint16_t)x;
    if (x > engine->box_max.x)
        engine->box_max.x = (uint16_t)x;
    if (y < engine->box_min.y)
        engine->box_min.y = (uint16_t)y;
    if (y > engine->box_max.y)
        engine->box_max.y = (uint16_t)y;
    if (is_target(engine, place))
        note_target(engine, place, cost);
    return gw_dijkstra_sum(engine, cost, engine->straight) != engine->none;
}

GW_HOT void queue_cell(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, gw_index weight)
{
    gw_dijkstra_entry_ *entry = engine->free;
    if (entry != NULL) {
        engine->free = entry->next;
    } else if ((uint8_t *)engine->unused <= engine->last) {
        entry = engine->unused++;
        engine->usage.ring_peak++;
    } else {
        if (engine->usage.ring_overflows != UINT32_MAX)
            engine->usage.ring_overflows++;
        gw_dijkstra_spill(engine, place, cost);
        return;
    }
    entry->place = place;
    entry->weight = (uint8_t)weight;
    gw_dijkstra_entry_ **const bucket = &engine->buckets[(cost >> engine->shift) % GW_BUCKETS_];
    entry->next = *bucket;
    *bucket = entry;
}

GW_HOT gw_index weight_of(const gw_dijkstra_ *engine, uint32_t place)
{
    return engine->outward != 0 ? engine->outward : gw_dijkstra_value(engine, place);
}

void gw_dijkstra_queue(gw_dijkstra_ *engine, uint32_t place, uint32_t cost)
{
    queue_cell(engine, place, cost, weight_of(engine, place));
}

GW_HOT void *number_along(void *cell, ptrdiff_t cells, bool wide)
{
    return wide ? (void *)((uint32_t *)cell + cells) : (void *)((uint16_t *)cell + cells);
}

/* Gives a neighbour a lower cost, unless it is a wall. Going outward, `cost` is only a guess. If
 * the cell proves too dear, it is kept just past the limit until its turn, so that it is not taken
 * for a wall. */
GW_HOT void lower(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *cell, bool wide)
{
    gw_index weight = value_in(engine, place, &engine->map);
    if (weight == GW_WALL)
        return;
    if (engine->outward != 0) {
        const uint32_t move = (uint32_t)weight * engine->price;
        cost = gw_number(engine->cell, 0, wide);
        cost = move <= engine->limit - cost ? cost + move : engine->limit + 1U;
        if (cost >= gw_number(cell, 0, wide))
            return;
        weight = engine->outward;
    }
    GW_ASSERT(cost >> engine->shift > engine->now || cost > engine->limit);
    gw_set_number(cell, 0, wide, cost);
    queue_cell(engine, place, cost, weight);
}

GW_APART void lower16(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *cell)
{
    lower(engine, place, cost, cell, false);
}

GW_APART void lower32(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *cell)
{
    lower(engine, place, cost, cell, true);
}

GW_HOT void offer(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *cell, bool wide)
{
    if (gw_number(cell, 0, wide) > cost)
        (wide ? lower32 : lower16)(engine, place, cost, cell);
}

/* The two diagonal moves to one row, where `side` is the cell between their ends. The straight
 * moves come first and cost no more, so by now a cell beside a diagonal one is a wall if it has no
 * cost. */
GW_HOT void offer_row(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *side, bool wide)
{
    const uint32_t none = wide ? UINT32_MAX : UINT16_MAX;
    gw_index walls_left = engine->corners;
    if (gw_number(side, 0, wide) == none && walls_left-- == 0)
        return;
    if (gw_place_x(place + 1U) != engine->map.width &&
        gw_number(number_along(side, 1, wide), 0, wide) > cost &&
        (walls_left != 0 || gw_number(number_along(engine->cell, 1, wide), 0, wide) != none))
        (wide ? lower32 : lower16)(engine, place + 1U, cost, number_along(side, 1, wide));
    if (gw_place_x(place) != 0 && gw_number(number_along(side, -1, wide), 0, wide) > cost &&
        (walls_left != 0 || gw_number(number_along(engine->cell, -1, wide), 0, wide) != none))
        (wide ? lower32 : lower16)(engine, place - 1U, cost, number_along(side, -1, wide));
}

GW_APART void offer_row16(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *side)
{
    offer_row(engine, place, cost, side, false);
}

GW_APART void offer_row32(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, void *side)
{
    offer_row(engine, place, cost, side, true);
}

GW_HOT void offer_around(gw_dijkstra_ *engine, uint32_t place, gw_index weight, void *cell,
                         bool wide)
{
    engine->cell = cell;
    engine->price = engine->straight;
    uint32_t cost =
        gw_dijkstra_sum(engine, gw_number(cell, 0, wide), (uint32_t)weight * engine->price);
    if (gw_place_x(place + 1U) != engine->map.width)
        offer(engine, place + 1U, cost, number_along(cell, 1, wide), wide);
    if (gw_place_x(place) != 0)
        offer(engine, place - 1U, cost, number_along(cell, -1, wide), wide);
    if (gw_place_y(place) + 1U != engine->map.height)
        offer(engine, place + GW_PLACE_ROW, cost, number_along(cell, engine->map.width, wide),
              wide);
    if (gw_place_y(place) != 0)
        offer(engine, place - GW_PLACE_ROW, cost,
              number_along(cell, -(ptrdiff_t)engine->map.width, wide), wide);
    if (engine->diagonal == 0)
        return;
    engine->price = engine->diagonal;
    cost = gw_dijkstra_sum(engine, gw_number(cell, 0, wide), (uint32_t)weight * engine->price);
    if (gw_place_y(place) != 0)
        (wide ? offer_row32 : offer_row16)(engine, place - GW_PLACE_ROW, cost,
                                           number_along(cell, -(ptrdiff_t)engine->map.width, wide));
    if (gw_place_y(place += GW_PLACE_ROW) != engine->map.height)
        (wide ? offer_row32 : offer_row16)(engine, place, cost,
                                           number_along(cell, engine->map.width, wide));
}

/* Takes a cell that is not plainly to be settled. Gives its weight if it is, or else 0, which is
 * also the weight that a spilled cell comes with. */
GW_APART gw_index attend(gw_dijkstra_ *engine, uint32_t place, uint32_t cost, gw_index weight)
{
    if (cost >> engine->shift > engine->now) {
        gw_dijkstra_spill(engine, place, cost);
        return 0;
    }
    if (cost >= engine->watch_from && !watch_cell(engine, place, cost, weight == 0))
        return 0;
    return weight != 0 ? weight : weight_of(engine, place);
}

GW_HOT bool settle(gw_dijkstra_ *engine, gw_index *budget, bool wide)
{
    while (*budget != 0) {
        --*budget;
        gw_dijkstra_entry_ **const bucket = &engine->buckets[engine->now % GW_BUCKETS_];
        gw_dijkstra_entry_ *const entry = *bucket;
        uint32_t place;
        gw_index weight = 0;
        if (entry != NULL) {
            *bucket = entry->next;
            entry->next = engine->free;
            engine->free = entry;
            place = entry->place;
            weight = entry->weight;
        } else if ((place = gw_dijkstra_advance(engine)) == GW_NEXT_KEY) {
            continue;
        } else if (place == GW_QUEUE_EMPTY) {
            return true;
        }
        void *const cell =
            number_along(engine->costs, (ptrdiff_t)gw_dijkstra_index(engine, place), wide);
        const uint32_t cost = gw_number(cell, 0, wide);
        if (cost >> engine->shift < engine->now)
            continue;
        if (cost >> engine->shift != engine->now || cost >= engine->watch_from || weight == 0)
            weight = attend(engine, place, cost, weight);
        if (weight != 0)
            offer_around(engine, place, weight, cell, wide);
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
