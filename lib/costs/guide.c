#include "guide.h"

#include "../grid/plane.h"

/* From the highest plane down, it keeps the cells that have a 0 there, if any do. */
uint8_t gw_guide_least_value(const gw_dijkstra_ *engine, gw_index word, uint8_t least)
{
    const gw_word *const lowest = engine->map.words_ + word;
    const gw_word *plane = lowest;
    gw_word cells = 0;
    for (uint8_t bit = 0; bit < engine->map.bits; bit++)
        cells |= *(plane = lowest + (size_t)bit * engine->queue.words);
    if (cells == 0)
        return least;
    for (uint8_t value = 0;; plane -= engine->queue.words) {
        const gw_word lower = gw_without(cells, *plane);
        value = (uint8_t)(2 * value + (lower == 0));
        if (plane == lowest)
            return value < least ? value : least;
        if (lower != 0)
            cells = lower;
    }
}

void gw_guide_aim(gw_dijkstra_ *engine, uint8_t least)
{
    gw_costs_guide_ *const guide = &engine->guide;
    const uint32_t straight = engine->straight;
    const uint32_t dearest = engine->diagonal != 0 ? engine->diagonal : straight;
    const uint32_t corner =
        engine->diagonal != 0 && dearest < 2 * straight ? dearest : 2 * straight;
    /* An estimate must fit in 32 bits. With a value of 1, all do. */
    if (((uint32_t)engine->map.width + engine->map.height) * straight > UINT32_MAX / 16)
        least = 1;
    guide->long_price = least * straight;
    guide->short_price = least * (corner - straight);
    guide->x = engine->target->x;
    guide->y = engine->target->y;
    guide->target = gw_place_of(engine->target);
    engine->guided = true;
    /* Narrow buckets are the better sorted, so long as their circle spans any one move. */
    const uint32_t span = dearest * ((1U << engine->map.bits) - 1U + least);
    while (engine->shift != 0 && span >> (engine->shift - 1U) < GW_BUCKETS_ - 1)
        engine->shift--;
    const bool limited = engine->too_dear == UINT32_MAX;
    gw_guide_set_ceiling(engine, limited ? engine->limit + 1U : GW_LAST_TOTAL);
}

static void stretch_range(uint16_t *least, uint16_t *most, uint16_t centre, size_t reach,
                          uint16_t side)
{
    gw_range_add(least, most, reach < centre ? (gw_index)(centre - reach) : 0);
    gw_range_add(least, most,
                 reach < (size_t)(side - centre) ? (gw_index)(centre + reach) : side - 1U);
}

/* The estimate of a cell that was expanded is below the ceiling, and others lie beside those. */
void gw_guide_finish(gw_dijkstra_ *engine)
{
    const uint32_t cells = engine->guide.ceiling / engine->guide.long_price;
    const size_t reach = cells < GW_SIDE_MAX ? (size_t)cells + 1U : GW_SIDE_MAX;
    gw_box *const box = &engine->box;
    stretch_range(&box->min.x, &box->max.x, engine->target->x, reach, engine->map.width);
    stretch_range(&box->min.y, &box->max.y, engine->target->y, reach, engine->map.height);
}
