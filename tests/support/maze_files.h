/* A trusting reader of maze files, which shares nothing with the product's. */
#ifndef TESTS_MAZE_FILES_H
#define TESTS_MAZE_FILES_H

#include "mazes.h"

typedef struct {
    plain_maze maze;
    gw_cell goals[PLAIN_SIDE * PLAIN_SIDE];
    gw_maze_course course;
} plain_file;

/* Goes by the name's ending: .maz, .num, or else a drawing. */
bool plain_read(plain_file *file, const char *path);

#endif
