/* A route is a letter for each cell: straight on, left or right. Turns that alternate are a
 * diagonal. One or two turns the same way make a motion, and what lies on each side says which:
 *
 *     before \ after   straight        diagonal
 *     straight         90, 180         IN_45, IN_135
 *     diagonal         OUT_45, OUT_135 a step, V90
 */
#include "maze_parts.h"

#include <gridwave/maze_motions.h>

void gw_maze_motions_init(gw_maze_motions *motions, bool diagonals)
{
    motions->state_ = (gw_maze_smoother_){.diagonals = diagonals};
}

static void motions_give(gw_maze_motions *motions, uint8_t kind, int8_t turn, uint8_t length)
{
    enum { ROOM = sizeof motions->ready / sizeof *motions->ready };
    GW_ASSERT(motions->state_.count < ROOM);
    motions->ready[motions->state_.count++] = (gw_maze_motion){kind, turn, length};
}

/* Gives the straight or the diagonal that was held back. */
static void motions_give_line(gw_maze_motions *motions)
{
    gw_maze_smoother_ *const state = &motions->state_;
    if (state->length != 0)
        motions_give(motions, state->on_diagonal ? GW_MOTION_DIAGONAL : GW_MOTION_STRAIGHT, 0,
                     state->length);
    state->length = 0;
}

/* Gives the turn that was held back, now that it is known what it leads onto. */
static void motions_give_turn(gw_maze_motions *motions, bool onto_diagonal)
{
    gw_maze_smoother_ *const state = &motions->state_;
    const bool two = state->held % 2 == 0;
    uint8_t kind = two ? GW_MOTION_180 : GW_MOTION_90;
    if (state->on_diagonal)
        kind = onto_diagonal ? GW_MOTION_V90 : two ? GW_MOTION_OUT_135 : GW_MOTION_OUT_45;
    else if (onto_diagonal)
        kind = two ? GW_MOTION_IN_135 : GW_MOTION_IN_45;
    /* A diagonal takes an eighth of the turn upon itself. */
    const int8_t eighths = (int8_t)((two ? 4 : 2) - state->on_diagonal - onto_diagonal);
    motions_give_line(motions);
    motions_give(motions, kind, (int8_t)(state->held < 0 ? -eighths : eighths), 0);
    state->on_diagonal = onto_diagonal;
    state->held = 0;
}

/* With diagonals a straight is counted up to the centre of its last cell, and without them up to
 * the gap after it. */
static void motions_go_straight(gw_maze_motions *motions, uint8_t cells)
{
    if (motions->state_.held != 0) {
        motions_give_turn(motions, false);
        cells--;
    }
    motions->state_.length = (uint8_t)(motions->state_.length + 2 * cells);
}

static void motions_stop(gw_maze_motions *motions)
{
    if (motions->state_.diagonals)
        motions_go_straight(motions, 1);
    else
        motions->state_.length++;
    motions_give_line(motions);
}

static void motions_turn(gw_maze_motions *motions, int8_t turn)
{
    gw_maze_smoother_ *const state = &motions->state_;
    if (!state->diagonals) {
        motions_give_line(motions);
        motions_give(motions, GW_MOTION_TIGHT_90, (int8_t)(2 * turn), 0);
        return;
    }
    if (state->held == -turn && state->on_diagonal) {
        state->length++;
        state->held = 0;
    } else if (state->held * turn < 0) {
        motions_give_turn(motions, true);
    }
    state->held = (int8_t)(state->held + turn);
}

uint8_t gw_maze_motions_add(gw_maze_motions *motions, gw_maze_leg leg)
{
    gw_maze_smoother_ *const state = &motions->state_;
    state->count = 0;
    state->quarters = gw_maze_turned(state->quarters, leg.turn);
    if (leg.cells == 0)
        return 0;
    const int8_t turn = gw_maze_turn(0, state->quarters);
    const bool first = state->last.cells == 0;
    if (first || turn == 2 || (turn != 0 && state->held == 2 * turn)) {
        if (!first)
            motions_stop(motions);
        if (turn != 0)
            motions_give(motions, GW_MOTION_PIVOT, (int8_t)(2 * turn), 0);
        state->length = state->diagonals ? 0 : 1;
    } else if (turn != 0) {
        motions_turn(motions, turn);
    } else {
        motions_go_straight(motions, 1);
    }
    if (leg.cells > 1)
        motions_go_straight(motions, (uint8_t)(leg.cells - 1));
    state->quarters = 0;
    state->last = leg;
    return state->count;
}

uint8_t gw_maze_motions_end(gw_maze_motions *motions, const gw_maze *maze,
                            const gw_maze_course *course)
{
    const gw_maze_leg last = motions->state_.last;
    uint8_t length = 0;
    motions->state_.count = 0;
    if (last.cells != 0) {
        motions_stop(motions);
        for (gw_cell cell = last.to;
             course != NULL && gw_maze_wall(maze, cell, last.heading) == GW_MAZE_OPEN;
             length += 2) {
            cell = gw_maze_neighbour(cell, last.heading);
            if (!gw_maze_is_goal(course, cell))
                break;
        }
    }
    motions_give(motions, GW_MOTION_RUN_OUT, 0, length);
    const uint8_t count = motions->state_.count;
    gw_maze_motions_init(motions, motions->state_.diagonals);
    return count;
}
