/* The parts of the differential target. Each takes its problem from the fuzzer's bytes. */
#ifndef TESTS_FUZZ_SEARCH_H
#define TESTS_FUZZ_SEARCH_H

#include "../support/trials.h"
#include "fuzz.h"

enum { GOALS_MOST = 6 };

typedef struct {
    byte_map map;
    gw_grid grid;
    gw_point from, goals[GOALS_MOST]; /* All on open cells. */
    size_t goal_count;
    trial with;
    uint32_t choice; /* For whatever else a search varies. */
    void *workspace;
    size_t size;
} problem;

/* Replaces the problem's workspace with exactly `size` bytes of junk. */
void give_workspace(problem *task, size_t size);

#define STEP_TO_END(status, step, search, budget) \
    do {                                          \
        while ((status) == GW_RUNNING)            \
            (status) = step(search, budget);      \
        REQUIRE(step(search, 1) == (status));     \
    } while (0)

void compare_flood(problem *task);
void compare_graze(problem *task);
void compare_minemap(problem *task);
void compare_nearest(problem *task);
void compare_grow(problem *task);

void compare_wave(problem *task);
void compare_field(problem *task);
void compare_route(problem *task);
void compare_route8(problem *task);

void compare_graph(span *input, trial with);
void compare_maze(span *input, trial with);

#endif
