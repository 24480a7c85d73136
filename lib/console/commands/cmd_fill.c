#include "../pictures/picture.h"

#include <gridwave/flood.h>

#if GW_WITH_MAPS
/* The corner with the lesser coordinates comes first, and in metres y runs up. */
static void write_box(gw_writer *out, const gw_units *units, const gw_flood *flood)
{
    const bool upward = gw_in_metres(units);
    const gw_point min = flood->box_min;
    const gw_point max = flood->box_max;
    gw_write_text(out, GW_TEXT("box "));
    gw_write_point(out, units, (gw_point){min.x, upward ? max.y : min.y});
    gw_write_char(out, ' ');
    gw_write_point(out, units, (gw_point){max.x, upward ? min.y : max.y});
    gw_write_char(out, '\n');
}

static gw_exit run_fill(gw_job *job)
{
    gw_query query;
    const gw_exit outcome = gw_query_read(job, GW_QUERY_START, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    gw_picture picture;
    gw_grid walls;
    if (!gw_picture_take(job, &picture, &query) || !gw_query_walls(job, &query, &walls))
        return GW_EXIT_FAILED;

    const uint32_t size = (uint32_t)GW_FLOOD_BYTES(walls.width, walls.height, job->ring);
    gw_flood flood;
    gw_status status = gw_flood_start(&flood, &walls, query.map.start,
                                      query.diagonal ? GW_FLOOD_8_MOVES : GW_FLOOD_4_MOVES,
                                      gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_flood_step, &flood);
    if (!gw_job_searched(job, status, gw_flood_usage(&flood)) || !gw_picture_open(job, &picture))
        return GW_EXIT_FAILED;

    gw_print(job->out, GW_TEXT("cells %\nborder %\n"), flood.cells, flood.border);
    write_box(job->out, &query.units, &flood);
    picture.region = &flood.region;
    return gw_picture_show(job, &picture);
}

static const GW_ROM gw_option fill_options[] = {
    GW_START_OPTION, GW_MOVES_OPTION("8 also connects cells at their corners; by default 4"),
    GW_QUERY_OPTIONS};

GW_COMMAND(fill, GW_TABLE(fill_options), " [MAP]", run_fill,
           .summary = "the region of a map that is connected to a cell", .repack = gw_query_repack,
           .about =
               "Prints 'cells N', 'border N' for the walls that touch them, and the corners of\n"
               "their 'box'.\n",
           .example = GW_QUERY_HELP "Example:\n"
                                    "  printf 'S.#.\\n.#..\\n' | gridwave fill --draw\n");
#endif
