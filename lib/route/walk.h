/* What the engines of fields and routes share when they read off the way to a goal.
 *
 * A walk gives one straight leg, of at most `most` moves, from the walker's place, which it moves
 * on. It follows the labels alone, which fall at each move, so it ends whatever has happened to the
 * map. It reads the map only to keep out of walls that have been set since.
 */
#ifndef GW_ROUTE_WALK_H
#define GW_ROUTE_WALK_H

#include "../core/bits.h"

#include <gridwave/detail/route.h>

/* What a walk gives: the leg's heading, clockwise from the right, or why there is no leg. */
enum {
    GW_WALK_RIGHT,
    GW_WALK_DOWN,
    GW_WALK_LEFT,
    GW_WALK_UP,
    GW_WALK_ARRIVED,
    GW_WALK_BARRED,
    GW_WALK_UNREACHED
};

/* These read only the lowest two bits. */
GW_HOT int_fast8_t gw_walk_sign(uint_fast16_t heading)
{
    return (int_fast8_t)(1 - (int_fast8_t)(heading & GW_WALK_LEFT));
}

GW_HOT int_fast8_t gw_walk_dy(uint_fast16_t heading)
{
    return (int_fast8_t)((heading & GW_WALK_DOWN) != 0 ? gw_walk_sign(heading) : 0);
}

GW_HOT int_fast8_t gw_walk_dx(uint_fast16_t heading)
{
    return (int_fast8_t)(gw_walk_sign(heading) - gw_walk_dy(heading));
}

/* An order is four headings, two bits apiece, from the lowest bits up. */
#define GW_WALK_ORDER(first, second, third, fourth) \
    ((first) | (second) << 2 | (third) << 4 | (fourth) << 6)

#define GW_WALK_CLOCKWISE GW_WALK_ORDER(GW_WALK_RIGHT, GW_WALK_DOWN, GW_WALK_LEFT, GW_WALK_UP)

/* For a loop over an order, which it shifts down: a bit above the headings marks their end. */
static inline uint_fast16_t gw_walk_tries(uint8_t order)
{
    return order | 0x100U;
}

static inline bool gw_walk_more(uint_fast16_t tries)
{
    return tries != 1;
}

/* Moves the walker along a leg, and describes that. */
GW_HOT void gw_walk_on(gw_walker_ *walker, int_fast8_t dx, int_fast8_t dy, gw_index moves,
                       gw_leg *leg)
{
    leg->to.x = walker->at.x = (uint16_t)(walker->at.x + (gw_index)dx * moves);
    leg->to.y = walker->at.y = (uint16_t)(walker->at.y + (gw_index)dy * moves);
    leg->moves = (uint16_t)moves;
    leg->dx = (int8_t)dx;
    leg->dy = (int8_t)dy;
}

/* Clockwise from `heading`. */
static inline uint8_t gw_walk_straight_on(uint_fast8_t heading)
{
    return (uint8_t)(GW_WALK_CLOCKWISE * 0x101U >> 2 * heading);
}

/* The same choice, in fewer tries, where the way is known to turn: the two sides come first. */
static inline uint8_t gw_walk_turning(uint_fast8_t heading)
{
    return (uint8_t)((heading + 1U) % 4 * GW_WALK_ORDER(1U, 1U, 1U, 1U) ^
                     GW_WALK_ORDER(0U, 2U, 1U, 3U));
}

#endif
