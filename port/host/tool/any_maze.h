#ifndef GW_TOOL_ANY_MAZE_H
#define GW_TOOL_ANY_MAZE_H

#include "../../console/formats/mazes/maze_file.h"

/* As gw_read_maze, for a drawing in any style too. */
bool gw_read_any_maze(gw_maze_file *file);

#endif
