/* The private side of maze_speed_run.h. */
#ifndef GW_DETAIL_MAZE_SPEED_RUN_H
#define GW_DETAIL_MAZE_SPEED_RUN_H

#include "../maze_motions.h"

/* The workspace is 16-bit words: the times of the lines of each length, a label for each wall, and
 * the least label in each block of walls. */
#define GW_MAZE_BLOCK_WALLS_ 32
#define GW_MAZE_LINES_(width, height) \
    (2 * GW_CAST_(size_t, (width) > (height) ? (width) : (height)) - 1) /* NOLINT(*-clone) */
#define GW_MAZE_WALLS_(width, height) (2 * GW_CAST_(size_t, width) * (height))
#define GW_MAZE_BLOCKS_(walls) (((walls) + GW_MAZE_BLOCK_WALLS_ - 1) / GW_MAZE_BLOCK_WALLS_)
#define GW_MAZE_SPEED_RUN_WORDS_(width, height)                          \
    (2 * GW_MAZE_LINES_(width, height) + GW_MAZE_WALLS_(width, height) + \
     GW_MAZE_BLOCKS_(GW_MAZE_WALLS_(width, height)))

/* A place on the fastest run: about to leave `cell` by `side`, or in a goal. */
typedef struct {
    gw_cell cell;
    uint8_t side;  /* Above GW_MAZE_WEST in a goal. */
    uint8_t cells; /* Those that are left of the present line. */
    int8_t turn;   /* In the next of them. */
} gw_maze_tracer_;

/* The engine: see maze/maze_fastest.c. */
typedef struct {
    const gw_maze *maze;
    const gw_maze_profile *profile;
    gw_maze_course course;  /* A copy of the caller's. */
    uint16_t *lines;        /* The workspace. */
    uint16_t *labels;       /* Within it. */
    uint16_t walls;         /* How many labels there are. */
    size_t done;            /* Of the present stage; in the last, the wall that was last settled. */
    uint32_t unit;          /* Of time, in ms. */
    uint16_t level;         /* That wall's label. */
    uint16_t best;          /* The start's time so far. */
    int16_t joins[3];       /* What two turning lines in a row add, by how many are staircases. */
    gw_maze_tracer_ first;  /* How the run with that time leaves the start. */
    uint8_t unknown, stage; /* The caller's option; what is being done. */
    bool overflowed;        /* A time was too long to count in this unit. */
} gw_maze_fastest_;

typedef struct {
    gw_maze_fastest_ engine;
    gw_maze_tracer_ place;   /* Where the last leg ended. */
    gw_maze_leg leg;         /* The last to be timed. */
    gw_maze_motions motions; /* Those that are being timed. */
    uint8_t status;          /* See core/status.h. */
    bool timing;             /* The engine has finished. */
} gw_maze_racer_;

#define gw_maze_speed_run_start GW_LINK_(gw_maze_speed_run_start)
#define gw_maze_speed_run_step GW_LINK_(gw_maze_speed_run_step)
#define gw_maze_speed_run_run GW_LINK_(gw_maze_speed_run_run)
#define gw_maze_speed_run_next GW_LINK_(gw_maze_speed_run_next)

#endif
