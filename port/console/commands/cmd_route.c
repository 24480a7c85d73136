#include "../margins.h"
#include "../path.h"
#include "../stand_ins.h"

/* A plain route is printed as it is walked, and takes no memory for its points. Any other is stored
 * first, since its length is known only then. */
typedef struct {
    gw_query query;
    gw_picture picture;
    gw_grid penalised; /* The map that is searched, with --clearance. */
    gw_plan plan;
    gw_path way_out, way;
    gw_point nearest;
} route_request;

static gw_exit check_route_options(gw_job *job)
{
    enum { ROOT_TWO_HUNDREDTHS = 141 };
    const gw_map_options *const options = &job->options.map;
    gw_text problem = NULL;
    if (options->fewest_turns && options->moves == GW_MOVES_8)
        problem = GW_TEXT("--fewest-turns is for 4 moves, and cannot go with --moves 8");
    else if (options->smooth && options->corners > GW_CHOSE_BOTH)
        problem = GW_TEXT("--smooth touches no corner, so it cannot go with --corners one or any");
    else if (options->smooth && options->diagonal != 0 && options->diagonal <= ROOT_TWO_HUNDREDTHS)
        problem = GW_TEXT("--smooth gives true lengths, so it cannot go with a --diagonal "
                          "below 1.42");
    return problem != NULL ? gw_usage_error(job, problem, NULL) : GW_EXIT_OK;
}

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

static bool store_plan(gw_job *job, gw_plan *plan, const gw_grid *map, size_t base, gw_path *path)
{
    return gw_path_store(job, path, plan, map, base) &&
           (!job->options.map.smooth || gw_path_smooth(job, path, plan->map));
}

/* Leads a start in the margin out of it, and moves the plan's start there. */
static bool leave_margin(gw_job *job, route_request *request)
{
    const gw_query *const query = &request->query;
    gw_plan *const plan = &request->plan;
    if (gw_grid_get(&query->map.grid, plan->from.x, plan->from.y) != GW_WALL)
        return true;
    const size_t base = job->arena_used;
    gw_point outside;
    plan->map = &query->before_growing;
    plan->leaves_room = true;
    if (!gw_find_way_out(job, query, &outside) || !gw_plan_search(job, plan, &outside, 1) ||
        !store_plan(job, plan, plan->map, base, &request->way_out))
        return false;
    plan->map = &query->map.grid;
    plan->from = outside;
    return true;
}

static bool keep_clear(gw_job *job, route_request *request)
{
    const gw_query *const query = &request->query;
    const uint32_t clear_squared =
        gw_radius_squared(&query->units, job->options.map.clearance.value);
    if (clear_squared <= query->radius_squared)
        return true;
    request->plan.map = &request->penalised;
    request->plan.leaves_room = true;
    return gw_add_penalties(job, &query->before_growing, query->radius_squared, clear_squared,
                            &request->penalised);
}

static bool find_route(gw_job *job, route_request *request)
{
    const gw_query *const query = &request->query;
    gw_plan *const plan = &request->plan;
    *plan = (gw_plan){.map = &query->map.grid,
                      .from = query->map.start,
                      .moves = query->moves,
                      .fewest_turns = job->options.map.fewest_turns,
                      .leaves_room = job->options.map.smooth};
    if (!leave_margin(job, request) || !keep_clear(job, request))
        return false;

    const size_t base = job->arena_used;
    const size_t open_goals = gather_open_goals(&query->map);
    plan->found = false;
    if (open_goals != 0 && !gw_plan_search(job, plan, query->map.goals, open_goals))
        return false;
    if (!plan->found && job->options.map.nearest) {
        job->arena_used = base;
        request->picture.nearest = &request->nearest;
        if (!gw_find_nearest(job, query, plan, &request->nearest) ||
            !gw_plan_search(job, plan, &request->nearest, 1))
            return false;
    }
    return !plan->found || !plan->leaves_room ||
           store_plan(job, plan, &query->map.grid, base, &request->way);
}

static gw_decimal route_length(const gw_job *job, const route_request *request)
{
    const gw_units *const units = &request->query.units;
    const gw_path *const out = &request->way_out;
    const gw_path *const way = &request->way;
    if (way->count == 0)
        return gw_plan_length(&request->plan, units);
    const gw_decimal by_moves =
        gw_moves_length(&request->query.moves, units, out->straights + way->straights,
                        out->diagonals + way->diagonals);
    if (!job->options.map.smooth)
        return by_moves;
    /* A shortcut is never dearer, but counting whole cells along it can make it seem so. */
    const gw_decimal by_lines = gw_path_cost(out, &request->query.before_growing, units) +
                                gw_path_cost(way, &request->query.map.grid, units);
    return GW_LESSER_(by_lines, by_moves);
}

static void write_route(gw_job *job, route_request *request)
{
    const gw_query *const query = &request->query;
    if (request->picture.nearest != NULL) {
        gw_write_text(job->out, GW_TEXT("nearest "));
        gw_write_point(job->out, &query->units, request->nearest);
        gw_write_char(job->out, '\n');
    }
    gw_write_text(job->out, GW_TEXT("length "));
    if (query->moves.diagonal || job->options.map.smooth || gw_in_metres(&query->units))
        gw_write_fixed(job->out, route_length(job, request), GW_SHOWN_PLACES);
    else
        gw_write_decimal(job->out, route_length(job, request), GW_SHOWN_PLACES);

    gw_write_text(job->out, GW_TEXT("\npath"));
    gw_path_printer printer = {.job = job, .units = &query->units, .picture = &request->picture};
    gw_print_path_begin(&printer, query->map.start);
    gw_print_stored(&printer, &request->way_out);
    gw_print_stored(&printer, &request->way);
    if (request->way.count == 0)
        gw_print_plan(&printer, &request->plan);
    gw_print_path_end(&printer);
    gw_write_char(job->out, '\n');
}

static gw_exit run_route(gw_job *job)
{
    route_request request = {0};
    gw_exit status = check_route_options(job);
    if (status == GW_EXIT_OK)
        status = gw_query_read(job, GW_QUERY_START | GW_QUERY_GOALS, &request.query);
    if (status != GW_EXIT_OK)
        return status;
    if (!gw_picture_take(job, &request.picture, &request.query) || !find_route(job, &request) ||
        !gw_begin_answer(job))
        return GW_EXIT_FAILED;
    if (request.plan.found)
        write_route(job, &request);
    else
        gw_write_text(job->out, GW_TEXT("unreachable\n"));
    return gw_picture_show(job, &request.picture);
}

static const GW_ROM gw_option route_options[] = {
    GW_START_OPTION,
    GW_GOALS_OPTION("a goal, of which the nearest counts; by default each G"),
    GW_PRICED_MOVES_OPTIONS,
    GW_FLAG("--nearest", map.nearest,
            "if no goal can be reached, go as near as possible; also lead a\n"
            "start out of the margin of --radius"),
    GW_FLAG("--fewest-turns", map.fewest_turns,
            "of the cheapest routes, one with the fewest bends"),
    GW_FLAG("--smooth", map.smooth,
            "list waypoints at any angle, and the cost of the lines between them"),
    GW_OPTION("--clearance R", map.clearance, "prefer to stay more than R cells from walls",
              .parse = gw_parse_amount),
    GW_QUERY_OPTIONS};

GW_COMMAND(route, GW_TABLE(route_options), " [MAP]", run_route,
           .summary = "the cheapest route across a map",
           .about = "Prints 'length N' and 'path' with the start, each bend and the end; or\n"
                    "'unreachable'.\n",
           .example = GW_QUERY_HELP
           "Example:\n"
           "  printf 'S.#.\\n...G\\n' | gridwave route --moves 8 --draw\n");
