/* From a squared radius to whole cells. */
#ifndef GW_GRID_RADIUS_H
#define GW_GRID_RADIUS_H

#include <gridwave/grid.h>

/* The square root, rounded down, but no more than can matter along a map's `side`. */
static inline uint16_t gw_radius_within(uint32_t radius_squared, uint16_t side)
{
    uint16_t radius = 0;
    for (uint16_t bit = GW_SIDE_MAX / 2 + 1; bit != 0; bit /= 2) {
        const uint16_t more = radius | bit;
        if (more < side && (uint32_t)more * more <= radius_squared)
            radius = more;
    }
    return radius;
}

#endif
