/* The fastest run: Dijkstra's search from the goals, in which a vertex is a wall and an edge is a
 * whole line, so that its time can allow for acceleration.
 *
 * A line is a straight, or a staircase of cells that turn left and right by turns; one of a single
 * cell is a corner. Every route is a chain of lines in just one way, if no straight follows a
 * straight and each turning line that follows another begins with the turn that ended that one.
 * The lines that meet then say which motion joins them:
 *
 *     line \ next   straight   corner   staircase
 *     straight                 90       IN_45
 *     corner                   180      IN_135
 *     staircase     OUT_45     OUT_135  V90
 *
 * A *way* is the rest of a run from a wall: which way it crosses, its first line, and its time. The
 * exact plan keeps the quickest way of each kind, but for corners and hairpins: being one cell
 * long, they are worked out from the ways beyond. The compact plan keeps only a wall's quickest
 * way.
 */
#ifndef GW_MAZE_MAZE_FASTEST_H
#define GW_MAZE_MAZE_FASTEST_H

#include "maze_parts.h"

#include <gridwave/maze_speed_run.h>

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
