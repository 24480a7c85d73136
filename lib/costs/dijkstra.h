/* Dijkstra's search over an array of costs, with Dial's buckets for a queue.
 *
 * A cell's key is its cost divided by the largest power of 2 that is no more than the cheapest
 * move. So no cell can lower another of its own key, and they can be settled in any order.
 *
 * There are 32 buckets, used in a circle. A cell that comes up before its turn, or for which there
 * is no entry left, is spilled: it is marked in a plane, under a tree that holds each word's least
 * key. Nothing is removed from either when a cell is lowered. What is stale is dropped when it
 * comes up.
 */
#ifndef GW_COSTS_DIJKSTRA_H
#define GW_COSTS_DIJKSTRA_H

#include "../core/invariant.h"
#include "../grid/plane.h"

#include <gridwave/costs.h>

/* A place is a point in one register: x in the low half and y in the high. A move off the top or
 * left edge gives a place that is outside every grid. */
#define GW_PLACE_ROW UINT32_C(0x10000)

GW_HOT uint32_t gw_place(const gw_point *at)
{
    return at->y * GW_PLACE_ROW + at->x;
}

GW_HOT gw_index gw_place_x(uint32_t place)
{
    return (uint16_t)place;
}

GW_HOT gw_index gw_place_y(uint32_t place)
{
    return (gw_index)(place / GW_PLACE_ROW);
}

GW_HOT gw_point gw_place_point(uint32_t place)
{
    return (gw_point){(uint16_t)place, (uint16_t)gw_place_y(place)};
}

/* A list of the moves, with the straight ones first. The first is in the low 4 bits, as dy + 2 and
 * dx + 1, and the list ends when shifting it leaves 0. */
GW_HOT uint32_t gw_dijkstra_moves(const gw_dijkstra_ *engine)
{
    return engine->diagonal != 0 ? UINT32_C(0x64CE58DA) : 0x58DA;
}

enum { GW_MOVE_BITS = 4 };

/* What the first move of such a list adds to a place. */
GW_HOT uint32_t gw_first_step(uint32_t moves)
{
    return (moves >> 2 & 3) * GW_PLACE_ROW + (moves & 3) - (2 * GW_PLACE_ROW + 1);
}

GW_HOT bool gw_step_is_diagonal(uint32_t step)
{
    return gw_place_x(step) != 0 && gw_place_y(step + 1U) != 0;
}

GW_HOT bool gw_dijkstra_wide(const gw_dijkstra_ *engine)
{
    return engine->none >> 16 != 0;
}

GW_HOT gw_index gw_dijkstra_index(const gw_dijkstra_ *engine, uint32_t place)
{
    return (gw_index)(gw_place_y(place) * engine->map.width + gw_place_x(place));
}

/* Counted from the first row, not from the zero word above it. */
GW_HOT gw_index gw_dijkstra_word(const gw_dijkstra_ *engine, uint32_t place)
{
    return (gw_index)(gw_place_x(place) / GW_WORD_BITS * engine->pitch + gw_place_y(place));
}

/* A number of an array of either width. */
GW_HOT uint32_t gw_number(const void *array, gw_index index, bool wide)
{
    return wide ? ((const uint32_t *)array)[index] : ((const uint16_t *)array)[index];
}

GW_HOT void gw_set_number(void *array, gw_index index, bool wide, uint32_t number)
{
    if (wide)
        ((uint32_t *)array)[index] = number;
    else
        ((uint16_t *)array)[index] = (uint16_t)number;
}

/* The sum of a cost that is within the limit and a move's, or `beyond`. It cannot wrap. */
GW_HOT uint32_t gw_dijkstra_sum(const gw_dijkstra_ *engine, uint32_t cost, uint32_t move)
{
    return move > engine->limit - cost ? engine->beyond : cost + move;
}

static inline bool gw_dijkstra_has_target(const gw_dijkstra_ *engine)
{
    return engine->target != NULL || engine->target_mask != NULL;
}

/* Going outward, a move's cost is not known until the map is read, so a queued cell's weight is a
 * guess at its neighbours' values. The least value is always safe. But with 4 moves from goals that
 * cost 0, a cell's first cost is final, and the greatest value spares reading the map again for
 * each cell that has one. It cannot serve with a limit, which the guess would pass too soon. */
enum { GW_GUESS_LEAST = 1, GW_GUESS_GREATEST = 15 };

GW_HOT void gw_dijkstra_guess_safely(gw_dijkstra_ *engine)
{
    engine->outward &= GW_GUESS_LEAST;
}

/* Goes back to the lowest key, while the queue is empty, and sets the hook or removes it. */
static inline void gw_dijkstra_rewind(gw_dijkstra_ *engine, gw_dijkstra_hook_ *hook)
{
    const bool plain =
        hook == NULL && !gw_dijkstra_has_target(engine) && engine->beyond != engine->none;
    engine->watch_from = plain ? engine->beyond : 0;
    engine->hook = hook;
    engine->now = 0;
}

/* For a hook: makes the rest of the search wipe the cells that are queued, and reach no more. */
static inline void gw_dijkstra_abandon(gw_dijkstra_ *engine)
{
    engine->limit = 0;
    engine->beyond = engine->none;
}

/* The key of a part of the tree that has no spilled cell. */
#define GW_NO_KEY UINT32_MAX

/* Gives a zeroed engine its map and memory. False if the workspace will not do. */
bool gw_dijkstra_lay_out(gw_dijkstra_ *engine, const gw_grid *map, void *workspace, size_t size);

/* These two say what to search for, and come before gw_dijkstra_begin. */
static inline void gw_dijkstra_set_moves(gw_dijkstra_ *engine, uint16_t straight, uint16_t diagonal,
                                         uint8_t corners, bool outward)
{
    engine->straight = straight;
    engine->diagonal = diagonal;
    engine->corners = corners;
    /* Where every cell has one value, both directions cost the same. */
    engine->outward = outward & (engine->map.bits != 1);
}

static inline void gw_dijkstra_set_targets(gw_dijkstra_ *engine, const gw_point *target,
                                           const gw_grid *mask)
{
    engine->target = target;
    engine->target_mask = mask;
}

/* Begins a search. `tidy` says that the last search was run to its end, so that the queue is
 * empty and the box holds all that there is to clear. */
void gw_dijkstra_begin(gw_dijkstra_ *engine, uint32_t limit, bool tidy);

/* Comes next, until it gives true. Each call is a unit of work. */
bool gw_dijkstra_clear(gw_dijkstra_ *engine);

/* Queues a cell that has this cost, whose key has not yet passed. A hook is told to doubt it. */
void gw_dijkstra_spill(gw_dijkstra_ *engine, uint32_t place, uint32_t cost);

/* Settles cells, within the budget. True once the queue is empty. */
bool gw_dijkstra_settle16(gw_dijkstra_ *engine, gw_index *budget);
bool gw_dijkstra_settle32(gw_dijkstra_ *engine, gw_index *budget);

/* For those two, when the bucket of `now` is empty: moves on to the next key, or gives the place of
 * a spilled cell. */
#define GW_NEXT_KEY (UINT32_MAX - 1U)
#define GW_QUEUE_EMPTY UINT32_MAX
uint32_t gw_dijkstra_advance(gw_dijkstra_ *engine);

/* A cell's cost. It is `none` outside the map too. */
uint32_t gw_dijkstra_cost(const gw_dijkstra_ *engine, uint32_t place);
void gw_dijkstra_set_cost(gw_dijkstra_ *engine, uint32_t place, uint32_t cost);

/* The value of a cell inside the map, or inside another grid that has its sides. */
gw_index gw_dijkstra_value_in(const gw_dijkstra_ *engine, uint32_t place, const gw_grid *grid);

GW_HOT gw_index gw_dijkstra_value(const gw_dijkstra_ *engine, uint32_t place)
{
    return gw_dijkstra_value_in(engine, place, &engine->map);
}

/* As gw_check_open. */
gw_status gw_dijkstra_check_open(const gw_dijkstra_ *engine, uint32_t place);

/* An open cell's cost by way of a step to a neighbour that costs `rest`, on the map as it is now.
 * It is `none` if the move is not legal, or if the cost would be more than `most`. */
uint32_t gw_dijkstra_via(const gw_dijkstra_ *engine, uint32_t place, uint32_t step, uint32_t rest,
                         uint32_t most);

/* Queues an open cell whose cost came from a settled neighbour. */
void gw_dijkstra_queue(gw_dijkstra_ *engine, uint32_t place, uint32_t cost);

/* Offers an open cell a cost whose key has not yet passed. */
void gw_dijkstra_seed(gw_dijkstra_ *engine, uint32_t place, uint32_t cost);

#endif
