#include "../margins.h"
#include "../pictures/picture.h"

#include <gridwave/regions.h>

/* Land and water are searched apart, since no route leads from one to the other. */
enum { LAND, WATER, ELEMENTS };

typedef struct {
    gw_grid walls;    /* It has no cells if the map has none of this element. */
    uint32_t *labels; /* Null, or for the search to fill. */
    gw_regions regions;
    gw_status status;
} element;

static bool start_element(gw_job *job, const gw_query *query, element *part)
{
    const uint32_t size =
        (uint32_t)GW_REGIONS_BYTES(part->walls.width, part->walls.height, job->ring);
    part->regions = (gw_regions){0};
    part->status = part->walls.width == 0
                       ? GW_OK
                       : gw_regions_start(&part->regions, &part->walls, gw_query_joins(query),
                                          part->labels, gw_job_workspace(job, size), (size_t)size);
    return gw_job_continues(job);
}

static void find_next_room(gw_job *job, element *part)
{
    part->regions.found = false;
    while (part->status == GW_RUNNING && !part->regions.found && gw_job_continues(job))
        part->status = gw_regions_step(&part->regions, gw_job_budget(job));
}

static bool comes_first(const gw_regions *one, const gw_regions *other)
{
    return one->found &&
           (!other->found || (one->first.y != other->first.y ? one->first.y < other->first.y
                                                             : one->first.x < other->first.x));
}

/* One pass over the regions of both elements, in reading order. */
static bool visit_rooms(gw_job *job, const gw_query *query, element parts[ELEMENTS], bool listing)
{
    const size_t used = job->arena_used;
    if (!start_element(job, query, &parts[LAND]) || !start_element(job, query, &parts[WATER]))
        return false;
    find_next_room(job, &parts[LAND]);
    find_next_room(job, &parts[WATER]);
    while (parts[LAND].regions.found || parts[WATER].regions.found) {
        element *const part =
            &parts[comes_first(&parts[LAND].regions, &parts[WATER].regions) ? LAND : WATER];
        if (listing) {
            gw_print(job->out, GW_TEXT("cells % "), part->regions.cells, 0);
            gw_query_write_box(job->out, query, part->regions.box.min, part->regions.box.max);
        }
        find_next_room(job, part);
    }
    job->arena_used = used;
    return gw_job_searched(job, parts[LAND].status, gw_regions_usage(&parts[LAND].regions)) &&
           gw_job_searched(job, parts[WATER].status, gw_regions_usage(&parts[WATER].regions));
}

/* Gives the land's labels the rooms of both elements, numbered as they are listed. */
static bool merge_labels(gw_job *job, const element parts[ELEMENTS])
{
    const uint32_t on_land = parts[LAND].regions.count;
    uint32_t *const ranks =
        gw_job_take(job, (1 + on_land + parts[WATER].regions.count) * (uint32_t)sizeof(uint32_t));
    uint32_t met[ELEMENTS] = {0, 0};
    for (size_t i = 0;
         ranks != NULL && i < (size_t)parts[LAND].walls.width * parts[LAND].walls.height; i++) {
        const uint8_t kind = parts[WATER].labels[i] != 0 ? WATER : LAND;
        const uint32_t label = parts[kind].labels[i];
        uint32_t *const rank = &ranks[kind == WATER ? on_land + label : label];
        if (label > met[kind]) {
            met[kind] = label;
            *rank = met[LAND] + met[WATER];
        }
        parts[LAND].labels[i] = label != 0 ? *rank : 0;
    }
    return ranks != NULL;
}

/* The count comes first, and a second pass spares the memory that a list would take. */
static gw_exit run_rooms(gw_job *job)
{
    gw_query query;
    const gw_exit outcome = gw_query_read(job, GW_QUERY_REGIONS, &query);
    if (outcome != GW_EXIT_OK)
        return outcome;
    gw_picture picture;
    element parts[ELEMENTS] = {[WATER] = {.walls = query.map.other}};
    const bool has_water = query.map.other.width != 0;
    if (!gw_picture_take(job, &picture, &query) ||
        !gw_query_walls(job, &query, &parts[LAND].walls) ||
        (has_water && query.radius_squared != 0 &&
         !gw_grow_walls(job, &query.map.other, query.radius_squared, &parts[WATER].walls)))
        return GW_EXIT_FAILED;
    parts[LAND].labels = query.pictured ? gw_take_numbers(job, &query.map.grid) : NULL;
    parts[WATER].labels =
        query.pictured && has_water ? gw_take_numbers(job, &query.map.grid) : NULL;
    if (!visit_rooms(job, &query, parts, false) ||
        (parts[WATER].labels != NULL && !merge_labels(job, parts)) || !gw_begin_answer(job))
        return GW_EXIT_FAILED;

    gw_print(job->out, GW_TEXT("rooms %\n"), parts[LAND].regions.count + parts[WATER].regions.count,
             0);
    picture.rooms = parts[LAND].labels;
    parts[LAND].labels = parts[WATER].labels = NULL;
    return visit_rooms(job, &query, parts, true) ? gw_picture_show(job, &picture) : GW_EXIT_FAILED;
}

static const GW_ROM gw_option rooms_options[] = {GW_REGION_MOVES_OPTIONS, GW_QUERY_OPTIONS};

GW_COMMAND(rooms, GW_TABLE(rooms_options), " [MAP]", run_rooms,
           .summary = "every connected region of a map",
           .about =
               "Prints 'rooms N', then each region's 'cells N' and the corners of its 'box', in\n"
               "the reading order of their first cells.\n",
           .example = GW_QUERY_HELP "Example:\n"
                                    "  printf '..#.\\n.#..\\n' | gridwave rooms --draw\n");
