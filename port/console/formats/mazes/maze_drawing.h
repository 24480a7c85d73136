/* Mazes drawn in text: lines of posts and --- between lines of | and marks. */
#ifndef GW_FORMATS_MAZE_DRAWING_H
#define GW_FORMATS_MAZE_DRAWING_H

#include "maze_draft.h"

/* Leaves the drawing in the top left of the draft. */
bool gw_read_maze_drawing(gw_maze_file *file);

#endif
