#include "../pictures/picture.h"
#include "../worlds.h"

#include <gridwave/field.h>

/* NOLINTNEXTLINE(misc-redundant-expression): that they are the same is the point. */
_Static_assert(GW_NO_DISTANCE == GW_COSTS_NONE32, "one writer serves both searches");

static void write_row(gw_writer *out, const gw_query *query, const uint32_t *costs, uint16_t price,
                      uint16_t y)
{
    const gw_grid *const map = &query->map.grid;
    const gw_units *const units = &query->units;
    for (uint16_t x = 0; x < map->width; x++) {
        const uint32_t cost = costs[(size_t)y * map->width + x];
        if (cost == GW_NO_DISTANCE)
            gw_write_char(out, gw_grid_get(map, x, y) == GW_WALL ? '#' : '-');
        else if (query->moves.diagonal)
            gw_write_fixed(out, gw_length_of_cost(units, cost, price), GW_SHOWN_PLACES);
        else if (gw_in_metres(units))
            gw_write_decimal(out, gw_length(units, cost, 0), GW_SHOWN_PLACES);
        else
            gw_write_number(out, cost);
        gw_write_char(out, x + 1 < map->width ? ' ' : '\n');
    }
}

static bool search_field(gw_job *job, const gw_map *map, uint32_t *costs)
{
    const gw_grid *const grid = &map->grid;
    const uint32_t size =
        (uint32_t)GW_FIELD_BYTES(grid->width, grid->height, grid->bits, job->ring);
    gw_field field;
    gw_status status = gw_field_start(&field, grid, map->goals, map->goal_count, costs,
                                      gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_field_step, &field);
    return gw_job_searched(job, status, gw_field_usage(&field));
}

static bool search_world(gw_job *job, const gw_query *query, uint32_t limit, uint32_t *costs)
{
    gw_paths paths;
    if (!gw_world_search(job, query, query->map.goal_count, limit, &paths))
        return false;
    gw_weight cost = 0;
    gw_status status;
    for (gw_index cell = 0; (status = gw_paths_at(&paths, cell, &cost, NULL)) != GW_OUTSIDE;
         cell++) {
        costs[cell] = status == GW_OK ? (uint32_t)cost : GW_NO_DISTANCE;
        if (status == GW_OK && cost > GW_WORLD_COST_MAX)
            return gw_world_too_dear(job, query);
    }
    return true;
}

/* Fills `costs`, in which a straight move into a cell of cost 1 counts `*price`. */
static bool search_distances(gw_job *job, const gw_query *query, uint32_t *costs, uint16_t *price)
{
    const gw_map *const map = &query->map;
    const gw_amount *const limit = &job->options.map.limit;
    gw_costs_query asked = gw_moves_query(&query->moves, &map->grid);
    *price = asked.straight;
    const uint32_t most =
        limit->text != NULL ? gw_cost_of_length(&query->units, limit->value, *price) : GW_UNLIMITED;
    if (query->world.map != NULL)
        return search_world(job, query, most, costs);
    if (!query->moves.diagonal && !query->outward && limit->text == NULL)
        return search_field(job, map, costs);
    asked.goals = map->goals;
    asked.goal_count = map->goal_count;
    asked.outward = query->outward;
    gw_costs search;
    return gw_search_costs(job, &search, &map->grid, &asked, most, costs, NULL) == GW_OK;
}

static gw_exit run_distance(gw_job *job)
{
    const bool outward = job->options.map.from.count != 0;
    if (outward && job->options.map.to.count != 0)
        return gw_usage_error(job, GW_TEXT("expected either --from or --to, found both"), NULL);
    gw_query query;
    gw_exit outcome = gw_query_read(
        job, GW_QUERY_ANY_CELLS | (outward ? GW_QUERY_SOURCES : GW_QUERY_GOALS), &query);
    if (outcome == GW_EXIT_OK)
        outcome = gw_world_read(job, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    uint32_t *const costs = gw_take_numbers(job, &query.map.grid);
    gw_picture picture;
    if (costs == NULL || !gw_picture_take(job, &picture, &query) ||
        !search_distances(job, &query, costs, &picture.price) || !gw_begin_answer(job))
        return GW_EXIT_FAILED;

    for (uint16_t y = 0; y < query.map.grid.height && gw_job_continues(job); y++)
        write_row(job->out, &query, costs, picture.price, y);
    picture.distances = costs;
    return gw_picture_show(job, &picture);
}

static const GW_ROM gw_option distance_options[] = {
    GW_GOALS_OPTION("a goal; by default each G"),
    GW_OPTION("--from X,Y", map.from, "in place of --to: the cost from the nearest of these points",
              .parse = gw_parse_spot, .traits = GW_REPEATS),
    GW_OPTION("--limit N", map.limit, "print - for cells that cost more, and do not search them",
              .parse = gw_parse_amount),
    GW_PRICED_MOVES_OPTIONS,
    GW_WORLD_OPTIONS,
    GW_QUERY_OPTIONS};

GW_COMMAND(distance, GW_TABLE(distance_options), " [MAP]", run_distance,
           .summary = "the cost between every cell of a map and the nearest goal",
           .about =
               "Prints a row of numbers for each row of the map, with # for a wall and - for a\n"
               "cell that is cut off. A cost counts each cell that is entered.\n",
           .example = GW_QUERY_HELP
           "Example:\n"
           "  printf '..#.\\n.3..\\n' | gridwave distance --from 0,0 --limit 4\n");
