/* Single moves by the rules of rules.h. */
#ifndef GW_GRID_MOVING_H
#define GW_GRID_MOVING_H

#include "../core/heading.h"
#include "plane.h"

#include <gridwave/rules.h>

/* A coordinate after a step of -1, 0 or 1. Unless it wraps, it may be off the map. */
static inline uint16_t gw_stepped(uint16_t place, int8_t step, uint16_t side, bool wraps)
{
    place = (uint16_t)(place + step);
    return !wraps || place < side ? place : step < 0 ? (uint16_t)(side - 1U) : 0;
}

static inline bool gw_rules_are_sound(const gw_rules *rules)
{
    return rules->wrap <= (GW_WRAP_X | GW_WRAP_Y) && rules->corners <= GW_CORNERS_ANY &&
           (rules->links != NULL || rules->link_count == 0);
}

/* Whether a diagonal may be made, if the two cells beside it are open as given. */
static inline bool gw_corner_allows(gw_corners corners, bool one, bool other)
{
    return corners == GW_CORNERS_ANY || (corners == GW_CORNERS_ONE ? one || other : one && other);
}

static inline gw_point gw_wrapped_move(const gw_grid *map, uint8_t wrap, gw_point from,
                                       uint8_t heading)
{
    return (gw_point){gw_stepped(from.x, gw_offsets[heading].dx, map->width, wrap & GW_WRAP_X),
                      gw_stepped(from.y, gw_offsets[heading].dy, map->height, wrap & GW_WRAP_Y)};
}

#endif
