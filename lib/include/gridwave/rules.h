/* How a traveller moves on a grid, beyond the plain 4 moves. */
#ifndef GW_RULES_H
#define GW_RULES_H

#include "base.h"

/* How many of the two cells beside a diagonal move must be open: both, at least one, or none. */
typedef enum { GW_CORNERS_BOTH, GW_CORNERS_ONE, GW_CORNERS_ANY } gw_corners;

/* The left and right edges meet, or the top and the bottom. Join them with | for both. */
enum { GW_WRAP_X = 1, GW_WRAP_Y = 2 };

/* One more move, between two open cells. For a way back, add a second. */
typedef struct {
    gw_point from, to;
} gw_link;

/* For chase.h and world.h. Members that are left out are 0 or null, which turns them off. */
typedef struct {
    uint8_t wrap;
    bool diagonals;
    gw_corners corners;
    const gw_link *links;
    size_t link_count;
} gw_rules;

#endif
