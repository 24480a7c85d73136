/* The plan, and the proof, which is two plans. */
#include "maze_search.h"

gw_status gw_maze_plan_start(gw_maze_plan *plan, const gw_maze *maze, const gw_maze_course *course,
                             uint8_t unknown, void *workspace, size_t size)
{
    gw_maze_search_ *const search = &plan->planner_.search;
    plan->cost = 0;
    plan->planner_.course = *course;
    *search = (gw_maze_search_){0};
    search->options = unknown;
    const gw_status status = unknown > GW_MAZE_SAFE
                                 ? GW_BAD_ARGUMENT
                                 : gw_maze_search_init(search, maze, course, workspace, size);
    if (status == GW_RUNNING)
        gw_maze_search_start(search, course);
    return gw_status_store(&search->status, status);
}

gw_status gw_maze_plan_step(gw_maze_plan *plan, uint32_t budget)
{
    gw_maze_search_ *const search = &plan->planner_.search;
    if (gw_status_load(search->status) == GW_RUNNING)
        gw_status_store(&search->status, gw_maze_search_step(search, &plan->planner_.course,
                                                             gw_maze_units(budget), &plan->cost));
    return gw_status_load(search->status);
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
    return gw_maze_search_usage(&plan->planner_.search);
}

/* As gw_maze_costs_leg. */
static uint8_t plan_flood_leg(const gw_maze_search_ *search, gw_maze_walker_ *walker)
{
    uint8_t cells = 0;
    walker->label = gw_maze_levels_label(search, walker->cell);
    for (gw_maze_walker_ next = *walker;
         next.label != 0 && gw_maze_levels_descend(search, &next, search->options, 1) &&
         (cells == 0 || next.heading == walker->heading);
         cells++)
        *walker = next;
    return cells;
}

bool gw_maze_plan_next(const gw_maze_plan *plan, gw_maze_leg *leg)
{
    const gw_maze_search_ *const search = &plan->planner_.search;
    const gw_maze_course *const course = &plan->planner_.course;
    const uint8_t heading = leg->cells == 0 ? course->heading : leg->heading % GW_STRAIGHT_HEADINGS;
    gw_maze_walker_ walker = {leg->cells == 0 ? course->start : leg->to, heading, 0, 0};
    if (gw_status_load(search->status) != GW_OK || !gw_maze_has(search->maze, walker.cell))
        return false;
    const uint8_t cells = course->turn_cost != 0 ? gw_maze_costs_leg(search, course, &walker)
                                                 : plan_flood_leg(search, &walker);
    if (cells == 0)
        return false;
    *leg = (gw_maze_leg){walker.cell, walker.heading, gw_maze_turn(heading, walker.heading), cells};
    return true;
}

/* The safe plan comes first, since it ends at once while no goal has been found. */
gw_status gw_maze_proof_start(gw_maze_proof *proof, const gw_maze *maze,
                              const gw_maze_course *course, void *workspace, size_t size)
{
    proof->proven = false;
    return gw_maze_plan_start(&proof->plan_, maze, course, GW_MAZE_SAFE, workspace, size);
}

gw_status gw_maze_proof_step(gw_maze_proof *proof, uint32_t budget)
{
    gw_maze_plan *const plan = &proof->plan_;
    gw_maze_search_ *const search = &plan->planner_.search;
    if (gw_status_load(search->status) != GW_RUNNING)
        return gw_status_load(search->status);
    const gw_index safe_cost = plan->cost;
    const gw_status status = gw_maze_plan_step(plan, budget);
    if (status != GW_OK)
        return gw_status_store(&search->status, status == GW_UNREACHABLE ? GW_OK : status);
    if (search->options == GW_MAZE_HOPEFUL) {
        proof->proven = plan->cost == safe_cost;
        return GW_OK;
    }
    search->options = GW_MAZE_HOPEFUL;
    gw_maze_search_start(search, &plan->planner_.course);
    return gw_status_store(&search->status, GW_RUNNING);
}

gw_status gw_maze_proof_run(gw_maze_proof *proof, const gw_maze *maze, const gw_maze_course *course,
                            void *workspace, size_t size)
{
    gw_status status = gw_maze_proof_start(proof, maze, course, workspace, size);
    while (status == GW_RUNNING)
        status = gw_maze_proof_step(proof, GW_UNLIMITED);
    return status;
}

gw_usage gw_maze_proof_usage(const gw_maze_proof *proof)
{
    return gw_maze_plan_usage(&proof->plan_);
}
