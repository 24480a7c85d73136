/* Straight scans for jump points: cells past the end of a wall, where a shortest path may turn. */
#ifndef GW_ROUTE8_JUMP_H
#define GW_ROUTE8_JUMP_H

#include "../core/heading.h"
#include "../grid/plane.h"

typedef enum { GW_JUMP_PAUSED, GW_JUMP_FOUND, GW_JUMP_WALL } gw_jump_result;

/* Whether a move ends on an open cell, and cuts no corner. */
bool gw_may_move(const gw_grid *map, gw_point from, uint8_t heading);

/* Moves `*at` along a straight heading to the next jump point, or to `target`. After a pause, call
 * it again with `*at` as it was left. The budget is not 0. */
gw_jump_result gw_jump(const gw_grid *map, gw_point *at, uint8_t heading, gw_point target,
                       gw_index *budget);

#endif
