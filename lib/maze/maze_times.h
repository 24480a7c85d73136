/* The times of the fastest run's lines (maze_fastest.h), in whole units of some milliseconds. */
#ifndef GW_MAZE_MAZE_TIMES_H
#define GW_MAZE_MAZE_TIMES_H

#include "maze_words.h"

#include <gridwave/maze_motions.h>

enum {
    GW_LINE_STRAIGHT,
    GW_LINE_CORNER,  /* One before a straight. */
    GW_LINE_HAIRPIN, /* A corner before another turn, so that no turn can come before it. */
    GW_LINE_STAIRCASE,
    GW_LINE_GOAL /* No line, but the cell in which the run ends. */
};

bool gw_maze_profile_is_sound(const gw_maze_profile *profile);

/* Fills in the times of the straight and the staircase of one length, from 0 up. */
void gw_maze_time_lines(gw_maze_timetable_ *times, const gw_maze_profile *profile, size_t length);

/* After that: how much more one line can gain than another of its kind by growing so much longer.
 */
gw_maze_time_ gw_maze_time_spread(const gw_maze_timetable_ *times, size_t lengths, size_t longer);

/* And the times of the joins. */
void gw_maze_time_joins(gw_maze_timetable_ *times, const gw_maze_profile *profile);

/* What a line of `cells` cells adds to a way that begins with the line `next`. A straight may begin
 * on the start's centre. */
gw_maze_time_ gw_maze_line_time(const gw_maze_timetable_ *times, uint8_t line, uint8_t cells,
                                uint8_t next, bool from_start);

#endif
