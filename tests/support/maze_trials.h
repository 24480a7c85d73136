/* The mazes, courses, ring sizes and budgets on which every maze search is tried. */
#ifndef TESTS_MAZE_TRIALS_H
#define TESTS_MAZE_TRIALS_H

#include "mazes.h"
#include "trials.h"

typedef struct {
    plain_maze plain;
    gw_maze maze; /* The same walls. */
    gw_cell goals[6];
    gw_maze_course course;
    trial with;
} maze_trial;

/* Runs a test on `count` random mazes with sides up to `side_max`. The course's turns are free in
 * about half of them. */
void try_mazes(void (*test)(maze_trial *), uint32_t count, uint8_t side_max, bool with_unknown);

/* A maze in exactly sized, guarded memory, with the walls of `plain`. */
gw_maze maze_alloc(const plain_maze *plain);
void maze_free(gw_maze *maze);

/* The least that a plan of the trial's course may be given for the trial's ring. */
size_t maze_plan_bytes(const maze_trial *t);

#endif
