/* What the two kinds of chase share. */
#ifndef GW_ROUTE_CHASE_H
#define GW_ROUTE_CHASE_H

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/plane.h"

#include <gridwave/chase.h>

/* GW_RUNNING for an open cell of a 1-bit map, or else why it is not. */
gw_status gw_chase_check(const gw_grid *map, gw_point at);

/* The first of `count` places out of `side` that hold `goal`, with `before` before it if they can.
 */
static inline uint16_t gw_chase_clip(uint16_t goal, uint16_t before, uint16_t count, uint16_t side)
{
    const uint16_t first = goal > before ? (uint16_t)(goal - before) : 0;
    return GW_LESSER_(first, (uint16_t)(side - count));
}

#endif
