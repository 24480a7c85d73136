#include "maze_retrace.h"

enum { SIDE_BITS = 2, TRAIL_MAX = 32 / SIDE_BITS };

void gw_maze_retrace_begin(gw_maze_exploring_ *state)
{
    state->retrace.back.count = state->retrace.way.count = 0;
    state->retrace.onward = GW_NO_HEADING;
}

/* A fastest run may cross its own track. Then the mouse takes the way that is nearest before the
 * gap, or else nearest after it, and so it never goes round in a circle. */
void gw_maze_retrace_gap(gw_maze_explorer *explorer, gw_cell cell, uint8_t side)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_retrace_ *const retrace = &state->retrace;
    retrace->end = gw_maze_neighbour(cell, side);
    retrace->back.sides = retrace->back.sides << SIDE_BITS | gw_turn_back(side);
    if (retrace->back.count != TRAIL_MAX)
        retrace->back.count++;
    if (gw_same_cell(cell, explorer->move.to))
        retrace->onward = side;
    if (gw_maze_known(state->search.maze, cell, side) != GW_WALL_DRIVEN) {
        state->target = retrace->end;
        state->has_target = true;
        retrace->way = (gw_maze_trail_){retrace->onward, retrace->onward != GW_NO_HEADING};
    }
    if (state->has_target && retrace->way.count == 0 &&
        gw_same_cell(retrace->end, explorer->move.to))
        retrace->way = retrace->back;
}

/* The run goes on into the goal to brake, as gw_maze_motions_end says. */
void gw_maze_retrace_run_out(gw_maze_explorer *explorer)
{
    const gw_maze_exploring_ *const state = &explorer->state_;
    const gw_maze_retrace_ *const retrace = &state->retrace;
    const uint8_t side = gw_turn_back(retrace->back.sides % GW_STRAIGHT_HEADINGS);
    while (retrace->back.count != 0 &&
           gw_maze_wall(state->search.maze, retrace->end, side) == GW_MAZE_OPEN &&
           gw_maze_is_goal(&state->course, gw_maze_neighbour(retrace->end, side)))
        gw_maze_retrace_gap(explorer, retrace->end, side);
}

uint8_t gw_maze_retrace_next(gw_maze_retrace_ *retrace)
{
    GW_ASSERT(retrace->way.count != 0);
    const uint8_t side = retrace->way.sides % GW_STRAIGHT_HEADINGS;
    retrace->way.sides >>= SIDE_BITS;
    retrace->way.count--;
    return side;
}
