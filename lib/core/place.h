/* A place is a point in one register, for the inner loops that take cells singly: x is in the low
 * half and y in the high. So places compare in reading order, and a move is one addition. A move
 * off the top or left edge gives a place that is outside every grid. */
#ifndef GW_CORE_PLACE_H
#define GW_CORE_PLACE_H

#include "bits.h"
#include "heading.h"

typedef uint32_t gw_place;

#define GW_PLACE_ROW UINT32_C(0x10000)

GW_HOT gw_place gw_place_of(const gw_point *at)
{
    return at->y * GW_PLACE_ROW + at->x;
}

GW_HOT gw_index gw_place_x(gw_place place)
{
    return (uint16_t)place;
}

GW_HOT gw_index gw_place_y(gw_place place)
{
    return (gw_index)(place / GW_PLACE_ROW);
}

GW_HOT gw_point gw_place_point(gw_place place)
{
    return (gw_point){(uint16_t)place, (uint16_t)gw_place_y(place)};
}

GW_HOT gw_place gw_place_by(gw_place place, int32_t dx, int32_t dy)
{
    return place + (uint32_t)dy * GW_PLACE_ROW + (uint32_t)dx;
}

/* What each heading adds to a place. */
extern const gw_place gw_place_moves[GW_HEADINGS];

GW_HOT gw_place gw_place_toward(gw_place place, uint8_t heading)
{
    return place + gw_place_moves[heading];
}

#endif
