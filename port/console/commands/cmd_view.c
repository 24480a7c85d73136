#include "../pictures/picture.h"

#include <gridwave/mask.h>
#include <gridwave/view.h>

static bool find_view(gw_job *job, const gw_query *query, gw_grid *seen)
{
    const gw_grid *const map = &query->map.grid;
    const gw_amount *const range = &job->options.map.limit;
    const uint32_t radius_squared =
        range->text != NULL ? gw_radius_squared(&query->units, range->value) : UINT32_MAX;
    const uint32_t size = (uint32_t)GW_VIEW_BYTES(GW_GREATER_(map->width, map->height));
    if (!gw_job_grid(job, seen, map->width, map->height, 1, size))
        return false;
    gw_view view;
    gw_status status = gw_view_start(&view, map, query->map.start, radius_squared, seen,
                                     gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_view_step, &view);
    return gw_job_searched(job, status, (gw_usage){0});
}

static gw_exit run_view(gw_job *job)
{
    gw_query query;
    const gw_exit outcome = gw_query_read(job, GW_QUERY_START, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    gw_grid *const map = &query.map.grid;
    if (query.map.other.width != 0) /* A shore stops a route, but not the eye. */
        gw_grid_combine(map, map, GW_OR, &query.map.other, NULL);
    gw_picture picture;
    gw_grid seen;
    if (!gw_picture_take(job, &picture, &query) || !find_view(job, &query, &seen) ||
        !gw_begin_answer(job))
        return GW_EXIT_FAILED;

    gw_print(job->out, GW_TEXT("cells %\n"), gw_grid_count(&seen, NULL), 0);
    for (uint16_t y = 0; y < map->height && gw_job_continues(job); y++) {
        for (uint16_t x = 0; x < map->width; x++)
            gw_write_char(job->out, (char)(gw_grid_get(&seen, x, y) == 0       ? '?'
                                           : gw_grid_get(map, x, y) == GW_WALL ? '#'
                                                                               : '.'));
        gw_write_char(job->out, '\n');
    }
    picture.region = &seen;
    return gw_picture_show(job, &picture);
}

static const GW_ROM gw_option view_options[] = {
    GW_START_OPTION,
    GW_OPTION("--range R", map.limit, "see no further than R cells, centre to centre",
              .parse = gw_parse_amount),
    GW_QUERY_OPTIONS};

GW_COMMAND(
    view, GW_TABLE(view_options), " [MAP]", run_view,
    .summary = "the cells that can be seen from one",
    .about = "Prints 'cells N', and then the map's rows with . for floor in view, # for a wall in\n"
             "view and ? for the rest.\n",
    .example = GW_QUERY_HELP "Example:\n"
                             "  printf '....\\nS#..\\n' | gridwave view --range 3\n");
