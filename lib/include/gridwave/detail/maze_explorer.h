/* The private side of maze_explorer.h. */
#ifndef GW_DETAIL_MAZE_EXPLORER_H
#define GW_DETAIL_MAZE_EXPLORER_H

#include "../maze_speed_run.h"

#define GW_MAZE_UNDO_MAX_ 5

struct gw_maze_explorer;

/* Some work on a survey: see maze/maze_trips.h. */
typedef gw_status gw_maze_survey_(struct gw_maze_explorer *explorer, uint8_t budget);

typedef struct {
    gw_maze_search_ search;  /* The flood that leads the mouse, or a survey. */
    gw_maze_course course;   /* A copy of the caller's. */
    gw_cell target;          /* Where the trip leads, unless that is the goals. */
    uint8_t trip, stage;     /* See maze/maze_trips.h. */
    uint8_t belief;          /* In the walls that last shut the mouse off. */
    uint8_t unknowns;        /* The unknown walls that the inspection has met. */
    gw_maze_survey_ *survey; /* A pointer, so that a program links only the surveys that it uses. */
    gw_maze_speed_run *aim;  /* What the survey by speed plans with. */
    uint8_t log[GW_MAZE_UNDO_MAX_]; /* What was learnt in each of the last cells, newest first. */
} gw_maze_exploring_;

#define gw_maze_explorer_init GW_LINK_(gw_maze_explorer_init)
#define gw_maze_explorer_aim GW_LINK_(gw_maze_explorer_aim)
#define gw_maze_explorer_undo GW_LINK_(gw_maze_explorer_undo)
#define gw_maze_explorer_stretch GW_LINK_(gw_maze_explorer_stretch)
#define gw_maze_explorer_start GW_LINK_(gw_maze_explorer_start)
#define gw_maze_explorer_step GW_LINK_(gw_maze_explorer_step)
#define gw_maze_explorer_run GW_LINK_(gw_maze_explorer_run)
#define gw_maze_explorer_usage GW_LINK_(gw_maze_explorer_usage)
#define gw_maze_explorer_open_ GW_LINK_(gw_maze_explorer_open_)
#define gw_maze_survey_steps_ GW_LINK_(gw_maze_survey_steps_)
#define gw_maze_survey_costs_ GW_LINK_(gw_maze_survey_costs_)

GW_BEGIN_

gw_maze_survey_ gw_maze_survey_steps_, gw_maze_survey_costs_;
gw_status gw_maze_explorer_open_(struct gw_maze_explorer *explorer, gw_maze *maze,
                                 const gw_maze_course *course, void *workspace, size_t size,
                                 gw_maze_survey_ *survey);

/* This is inline so that a course whose turns are known to be free leaves the other engine out of
 * the program. The survey by costs also serves a course whose cost could overflow. */
#ifdef __GNUC__
__attribute__((always_inline))
#endif
inline gw_status
gw_maze_explorer_init(struct gw_maze_explorer *explorer, gw_maze *maze,
                      const gw_maze_course *course, void *workspace, size_t size)
{
    const bool by_steps =
        course->turn_cost == 0 &&
        course->cell_cost <= GW_MAZE_COST_MAX / (GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX);
    return gw_maze_explorer_open_(explorer, maze, course, workspace, size,
                                  by_steps ? gw_maze_survey_steps_ : gw_maze_survey_costs_);
}

GW_END_

#endif
