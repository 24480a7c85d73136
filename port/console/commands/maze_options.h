/* The options of the maze and mouse commands. */
#ifndef GW_CONSOLE_MAZE_OPTIONS_H
#define GW_CONSOLE_MAZE_OPTIONS_H

#include "../option_types.h"

enum { GW_MAZE_PROFILE_NUMBERS = 12 };

typedef struct {
    gw_number turn_cost;
    bool explore, speed_run;
#if GW_WITH_MAPS
    bool no_diagonals;
    gw_number profile[GW_MAZE_PROFILE_NUMBERS]; /* In the order of gw_maze_profile. */
#endif
} gw_maze_options;

#endif
