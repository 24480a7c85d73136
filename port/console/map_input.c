#include "map_input.h"

_Static_assert(GW_MAP_SIDE_MAX == GW_JOB_SIDE_MAX, "the readers check the sides for gw_job_grid");

gw_shading gw_usual_shading(const gw_job *job)
{
    return (gw_shading){.occupied = GW_USUAL_OCCUPIED,
                        .free = GW_USUAL_FREE,
                        .unknown_open = job->options.map.unknown == GW_UNKNOWN_OPEN};
}

bool gw_take_image_grid(gw_job *job, gw_map *map, uint32_t width, uint32_t height,
                        const gw_shading *shading, uint32_t later)
{
    const uint8_t bits = shading->mode == GW_TRINARY ? 1 : GW_GRADED_BITS;
    return gw_job_grid(job, &map->grid, width, height, bits, later);
}

void gw_trim_image_grid(gw_job *job, size_t used_before, gw_grid *grid)
{
    uint8_t costs = 0;
    for (uint16_t y = 0; y < grid->height && grid->bits > 1; y++) {
        for (uint16_t x = 0; x < grid->width; x++)
            costs |= gw_grid_get(grid, x, y);
    }
    while (grid->bits > 1 && costs >> (grid->bits - 1) == 0)
        grid->bits--;
    job->arena_used =
        used_before + (size_t)gw_job_grid_bytes(grid->width, grid->height, grid->bits);
}

bool gw_take_netpbm(gw_job *job, gw_reader *in, const gw_token *magic, gw_shading shading,
                    gw_map *map)
{
    const size_t used = job->arena_used;
    gw_netpbm image;
    if (!gw_read_netpbm_header(in, magic, &image))
        return false;
    shading.mode = !image.grey ? GW_TRINARY : image.raw ? GW_RAW : shading.mode;
    map->grey = image.grey && !shading.unknown_open && shading.mode != GW_SCALE;
    map->world = image.world;
    map->world.rows = (uint16_t)(gw_in_metres(&map->world) ? image.height : 0);
    if (!gw_take_image_grid(job, map, image.width, image.height, &shading, 0) ||
        !gw_read_netpbm_raster(in, &image, &shading, &map->grid))
        return false;
    gw_trim_image_grid(job, used, &map->grid);
    return true;
}

bool gw_take_movingai(gw_job *job, gw_reader *in, const gw_wall_key *key, gw_map *map)
{
    uint32_t width;
    uint32_t height;
    if (!gw_read_movingai_header(in, &width, &height) ||
        !gw_job_grid(job, &map->grid, width, height, 1, 0))
        return false;
    const bool read =
        gw_read_movingai_rows(in, key, map, job->arena + job->arena_used, gw_job_room(job));
    if (in->failed)
        return false;
    return (read && map->other.width == 0) ||
           gw_job_take(job, gw_job_grid_bytes(map->grid.width, map->grid.height, 1)) != NULL;
}

/* False with no error if the input may be of another format. */
static bool take_text_map(gw_job *job, gw_map *map, bool has_letters, gw_text_map_report *report)
{
    *map = (gw_map){0};
    const gw_text_map_result result = gw_read_text_map(job->in, map, job->arena + job->arena_used,
                                                       gw_job_room(job), has_letters, report);
    if (result == GW_TEXT_MAP_READ || result == GW_TEXT_MAP_TOO_BIG)
        return !job->in->failed && gw_job_take(job, report->bytes) != NULL;
    *map = (gw_map){0};
    return (result == GW_TEXT_MAP_FLAWED || has_letters) && gw_fail_text_map(job->in, report);
}

bool gw_read_plain_map(gw_job *job, gw_map *map)
{
    gw_reader *const in = job->in;
    gw_text_map_report report;
    if (take_text_map(job, map, false, &report) || in->failed)
        return !in->failed;

    gw_token word;
    gw_skip_comments(in);
    gw_read_token(in, &word);
    if (gw_token_is(&word, GW_TEXT(GW_LETTERS_HEADING)))
        return take_text_map(job, map, true, &report);
    if (gw_is_netpbm(&word))
        return gw_take_netpbm(job, in, &word, gw_usual_shading(job), map);
    if (gw_token_is(&word, GW_TEXT("type")))
        return gw_take_movingai(job, in, NULL, map);
    if (word.text[0] != '\0' && gw_skip_spaces(in) == ':')
        return gw_fail(in, GW_TEXT("a ROS YAML file cannot be read here: give its image"), 0, 0);
    if (gw_peek(in) == '\0')
        report.found = '\0'; /* The second byte of a letter in UTF-16. */
    return gw_fail_text_map(in, &report);
}
