/* A plan is a flood if turns are free, and otherwise the search in maze_costs.c. */
#include "maze_parts.h"

gw_status gw_maze_plan_start(gw_maze_plan *plan, const gw_maze *maze, const gw_maze_course *course,
                             uint8_t unknown, void *workspace, size_t size)
{
    plan->maze_ = maze;
    plan->course_ = *course;
    plan->unknown_ = unknown;
    plan->cost = 0;
    plan->by_.priced = (gw_maze_costs_){0};
    gw_status status =
        course->turn_cost != 0
            ? gw_maze_check(maze, course->start, course->goals, course->goal_count)
            : gw_maze_flood_start(&plan->by_.flood, maze, course->start, course->goals,
                                  course->goal_count, unknown, workspace, size);
    if (unknown > GW_MAZE_SAFE || course->heading > GW_MAZE_WEST || course->cell_cost == 0)
        status = GW_BAD_ARGUMENT;
    if (status == GW_RUNNING && course->turn_cost != 0)
        status = gw_maze_costs_start(plan, workspace, size);
    plan->status_ = (uint8_t)status;
    return status;
}

static gw_status plan_step_flood(gw_maze_plan *plan, uint32_t budget)
{
    const gw_status status = gw_maze_flood_step(&plan->by_.flood, budget);
    if (status != GW_OK)
        return status;
    if (plan->by_.flood.steps > GW_MAZE_COST_MAX / plan->course_.cell_cost)
        return GW_OVERFLOW;
    plan->cost = (gw_index)(plan->by_.flood.steps * plan->course_.cell_cost);
    return GW_OK;
}

gw_status gw_maze_plan_step(gw_maze_plan *plan, uint32_t budget)
{
    if (plan->status_ == GW_RUNNING)
        plan->status_ = (uint8_t)(plan->course_.turn_cost != 0 ? gw_maze_costs_step(plan, budget)
                                                               : plan_step_flood(plan, budget));
    return (gw_status)plan->status_;
}

gw_status gw_maze_plan_run(gw_maze_plan *plan, const gw_maze *maze, const gw_maze_course *course,
                           uint8_t unknown, void *workspace, size_t size)
{
    gw_status status = gw_maze_plan_start(plan, maze, course, unknown, workspace, size);
    while (status == GW_RUNNING)
        status = gw_maze_plan_step(plan, GW_UNLIMITED);
    return status;
}

gw_usage gw_maze_plan_usage(const gw_maze_plan *plan)
{
    return plan->course_.turn_cost != 0 ? plan->by_.priced.ring.usage
                                        : gw_maze_flood_usage(&plan->by_.flood);
}

static void plan_follow_flood(const gw_maze_flood *flood, gw_maze_leg *leg)
{
    uint8_t heading = leg->heading;
    while (gw_maze_flood_next(flood, leg->to, &heading) &&
           (leg->cells == 0 || heading == leg->heading)) {
        leg->to = gw_maze_neighbour(leg->to, heading);
        leg->heading = heading;
        leg->cells++;
    }
}

bool gw_maze_plan_next(const gw_maze_plan *plan, gw_maze_leg *leg)
{
    gw_maze_leg next = *leg;
    if (next.cells == 0) {
        next.to = plan->course_.start;
        next.heading = plan->course_.heading;
    }
    if (plan->status_ != GW_OK || !gw_maze_has(plan->maze_, next.to))
        return false;
    const uint8_t heading = next.heading;
    next.cells = 0;
    if (plan->course_.turn_cost != 0)
        gw_maze_costs_leg(plan, &next);
    else
        plan_follow_flood(&plan->by_.flood, &next);
    if (next.cells == 0)
        return false;
    next.turn = gw_maze_turn(heading, next.heading);
    *leg = next;
    return true;
}
