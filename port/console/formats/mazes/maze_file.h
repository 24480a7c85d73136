/* Micromouse maze files: a text drawing, .maz or .num, told apart by their content. */
#ifndef GW_FORMATS_MAZE_FILE_H
#define GW_FORMATS_MAZE_FILE_H

#include "maze_draft.h"

bool gw_read_maze(gw_maze_file *file);

/* Gives a course the contests' goal: the 1, 2 or 4 cells in the centre, stored in `goals`. */
void gw_aim_at_centre(const gw_maze *maze, gw_maze_course *course, gw_cell goals[4]);

#endif
