/* The eight ways to move, clockwise from the right. The even ones are straight. */
#ifndef GW_CORE_EIGHTHS_H
#define GW_CORE_EIGHTHS_H

#include <gridwave/base.h>

enum {
    EIGHTH_RIGHT = 0,
    EIGHTH_DOWN = 2,
    EIGHTH_LEFT = 4,
    EIGHTH_UP = 6,
    EIGHTH_HEADINGS = 8,
    EIGHTH_NO_HEADING = 8
};

static inline uint8_t eighth_turn(uint8_t heading, int8_t eighths)
{
    return (uint8_t)((uint8_t)(heading + eighths) % EIGHTH_HEADINGS);
}

static inline uint8_t eighth_reverse(uint8_t heading)
{
    return heading ^ EIGHTH_LEFT;
}

/* These constants hold dx + 1 and dy + 1 for each heading, two bits apiece. */
static inline int8_t eighth_dx(uint8_t heading)
{
    return (int8_t)((int8_t)((0x901AU >> 2 * heading) & 3U) - 1);
}

static inline int8_t eighth_dy(uint8_t heading)
{
    return (int8_t)((int8_t)((0x01A9U >> 2 * heading) & 3U) - 1);
}

/* A move off the top or left edge wraps to a point that is outside every grid. */
static inline gw_point eighth_move(gw_point from, uint8_t heading)
{
    return (gw_point){(uint16_t)(from.x + eighth_dx(heading)),
                      (uint16_t)(from.y + eighth_dy(heading))};
}

#endif
