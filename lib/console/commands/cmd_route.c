#include "../plan.h"

#include <gridwave/nearest.h>

#if GW_WITH_MAPS
/* Moves the goals that are not in walls to the front, and counts them. */
static size_t gather_open_goals(const gw_map *map)
{
    size_t count = 0;
    for (size_t i = 0; i < map->goal_count; i++) {
        const gw_point goal = map->goals[i];
        if (gw_grid_get(&map->grid, goal.x, goal.y) != GW_WALL) {
            map->goals[i] = map->goals[count];
            map->goals[count++] = goal;
        }
    }
    return count;
}

static bool find_nearest(gw_job *job, const gw_query *query, gw_point *point)
{
    const gw_map *const map = &query->map;
    const size_t used = job->arena_used;
    gw_grid walls;
    if (!gw_query_walls(job, query, &walls))
        return false;
    const uint32_t size = (uint32_t)GW_NEAREST_BYTES(walls.width, walls.height, job->ring);
    gw_nearest nearest;
    gw_status status = gw_nearest_start(&nearest, &walls, map->start, map->goals, map->goal_count,
                                        gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_nearest_step, &nearest);
    *point = nearest.point;
    job->arena_used = used;
    return gw_job_searched(job, status, gw_nearest_usage(&nearest));
}

static void write_route(gw_job *job, gw_plan *plan, const gw_units *units, gw_picture *picture)
{
    if (picture->nearest != NULL) {
        gw_write_text(job->out, GW_TEXT("nearest "));
        gw_write_point(job->out, units, *picture->nearest);
        gw_write_char(job->out, '\n');
    }
    gw_write_text(job->out, GW_TEXT("length "));
    if (plan->diagonal || gw_in_metres(units))
        gw_write_fixed(job->out, gw_plan_length(plan, units), GW_SHOWN_PLACES);
    else
        gw_write_number(job->out, plan->route.four.length);
    gw_write_text(job->out, GW_TEXT("\npath"));
    gw_plan_write_path(job, plan, units, picture);
    gw_write_char(job->out, '\n');
}

static gw_exit run_route(gw_job *job)
{
    gw_query query;
    const gw_exit status = gw_query_read(job, GW_QUERY_START | GW_QUERY_GOALS, &query);
    if (status != GW_EXIT_OK)
        return status;
    gw_picture picture;
    if (!gw_picture_take(job, &picture, &query))
        return GW_EXIT_FAILED;

    gw_plan plan = {.map = &query.map.grid, .from = query.map.start, .diagonal = query.diagonal};
    const size_t used = job->arena_used;
    const size_t open_goals = gather_open_goals(&query.map);
    if (open_goals != 0 && !gw_plan_search(job, &plan, query.map.goals, open_goals))
        return GW_EXIT_FAILED;
    gw_point nearest;
    if (!plan.found && query.nearest) {
        job->arena_used = used;
        if (!find_nearest(job, &query, &nearest) || !gw_plan_search(job, &plan, &nearest, 1))
            return GW_EXIT_FAILED;
        picture.nearest = &nearest;
    }

    if (!gw_picture_open(job, &picture))
        return GW_EXIT_FAILED;
    if (plan.found)
        write_route(job, &plan, &query.units, &picture);
    else
        gw_write_text(job->out, GW_TEXT("unreachable\n"));
    return gw_picture_show(job, &picture);
}

static const GW_ROM gw_option route_options[] = {
    GW_START_OPTION, GW_GOALS_OPTION("a goal, of which the nearest counts; by default each G"),
    GW_MOVES_OPTION("8 adds diagonals, which cut no corner; by default 4"),
    GW_FLAG("--nearest", map.nearest, "if no goal can be reached, go as near as possible"),
    GW_QUERY_OPTIONS};

GW_COMMAND(route, GW_TABLE(route_options), " [MAP]", run_route,
           .summary = "the cheapest route across a map", .repack = gw_query_repack,
           .about = "Prints 'length N' and 'path' with the start, each bend and the end; or\n"
                    "'unreachable'.\n",
           .example = GW_QUERY_HELP
           "Example:\n"
           "  printf 'S.#.\\n...G\\n' | gridwave route --moves 8 --draw\n");
#endif
