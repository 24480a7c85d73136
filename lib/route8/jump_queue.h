/* The queue of the jump point search (jump.h): a binary heap in the pool, and a short stack for
 * entries that tie with the one in hand. A cell may stand in it several times. */
#ifndef GW_ROUTE8_JUMP_QUEUE_H
#define GW_ROUTE8_JUMP_QUEUE_H

#include "../core/invariant.h"
#include "../core/place.h"

#include <gridwave/detail/route8.h>

/* The prices' ratio is a convergent of √2: no ratio of smaller numbers lies between the two. So
 * keys compare exactly as the true lengths do, up to GW_JUMP_KEY_MAX. */
#if GW_WORD_BITS == 64
#define GW_JUMP_STRAIGHT UINT64_C(1311738121)
#define GW_JUMP_DIAGONAL UINT64_C(1855077841)
#else
#define GW_JUMP_STRAIGHT UINT32_C(33461)
#define GW_JUMP_DIAGONAL UINT32_C(47321)
#endif
#define GW_JUMP_KEY_MAX (GW_JUMP_STRAIGHT * GW_JUMP_DIAGONAL - 1U)

/* A link is this times a turn's number, plus a heading. */
#define GW_JUMP_LINK_TURN 16U

/* Of a plane, from its first row. */
GW_HOT gw_index gw_jump_word(const gw_jumps_ *jumps, gw_place place)
{
    return (gw_index)(gw_place_x(place) / GW_WORD_BITS * jumps->pitch + gw_place_y(place));
}

GW_HOT bool gw_jump_is_closed(const gw_jumps_ *jumps, gw_place place)
{
    return gw_has_cell(jumps->closed[gw_jump_word(jumps, place)], gw_place_x(place));
}

/* The length from a place to the target, over open ground. */
GW_HOT gw_jump_length_ gw_jump_estimate(const gw_jumps_ *jumps, gw_place place)
{
    const gw_index across = gw_gap(gw_place_x(place), jumps->target_x);
    const gw_index along = gw_gap(gw_place_y(place), jumps->target_y);
    return across > along
               ? across * GW_JUMP_STRAIGHT + along * (GW_JUMP_DIAGONAL - GW_JUMP_STRAIGHT)
               : along * GW_JUMP_STRAIGHT + across * (GW_JUMP_DIAGONAL - GW_JUMP_STRAIGHT);
}

/* Whether the pool has so many more bytes. If not, the search's status says so. */
GW_HOT bool gw_jump_has_room(gw_jumps_ *jumps, size_t bytes)
{
    const size_t room = (size_t)((uint8_t *)jumps->turns - (uint8_t *)jumps->heap_end);
    if (room < jumps->least_room + bytes) {
        if (room < bytes) {
            jumps->status = GW_POOL_FULL;
            return false;
        }
        jumps->least_room = room - bytes;
    }
    return true;
}

/* Queues a cell that is `distance` past the entry in hand. */
void gw_jump_offer(gw_jumps_ *jumps, gw_place place, gw_jump_length_ distance,
                   uint_fast8_t heading);

/* Removes the first entry of a heap that has one. */
void gw_jump_drop_first(gw_jumps_ *jumps);

#endif
