/* Dijkstra's search over an array of costs.
 *
 * A cell's key is its cost divided by the largest power of 2 that is no more than the cheapest
 * move. So no cell can lower another of its own key, and they can be settled in any order. The
 * queue may give a cell twice, which does no harm. With an estimate it is A*: see guide.h.
 */
#ifndef GW_COSTS_DIJKSTRA_H
#define GW_COSTS_DIJKSTRA_H

#include "../grid/plane.h"
#include "guide.h"
#include "queue.h"

/* What the engine gives for a cell with no cost, whatever the array's width. */
#define GW_NO_COST UINT32_MAX

/* Going outward, a move's cost is not known until the map is read, so the engine first tries it
 * with a guess at the value. The least value is always safe. But with 4 moves from goals that cost
 * 0, a cell's first cost is final, and guessing the greatest spares reading the map again for each
 * cell that has one. That cannot serve with a limit, which it would pass too soon. */
enum { GW_SAFE_GUESS = 1 };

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

GW_HOT gw_index gw_dijkstra_index(const gw_dijkstra_ *engine, gw_place place)
{
    return (gw_index)(gw_place_y(place) * engine->map.width + gw_place_x(place));
}

static inline uint8_t gw_dijkstra_headings(const gw_dijkstra_ *engine)
{
    return engine->diagonal != 0 ? GW_HEADINGS : GW_STRAIGHT_HEADINGS;
}

static inline uint32_t gw_dijkstra_price(const gw_dijkstra_ *engine, uint8_t heading)
{
    return gw_is_diagonal(heading) ? engine->diagonal : engine->straight;
}

static inline bool gw_dijkstra_has_target(const gw_dijkstra_ *engine)
{
    return engine->target != NULL || engine->target_mask != NULL;
}

/* ---- Single cells. Those outside the map are walls. ---- */

uint32_t gw_dijkstra_cost(const gw_dijkstra_ *engine, gw_place place);
void gw_dijkstra_set_cost(gw_dijkstra_ *engine, gw_place place, uint32_t cost);

/* A cell's value in the map, or in another grid that has its sides. */
uint_fast8_t gw_dijkstra_value(const gw_dijkstra_ *engine, gw_place place, const gw_grid *grid);

/* As gw_check_open. */
gw_status gw_dijkstra_check_open(const gw_dijkstra_ *engine, gw_place place);

/* An open cell's cost by way of its neighbour at `heading`, which costs `rest`, on the map as it is
 * now. GW_NO_COST if the move is not legal, or if the cost would be more than `most`. */
uint32_t gw_dijkstra_via(const gw_dijkstra_ *engine, gw_place place, uint8_t heading, uint32_t rest,
                         uint32_t most);

/* ---- The search ---- */

/* Says what to search for. The array and the queue must then be cleared. */
void gw_dijkstra_ask(gw_dijkstra_ *engine, const gw_costs_query *query, uint32_t limit);

/* Whether the search goes on over the whole map. */
static inline bool gw_dijkstra_is_whole(const gw_dijkstra_ *engine)
{
    return engine->too_dear != GW_NO_COST && !gw_dijkstra_has_target(engine);
}

/* A cell's cost once the search has ended, or GW_NO_COST unless that is known to be the least. */
uint32_t gw_dijkstra_exact_cost(const gw_dijkstra_ *engine, gw_place place);

/* Goes back to the lowest key, while the queue is empty, and sets the vet or removes it. */
static inline void gw_dijkstra_rewind(gw_dijkstra_ *engine, gw_dijkstra_vet_ *vet)
{
    engine->queue.now = 0;
    engine->vet = vet;
    engine->watch_from =
        vet == NULL && gw_dijkstra_is_whole(engine) ? engine->too_dear >> engine->shift : 0;
}

/* For a vet: makes the rest of the search wipe the cells that are queued, and reach no more. */
static inline void gw_dijkstra_abandon(gw_dijkstra_ *engine)
{
    engine->limit = 0;
    engine->too_dear = GW_NO_COST;
}

/* Offers a goal its starting value. */
void gw_dijkstra_seed(gw_dijkstra_ *engine, gw_place place, uint32_t cost);

/* Gives an open cell a cost that came from a settled neighbour, or none, and queues it at that. */
void gw_dijkstra_requeue(gw_dijkstra_ *engine, gw_place place, uint32_t cost);

/* Settles cells, within the budget. True once the queue is empty. */
bool gw_dijkstra_settle16(gw_dijkstra_ *engine, gw_index *budget);
bool gw_dijkstra_settle32(gw_dijkstra_ *engine, gw_index *budget);

#endif
