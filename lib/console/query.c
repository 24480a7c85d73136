#include "query.h"

#include "../map/plane.h"

#include <gridwave/grow.h>

#if GW_WITH_MAPS
static bool check_places(gw_job *job, const gw_places *places)
{
    const bool world = job->options.map.world;
    for (const gw_place *place = places->first; place != NULL; place = place->next) {
        const bool whole = place->x % GW_DECIMAL_ONE == 0 && place->y % GW_DECIMAL_ONE == 0;
        if (!place->well_formed || !(world || whole)) {
            gw_usage_error(job,
                           world ? GW_TEXT("a point is X,Y in metres, not")
                                 : GW_TEXT("a point is X,Y in whole cells, not"),
                           place->text);
            return false;
        }
    }
    return true;
}

static gw_exit read_options(gw_job *job, gw_query *query)
{
    const gw_map_options *const options = &job->options.map;
    *query = (gw_query){.diagonal = options->moves == GW_MOVES_8,
                        .nearest = options->nearest,
                        .pictured = job->options.draw GW_IN_TOOL(|| job->options.png != NULL)};
    if (options->from.cut_short || options->to.cut_short) {
        gw_job_take(job, sizeof(gw_place)); /* Fails, and names the limit. */
        return GW_EXIT_FAILED;
    }
    if (!check_places(job, &options->from) || !check_places(job, &options->to))
        return GW_EXIT_USAGE;
    if (options->from.count > 1)
        return gw_usage_error(job, GW_TEXT("expected one --from, found also"),
                              options->from.first->next->text);
    return GW_EXIT_OK;
}

/* The map's first and last cells as the user counts them. */
static void write_extent(gw_writer *log, const gw_query *query)
{
    const uint16_t last_row = (uint16_t)(query->map.grid.height - 1);
    const uint16_t first_row = gw_in_metres(&query->units) ? last_row : 0;
    gw_write_point(log, &query->units, (gw_point){0, first_row});
    gw_write_text(log, GW_TEXT(" to "));
    gw_write_point(log, &query->units,
                   (gw_point){(uint16_t)(query->map.grid.width - 1), last_row ^ first_row});
}

static bool place_point(gw_job *job, const gw_query *query, gw_text role, const gw_place *place,
                        gw_point *cell)
{
    *cell = gw_cell_at(&query->units, place->x, place->y);
    if (!gw_inside(&query->map.grid, *cell) && gw_fail_begin(job->in)) {
        gw_write_text(job->log, role);
        gw_write_untrusted(job->log, place->text);
        gw_write_text(job->log, GW_TEXT(" is outside the map, whose cells are "));
        write_extent(job->log, query);
        gw_write_char(job->log, '\n');
    }
    return !job->in->failed;
}

static gw_exit place_start(gw_job *job, gw_query *query)
{
    gw_map *const map = &query->map;
    const gw_place *const place = job->options.map.from.first;
    if (place == NULL && !map->has_start)
        return gw_usage_error(job, GW_TEXT("expected --from X,Y, as the map has no S mark"), NULL);
    map->has_start = true;
    return place == NULL || place_point(job, query, GW_TEXT("the start "), place, &map->start)
               ? GW_EXIT_OK
               : GW_EXIT_FAILED;
}

static gw_exit place_goals(gw_job *job, gw_query *query)
{
    const size_t count = job->options.map.to.count;
    gw_map *const map = &query->map;
    if (count == 0 && map->goal_count == 0)
        return gw_usage_error(job, GW_TEXT("expected --to X,Y, as the map has no G mark"), NULL);
    if (count != 0) {
        map->goals = gw_job_take(job, (uint32_t)(count * sizeof(gw_point)));
        map->goal_count = count;
    }
    const gw_place *place = job->options.map.to.first;
    for (size_t i = 0; i < count; i++, place = place->next) {
        if (map->goals == NULL ||
            !place_point(job, query, GW_TEXT("the goal "), place, &map->goals[i]))
            return GW_EXIT_FAILED;
    }
    return GW_EXIT_OK;
}

static bool check_open(gw_job *job, const gw_query *query, gw_text role, gw_point cell,
                       gw_text problem)
{
    if (gw_grid_get(&query->map.grid, cell.x, cell.y) == GW_WALL && gw_fail_begin(job->in)) {
        gw_write_text(job->log, role);
        gw_write_point(job->log, &query->units, cell);
        gw_write_text(job->log, problem);
    }
    return !job->in->failed;
}

static bool check_all_open(gw_job *job, const gw_query *query, gw_text problem)
{
    const gw_map *const map = &query->map;
    bool open =
        !map->has_start || check_open(job, query, GW_TEXT("the start "), map->start, problem);
    for (size_t i = 0; i < map->goal_count && open && !query->nearest; i++)
        open = check_open(job, query, GW_TEXT("the goal "), map->goals[i], problem);
    return open;
}

static bool grow_walls(gw_job *job, gw_query *query, uint32_t radius_squared)
{
    gw_grid *const grid = &query->map.grid;
    const size_t used = job->arena_used;
    gw_grid grown;
    if (!gw_job_grid(job, &grown, grid->width, grid->height, grid->bits, 0))
        return false;
    gw_grow grow;
    gw_status status = gw_grow_start(&grow, grid, radius_squared, &grown);
    GW_JOB_STEP(job, status, gw_grow_step, &grow);
    if (!gw_job_searched(job, status, (gw_usage){0}))
        return false;
    if (query->pictured) {
        *grid = grown;
    } else {
        gw_grid_copy(grid, &grown);
        job->arena_used = used;
    }
    return check_all_open(job, query, GW_TEXT(" is open, but too near a wall for this --radius\n"));
}

static bool read_map(gw_job *job, gw_query *query)
{
    const gw_map_options *const options = &job->options.map;
    if (!gw_map_read(job, job->in, &options->reading, &query->map))
        return false;
    job->in->line = 0; /* What goes wrong from here on belongs to no line. */
    query->before_growing = query->map.grid;
    if (options->world)
        query->units = query->map.world;
    return options->world == gw_in_metres(&query->units) ||
           gw_fail(job->in, GW_TEXT("--world needs a ROS map's YAML file, which gives the scale"),
                   0, 0);
}

gw_exit gw_query_read(gw_job *job, uint8_t needs, gw_query *query)
{
    gw_exit status = read_options(job, query);
    if (status != GW_EXIT_OK)
        return status;
    if (!read_map(job, query))
        return GW_EXIT_FAILED;

    if (needs & GW_QUERY_START)
        status = place_start(job, query);
    else
        query->map.has_start = false;
    if (status == GW_EXIT_OK && (needs & GW_QUERY_GOALS))
        status = place_goals(job, query);
    else
        query->map.goal_count = 0;
    if (status != GW_EXIT_OK)
        return status;

    const uint32_t radius_squared = gw_radius_squared(&query->units, job->options.map.radius.value);
    const gw_text in_wall = query->map.grey
                                ? GW_TEXT(" is in a wall, or in unknown space: see --unknown\n")
                                : GW_TEXT(" is in a wall\n");
    return check_all_open(job, query, in_wall) &&
                   (radius_squared == 0 || grow_walls(job, query, radius_squared))
               ? GW_EXIT_OK
               : GW_EXIT_FAILED;
}

bool gw_query_walls(gw_job *job, const gw_query *query, gw_grid *walls)
{
    const gw_grid *const grid = &query->map.grid;
    *walls = *grid;
    return grid->bits == 1 || (gw_job_grid(job, walls, grid->width, grid->height, 1, 0) &&
                               gw_grid_copy(walls, grid) == GW_OK);
}

#if GW_TOOL
gw_exit gw_query_repack(gw_job *job)
{
    gw_query query;
    if (read_options(job, &query) != GW_EXIT_OK)
        return GW_EXIT_USAGE;
    if (!read_map(job, &query))
        return GW_EXIT_FAILED;
    gw_map_write_for_board(job->out, &query.map);
    return GW_EXIT_OK;
}
#endif
#endif
