/* The engine behind the speed run, and behind an explorer that aims at one. */
#ifndef GW_MAZE_MAZE_FASTEST_H
#define GW_MAZE_MAZE_FASTEST_H

#include "maze_parts.h"

#include <gridwave/maze_speed_run.h>

bool gw_maze_profile_is_sound(const gw_maze_profile *profile);

/* Checks the arguments of a speed run, and keeps them. GW_RUNNING if they will do. */
gw_status gw_maze_fastest_init(gw_maze_fastest_ *engine, const gw_maze *maze,
                               const gw_maze_course *course, const gw_maze_profile *profile,
                               uint8_t unknown, void *workspace, size_t size);

/* A search, in the maze as it now is. After GW_OK, `first` is the first place on the run. */
void gw_maze_fastest_start(gw_maze_fastest_ *engine);
gw_status gw_maze_fastest_step(gw_maze_fastest_ *engine, gw_index *budget);

/* Takes a place straight on to the run's next turn, and gives the cells of that: none in a goal. */
uint8_t gw_maze_fastest_leg(const gw_maze_fastest_ *engine, gw_maze_tracer_ *place);

#endif
