#include "plan.h"

static bool search_route(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    const gw_grid *const map = plan->map;
    gw_route *const route = &plan->by.route;
    const uint32_t size = (uint32_t)GW_ROUTE_BYTES(map->width, map->height, map->bits, job->ring);
    gw_status status = gw_route_start(route, map, plan->from, goals, goal_count,
                                      gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_route_step, route);
    plan->found = status == GW_OK;
    plan->straights = route->length;
    return gw_job_searched(job, status, gw_route_usage(route));
}

static bool search_costs(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    plan->planner = GW_BY_COSTS;
    gw_costs_query query = gw_moves_query(&plan->moves, plan->map);
    query.goals = goals;
    query.goal_count = goal_count;
    query.target = &plan->from;
    query.route_only = true;
    uint32_t *const costs = gw_take_numbers(job, plan->map);
    uint32_t *const bends = plan->fewest_turns ? gw_take_numbers(job, plan->map) : NULL;
    plan->found = gw_search_costs(job, &plan->by.costs, plan->map, &query, GW_UNLIMITED, costs,
                                  bends) == GW_OK;

    /* Prices only come near to √2, so the length is that of the path itself. */
    while (plan->found && gw_plan_next(job, plan))
        gw_count_leg(plan->map, &plan->leg, &plan->straights, &plan->diagonals);
    plan->leg = (gw_leg){.to = plan->from};
    return gw_job_continues(job);
}

static bool search_route8(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    const gw_grid *const map = plan->map;
    gw_route8 *const route = &plan->by.route8;
    const uint32_t fixed = GW_ROUTE8_BYTES(map->width, map->height, 0);
    const uint64_t enough = fixed + GW_ROUTE8_POOL_ENOUGH(map->width, map->height, goal_count);
    const size_t left = plan->leaves_room ? gw_job_room(job) / 4 * 3 : gw_job_room(job);
    uint32_t size = (uint32_t)(left < enough ? left : enough);
    if (size < fixed + GW_ROUTE8_POOL_MIN)
        size = fixed + GW_ROUTE8_POOL_MIN;
    const size_t used = job->arena_used;
    void *const workspace = gw_job_take(job, size);
    if (workspace == NULL)
        return false;

    gw_status status =
        gw_route8_start(route, map, plan->from, goals, goal_count, workspace, (size_t)size);
    GW_JOB_STEP(job, status, gw_route8_step, route);
    job->wants_memory = status == GW_POOL_FULL;
    if (status == GW_POOL_FULL)
        return gw_fail(job->in,
                       GW_TEXT("the search with 8 moves outgrew its pool of % bytes, since the "
                               "limit of memory is %: 4 moves need no pool"),
                       size - fixed, (uint32_t)job->arena_size);
    if (status == GW_OVERFLOW) { /* Where words have fewer than 64 bits. */
        job->arena_used = used;
        return search_costs(job, plan, goals, goal_count);
    }
    if (fixed + route->pool_peak > job->workspace_peak)
        job->workspace_peak = (size_t)(fixed + route->pool_peak);
    plan->found = status == GW_OK;
    plan->straights = route->straights;
    plan->diagonals = route->diagonals;
    return gw_job_searched(job, status, (gw_usage){0});
}

bool gw_plan_search(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    const gw_moves *const moves = &plan->moves;
    plan->straights = plan->diagonals = 0;
    plan->leg = (gw_leg){.to = plan->from};
    if (!moves->diagonal && !plan->fewest_turns) {
        plan->planner = GW_BY_ROUTE;
        return search_route(job, plan, goals, goal_count);
    }
    if (moves->diagonal && moves->hundredths == 0 && moves->corners == GW_CORNERS_BOTH &&
        plan->map->bits == 1) {
        plan->planner = GW_BY_ROUTE8;
        return search_route8(job, plan, goals, goal_count);
    }
    return search_costs(job, plan, goals, goal_count);
}

gw_decimal gw_plan_length(const gw_plan *plan, const gw_units *units)
{
    return gw_moves_length(&plan->moves, units, plan->straights, plan->diagonals);
}

bool gw_plan_next(gw_job *job, gw_plan *plan)
{
    gw_leg leg = plan->leg;
    bool more = gw_job_continues(job);
    if (plan->planner == GW_BY_ROUTE)
        more = more && gw_route_next(&plan->by.route, gw_job_budget(job), &leg);
    else if (plan->planner == GW_BY_ROUTE8)
        more = more && gw_route8_next(&plan->by.route8, gw_job_budget(job), &leg);
    else
        more = more && gw_costs_leg(&plan->by.costs, gw_job_budget(job), &leg) == GW_RUNNING;
    if (more)
        plan->leg = leg;
    return more;
}

void gw_count_leg(const gw_grid *map, const gw_leg *leg, uint32_t *straights, uint32_t *diagonals)
{
    uint32_t *const sum = leg->dx != 0 && leg->dy != 0 ? diagonals : straights;
    for (int32_t back = 0; back < leg->moves; back++)
        *sum += gw_grid_get(map, (uint16_t)(leg->to.x - back * leg->dx),
                            (uint16_t)(leg->to.y - back * leg->dy));
}
