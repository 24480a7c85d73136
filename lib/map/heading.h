/* The eight ways to move, clockwise from the right. The even ones are straight. */
#ifndef GW_SEARCH_HEADING_H
#define GW_SEARCH_HEADING_H

#include <gridwave/base.h>

enum { GW_RIGHT = 0, GW_DOWN = 2, GW_LEFT = 4, GW_UP = 6, GW_HEADINGS = 8, GW_NO_HEADING = 8 };

static inline uint8_t gw_turn(uint8_t heading, int8_t eighths)
{
    return (uint8_t)((uint8_t)(heading + eighths) % GW_HEADINGS);
}

static inline uint8_t gw_reverse(uint8_t heading)
{
    return heading ^ GW_LEFT;
}

/* These constants hold dx + 1 and dy + 1 for each heading, two bits apiece. */
static inline int8_t gw_dx(uint8_t heading)
{
    return (int8_t)((int8_t)((0x901AU >> 2 * heading) & 3U) - 1);
}

static inline int8_t gw_dy(uint8_t heading)
{
    return (int8_t)((int8_t)((0x01A9U >> 2 * heading) & 3U) - 1);
}

/* A move off the top or left edge wraps to a point that is outside every grid. */
static inline gw_point gw_move(gw_point from, uint8_t heading)
{
    return (gw_point){(uint16_t)(from.x + gw_dx(heading)), (uint16_t)(from.y + gw_dy(heading))};
}

#endif
