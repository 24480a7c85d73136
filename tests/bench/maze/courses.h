/* The mazes that tests/tools/maze_table.c writes for the benchmark, since an AVR has no files. */
#ifndef BENCH_MAZE_COURSES_H
#define BENCH_MAZE_COURSES_H

#include "../../../port/console/formats/io/text.h"

#include <gridwave/maze.h>

#ifdef __AVR__
#define COURSE_SIDE 16
#else
#define COURSE_SIDE 32
#endif
enum { COURSE_GOALS_MAX = 9 };

typedef struct {
    uint8_t saved[GW_MAZE_SAVED_BYTES(COURSE_SIDE, COURSE_SIDE)];
    gw_cell goals[COURSE_GOALS_MAX];
    uint8_t goal_count;
    uint16_t steps; /* By the naive search; 0 if there is no way. */
} bench_course;

/* Each has COURSE_SIDE cells a side, and starts at the bottom left. */
extern const GW_ROM bench_course bench_courses[];
extern const uint16_t bench_course_count;

#endif
