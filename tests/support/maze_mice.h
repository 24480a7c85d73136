/* Mice that explore a true maze: the library's, with sensors that may err, and a plain one. */
#ifndef TESTS_MAZE_MICE_H
#define TESTS_MAZE_MICE_H

#include "maze_races.h"

typedef struct {
    /* The caller fills these in, and zeroes the rest. */
    const plain_maze *truth;
    const gw_maze_course *course;
    const gw_maze_profile *aim; /* May be null. */
    /* One in so many open sides is read as a wall, and walls as open; or with 0, none. */
    uint32_t false_walls, false_openings;
    uint32_t ring, budget; /* 0 for the usual. */
    uint32_t unseen_walls; /* So many inner walls are always read as open. */
    bool stretches, trusts;
    bool gets_lost; /* A crash puts it back at the start. */

    gw_maze maze; /* What it knows. It lasts until the next exploration. */
    gw_usage usage;
    uint32_t moves, cells, crashes;
    uint32_t digest; /* Of the cells that it passed. */
    bool entered;    /* A goal. */
    bool astray;     /* The explorer lost track of it, broke its word, or never ended. */
} plain_mouse;

/* Explores from nothing, and gives the last status. */
gw_status plain_explore(plain_mouse *mouse);

/* Whether the last mouse to explore drove through each gap of the run that is planned in its maze,
 * and of the run-out after it. */
bool plain_drove_its_run(const plain_mouse *mouse);

/* The moves of a mouse that shuttles between the start and the goal, each time by the cheapest
 * hopeful way, and asks after each reading whether the run is proven. */
uint32_t plain_shuttle(const plain_maze *truth, const gw_maze_course *course);

/* The cost in `truth` of the run that is planned in `known`: PLAIN_NO_WAY if it hits a wall. */
uint32_t plain_planned_cost(const plain_maze *truth, const gw_maze *known,
                            const gw_maze_course *course);

#endif
