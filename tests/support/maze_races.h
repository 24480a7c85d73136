/* A mouse that moves in half cells, as in the mms simulator, and an exact search for its fastest
 * run, in floating point. They share nothing with the library's planner. */
#ifndef TESTS_MAZE_RACES_H
#define TESTS_MAZE_RACES_H

#include "mazes.h"

/* The centre of cell x, y is 2x + 1, 2y + 1. Headings are eighths of a circle from north. */
typedef struct {
    uint8_t x, y, heading;
} plain_pose;

plain_pose plain_pose_in(gw_cell cell, uint8_t heading);
bool plain_on_centre(plain_pose pose);

/* One step ahead, across the cell that it gives in `crossed`. False, with no change, if that would
 * meet a post or a wall that is not known to be open. */
bool plain_half_step(const plain_maze *maze, plain_pose *pose, gw_cell *crossed);

/* Makes a motion. False if it crashes or cannot begin there; or with a course, if it crosses a goal
 * and does not end on that one's centre. */
bool plain_move(const plain_maze *maze, const gw_maze_course *course, plain_pose *pose,
                gw_maze_motion motion);

bool plain_is_goal(const gw_maze_course *course, gw_cell cell);
bool plain_on_goal(const gw_maze_course *course, plain_pose pose);

/* In ms. The second is negative if there is no run. */
double plain_motion_time(const gw_maze_profile *profile, gw_maze_motion motion);
double plain_fastest(const plain_maze *maze, const gw_maze_course *course,
                     const gw_maze_profile *profile);

/* Drives the motions of a finished speed run in `maze`, and gives their time. Negative if they
 * crash, or do not end on a goal. */
double plain_race(const plain_maze *maze, const gw_maze_course *course,
                  const gw_maze_profile *profile, gw_maze_speed_run *run);

#endif
