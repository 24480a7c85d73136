#include "corridor.h"

#include "jump.h"

#include "../core/workspace.h"

/* A bit for each straight heading that leads to an open cell. */
GW_HOT uint_fast8_t open_headings(const gw_grid *map, gw_point at)
{
    const gw_index index = gw_word_at(map, at.x, at.y);
    const gw_word *const word = map->words_ + index;
    const gw_word cell = gw_bit(at.x);
    uint_fast8_t headings = 0;
    if (cell != GW_LAST_CELL ? *word & gw_right(cell)
                             : at.x + 1U < map->width && (word[gw_pitch(map)] & GW_FIRST_CELL))
        headings |= 1U << GW_RIGHT;
    if (cell != GW_FIRST_CELL ? *word & gw_left(cell)
                              : at.x != 0 && (*(word - gw_pitch(map)) & GW_LAST_CELL))
        headings |= 1U << GW_LEFT;
    if (word[1] & cell)
        headings |= 1U << GW_DOWN;
    if (word[-1] & cell)
        headings |= 1U << GW_UP;
    return headings;
}

uint8_t gw_corridor_exit(const gw_grid *map, gw_point at, uint8_t heading)
{
    switch (open_headings(map, at) ^ (1U << gw_reverse(heading))) {
    case 1U << GW_RIGHT:
        return GW_RIGHT;
    case 1U << GW_DOWN:
        return GW_DOWN;
    case 1U << GW_LEFT:
        return GW_LEFT;
    case 1U << GW_UP:
        return GW_UP;
    default:
        return GW_NO_HEADING;
    }
}

/* From a straight cell, the first side opening is a jump point. Stops one short of that. */
static bool run_straight(const gw_grid *map, gw_corridor_walk *walk, gw_point stop,
                         gw_index *budget)
{
    gw_point end = walk->at;
    if (gw_jump(map, &end, walk->heading, stop, budget) == GW_JUMP_WALL)
        return false;
    if (!gw_same_point(end, walk->at)) {
        end = gw_move(end, gw_reverse(walk->heading));
        walk->moves += (uint32_t)gw_gap(end.x, walk->at.x) + gw_gap(end.y, walk->at.y);
        walk->at = end;
    }
    return true;
}

bool gw_corridor_follow(const gw_grid *map, gw_corridor_walk *walk, gw_point stop, gw_index *budget)
{
    /* Only a corridor that is a closed loop can be longer than this. */
    const uint32_t area = (uint32_t)map->width * map->height;
    uint8_t onward = gw_corridor_exit(map, walk->at, walk->heading);
    for (bool was_straight = false; gw_spend(budget, 2) != 0;) {
        const gw_point next = gw_move(walk->at, onward);
        const uint8_t after = gw_corridor_exit(map, next, onward);
        if (after == GW_NO_HEADING || gw_same_point(next, stop))
            break;
        *walk = (gw_corridor_walk){next, onward, walk->moves + 1};

        /* A scan pays only once a stretch has shown itself to be more than a jog. */
        if ((after == onward && was_straight && !run_straight(map, walk, stop, budget)) ||
            walk->moves > area)
            return false;
        was_straight = after == onward;
        onward = after;
    }
    return true;
}
