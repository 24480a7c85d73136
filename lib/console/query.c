#include "query.h"

#include "../formats/images/netpbm.h"
#include "../formats/maps/map_text.h"
#include "../map/plane.h"

#include <gridwave/grow.h>

/* The options that matter only until the map is ready. */
typedef struct {
    gw_decimal radius;
    size_t goal_count;
    bool world, unknown_open;
} map_options;

static bool has_option(const gw_job *job, gw_text name)
{
    return gw_option(job, name) != NULL;
}

static bool parse_point(const char *text, gw_decimal *x, gw_decimal *y)
{
    return gw_parse_decimal(&text, x) && *text++ == ',' && gw_parse_decimal(&text, y) &&
           *text == '\0';
}

static bool check_points(gw_job *job, gw_text name, bool world, size_t *count)
{
    const char *text;
    for (*count = 0; (text = gw_option_repeat(job, name, *count)) != NULL; ++*count) {
        gw_decimal x;
        gw_decimal y;
        if (!parse_point(text, &x, &y) ||
            (!world && (x % GW_DECIMAL_ONE != 0 || y % GW_DECIMAL_ONE != 0))) {
            gw_usage_error(job,
                           world ? GW_TEXT("a point is X,Y in metres, not")
                                 : GW_TEXT("a point is X,Y in whole cells, not"),
                           text);
            return false;
        }
    }
    return true;
}

/* An option with two values, of which `usual` is the default. */
static bool read_choice(gw_job *job, gw_text name, gw_text usual, gw_text other, gw_text problem,
                        bool *is_other)
{
    const char *const value = gw_option(job, name);
    *is_other = value != NULL && gw_text_equals(value, other);
    if (value == NULL || *is_other || gw_text_equals(value, usual))
        return true;
    gw_usage_error(job, problem, value);
    return false;
}

static gw_exit read_options(gw_job *job, map_options *options, gw_query *query)
{
    options->radius = 0;
    options->world = has_option(job, GW_TEXT("--world"));
    *query = (gw_query){.nearest = has_option(job, GW_TEXT("--nearest")),
                        .pictured = has_option(job, GW_TEXT("--draw")) ||
                                    has_option(job, GW_TEXT("--png"))};
    size_t starts;
    if (!check_points(job, GW_TEXT("--from"), options->world, &starts) ||
        !check_points(job, GW_TEXT("--to"), options->world, &options->goal_count) ||
        !read_choice(job, GW_TEXT("--moves"), GW_TEXT("4"), GW_TEXT("8"),
                     GW_TEXT("--moves takes 4 or 8, not"), &query->diagonal) ||
        !read_choice(job, GW_TEXT("--unknown"), GW_TEXT("wall"), GW_TEXT("open"),
                     GW_TEXT("--unknown takes open or wall, not"), &options->unknown_open))
        return GW_EXIT_USAGE;
    if (starts > 1)
        return gw_usage_error(job, GW_TEXT("expected one --from, found also"),
                              gw_option_repeat(job, GW_TEXT("--from"), 1));
    const char *const radius = gw_option(job, GW_TEXT("--radius"));
    const char *rest = radius;
    if (radius != NULL &&
        (!gw_parse_decimal(&rest, &options->radius) || *rest != '\0' || options->radius < 0))
        return gw_usage_error(job, GW_TEXT("--radius takes a number from 0, not"), radius);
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

static bool place_point(gw_job *job, const gw_query *query, gw_text role, const char *text,
                        gw_point *cell)
{
    gw_decimal x = 0;
    gw_decimal y = 0;
    parse_point(text, &x, &y);
    *cell = gw_cell_at(&query->units, x, y);
    if (!gw_inside(&query->map.grid, *cell) && gw_fail_begin(job->in)) {
        gw_write_text(job->log, role);
        gw_write_untrusted(job->log, text);
        gw_write_text(job->log, GW_TEXT(" is outside the map, whose cells are "));
        write_extent(job->log, query);
        gw_write_char(job->log, '\n');
    }
    return !job->in->failed;
}

static gw_exit place_start(gw_job *job, gw_query *query)
{
    gw_map *const map = &query->map;
    const char *const text = gw_option(job, GW_TEXT("--from"));
    if (text == NULL && !map->has_start)
        return gw_usage_error(job, GW_TEXT("expected --from X,Y, as the map has no S mark"), NULL);
    map->has_start = true;
    return text == NULL || place_point(job, query, GW_TEXT("the start "), text, &map->start)
               ? GW_EXIT_OK
               : GW_EXIT_FAILED;
}

static gw_exit place_goals(gw_job *job, gw_query *query, size_t count)
{
    gw_map *const map = &query->map;
    if (count == 0 && map->goal_count == 0)
        return gw_usage_error(job, GW_TEXT("expected --to X,Y, as the map has no G mark"), NULL);
    if (count != 0) {
        map->goals = gw_job_take(job, (uint32_t)(count * sizeof(gw_point)));
        map->goal_count = count;
    }
    for (size_t i = 0; i < count; i++) {
        if (map->goals == NULL ||
            !place_point(job, query, GW_TEXT("the goal "),
                         gw_option_repeat(job, GW_TEXT("--to"), i), &map->goals[i]))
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
    while (status == GW_RUNNING && gw_job_continues(job))
        status = gw_grow_step(&grow, GW_JOB_BUDGET);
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

static bool read_map(gw_job *job, const map_options *options, gw_query *query)
{
    if (!gw_map_read(job, job->in, options->unknown_open, &query->map))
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
    map_options options;
    gw_exit status = read_options(job, &options, query);
    if (status != GW_EXIT_OK)
        return status;
    if (!read_map(job, &options, query))
        return GW_EXIT_FAILED;

    if (needs & GW_QUERY_START)
        status = place_start(job, query);
    else
        query->map.has_start = false;
    if (status == GW_EXIT_OK && (needs & GW_QUERY_GOALS))
        status = place_goals(job, query, options.goal_count);
    else
        query->map.goal_count = 0;
    if (status != GW_EXIT_OK)
        return status;

    const uint32_t radius_squared = gw_radius_squared(&query->units, options.radius);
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
    map_options options;
    gw_query query;
    if (read_options(job, &options, &query) != GW_EXIT_OK)
        return GW_EXIT_USAGE;
    if (!read_map(job, &options, &query))
        return GW_EXIT_FAILED;
    const gw_map *const map = &query.map;
    if (map->grid.bits > 1 || map->has_start || map->goal_count != 0)
        gw_write_text_map(job->out, map);
    else
        gw_write_pbm(job->out, map);
    return GW_EXIT_OK;
}
#endif
