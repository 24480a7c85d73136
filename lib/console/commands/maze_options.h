/* The options of the maze and mouse commands. */
#ifndef GW_CONSOLE_MAZE_OPTIONS_H
#define GW_CONSOLE_MAZE_OPTIONS_H

#include "../option_types.h"

typedef struct {
    gw_number turn_cost;
    bool explore;
} gw_maze_options;

#endif
