#include "plan.h"

static bool search_four(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    const gw_grid *const map = plan->map;
    gw_route *const route = &plan->route.four;
    const uint32_t size = (uint32_t)GW_ROUTE_BYTES(map->width, map->height, map->bits, job->ring);
    gw_status status = gw_route_start(route, map, plan->from, goals, goal_count,
                                      gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_route_step, route);
    plan->found = status == GW_OK;
    return gw_job_searched(job, status, gw_route_usage(route));
}

static bool search_eight(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    const gw_grid *const map = plan->map;
    gw_route8 *const route = &plan->route.eight;
    if (map->bits != 1)
        return gw_fail(job->in, GW_TEXT("terrain costs are not supported with 8 moves"), 0, 0);

    const uint32_t fixed = GW_ROUTE8_BYTES(map->width, map->height, 0);
    const uint64_t enough = fixed + GW_ROUTE8_POOL_ENOUGH(map->width, map->height, goal_count);
    const size_t left = gw_job_room(job);
    uint32_t size = (uint32_t)(left < enough ? left : enough);
    if (size < fixed + GW_ROUTE8_POOL_MIN)
        size = fixed + GW_ROUTE8_POOL_MIN;
    void *const workspace = gw_job_take(job, size);
    if (workspace == NULL)
        return false;

    gw_status status =
        gw_route8_start(route, map, plan->from, goals, goal_count, workspace, (size_t)size);
    GW_JOB_STEP(job, status, gw_route8_step, route);
    if (status == GW_POOL_FULL)
        return gw_fail(job->in,
                       GW_TEXT("the search with 8 moves outgrew its pool of % bytes, since the "
                               "limit of memory is %: 4 moves need no pool"),
                       size - fixed, (uint32_t)job->arena_size);
    if (fixed + route->pool_peak > job->workspace_peak)
        job->workspace_peak = (size_t)(fixed + route->pool_peak);
    plan->found = status == GW_OK;
    return gw_job_searched(job, status, (gw_usage){0});
}

bool gw_plan_search(gw_job *job, gw_plan *plan, const gw_point *goals, size_t goal_count)
{
    return plan->diagonal ? search_eight(job, plan, goals, goal_count)
                          : search_four(job, plan, goals, goal_count);
}

gw_decimal gw_plan_length(const gw_plan *plan, const gw_units *units)
{
    return plan->diagonal
               ? gw_length(units, plan->route.eight.straights, plan->route.eight.diagonals)
               : gw_length(units, plan->route.four.length, 0);
}

static bool next_run(gw_plan *plan, gw_leg *run)
{
    return plan->diagonal ? gw_route8_next(&plan->route.eight, GW_JOB_BUDGET, run)
                          : gw_route_next(&plan->route.four, GW_JOB_BUDGET, run);
}

void gw_plan_write_path(gw_job *job, gw_plan *plan, const gw_units *units, gw_picture *picture)
{
    /* A run may come in pieces, so a point is written only when the heading changes after it. */
    gw_leg before = {.to = plan->from};
    for (bool more = true; more && gw_job_continues(job);) {
        gw_leg run = {0};
        more = next_run(plan, &run);
        if (!more || run.dx != before.dx || run.dy != before.dy) {
            gw_write_char(job->out, ' ');
            gw_write_point(job->out, units, before.to);
        }
        if (more)
            gw_picture_trace(picture, &run);
        before = run;
    }
}
