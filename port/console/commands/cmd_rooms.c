#include "../pictures/picture.h"

#include <gridwave/regions.h>

/* One pass over the regions. It lists them unless `count` asks for their number instead. */
static bool visit_rooms(gw_job *job, const gw_query *query, const gw_grid *walls, uint32_t *labels,
                        uint32_t *count)
{
    const size_t used = job->arena_used;
    const uint32_t size = (uint32_t)GW_REGIONS_BYTES(walls->width, walls->height, job->ring);
    gw_regions regions;
    gw_status status = gw_regions_start(&regions, walls, gw_query_joins(query), labels,
                                        gw_job_workspace(job, size), (size_t)size);
    while (status == GW_RUNNING && gw_job_continues(job)) {
        status = gw_regions_step(&regions, gw_job_budget(job));
        if (regions.found && count == NULL) {
            gw_print(job->out, GW_TEXT("cells % "), regions.cells, 0);
            gw_query_write_box(job->out, query, regions.box.min, regions.box.max);
        }
    }
    if (count != NULL)
        *count = regions.count;
    job->arena_used = used;
    return gw_job_searched(job, status, gw_regions_usage(&regions));
}

/* The count comes first, and a second pass spares the memory that a list would take. */
static gw_exit run_rooms(gw_job *job)
{
    gw_query query;
    const gw_exit outcome = gw_query_read(job, GW_QUERY_REGIONS, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    if (query.map.other.width != 0)
        gw_warn(job->in, 0, GW_TEXT("water is left out: give --walls @OT to count it as land"), 0,
                0);
    gw_picture picture;
    gw_grid walls;
    if (!gw_picture_take(job, &picture, &query) || !gw_query_walls(job, &query, &walls))
        return GW_EXIT_FAILED;
    uint32_t *const labels = query.pictured ? gw_take_numbers(job, &walls) : NULL;
    uint32_t count;
    if (!visit_rooms(job, &query, &walls, labels, &count) || !gw_begin_answer(job))
        return GW_EXIT_FAILED;

    gw_print(job->out, GW_TEXT("rooms %\n"), count, 0);
    picture.rooms = labels;
    return visit_rooms(job, &query, &walls, NULL, NULL) ? gw_picture_show(job, &picture)
                                                        : GW_EXIT_FAILED;
}

static const GW_ROM gw_option rooms_options[] = {GW_REGION_MOVES_OPTIONS, GW_QUERY_OPTIONS};

GW_COMMAND(rooms, GW_TABLE(rooms_options), " [MAP]", run_rooms,
           .summary = "every connected region of a map",
           .about =
               "Prints 'rooms N', then each region's 'cells N' and the corners of its 'box', in\n"
               "the reading order of their first cells.\n",
           .example = GW_QUERY_HELP "Example:\n"
                                    "  printf '..#.\\n.#..\\n' | gridwave rooms --draw\n");
