/* What makes the general search A*. A cell's *total* is its cost, plus the least that the rest of
 * the way to the target can cost, and its key comes from that.
 *
 * Totals never fall along a way, but they may stay level, so a cell can lower another of its own
 * key. That one is just queued again. When the target has its turn, its cost becomes the ceiling,
 * and the search ends with that key. A number is then exact if its total is no more than the
 * ceiling. The others are only upper bounds.
 */
#ifndef GW_COSTS_GUIDE_H
#define GW_COSTS_GUIDE_H

#include "../core/place.h"

#include <gridwave/costs.h>

/* The total of a cell that costs more than the limit. Its turn comes last. */
#define GW_LAST_TOTAL (UINT32_MAX - 1U)

GW_UNROLLED uint32_t gw_guide_total(const gw_dijkstra_ *engine, gw_place place, uint32_t cost)
{
    const gw_costs_guide_ *const guide = &engine->guide;
    const gw_index across = gw_gap(gw_place_x(place), guide->x);
    const gw_index along = gw_gap(gw_place_y(place), guide->y);
    const uint32_t total =
        cost + (across > along ? across * guide->long_price + along * guide->short_price
                               : along * guide->long_price + across * guide->short_price);
    return cost > engine->limit || total + 1U <= cost ? GW_LAST_TOTAL : total;
}

static inline void gw_guide_set_ceiling(gw_dijkstra_ *engine, uint32_t ceiling)
{
    engine->guide.ceiling = ceiling;
    engine->watch_from = engine->guide.last_key = ceiling >> engine->shift;
}

/* The least value of an open cell in a word of the map, or `least` if that is lower. */
uint8_t gw_guide_least_value(const gw_dijkstra_ *engine, gw_index word, uint8_t least);

/* Guides a search that has not been seeded. No open cell's value is below `least`. */
void gw_guide_aim(gw_dijkstra_ *engine, uint8_t least);

/* Once it has ended, stretches the box over every cell that may have a number. */
void gw_guide_finish(gw_dijkstra_ *engine);

#endif
