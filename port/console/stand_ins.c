#include "stand_ins.h"

#include <gridwave/mask.h>
#include <gridwave/nearest.h>
#include <gridwave/seek.h>

/* Sets every nearest cell in `ties`, and gives the first of them. */
static bool mark_ties(gw_job *job, const gw_query *query, gw_point from, gw_grid *ties,
                      gw_point *first)
{
    const gw_map *const map = &query->map;
    const size_t used = job->arena_used;
    gw_grid walls;
    if (!gw_query_walls(job, query, &walls))
        return false;
    const uint32_t size = (uint32_t)GW_NEAREST_BYTES(walls.width, walls.height, job->ring);
    gw_nearest nearest;
    gw_status status =
        gw_nearest_start_moves(&nearest, &walls, from, gw_query_joins(query), map->goals,
                               map->goal_count, gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_nearest_step, &nearest);
    *first = nearest.point;
    if (status == GW_OK)
        status = gw_nearest_ties(&nearest, ties);
    GW_JOB_STEP(job, status, gw_nearest_step, &nearest);
    job->arena_used = used;
    return gw_job_searched(job, status, gw_nearest_usage(&nearest));
}

/* Lists the ties in the arena, in place of all that it has above `base`. */
static const gw_point *list_ties(gw_job *job, const gw_grid *ties, uint32_t count, size_t base)
{
    gw_point *const list = gw_job_take(job, count * (uint32_t)sizeof(gw_point));
    if (list == NULL)
        return NULL;
    gw_point *next = list;
    for (gw_point at = {0, 0}; gw_grid_find(ties, &at, NULL); at.x++)
        *next++ = at;
    return gw_job_keep(job, list, count * (uint32_t)sizeof(gw_point), base);
}

/* The ties become a route's goals, as that needs no more memory than the route itself will. */
bool gw_find_nearest(gw_job *job, const gw_query *query, gw_plan *plan, gw_point *point)
{
    const size_t base = job->arena_used;
    gw_grid ties;
    if (!gw_job_grid(job, &ties, plan->map->width, plan->map->height, 1, 0) ||
        !mark_ties(job, query, plan->from, &ties, point))
        return false;
    const uint32_t count = gw_grid_count(&ties, NULL);
    if (count > 1) {
        const gw_point *const goals = list_ties(job, &ties, count, base);
        if (goals == NULL || !gw_plan_search(job, plan, goals, (size_t)count))
            return false;
        while (gw_plan_next(job, plan)) {
        }
        const gw_point cheapest = plan->leg.to;
        const gw_decimal least = gw_plan_length(plan, &query->units);

        /* The first tie stays if it is as cheap. */
        job->arena_used = base;
        if (!gw_plan_search(job, plan, point, 1))
            return false;
        if (gw_plan_length(plan, &query->units) > least)
            *point = cheapest;
    }
    job->arena_used = base;
    return true;
}

static bool seek_way_out(gw_job *job, const gw_query *query, gw_point *point)
{
    const gw_grid *const map = &query->before_growing;
    const uint32_t size = (uint32_t)GW_SEEK_BYTES(map->width, map->height, job->ring);
    gw_seek seek;
    gw_status status = gw_seek_start(&seek, map, query->map.start, &query->map.grid,
                                     gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_seek_step, &seek);
    if (status == GW_OK)
        *point = seek.point;
    return gw_job_searched(job, status, gw_seek_usage(&seek));
}

static bool price_way_out(gw_job *job, const gw_query *query, gw_point *point)
{
    const gw_grid *const map = &query->before_growing;
    gw_costs_query asked = gw_moves_query(&query->moves, map);
    asked.goals = &query->map.start;
    asked.goal_count = 1;
    asked.target_mask = &query->map.grid;
    asked.outward = true;
    gw_costs search;
    const gw_status status =
        gw_search_costs(job, &search, map, &asked, GW_UNLIMITED, gw_take_numbers(job, map), NULL);
    if (status == GW_OK)
        *point = search.found;
    return gw_job_continues(job);
}

bool gw_find_way_out(gw_job *job, const gw_query *query, gw_point *point)
{
    const size_t used = job->arena_used;
    const bool plain = query->before_growing.bits == 1 && !query->moves.diagonal;
    *point = query->map.start;
    const bool searched =
        plain ? seek_way_out(job, query, point) : price_way_out(job, query, point);
    job->arena_used = used;
    return searched && gw_query_check_open(job, query, GW_TEXT("the start "), *point,
                                           GW_TEXT(" has no way out to a cell that is far enough "
                                                   "from the walls for this --radius\n"));
}
