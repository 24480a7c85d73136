#include "corridor.h"

#include "jump.h"

#include "../core/workspace.h"

/* A bit for each straight heading that leads to an open cell. */
static uint8_t open_headings(const gw_grid *map, gw_point at)
{
    const gw_word *const word = map->words_ + gw_word_at(map, at.x, at.y);
    const gw_word cell = gw_bit(at.x);
    const bool right = cell != GW_LAST_CELL ? (*word & gw_right(cell)) != 0
                                            : gw_is_open(map, gw_move(at, GW_RIGHT));
    const bool left = cell != GW_FIRST_CELL ? (*word & gw_left(cell)) != 0
                                            : gw_is_open(map, gw_move(at, GW_LEFT));
    return (uint8_t)(right << GW_RIGHT | ((word[1] & cell) != 0) << GW_DOWN | left << GW_LEFT |
                     ((word[-1] & cell) != 0) << GW_UP);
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
    while (gw_spend(budget, 2) != 0) {
        const gw_point next = gw_move(walk->at, onward);
        const uint8_t after = gw_corridor_exit(map, next, onward);
        if (after == GW_NO_HEADING || gw_same_point(next, stop))
            break;
        *walk = (gw_corridor_walk){next, onward, walk->moves + 1};
        if ((after == onward && !run_straight(map, walk, stop, budget)) || walk->moves > area)
            return false;
        onward = after;
    }
    return true;
}
