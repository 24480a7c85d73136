/* A maze file that is being read. */
#ifndef GW_FORMATS_MAZE_DRAFT_H
#define GW_FORMATS_MAZE_DRAFT_H

#include "../io/reader.h"

#include <gridwave/maze.h>

/* No file states its size, so the walls are gathered in a draft of the largest size allowed. */
typedef struct gw_maze_file {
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

/* Reads lines of posts and --- between lines of | and marks, into the top left of the draft. */
bool gw_read_maze_drawing(gw_maze_file *file);

#endif
