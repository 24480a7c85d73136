/* The searches of the maze and mouse commands, run as parts of a job. */
#ifndef GW_CONSOLE_MAZE_JOB_H
#define GW_CONSOLE_MAZE_JOB_H

#include "../command.h"

#include <gridwave/maze_explorer.h>

typedef struct {
    gw_job *job;
    void *workspace;
    size_t size;
    gw_status status; /* Of the last search. */
    union {           /* One is needed at a time, and a board's stack is small. */
        gw_maze_explorer explorer;
        gw_maze_plan plan;
    };
} gw_maze_job;

/* Reads --turn-cost, and leaves `cost` alone if it is absent. False after a usage error. */
bool gw_option_turn_cost(gw_job *job, gw_index *cost);

/* Takes the workspace that the course needs. */
bool gw_maze_job_init(gw_maze_job *run, gw_job *job, const gw_maze *maze,
                      const gw_maze_course *course);

/* Chooses the explorer's next move. True if there is one. */
bool gw_maze_job_move(gw_maze_job *run, uint8_t sensed);

/* Plans a safe run. True if there is an answer, which may be GW_UNREACHABLE. */
bool gw_maze_job_plan(gw_maze_job *run, const gw_maze *maze, const gw_maze_course *course);

/* Ends the exploring, with the same result. */
bool gw_maze_job_explored(gw_maze_job *run);

#endif
