/* The private side of maze.h.
 *
 * An octet is eight cells of a row, held as a byte with bit 0 leftmost. Octets are numbered down
 * each strip of eight columns, so those above and below are always -1 and +1. They are bytes at
 * every word size, because wider words would leave most of a 16-cell row empty.
 *
 * The planes are a zero byte, then two bytes for each octet that say which cells a hopeful mouse
 * can leave to the east and to the south, then the same for a safe one. The byte before an octet's
 * pair thus says which cells can be left to the north, and is zero in the top row.
 */
#ifndef GW_DETAIL_MAZE_H
#define GW_DETAIL_MAZE_H

#include "../base.h"

#define GW_MAZE_OCTETS_(width, height) ((GW_CAST_(size_t, width) + 7) / 8 * (height))

#define gw_maze_init GW_LINK_(gw_maze_init)
#define gw_maze_wall GW_LINK_(gw_maze_wall)
#define gw_maze_set_wall GW_LINK_(gw_maze_set_wall)
#define gw_maze_neighbour GW_LINK_(gw_maze_neighbour)
#define gw_maze_save GW_LINK_(gw_maze_save)
#define gw_maze_restore GW_LINK_(gw_maze_restore)

#endif
