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

#define GW_TURN_COST_OPTION(help)                                             \
    GW_OPTION("--turn-cost N", maze.turn_cost, help, .parse = gw_parse_whole, \
              .most = GW_INDEX_MAX > UINT16_MAX ? 1000000 : UINT16_MAX)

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
