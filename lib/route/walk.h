/* What the engines of fields and routes share when they read off the way to a goal.
 *
 * A walk moves `leg->to` on by one straight leg, and gives GW_RUNNING; or gives GW_OK on a goal,
 * GW_BLOCKED or GW_UNREACHABLE, and leaves `leg` alone. It follows the labels, which fall at each
 * move, so it ends whatever has happened to the map. It reads the map only to keep out of walls
 * that have been set since.
 */
#ifndef GW_ROUTE_WALK_H
#define GW_ROUTE_WALK_H

#include "../core/bits.h"
#include "../core/heading.h"

GW_HOT gw_status gw_walk_on(gw_leg *leg, uint8_t heading, gw_index moves)
{
    leg->dx = gw_offsets[heading].dx;
    leg->dy = gw_offsets[heading].dy;
    leg->to.x = (uint16_t)(leg->to.x + (gw_index)leg->dx * moves);
    leg->to.y = (uint16_t)(leg->to.y + (gw_index)leg->dy * moves);
    leg->moves = (uint16_t)moves;
    return GW_RUNNING;
}

#endif
