/* Dijkstra's search over an array of costs, with Dial's buckets for a queue.
 *
 * A cell's key is its cost divided by the largest power of 2 that is no more than the cheapest
 * move. So no cell can lower another of its own key, and they can be settled in any order.
 *
 * Each of the next 32 keys has a bucket. A cell whose key is further off, or for which there is no
 * entry left, is spilled: it is marked in a plane, under a tree that holds each word's least key.
 * Nothing is removed from either when a cell is lowered. What is stale is dropped when it comes up.
 */
#ifndef GW_ENGINE_DIJKSTRA_H
#define GW_ENGINE_DIJKSTRA_H

#include "../core/invariant.h"
#include "../map/heading.h"
#include "../map/plane.h"

#include <gridwave/costs.h>

/* A place is a point in one register: x in the low half and y in the high. */
#define GW_PLACE_ROW UINT32_C(0x10000)

static inline uint32_t gw_place(gw_point at)
{
    return at.y * GW_PLACE_ROW + at.x;
}

static inline gw_index gw_place_x(uint32_t place)
{
    return (uint16_t)place;
}

static inline gw_index gw_place_y(uint32_t place)
{
    return (gw_index)(place / GW_PLACE_ROW);
}

static inline gw_point gw_place_point(uint32_t place)
{
    return (gw_point){(uint16_t)place, (uint16_t)gw_place_y(place)};
}

/* A move off the top or left edge gives a place that is outside every grid. */
static inline uint32_t gw_place_offset(int32_t dx, int32_t dy)
{
    return (uint32_t)(dy * (int32_t)GW_PLACE_ROW + dx);
}

static inline uint32_t gw_place_beside(uint32_t place, uint8_t heading)
{
    return place + gw_place_offset(gw_dx(heading), gw_dy(heading));
}

static inline gw_index gw_dijkstra_index(const gw_dijkstra_ *engine, uint32_t place)
{
    return (gw_index)(gw_place_y(place) * engine->map.width + gw_place_x(place));
}

static inline gw_index gw_dijkstra_word(const gw_dijkstra_ *engine, uint32_t place)
{
    return (gw_index)(gw_place_x(place) / GW_WORD_BITS * engine->pitch + gw_place_y(place) + 1U);
}

/* A number of an array of either width. */
static inline uint32_t gw_number(const void *array, gw_index index, bool wide)
{
    return wide ? ((const uint32_t *)array)[index] : ((const uint16_t *)array)[index];
}

static inline void gw_set_number(void *array, gw_index index, bool wide, uint32_t number)
{
    if (wide)
        ((uint32_t *)array)[index] = number;
    else
        ((uint16_t *)array)[index] = (uint16_t)number;
}

/* The sum of a cost that is within the limit and a move's, or `beyond`. It cannot wrap. */
static inline uint32_t gw_dijkstra_sum(const gw_dijkstra_ *engine, uint32_t cost, uint32_t move)
{
    return move > engine->limit - cost ? engine->beyond : cost + move;
}

static inline uint32_t gw_dijkstra_none(const gw_dijkstra_ *engine)
{
    return engine->wide ? GW_COSTS_NONE32 : GW_COSTS_NONE16;
}

static inline bool gw_dijkstra_has_target(const gw_dijkstra_ *engine)
{
    return engine->target != NULL || engine->target_mask != NULL;
}

/* Every cell that costs less than this has been settled. */
static inline uint32_t gw_dijkstra_settled_below(const gw_dijkstra_ *engine)
{
    return engine->now << engine->shift;
}

static inline uint32_t gw_dijkstra_box_cells(const gw_dijkstra_ *engine)
{
    const gw_dijkstra_box_ *const box = &engine->box;
    return box->top > box->bottom
               ? 0
               : (uint32_t)(box->right - box->left + 1U) * (box->bottom - box->top + 1U);
}

/* The key of a part of the tree that has no spilled cell. */
#define GW_NO_KEY UINT32_MAX

/* A unit of the budget clears this many cells or nodes. */
enum { GW_CLEARED_AT_ONCE = 32 };

#define gw_dijkstra_lay_out GW_LINK_(gw_dijkstra_lay_out)
#define gw_dijkstra_begin GW_LINK_(gw_dijkstra_begin)
#define gw_dijkstra_clear GW_LINK_(gw_dijkstra_clear)
#define gw_dijkstra_rewind GW_LINK_(gw_dijkstra_rewind)
#define gw_dijkstra_seed GW_LINK_(gw_dijkstra_seed)
#define gw_dijkstra_settle16 GW_LINK_(gw_dijkstra_settle16)
#define gw_dijkstra_settle32 GW_LINK_(gw_dijkstra_settle32)
#define gw_dijkstra_cost GW_LINK_(gw_dijkstra_cost)
#define gw_dijkstra_value GW_LINK_(gw_dijkstra_value)
#define gw_dijkstra_check_open GW_LINK_(gw_dijkstra_check_open)
#define gw_dijkstra_erase GW_LINK_(gw_dijkstra_erase)
#define gw_dijkstra_via GW_LINK_(gw_dijkstra_via)
#define gw_dijkstra_spill GW_LINK_(gw_dijkstra_spill)
#define gw_dijkstra_advance GW_LINK_(gw_dijkstra_advance)

/* Gives a zeroed engine its map and memory. False if the workspace will not do. */
bool gw_dijkstra_lay_out(gw_dijkstra_ *engine, const gw_grid *map, void *costs, bool wide,
                         void *workspace, size_t size);

/* Takes up a query's prices, rules and targets. `tidy` says that the last search was run to its
 * end, so that the queue is empty and the box holds all that there is to clear. */
void gw_dijkstra_begin(gw_dijkstra_ *engine, const gw_costs_query *query, uint32_t limit,
                       bool tidy);

/* Comes next, until it gives true. Each call is a unit of work. */
bool gw_dijkstra_clear(gw_dijkstra_ *engine);

/* Goes back to the lowest key, while the queue is empty, and sets the hook or removes it. */
void gw_dijkstra_rewind(gw_dijkstra_ *engine, gw_dijkstra_hook_ *hook);

/* Offers an open cell a cost whose key has not yet passed. */
void gw_dijkstra_seed(gw_dijkstra_ *engine, uint32_t place, uint32_t cost);

/* Takes a cell's cost away. */
void gw_dijkstra_erase(gw_dijkstra_ *engine, uint32_t place);

/* Queues a cell that has this cost. The hook will be told to doubt it. */
void gw_dijkstra_spill(gw_dijkstra_ *engine, uint32_t place, uint32_t cost);

/* Settles cells, within the budget. True once the queue is empty. */
bool gw_dijkstra_settle16(gw_dijkstra_ *engine, gw_index *budget);
bool gw_dijkstra_settle32(gw_dijkstra_ *engine, gw_index *budget);

/* Makes the rest of the search wipe the cells that are queued, and reach no more. */
static inline void gw_dijkstra_abandon(gw_dijkstra_ *engine)
{
    engine->limit = 0;
    engine->beyond = gw_dijkstra_none(engine);
}

/* A cell's cost, or GW_COSTS_NONE32 in either width, as it is outside the map too. */
uint32_t gw_dijkstra_cost(const gw_dijkstra_ *engine, uint32_t place);

/* The map's value for a cell that is inside it. */
uint_fast8_t gw_dijkstra_value(const gw_dijkstra_ *engine, uint32_t place);

/* As gw_check_open. */
gw_status gw_dijkstra_check_open(const gw_dijkstra_ *engine, const gw_point *point);

/* An open cell's cost by way of the neighbour at `heading`, on the map as it is now. It is
 * GW_COSTS_NONE32 unless the move is legal and the neighbour costs less than `below`. */
uint32_t gw_dijkstra_via(const gw_dijkstra_ *engine, uint32_t place, uint8_t heading,
                         uint32_t below);

/* For the inner loop, when the bucket of `now` is empty: moves on to the next key, or recovers a
 * spilled cell of this one. */
typedef enum { GW_NEXT_KEY, GW_RECOVERED, GW_QUEUE_EMPTY } gw_dijkstra_progress;
gw_dijkstra_progress gw_dijkstra_advance(gw_dijkstra_ *engine);

#endif
