/* The private side of maze.h. */
#ifndef GW_DETAIL_MAZE_H
#define GW_DETAIL_MAZE_H

#include "../base.h"

#define gw_maze_init GW_LINK_(gw_maze_init)
#define gw_maze_wall GW_LINK_(gw_maze_wall)
#define gw_maze_set_wall GW_LINK_(gw_maze_set_wall)
#define gw_maze_neighbour GW_LINK_(gw_maze_neighbour)
#define gw_maze_save GW_LINK_(gw_maze_save)
#define gw_maze_restore GW_LINK_(gw_maze_restore)

#endif
