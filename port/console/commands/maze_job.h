/* The searches of the maze and mouse commands, run as parts of a job. */
#ifndef GW_CONSOLE_MAZE_JOB_H
#define GW_CONSOLE_MAZE_JOB_H

#include "../option_values.h"

#include <gridwave/maze_explorer.h>

typedef struct {
    gw_maze_profile profile;
    gw_maze_speed_run run;
} gw_maze_race;

typedef struct {
    gw_job *job;
    void *workspace;
    size_t size;
    gw_status status; /* Of the last search. */
    union {           /* The run is planned after the exploring. */
        gw_maze_explorer explorer;
        gw_maze_plan plan;
    };
    gw_maze_race *race; /* Null without --speed-run. */
} gw_maze_job;

#define GW_TURN_COST_OPTION(help)                                             \
    GW_OPTION("--turn-cost N", maze.turn_cost, help, .parse = gw_parse_whole, \
              .most = GW_INDEX_MAX > UINT16_MAX ? 1000000 : UINT16_MAX)

#define GW_PROFILE_OPTION(label, index, help)                                        \
    GW_OPTION(label, maze.profile[index], help, .parse = gw_parse_small, .least = 1, \
              .most = (index) == 0 ? GW_MAZE_CELL_MAX : UINT16_MAX)

#define GW_PROFILE_OPTIONS                                                                         \
    GW_FLAG("--no-diagonals", maze.no_diagonals,                                                   \
            "make the speed run of straights and tight turns"),                                    \
        GW_PROFILE_OPTION("--cell MM", 0,                                                          \
                          "a cell's side; by default 180, or 90 if the maze is over 16x16"),       \
        GW_PROFILE_OPTION("--turn-speed MM/S", 1,                                                  \
                          "where straights and diagonals begin and end: 840, or 420"),             \
        GW_PROFILE_OPTION("--straight-speed MM/S", 2, "at most: 3000, or 1500"),                   \
        GW_PROFILE_OPTION("--diagonal-speed MM/S", 3, "at most: 2400, or 1200"),                   \
        GW_PROFILE_OPTION("--straight-accel MM/S2", 4, "to speed up and to brake: 8400, or 4200"), \
        GW_PROFILE_OPTION("--diagonal-accel MM/S2", 5, "likewise: 7200, or 3600"),                 \
        GW_PROFILE_OPTION("--turn-45 MS", 6, "the time of a turn onto or off a diagonal: 257"),    \
        GW_PROFILE_OPTION("--turn-90 MS", 7, "from straight to straight: 375"),                    \
        GW_PROFILE_OPTION("--turn-135 MS", 8, "onto or off a diagonal: 465"),                      \
        GW_PROFILE_OPTION("--turn-180 MS", 9, "round a post: 563"),                                \
        GW_PROFILE_OPTION("--turn-v90 MS", 10, "from diagonal to diagonal: 388"),                  \
        GW_PROFILE_OPTION("--turn-tight MS", 11, "within one cell, for --no-diagonals: 287")

static inline bool gw_maze_job_races(const gw_job *job)
{
    return gw_races(&job->options.maze);
}

/* Refuses options that do not go together. */
gw_exit gw_maze_job_check(gw_job *job);

/* Takes the workspace that the course needs, and for a speed run makes the profile. */
gw_exit gw_maze_job_init(gw_maze_job *run, gw_job *job, const gw_maze *maze,
                         const gw_maze_course *course);

/* Plans a safe run, which is a speed run if the job asks for one. True if there is an answer, which
 * may be GW_UNREACHABLE. */
bool gw_maze_job_plan(gw_maze_job *run, const gw_maze *maze, const gw_maze_course *course);

/* The legs of that run, as gw_maze_plan_next gives them. */
bool gw_maze_job_next(gw_maze_job *run, gw_maze_leg *leg);

/* Starts the explorer, aimed at the speed run if there is to be one. */
void gw_maze_job_explore(gw_maze_job *run, gw_maze *maze, const gw_maze_course *course);

/* Chooses its next move. True if there is one. */
bool gw_maze_job_move(gw_maze_job *run, uint8_t sensed);

/* Ends the exploring, with the same result as a plan. */
bool gw_maze_job_explored(gw_maze_job *run);

#endif
