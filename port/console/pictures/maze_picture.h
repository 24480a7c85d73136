/* A maze with a run and the explored cells on it, for --draw and --png. */
#ifndef GW_CONSOLE_MAZE_PICTURE_H
#define GW_CONSOLE_MAZE_PICTURE_H

#include "../job.h"

#include <gridwave/maze_plan.h>

/* A cell's marks. The sides that the run leaves it or enters it by are 1 << side. */
enum { GW_MAZE_MARK_SIDES = 15, GW_MAZE_MARK_VISITED = 16 };

typedef struct {
    const gw_maze *maze;
    const gw_maze_course *course;
    uint8_t *marks; /* Row by row. */
    gw_writer *png;
} gw_maze_picture;

/* What can fail comes before the answer is printed: `take` gets the memory, before the search, and
 * `open` creates the file, after it. */
bool gw_maze_picture_take(gw_job *job, gw_maze_picture *picture, const gw_maze *maze,
                          const gw_maze_course *course);
bool gw_maze_picture_open(gw_job *job, gw_maze_picture *picture);

/* Adds marks to a cell, or none, and gives those that it had. Visits come before `open`. */
uint8_t gw_maze_picture_mark(const gw_maze_picture *picture, gw_cell cell, uint8_t marks);
void gw_maze_picture_trace(gw_maze_picture *picture, const gw_maze_leg *leg);

gw_exit gw_maze_picture_show(gw_job *job, const gw_maze_picture *picture);

/* For the two kinds of picture. `symbol` gives S, G or 0. */
char gw_maze_picture_symbol(const gw_maze_picture *picture, gw_cell cell);
void gw_write_maze_png(const gw_maze_picture *picture, const gw_maze_options *options);

#endif
