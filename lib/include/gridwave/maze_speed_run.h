/* The fastest run for a mouse's speeds, accelerations and turn times, with diagonals or without.
 *
 * Its legs are those of an ordinary route: maze_motions.h makes motions of them. The workspace's
 * size chooses the plan. The exact one keeps six times for each wall. The compact one keeps one,
 * and its run can be slow: by up to 2% with the profiles of maze_motions.h, and by 30% with some
 * others.
 */
#ifndef GW_MAZE_SPEED_RUN_H
#define GW_MAZE_SPEED_RUN_H

#include "detail/maze.h"
#include "maze_motions.h"

typedef struct gw_maze_speed_run {
    /* Results, after GW_OK. */
    uint32_t time; /* The sum of the motions' times, in ms. */
    bool exact;    /* No run is faster. */

    gw_maze_racer_ state_;
    gw_maze_motions motions_; /* Those that are being timed. */
} gw_maze_speed_run;

/* The compact plan: 1,180 bytes for 16x16, and 4,476 for 32x32. There is no ring. */
#define GW_MAZE_COMPACT_RUN_BYTES(width, height) (2 * GW_MAZE_SPEED_RUN_WORDS_(width, height, 1))

/* The exact plan, for any profile: 12,664 bytes for 16x16, and 50,168 for 32x32. Half as many are
 * exact too, for any run of under 65 seconds. On an AVR this gives the compact plan. */
#if GW_MAZE_HAS_EXACT_
#define GW_MAZE_SPEED_RUN_BYTES(width, height) \
    (4 * GW_MAZE_SPEED_RUN_WORDS_(width, height, GW_MAZE_EXACT_SLOTS_))
#else
#define GW_MAZE_SPEED_RUN_BYTES(width, height) GW_MAZE_COMPACT_RUN_BYTES(width, height)
#endif

GW_BEGIN_

/* `unknown` is GW_MAZE_SAFE or GW_MAZE_HOPEFUL. The course's costs are not used, and its heading
 * only breaks ties, as the mouse can be turned before the clock starts. The search keeps pointers
 * to the maze, the goals and the profile. A unit of work is at most nine lines that lead to one
 * wall. Fails with GW_BAD_ARGUMENT (the maze, `unknown`, the heading, the profile, or no goals),
 * GW_OUTSIDE or GW_BAD_MEMORY. Ends with GW_OK, GW_UNREACHABLE, or GW_OUTSIDE for a goal. */
gw_status gw_maze_speed_run_start(gw_maze_speed_run *run, const gw_maze *maze,
                                  const gw_maze_course *course, const gw_maze_profile *profile,
                                  uint8_t unknown, void *workspace, size_t size);
gw_status gw_maze_speed_run_step(gw_maze_speed_run *run, uint32_t budget);
gw_status gw_maze_speed_run_run(gw_maze_speed_run *run, const gw_maze *maze,
                                const gw_maze_course *course, const gw_maze_profile *profile,
                                uint8_t unknown, void *workspace, size_t size);

/* After GW_OK, replaces `*leg` with the next leg, or with the first if it has no cells. False, with
 * no change, when there is no more. The run keeps the place, so follow it once at a time. */
bool gw_maze_speed_run_next(gw_maze_speed_run *run, gw_maze_leg *leg);

GW_END_

#endif
