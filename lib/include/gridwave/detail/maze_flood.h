/* The private side of maze_flood.h. */
#ifndef GW_DETAIL_MAZE_FLOOD_H
#define GW_DETAIL_MAZE_FLOOD_H

#include "../base.h"

#define gw_maze_flood_start GW_LINK_(gw_maze_flood_start)
#define gw_maze_flood_step GW_LINK_(gw_maze_flood_step)
#define gw_maze_flood_run GW_LINK_(gw_maze_flood_run)
#define gw_maze_flood_usage GW_LINK_(gw_maze_flood_usage)
#define gw_maze_flood_next GW_LINK_(gw_maze_flood_next)
#define gw_maze_flood_distance GW_LINK_(gw_maze_flood_distance)

#endif
