/* The cheapest way through a maze for a mouse that turns on the spot, and the proof that no unknown
 * wall hides a cheaper one. For a mouse that turns at speed, see maze_speed_run.h. */
#ifndef GW_MAZE_PLAN_H
#define GW_MAZE_PLAN_H

#include "detail/maze.h"
#include "maze_flood.h"
#include "ring.h"

typedef struct {
    gw_index cost; /* The result, after GW_OK. */
    gw_maze_planner_ planner_;
} gw_maze_plan;

typedef struct {
    bool proven;        /* The result, after GW_OK. */
    gw_maze_plan plan_; /* The safe plan and then the hopeful one, with the cost of the first. */
} gw_maze_proof;

/* For a plan or a proof. With a turn cost of 0, GW_MAZE_FLOOD_BYTES is enough. */
#define GW_MAZE_PLAN_BYTES(width, height, ring) \
    ((GW_CAST_(size_t, width) * (height) + (ring)) * sizeof(gw_index))

#define GW_MAZE_COST_MAX (GW_INDEX_MAX / 2 - 1)

GW_BEGIN_

/* `unknown` is GW_MAZE_SAFE or GW_MAZE_HOPEFUL. A unit of work is at most one cell's row and
 * column. Fails with GW_BAD_ARGUMENT (the maze, `unknown`, the heading, a cell cost of 0, or no
 * goals), GW_OUTSIDE or GW_BAD_MEMORY. Ends with GW_OK, GW_UNREACHABLE, GW_OUTSIDE for a goal, or
 * GW_OVERFLOW if no run costs GW_MAZE_COST_MAX or less and a dearer one may exist. */
gw_status gw_maze_plan_start(gw_maze_plan *plan, const gw_maze *maze, const gw_maze_course *course,
                             uint8_t unknown, void *workspace, size_t size);
gw_status gw_maze_plan_step(gw_maze_plan *plan, uint32_t budget);
gw_status gw_maze_plan_run(gw_maze_plan *plan, const gw_maze *maze, const gw_maze_course *course,
                           uint8_t unknown, void *workspace, size_t size);
gw_usage gw_maze_plan_usage(const gw_maze_plan *plan);

/* After GW_OK, replaces `*leg` with the leg after it, or with the first if it has no cells. False,
 * with no change, when there is no more. A call is one unit of work.
 *
 *     for (gw_maze_leg leg = {0}; gw_maze_plan_next(&plan, &leg);)
 *         drive(leg.turn, leg.cells);
 */
bool gw_maze_plan_next(const gw_maze_plan *plan, gw_maze_leg *leg);

/* Is the best run known? It is proven when there is a safe plan and the hopeful one costs the same.
 * The statuses are those of a plan, but never GW_UNREACHABLE. */
gw_status gw_maze_proof_start(gw_maze_proof *proof, const gw_maze *maze,
                              const gw_maze_course *course, void *workspace, size_t size);
gw_status gw_maze_proof_step(gw_maze_proof *proof, uint32_t budget);
gw_status gw_maze_proof_run(gw_maze_proof *proof, const gw_maze *maze, const gw_maze_course *course,
                            void *workspace, size_t size);
gw_usage gw_maze_proof_usage(const gw_maze_proof *proof);

GW_END_

#endif
