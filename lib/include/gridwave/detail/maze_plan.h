/* The private side of maze_plan.h, which includes it after the types that it needs. */
#ifndef GW_DETAIL_MAZE_PLAN_H
#define GW_DETAIL_MAZE_PLAN_H

#include "maze_flood.h"

typedef struct {
    gw_maze_search_ search; /* A flood if turns are free. */
    gw_maze_course course;  /* A copy of the caller's. */
} gw_maze_planner_;

#define gw_maze_plan_start GW_LINK_(gw_maze_plan_start)
#define gw_maze_plan_step GW_LINK_(gw_maze_plan_step)
#define gw_maze_plan_run GW_LINK_(gw_maze_plan_run)
#define gw_maze_plan_usage GW_LINK_(gw_maze_plan_usage)
#define gw_maze_plan_next GW_LINK_(gw_maze_plan_next)
#define gw_maze_proof_start GW_LINK_(gw_maze_proof_start)
#define gw_maze_proof_step GW_LINK_(gw_maze_proof_step)
#define gw_maze_proof_run GW_LINK_(gw_maze_proof_run)
#define gw_maze_proof_usage GW_LINK_(gw_maze_proof_usage)

#endif
