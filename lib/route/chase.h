/* What the two kinds of chase share. */
#ifndef GW_ROUTE_CHASE_H
#define GW_ROUTE_CHASE_H

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/box.h"

#include <gridwave/chase.h>

/* gw_check_open for a 1-bit map, which spares an 8-bit game the code for more. */
gw_status gw_chase_check(const gw_grid *map, gw_point at);

/* The first of `count` places out of `side` that hold `goal`, with `before` before it if they can.
 */
static inline uint16_t gw_chase_clip(uint16_t goal, uint16_t before, uint16_t count, uint16_t side)
{
    const uint16_t first = goal > before ? (uint16_t)(goal - before) : 0;
    return GW_LESSER_(first, (uint16_t)(side - count));
}

typedef struct {
    gw_point origin;
    uint16_t strips, rows;
} gw_chase_window;

/* Whole words of the map that hold all its cells within `radius` of the goal. */
GW_HOT gw_chase_window gw_chase_window_round(const gw_grid *map, gw_point goal, uint16_t radius)
{
    const uint16_t all_strips = (uint16_t)gw_strips(map);
    const uint16_t strips =
        (uint16_t)GW_LESSER_((2U * radius + (2 * GW_WORD_BITS - 1)) / GW_WORD_BITS, all_strips);
    const uint16_t rows = (uint16_t)GW_LESSER_(2U * radius + 1U, map->height);
    const uint16_t x = gw_chase_clip(goal.x, radius, (uint16_t)(strips * GW_WORD_BITS),
                                     (uint16_t)(all_strips * GW_WORD_BITS));
    return (gw_chase_window){
        {gw_strip_start(x), gw_chase_clip(goal.y, radius, rows, map->height)}, strips, rows};
}

#endif
