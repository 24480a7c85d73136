/* The ways to move. The straight ones come first, so a search with 4 moves uses the first four, and
 * these are also the maze's public GW_MAZE_NORTH to GW_MAZE_WEST. North is y - 1.
 *
 *     7 0 4
 *     3 . 1
 *     6 2 5
 */
#ifndef GW_CORE_HEADING_H
#define GW_CORE_HEADING_H

#include "bits.h"

enum {
    GW_NORTH,
    GW_EAST,
    GW_SOUTH,
    GW_WEST,
    GW_NORTH_EAST,
    GW_SOUTH_EAST,
    GW_SOUTH_WEST,
    GW_NORTH_WEST,
    GW_NO_HEADING
};

#define GW_STRAIGHT_HEADINGS 4
#define GW_HEADINGS 8

typedef struct {
    int8_t dx, dy;
} gw_offset;

extern const gw_offset gw_offsets[GW_HEADINGS];

static inline bool gw_is_diagonal(uint8_t heading)
{
    return heading >= GW_STRAIGHT_HEADINGS;
}

/* These three turn a straight heading. */
static inline uint8_t gw_turn_right(uint8_t heading)
{
    return (uint8_t)((heading + 1U) % GW_STRAIGHT_HEADINGS);
}

static inline uint8_t gw_turn_back(uint8_t heading)
{
    return (uint8_t)((heading + 2U) % GW_STRAIGHT_HEADINGS);
}

static inline uint8_t gw_turn_left(uint8_t heading)
{
    return (uint8_t)((heading + 3U) % GW_STRAIGHT_HEADINGS);
}

/* The straight headings in the order that turns the least: ahead, right, left, back. */
GW_HOT uint8_t gw_heading_by_rank(uint8_t ahead, uint8_t rank)
{
    if (rank == 0)
        return ahead;
    if (rank == 1)
        return gw_turn_right(ahead);
    return rank == 2 ? gw_turn_left(ahead) : gw_turn_back(ahead);
}

/* The reverse of gw_offsets. */
static inline uint8_t gw_heading_of(int8_t dx, int8_t dy)
{
    if (dy == 0)
        return dx > 0 ? GW_EAST : GW_WEST;
    if (dx == 0)
        return dy > 0 ? GW_SOUTH : GW_NORTH;
    if (dx > 0)
        return dy > 0 ? GW_SOUTH_EAST : GW_NORTH_EAST;
    return dy > 0 ? GW_SOUTH_WEST : GW_NORTH_WEST;
}

#endif
