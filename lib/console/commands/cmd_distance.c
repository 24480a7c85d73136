#include "../pictures/picture.h"

#include <gridwave/field.h>

#if GW_WITH_MAPS
static void write_row(gw_writer *out, const gw_query *query, const uint32_t *distances, uint16_t y)
{
    const gw_grid *const map = &query->map.grid;
    for (uint16_t x = 0; x < map->width; x++) {
        const uint32_t distance = distances[(size_t)y * map->width + x];
        if (distance == GW_NO_DISTANCE)
            gw_write_char(out, gw_grid_get(map, x, y) == GW_WALL ? '#' : '-');
        else if (gw_in_metres(&query->units))
            gw_write_decimal(out, gw_length(&query->units, distance, 0), GW_SHOWN_PLACES);
        else
            gw_write_number(out, distance);
        gw_write_char(out, x + 1 < map->width ? ' ' : '\n');
    }
}

static gw_exit run_distance(gw_job *job)
{
    gw_query query;
    const gw_exit outcome = gw_query_read(job, GW_QUERY_GOALS, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    const gw_grid *const map = &query.map.grid;
    uint32_t *const distances =
        gw_job_take(job, (uint32_t)map->width * map->height * (uint32_t)sizeof(uint32_t));
    gw_picture picture;
    if (distances == NULL || !gw_picture_take(job, &picture, &query))
        return GW_EXIT_FAILED;

    const uint32_t size = (uint32_t)GW_FIELD_BYTES(map->width, map->height, map->bits, job->ring);
    gw_field field;
    gw_status status = gw_field_start(&field, map, query.map.goals, query.map.goal_count, distances,
                                      gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_field_step, &field);
    if (!gw_job_searched(job, status, gw_field_usage(&field)) || !gw_picture_open(job, &picture))
        return GW_EXIT_FAILED;

    for (uint16_t y = 0; y < map->height && gw_job_continues(job); y++)
        write_row(job->out, &query, distances, y);
    picture.distances = distances;
    return gw_picture_show(job, &picture);
}

static const GW_ROM gw_option distance_options[] = {GW_GOALS_OPTION("a goal; by default each G"),
                                                    GW_QUERY_OPTIONS};

GW_COMMAND(
    distance, GW_TABLE(distance_options), " [MAP]", run_distance,
    .summary = "the cost from every cell of a map to the nearest goal", .repack = gw_query_repack,
    .about = "Prints a row of numbers for each row of the map, with # for a wall and - for a\n"
             "cell from which no goal can be reached. It uses 4 moves.\n",
    .example = GW_QUERY_HELP "Example:\n"
                             "  printf 'G.#.\\n.3..\\n' | gridwave distance\n");
#endif
