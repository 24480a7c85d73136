/* A speed run as straight lines, and as the text of `maze --speed-run`. */
#ifndef GW_FORMATS_SPEED_RUN_H
#define GW_FORMATS_SPEED_RUN_H

#include "../io/writer.h"

#include <gridwave/maze_speed_run.h>

/* The lines go from the start's centre through the middle of each gap to the goal's centre. */
typedef struct {
    uint8_t heading; /* In eighths of a circle from north. */
    uint8_t steps;   /* Half cells, or on a diagonal steps from gap to gap. */
} gw_race_line;

typedef struct {
    gw_maze_speed_run *run;
    gw_maze_leg leg;
    gw_race_line corner; /* The cell with a turn that comes before the leg, until it is given. */
    gw_race_line along;  /* The leg's other cells, likewise. */
    bool diagonals;      /* Corners that lie in line are one line. */
    bool more;           /* `next` is a leg. */
    gw_maze_leg next;
} gw_race_lines;

void gw_race_lines_init(gw_race_lines *lines, gw_maze_speed_run *run, bool diagonals);
bool gw_race_lines_next(gw_race_lines *lines, gw_race_line *line);

/* The lines `time`, `run` and `path`, for a run that was planned in `maze` for `course`. */
void gw_write_race_time(gw_writer *out, const gw_maze_speed_run *run);
void gw_write_race_motions(gw_writer *out, gw_maze_speed_run *run, const gw_maze *maze,
                           const gw_maze_course *course, bool diagonals);
void gw_write_race_path(gw_writer *out, gw_maze_speed_run *run, const gw_maze *maze,
                        const gw_maze_course *course, bool diagonals);

#endif
