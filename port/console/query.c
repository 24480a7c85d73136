#include "query.h"

#include "../../lib/grid/plane.h"
#include "map_input.h"
#include "margins.h"

#include <gridwave/flood.h>

/* Adds the point at `*rest`, which must be followed by `end`, and moves past both. */
static void add_spot(gw_job *job, gw_spots *places, const char *text, const char **rest, char end)
{
    job->options.map.cut_short = gw_job_room(job) < gw_job_aligned(sizeof(gw_spot));
    if (job->options.map.cut_short)
        return;
    gw_spot *const place = gw_job_take(job, sizeof(gw_spot));
    *place = (gw_spot){.text = text};
    place->well_formed = gw_parse_decimal(rest, &place->x) && *(*rest)++ == ',' &&
                         gw_parse_decimal(rest, &place->y) && *(*rest)++ == end;
    *(places->count++ == 0 ? &places->first : &places->last->next) = place;
    places->last = place;
}

bool gw_parse_spot(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    (void)option;
    add_spot(job, member, value, &value, '\0');
    return true;
}

bool gw_parse_link(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    gw_spots *const ends = member;
    const char *rest = value;
    add_spot(job, ends, value, &rest, ':');
    if (!job->options.map.cut_short && ends->last->well_formed)
        add_spot(job, ends, value, &rest, '\0');
    if (job->options.map.cut_short || ends->last->well_formed)
        return true;
    gw_begin_value_error(job, option);
    gw_write_text(job->log, GW_TEXT("two points, as X,Y:X,Y"));
    return gw_end_value_error(job, value);
}

static bool check_places(gw_job *job, const gw_spots *places)
{
    const bool world = job->options.map.world;
    for (const gw_spot *place = places->first; place != NULL; place = place->next) {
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

static gw_exit read_moves(gw_job *job, uint8_t needs, gw_moves *moves)
{
    const gw_map_options *const options = &job->options.map;
    *moves = (gw_moves){.diagonal = options->moves == GW_MOVES_8,
                        .hundredths = options->diagonal,
                        .corners = needs & GW_QUERY_REGIONS ? GW_CORNERS_ANY : GW_CORNERS_BOTH};
    if (options->corners != 0)
        moves->corners = (gw_corners)(GW_CORNERS_BOTH + options->corners - GW_CHOSE_BOTH);
    if (!moves->diagonal && options->diagonal != 0)
        return gw_usage_error(job, GW_TEXT("--diagonal needs --moves 8"), NULL);
    if (!moves->diagonal && options->corners != 0)
        return gw_usage_error(job, GW_TEXT("--corners needs --moves 8"), NULL);
    return GW_EXIT_OK;
}

static gw_exit read_options(gw_job *job, uint8_t needs, gw_query *query)
{
    const gw_map_options *const options = &job->options.map;
    *query = (gw_query){.outward = (needs & GW_QUERY_SOURCES) != 0,
                        .pictured = job->options.draw || gw_wants_image(job)};
    if (options->cut_short) {
        gw_job_take(job, sizeof(gw_spot)); /* Fails, and names the limit. */
        return GW_EXIT_FAILED;
    }
    if (!check_places(job, &options->from) || !check_places(job, &options->to) ||
        !check_places(job, &options->links))
        return GW_EXIT_USAGE;
    if ((needs & GW_QUERY_START) && options->from.count > 1)
        return gw_usage_error(job, GW_TEXT("expected one --from, found also"),
                              options->from.first->next->text);
    return read_moves(job, needs, &query->moves);
}

/* The corner with the lesser coordinates comes first, and in metres y runs up. */
static void write_corners(gw_writer *out, const gw_query *query, gw_point min, gw_text between,
                          gw_point max)
{
    const bool upward = gw_in_metres(&query->units);
    gw_write_point(out, &query->units, (gw_point){min.x, upward ? max.y : min.y});
    gw_write_text(out, between);
    gw_write_point(out, &query->units, (gw_point){max.x, upward ? min.y : max.y});
    gw_write_char(out, '\n');
}

void gw_query_write_box(gw_writer *out, const gw_query *query, gw_point min, gw_point max)
{
    gw_write_text(out, GW_TEXT("box "));
    write_corners(out, query, min, GW_TEXT(" "), max);
}

static gw_text goal_role(const gw_query *query)
{
    return query->outward ? GW_TEXT("the start ") : GW_TEXT("the goal ");
}

bool gw_query_place(gw_job *job, const gw_query *query, gw_text role, const gw_spot *place,
                    gw_point *cell)
{
    *cell = gw_cell_at(&query->units, place->x, place->y);
    if (!gw_inside(&query->map.grid, *cell) && gw_fail_begin(job->in)) {
        gw_write_text(job->log, role);
        gw_write_untrusted(job->log, place->text);
        gw_write_text(job->log, GW_TEXT(" is outside the map, whose cells are "));
        const gw_grid *const grid = &query->map.grid;
        write_corners(job->log, query, (gw_point){0, 0}, GW_TEXT(" to "),
                      (gw_point){(uint16_t)(grid->width - 1), (uint16_t)(grid->height - 1)});
    }
    return !job->in->failed;
}

static gw_exit place_start(gw_job *job, gw_query *query)
{
    gw_map *const map = &query->map;
    const gw_spot *const place = job->options.map.from.first;
    if (place == NULL && !map->has_start)
        return gw_usage_error(job, GW_TEXT("expected --from X,Y, as the map has no S mark"), NULL);
    map->has_start = true;
    return place == NULL || gw_query_place(job, query, GW_TEXT("the start "), place, &map->start)
               ? GW_EXIT_OK
               : GW_EXIT_FAILED;
}

static gw_exit place_goals(gw_job *job, gw_query *query)
{
    const gw_spots *const places = query->outward ? &job->options.map.from : &job->options.map.to;
    const size_t count = places->count;
    gw_map *const map = &query->map;
    if (count == 0 && map->goal_count == 0)
        return gw_usage_error(job, GW_TEXT("expected --to X,Y, as the map has no G mark"), NULL);
    if (count != 0) {
        map->goals = gw_job_take(job, (uint32_t)count * (uint32_t)sizeof(gw_point));
        map->goal_count = count;
    }
    const gw_spot *place = places->first;
    for (size_t i = 0; i < count; i++, place = place->next) {
        if (map->goals == NULL ||
            !gw_query_place(job, query, goal_role(query), place, &map->goals[i]))
            return GW_EXIT_FAILED;
    }
    return GW_EXIT_OK;
}

bool gw_query_check_open(gw_job *job, const gw_query *query, gw_text role, gw_point cell,
                         gw_text problem)
{
    if (gw_grid_get(&query->map.grid, cell.x, cell.y) == GW_WALL && gw_fail_begin(job->in)) {
        gw_write_text(job->log, role);
        gw_write_point(job->log, &query->units, cell);
        gw_write_text(job->log, problem);
    }
    return !job->in->failed;
}

static bool check_all_open(gw_job *job, const gw_query *query, bool start_too, gw_text problem)
{
    const gw_map *const map = &query->map;
    bool open = !map->has_start || !start_too ||
                gw_query_check_open(job, query, GW_TEXT("the start "), map->start, problem);
    for (size_t i = 0; i < map->goal_count && open && !job->options.map.nearest; i++) {
        const gw_point goal = map->goals[i];
        if (gw_grid_get(&map->other, goal.x, goal.y) == GW_WALL)
            open = gw_query_check_open(job, query, goal_role(query), goal, problem);
        else if (!map->has_start) /* From a start, it is only unreachable. */
            open = gw_query_check_open(
                job, query, goal_role(query), goal,
                GW_TEXT(" is across the shore from the first: land and water do not connect\n"));
    }
    return open;
}

static bool apply_margins(gw_job *job, gw_query *query)
{
    const gw_map_options *const options = &job->options.map;
    gw_grid *const grid = &query->map.grid;
    const size_t used = job->arena_used;
    gw_grid grown;
    if (!gw_make_room(job, grid, query->radius_squared, options->size, options->wrap, &grown))
        return false;
    const gw_point start = query->map.start;
    const bool in_margin = options->nearest && options->size.x == 0 &&
                           gw_grid_get(&grown, start.x, start.y) == GW_WALL;
    if (query->pictured || in_margin || options->clearance.value != 0) {
        *grid = grown;
    } else {
        gw_grid_copy(grid, &grown);
        job->arena_used = used;
    }
    return check_all_open(job, query, !in_margin,
                          options->size.x != 0
                              ? GW_TEXT(" is open, but has no room for this --size\n")
                              : GW_TEXT(" is open, but too near a wall for this --radius\n"));
}

static bool read_map(gw_job *job, gw_query *query)
{
    const gw_map_options *const options = &job->options.map;
    if (!(job->desktop != NULL ? job->desktop->read_map : gw_read_plain_map)(job, &query->map))
        return false;
    job->in->line = 0; /* What goes wrong from here on belongs to no line. */
    if (options->world)
        query->units = query->map.world;
    return options->world == gw_in_metres(&query->units) ||
           gw_fail(job->in, GW_TEXT("--world needs a ROS map's YAML file, which gives the scale"),
                   0, 0);
}

gw_exit gw_query_read_map(gw_job *job, uint8_t needs, gw_query *query)
{
    const gw_exit status = read_options(job, needs, query);
    return status != GW_EXIT_OK || read_map(job, query) ? status : GW_EXIT_FAILED;
}

gw_exit gw_query_read(gw_job *job, uint8_t needs, gw_query *query)
{
    gw_exit status = gw_query_read_map(job, needs, query);
    if (status != GW_EXIT_OK)
        return status;

    if (query->map.hex != GW_SQUARES &&
        (!(needs & GW_QUERY_ANY_CELLS) || job->options.map.radius.value != 0)) {
        gw_fail(job->in, GW_TEXT(GW_ONLY_SQUARES), 0, 0);
        return GW_EXIT_FAILED;
    }
    if (needs & GW_QUERY_START)
        status = place_start(job, query);
    else
        query->map.has_start = false;
    if (status == GW_EXIT_OK && (needs & (GW_QUERY_GOALS | GW_QUERY_SOURCES)))
        status = place_goals(job, query);
    else
        query->map.goal_count = 0;
    if (status != GW_EXIT_OK)
        return status;

    if (query->map.has_start || query->map.goal_count != 0)
        gw_map_enter(&query->map, query->map.has_start ? query->map.start : query->map.goals[0]);
    query->before_growing = query->map.grid;
    query->radius_squared = gw_radius_squared(&query->units, job->options.map.radius.value);
    const gw_text in_wall =
        query->map.grey
            ? GW_TEXT(
                  " is in a wall, or in unknown space, such as the grey 205, which --unknown open opens\n")
            : GW_TEXT(" is in a wall\n");
    return check_all_open(job, query, true, in_wall) &&
                   ((query->radius_squared == 0 && job->options.map.size.x == 0) ||
                    apply_margins(job, query))
               ? GW_EXIT_OK
               : GW_EXIT_FAILED;
}

/* A diagonal with an open cell beside it reaches nothing that two straight moves do not. */
uint8_t gw_query_joins(const gw_query *query)
{
    return query->moves.diagonal && query->moves.corners == GW_CORNERS_ANY ? GW_FLOOD_8_MOVES
                                                                           : GW_FLOOD_4_MOVES;
}

bool gw_query_walls(gw_job *job, const gw_query *query, gw_grid *walls)
{
    const gw_grid *const grid = &query->map.grid;
    *walls = *grid;
    return grid->bits == 1 || (gw_job_grid(job, walls, grid->width, grid->height, 1, 0) &&
                               gw_grid_copy(walls, grid) == GW_OK);
}
