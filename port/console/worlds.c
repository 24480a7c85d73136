#include "worlds.h"

static gw_text find_clash(const gw_map_options *options, const gw_query *query, uint8_t hex)
{
    if (options->nearest || options->fewest_turns || options->smooth ||
        options->clearance.text != NULL)
        return GW_TEXT(
            "--nearest, --fewest-turns, --smooth and --clearance cannot go with --wrap, --link, --arrows or hexagons");
    if (hex != GW_SQUARES && (query->moves.diagonal || options->radius.value != 0))
        return GW_TEXT("--moves 8 and --radius are for squares, and cannot go with hexagons");
    if (query->map.hex != GW_SQUARES && query->map.hex != hex)
        return GW_TEXT(GW_OTHER_LAYOUT);
    return NULL;
}

static bool place_links(gw_job *job, gw_query *query)
{
    const gw_spots *const ends = &job->options.map.links;
    gw_link *const links = gw_job_take(job, (uint32_t)ends->count / 2 * (uint32_t)sizeof(gw_link));
    size_t count = 0;
    for (const gw_spot *end = ends->first; links != NULL && end != NULL; end = end->next, count++) {
        gw_point *const cell = count % 2 == 0 ? &links[count / 2].from : &links[count / 2].to;
        if (!gw_query_place(job, query, GW_TEXT("an end of the link "), end, cell) ||
            !gw_query_check_open(job, query, GW_TEXT("a link's end "), *cell,
                                 GW_TEXT(" is in a wall, or the traveller does not fit there\n")))
            return false;
    }
    query->world.rules.links = links;
    query->world.rules.link_count = count / 2;
    return links != NULL;
}

gw_exit gw_world_read(gw_job *job, gw_query *query)
{
    const gw_map_options *const options = &job->options.map;
    const gw_map *const map = &query->map;
    const uint8_t hex = options->hex != GW_SQUARES ? options->hex : map->hex;
    if (hex == GW_SQUARES && options->wrap == 0 && options->links.count == 0 &&
        map->arrows.width == 0)
        return GW_EXIT_OK;
    const gw_text clash = find_clash(options, query, hex);
    if (clash != NULL)
        return gw_usage_error(job, clash, NULL);
    const gw_costs_query prices = gw_moves_query(&query->moves, &map->grid);
    query->world = (gw_world){&map->grid,
                              {options->wrap, query->moves.diagonal, query->moves.corners, NULL, 0},
                              map->arrows.width != 0 ? &map->arrows : NULL,
                              hex,
                              prices.straight,
                              prices.diagonal,
                              .backward = !query->outward};
    return place_links(job, query) ? GW_EXIT_OK : GW_EXIT_FAILED;
}

bool gw_world_too_dear(gw_job *job, const gw_query *query)
{
    return gw_fail(job->in, GW_TEXT("a cost passes the limit of %"),
                   (uint32_t)GW_WORLD_COST_MAX / query->world.straight, 0);
}

bool gw_world_search(gw_job *job, const gw_query *query, size_t count, uint32_t limit,
                     gw_paths *paths)
{
    const gw_map *const map = &query->map;
    gw_paths_query asked;
    if (gw_world_query(&query->world, &asked) != GW_OK)
        return gw_fail(
            job->in,
            GW_TEXT(
                "hexagons cannot wrap across an odd number of the rows or columns that are pushed, and this map is % by %"),
            map->grid.width, map->grid.height);
    gw_index *const sources = gw_job_take(job, (uint32_t)count * (uint32_t)sizeof *sources);
    for (size_t i = 0; i < count && sources != NULL; i++)
        sources[i] = gw_vertex_at(query, map->goals[i]);
    const gw_index target = gw_vertex_at(query, map->start);
    const gw_weight most = (gw_weight)limit;
    asked.sources = sources;
    asked.source_count = (gw_index)count;
    asked.target = map->has_start ? &target : NULL;
    asked.limit = limit <= GW_WORLD_COST_MAX ? &most : NULL;
    const uint32_t size = (uint32_t)GW_LESSER_(GW_PATHS_BYTES(asked.vertices), UINT32_MAX);
    gw_status status = gw_paths_start(paths, &asked, gw_job_workspace(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_paths_step, paths);
    if (status == GW_OVERFLOW)
        gw_world_too_dear(job, query);
    return gw_job_searched(job, status, (gw_usage){0});
}
