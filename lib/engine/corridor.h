/* Corridors: cells with exactly two open neighbours, where a path has no choice. */
#ifndef GW_SEARCH_CORRIDOR_H
#define GW_SEARCH_CORRIDOR_H

#include "../map/heading.h"

#include <gridwave/grid.h>

typedef struct {
    gw_point at;
    uint8_t heading; /* That of the last move. */
    uint32_t moves;
} gw_corridor_walk;

#define gw_corridor_exit GW_LINK_(gw_corridor_exit)
#define gw_corridor_follow GW_LINK_(gw_corridor_follow)

/* The way on from a corridor's cell that was entered by a move of `heading`. Any other cell gives
 * GW_NO_HEADING. */
uint8_t gw_corridor_exit(const gw_grid *map, gw_point at, uint8_t heading);

/* Walks on from a corridor's cell, within the budget, for as long as the next is one too and is not
 * `stop`. It only reads the map. False if it finds that the corridor leads nowhere. */
bool gw_corridor_follow(const gw_grid *map, gw_corridor_walk *walk, gw_point stop,
                        gw_index *budget);

#endif
