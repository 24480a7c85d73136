#include "../margins.h"
#include "../path.h"
#include "../stand_ins.h"
#include "../worlds.h"

/* A plain route is printed as it is walked, and takes no memory for its points. Any other is stored
 * first, since its length is known only then. */
typedef struct {
    gw_query query;
    gw_picture picture;
    gw_grid penalised; /* The map that is searched, with --clearance. */
    union {
        gw_plan plan;
        gw_paths paths; /* In another world. */
    };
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
    else if (options->size.x != 0 && options->clearance.text != NULL)
        problem = GW_TEXT("--clearance is for a round traveller, and cannot go with --size");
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

static void write_length(gw_job *job, const gw_query *query, gw_decimal length)
{
    gw_write_text(job->out, GW_TEXT("length "));
    if (query->moves.diagonal || job->options.map.smooth || gw_in_metres(&query->units))
        gw_write_fixed(job->out, length, GW_SHOWN_PLACES);
    else
        gw_write_decimal(job->out, length, GW_SHOWN_PLACES);
    gw_write_text(job->out, GW_TEXT("\npath"));
}

static gw_point cell_of(const gw_query *query, gw_index vertex)
{
    return (gw_point){(uint16_t)(vertex % query->map.grid.width),
                      (uint16_t)(vertex / query->map.grid.width)};
}

/* Prices only come near to √2, so the length is that of the moves. What each costs tells its kind.
 */
static gw_decimal length_in_world(const route_request *request, gw_index at)
{
    const gw_query *const query = &request->query;
    uint32_t sums[2] = {0, 0};
    gw_weight before = 0;
    gw_paths_at(&request->paths, at, &before, &at);
    for (gw_weight cost = 0; at != GW_NO_VERTEX; before = cost) {
        const gw_point cell = cell_of(query, at);
        const uint32_t value = gw_grid_get(&query->map.grid, cell.x, cell.y);
        gw_paths_at(&request->paths, at, &cost, &at);
        sums[before - cost != value * query->world.straight] += value;
    }
    return gw_moves_length(&query->moves, &query->units, sums[0], sums[1]);
}

/* A bend does not say which way a wrapped or linked path goes, so this lists every cell. */
static bool route_in_world(gw_job *job, route_request *request)
{
    const gw_query *const query = &request->query;
    const size_t open_goals = gather_open_goals(&query->map);
    gw_index at = gw_vertex_at(query, query->map.start);
    if ((open_goals != 0 &&
         !gw_world_search(job, query, open_goals, GW_UNLIMITED, &request->paths)) ||
        !gw_begin_answer(job))
        return false;
    if (open_goals == 0 || gw_paths_at(&request->paths, at, NULL, NULL) != GW_OK) {
        gw_write_text(job->out, GW_TEXT("unreachable\n"));
        return true;
    }
    write_length(job, query, length_in_world(request, at));
    for (; at != GW_NO_VERTEX && gw_job_continues(job);
         gw_paths_at(&request->paths, at, NULL, &at)) {
        gw_write_char(job->out, ' ');
        gw_write_point(job->out, &query->units, cell_of(query, at));
        gw_picture_pass(&request->picture, cell_of(query, at));
    }
    gw_write_char(job->out, '\n');
    return true;
}

static void write_route(gw_job *job, route_request *request)
{
    const gw_query *const query = &request->query;
    if (request->picture.nearest != NULL) {
        gw_write_text(job->out, GW_TEXT("nearest "));
        gw_write_point(job->out, &query->units, request->nearest);
        gw_write_char(job->out, '\n');
    }
    write_length(job, query, route_length(job, request));
    gw_path_printer printer = {.job = job, .units = &query->units, .picture = &request->picture};
    gw_print_path_begin(&printer, query->map.start);
    gw_print_stored(&printer, &request->way_out);
    gw_print_stored(&printer, &request->way);
    if (request->way.count == 0)
        gw_print_plan(&printer, &request->plan);
    gw_print_path_end(&printer);
    gw_write_char(job->out, '\n');
}

static bool route_on_grid(gw_job *job, route_request *request)
{
    if (!find_route(job, request) || !gw_begin_answer(job))
        return false;
    if (request->plan.found)
        write_route(job, request);
    else
        gw_write_text(job->out, GW_TEXT("unreachable\n"));
    return true;
}

static gw_exit run_route(gw_job *job)
{
    route_request request = {0};
    gw_exit status = check_route_options(job);
    if (status == GW_EXIT_OK)
        status = gw_query_read(job, GW_QUERY_START | GW_QUERY_GOALS | GW_QUERY_ANY_CELLS,
                               &request.query);
    if (status == GW_EXIT_OK)
        status = gw_world_read(job, &request.query);
    if (status != GW_EXIT_OK)
        return status;
    if (!gw_picture_take(job, &request.picture, &request.query) ||
        !(request.query.world.map != NULL ? route_in_world(job, &request)
                                          : route_on_grid(job, &request)))
        return GW_EXIT_FAILED;
    return gw_picture_show(job, &request.picture);
}

static const GW_ROM gw_option route_options[] = {
    GW_START_OPTION,
    GW_GOALS_OPTION("a goal, of which the nearest counts; by default each G"),
    GW_PRICED_MOVES_OPTIONS,
    GW_WORLD_OPTIONS,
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

GW_COMMAND(
    route, GW_TABLE(route_options), " [MAP]", run_route,
    .summary = "the cheapest route across a map",
    .about = "Prints 'length N' and 'path' with the start, each bend and the end; or\n"
             "'unreachable'. With --wrap, --link, --arrows or hexagons, it lists every cell.\n",
    .example = GW_QUERY_HELP "Example:\n"
                             "  printf 'S.#.\\n...G\\n' | gridwave route --moves 8 --draw\n");
