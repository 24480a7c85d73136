/* Micromouse maze files: a text drawing, .maz or .num, told apart by their content. */
#ifndef GW_FORMATS_MAZE_FILE_H
#define GW_FORMATS_MAZE_FILE_H

#include "../io/reader.h"

#include <gridwave/maze_plan.h>

/* No file states its size, so the walls are gathered in a draft of the largest size allowed. */
typedef struct {
    /* The caller fills these in, and zeroes the rest. */
    gw_reader *in;
    gw_maze draft; /* Square, 16 cells or more a side, and with no wall known. */
    void *memory;  /* For the maze: as much as the draft has. */
    gw_cell *goals;
    uint16_t goal_room; /* 4 or more. */

    gw_maze maze;
    gw_maze_course course; /* With a cell cost of 1 and free turns. */
    uint8_t width, height;
    bool has_start;
} gw_maze_file;

bool gw_read_maze(gw_maze_file *file);

/* Its first part, for a drawing, which it leaves in the top left of the draft. */
bool gw_read_maze_drawing(gw_maze_file *file);

/* Gives a course the contests' goal: the 1, 2 or 4 cells in the centre, stored in `goals`. */
void gw_aim_at_centre(const gw_maze *maze, gw_maze_course *course, gw_cell goals[4]);

#endif
