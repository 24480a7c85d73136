/* A maze with a run and the explored cells on it, for --draw and --png. */
#ifndef GW_CONSOLE_MAZE_PICTURE_H
#define GW_CONSOLE_MAZE_PICTURE_H

#include "../desktop.h"

#include <gridwave/maze_plan.h>

typedef struct gw_maze_picture {
    const gw_maze *maze;
    const gw_maze_course *course;
    gw_grid marks;
} gw_maze_picture;

/* Takes its memory. That can fail, so it comes before the search. */
bool gw_maze_picture_take(gw_job *job, gw_maze_picture *picture, const gw_maze *maze,
                          const gw_maze_course *course);

void gw_maze_picture_visit(gw_maze_picture *picture, gw_cell cell);
void gw_maze_picture_trace(gw_maze_picture *picture, const gw_maze_leg *leg);

gw_exit gw_maze_picture_show(gw_job *job, const gw_maze_picture *picture);

/* What it shows of a cell: S, G or 0; 1 << side for each side that the run crosses; and whether the
 * mouse has been there. */
char gw_maze_picture_symbol(const gw_maze_picture *picture, gw_cell cell);
uint8_t gw_maze_picture_sides(const gw_maze_picture *picture, gw_cell cell);
bool gw_maze_picture_visited(const gw_maze_picture *picture, gw_cell cell);

#endif
