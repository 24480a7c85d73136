#include "../pictures/picture.h"

#include <gridwave/flood.h>

static gw_exit run_fill(gw_job *job)
{
    gw_query query;
    const gw_exit outcome = gw_query_read(job, GW_QUERY_START | GW_QUERY_REGIONS, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    gw_picture picture;
    gw_grid walls;
    if (!gw_picture_take(job, &picture, &query) || !gw_query_walls(job, &query, &walls))
        return GW_EXIT_FAILED;

    const uint32_t size = (uint32_t)GW_FLOOD_BYTES(walls.width, walls.height, job->ring);
    gw_flood flood;
    gw_status status = gw_flood_start(&flood, &walls, query.map.start, gw_query_joins(&query),
                                      gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_flood_step, &flood);
    if (!gw_job_searched(job, status, gw_flood_usage(&flood)) || !gw_begin_answer(job))
        return GW_EXIT_FAILED;

    gw_print(job->out, GW_TEXT("cells %\nborder %\n"), flood.cells, flood.border);
    gw_query_write_box(job->out, &query, flood.box_min, flood.box_max);
    picture.region = &flood.region;
    return gw_picture_show(job, &picture);
}

static const GW_ROM gw_option fill_options[] = {GW_START_OPTION, GW_REGION_MOVES_OPTIONS,
                                                GW_QUERY_OPTIONS};

GW_COMMAND(fill, GW_TABLE(fill_options), " [MAP]", run_fill,
           .summary = "the region of a map that is connected to a cell",
           .about =
               "Prints 'cells N', 'border N' for the walls that touch them, and the corners of\n"
               "their 'box'.\n",
           .example = GW_QUERY_HELP "Example:\n"
                                    "  printf 'S.#.\\n.#..\\n' | gridwave fill --draw\n");
