/* Explores a maze: drives between the start and the goal, each time by the most hopeful way, until
 * the best run is proven, and then back to the start. Each move is one search:
 *
 *     while (gw_maze_explorer_run(&explorer, sense_walls()) == GW_OK && !explorer.finished)
 *         drive(explorer.move.turn, explorer.move.cells);
 */
#ifndef GW_MAZE_EXPLORER_H
#define GW_MAZE_EXPLORER_H

#include "detail/maze_explorer.h"
#include "maze_plan.h"

/* The closed walls that the mouse senses in its cell, joined with |. */
enum { GW_SENSED_LEFT = 1, GW_SENSED_FRONT = 2, GW_SENSED_RIGHT = 4 };

typedef struct {
    /* Results, after GW_OK. */
    gw_maze_leg move; /* One cell; or none, to turn and sense a wall that is behind the mouse. */
    bool proven;      /* The best run is known, and the moves that are left only lead home. */
    bool finished;    /* It is proven and the mouse is at the start. `move` is no move. */

    bool homeward_, on_trip_;
    uint8_t status_;
    gw_maze *maze_;
    gw_maze_course course_;
    gw_maze_leg leg_;
    gw_maze_proof proof_;
} gw_maze_explorer;

GW_BEGIN_

/* Puts the mouse at the course's start: `move.to` and `move.heading` always say where the explorer
 * takes it to be. Walls that the maze already has are kept, so call this again after a crash, or
 * after changing the maze yourself. The workspace is that of a plan, and so are the failures. The
 * explorer must stay at one address. */
gw_status gw_maze_explorer_init(gw_maze_explorer *explorer, gw_maze *maze,
                                const gw_maze_course *course, void *workspace, size_t size);

/* Call this in each cell, once the last move has been made. It records the three walls, over what
 * was known of them, and starts to choose the next move. Fails with GW_BAD_ARGUMENT (`sensed`).
 * Ends as a plan does: GW_UNREACHABLE means that the known walls shut the goal off. Any status but
 * GW_OK and GW_RUNNING stands until the next init. */
gw_status gw_maze_explorer_start(gw_maze_explorer *explorer, uint8_t sensed);
gw_status gw_maze_explorer_step(gw_maze_explorer *explorer, uint32_t budget);
gw_status gw_maze_explorer_run(gw_maze_explorer *explorer, uint8_t sensed);

/* Over all the searches since init. */
gw_usage gw_maze_explorer_usage(const gw_maze_explorer *explorer);

GW_END_

#endif
