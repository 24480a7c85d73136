/* The private side of maze_explorer.h. */
#ifndef GW_DETAIL_MAZE_EXPLORER_H
#define GW_DETAIL_MAZE_EXPLORER_H

#include "../base.h"

#define gw_maze_explorer_init GW_LINK_(gw_maze_explorer_init)
#define gw_maze_explorer_start GW_LINK_(gw_maze_explorer_start)
#define gw_maze_explorer_step GW_LINK_(gw_maze_explorer_step)
#define gw_maze_explorer_run GW_LINK_(gw_maze_explorer_run)
#define gw_maze_explorer_usage GW_LINK_(gw_maze_explorer_usage)

#endif
