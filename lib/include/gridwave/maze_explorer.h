/* Explores a maze. The mouse drives into a goal, then to the unknown walls of the best hopeful run
 * until that has none, then through any gaps of the run that it has only seen, and then home:
 *
 *     while (gw_maze_explorer_run(&explorer, sense_walls()) == GW_OK && !explorer.finished) {
 *         const uint8_t made = drive(explorer.move.turn, explorer.move.cells);
 *         if (made < explorer.move.cells)
 *             gw_maze_explorer_blocked(&explorer, made);
 *     }
 *
 * Readings may be wrong. A wall that is read as the opposite of what was known becomes unknown, and
 * is read again if it matters. If the walls shut the goal or the start off, the mouse forgets those
 * walls and goes to look at them again.
 *
 * Once it has finished, the mouse has driven through every gap of the run that a safe plan gives
 * for the same course; or if it was aimed, a safe speed run with the same profile and size of
 * workspace.
 */
#ifndef GW_MAZE_EXPLORER_H
#define GW_MAZE_EXPLORER_H

#include "detail/maze.h"
#include "maze_speed_run.h"

/* The closed walls that the mouse senses in its cell, joined with |. */
enum { GW_SENSED_LEFT = 1, GW_SENSED_FRONT = 2, GW_SENSED_RIGHT = 4 };

typedef struct gw_maze_explorer {
    /* Results, after GW_OK. */
    gw_maze_leg move; /* One cell; or none, to sense a wall that is not known. */
    bool proven;      /* The best run is known and driven, and the mouse is going home. */
    bool finished;    /* It is proven and the mouse is at the start. `move` is no move. */

    gw_maze_exploring_ state_;
} gw_maze_explorer;

/* A ring that suits exploring by fewest steps. With it, 16x16 takes about 380 bytes on an AVR. */
#define GW_MAZE_RING_EXPLORER 8

/* How many cells back gw_maze_explorer_undo can go. */
#define GW_MAZE_UNDO_MAX GW_MAZE_UNDO_MAX_

GW_BEGIN_

/* Puts the mouse at the course's start: `move.to` and `move.heading` always say where the explorer
 * takes it to be. Walls that the maze already has are kept, so call this again after restoring the
 * maze or changing it yourself. If those walls prove the best run, and it has been driven, and the
 * first reading adds nothing, the mouse has finished at once. The workspace is that of a plan, and
 * so are the failures. */
inline gw_status gw_maze_explorer_init(gw_maze_explorer *explorer, gw_maze *maze,
                                       const gw_maze_course *course, void *workspace, size_t size);

/* After init, makes the best run the fastest one for `profile`, and not the cheapest for the
 * course. The explorer plans with `run`, and keeps the pointers. The workspace is that of a speed
 * run, and so are the failures. It may be the one that init was given. */
gw_status gw_maze_explorer_aim(gw_maze_explorer *explorer, gw_maze_speed_run *run,
                               const gw_maze_profile *profile, void *workspace, size_t size);

/* After init, lets the mouse finish without driving the gaps that it has only seen. A wall that its
 * sensors miss may then lie across the run. */
void gw_maze_explorer_trust(gw_maze_explorer *explorer);

/* Call this in each cell, once the last move has been made. It records the three walls and starts
 * to choose the next move. Fails with GW_BAD_ARGUMENT (`sensed`). Ends as a plan does:
 * GW_UNREACHABLE means that a second look found no way either. Any status but GW_OK and GW_RUNNING
 * stands until the next init. */
gw_status gw_maze_explorer_start(gw_maze_explorer *explorer, uint8_t sensed);
gw_status gw_maze_explorer_step(gw_maze_explorer *explorer, uint32_t budget);
gw_status gw_maze_explorer_run(gw_maze_explorer *explorer, uint8_t sensed);

/* After GW_OK, lengthens `move` straight on through the cells that have nothing left to sense, so
 * that the mouse can accelerate. The way that it takes is the same. */
void gw_maze_explorer_stretch(gw_maze_explorer *explorer);

/* Says that the last move, stretched or not, met a wall after `cells_made` cells. The mouse stays
 * in that cell, facing the wall, and goes on with its next reading. The wall stays closed whatever
 * is read later, and is forgotten only if no other can be what shuts the mouse off. Fails with the
 * status that stands, or with GW_BAD_ARGUMENT unless a move of more cells was given, and then
 * changes nothing. */
gw_status gw_maze_explorer_blocked(gw_maze_explorer *explorer, uint8_t cells_made);

/* After a crash that leaves the mouse lost, takes back the readings of the last `cells` cells, in
 * which a turn to sense counts as one: the walls that they changed, and those that the mouse left
 * them by, become unknown, unless they were hit. The mouse is then at the start again, and sets out
 * for the goal. Fails with the status that stands, or with GW_BAD_ARGUMENT for more than
 * GW_MAZE_UNDO_MAX, and then changes nothing. */
gw_status gw_maze_explorer_undo(gw_maze_explorer *explorer, uint8_t cells);

/* Over all the searches since init. */
gw_usage gw_maze_explorer_usage(const gw_maze_explorer *explorer);

/* The rest is private. */
gw_maze_survey_ gw_maze_survey_steps_, gw_maze_survey_costs_;
gw_status gw_maze_explorer_open_(struct gw_maze_explorer *explorer, gw_maze *maze,
                                 const gw_maze_course *course, void *workspace, size_t size,
                                 gw_maze_survey_ *survey);

/* This is inline so that a course whose turns are known to be free leaves the other engine out of
 * the program. The survey by costs also serves a course whose cost could overflow. */
#ifdef __GNUC__
__attribute__((always_inline))
#endif
inline gw_status
gw_maze_explorer_init(struct gw_maze_explorer *explorer, gw_maze *maze,
                      const gw_maze_course *course, void *workspace, size_t size)
{
    const bool by_steps =
        course->turn_cost == 0 &&
        course->cell_cost <= GW_MAZE_COST_MAX / (GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX);
    return gw_maze_explorer_open_(explorer, maze, course, workspace, size,
                                  by_steps ? gw_maze_survey_steps_ : gw_maze_survey_costs_);
}

GW_END_

#endif
