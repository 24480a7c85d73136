/* Sensors can miss a wall, so the mouse drives through every gap of the run before it has finished.
 *
 * Once no run can be better, a survey makes the safe plan, just as the caller will. The mouse goes
 * to the last gap of that which it has not driven, and then back along the run. While it is on the
 * run and finds no new opening, the plan stands, and is only inspected again for the next 16 moves.
 */
#ifndef GW_MAZE_MAZE_RETRACE_H
#define GW_MAZE_MAZE_RETRACE_H

#include "maze_trips.h"

/* An inspection: the first, then the second for each gap in order, and then the third. Any gap that
 * is not driven sets the explorer's target. */
void gw_maze_retrace_begin(gw_maze_exploring_ *state);
void gw_maze_retrace_gap(gw_maze_explorer *explorer, gw_cell cell, uint8_t side);
void gw_maze_retrace_run_out(gw_maze_explorer *explorer);

/* Takes the first move of the way that an inspection found, and gives its side. */
uint8_t gw_maze_retrace_next(gw_maze_retrace_ *retrace);

#endif
