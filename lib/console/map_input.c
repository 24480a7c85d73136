#include "map_input.h"

#include "../formats/maps/map_text.h"
#include "../formats/maps/movingai.h"
#include "../formats/maps/ros.h"

_Static_assert(GW_MAP_SIDE_MAX == GW_JOB_SIDE_MAX, "the readers check the sides for gw_job_grid");

enum { PNG_FIRST_BYTE = 0x89 };

static bool refuse_png(gw_reader *in)
{
    return gw_peek(in) == PNG_FIRST_BYTE &&
           !gw_fail(in, GW_TEXT("a PNG image is not supported: convert it to PGM"), 0, 0);
}

static bool read_image(gw_job *job, gw_reader *in, const gw_token *magic, const gw_shading *shading,
                       gw_map *map)
{
    gw_netpbm image;
    if (!gw_read_netpbm_header(in, magic, &image, &map->world))
        return false;
    map->grey = image.grey && !shading->unknown_open;
    map->world.rows = (uint16_t)(gw_in_metres(&map->world) ? image.height : 0);
    return gw_job_grid(job, &map->grid, image.width, image.height, 1, 0) &&
           gw_read_netpbm_raster(in, &image, shading, &map->grid);
}

static bool read_movingai(gw_job *job, gw_reader *in, gw_map *map)
{
    uint32_t width;
    uint32_t height;
    return gw_read_movingai_header(in, &width, &height) &&
           gw_job_grid(job, &map->grid, width, height, 1, 0) &&
           gw_read_movingai_rows(in, &map->grid);
}

#if GW_TOOL
static bool read_ros(gw_job *job, gw_token *word, bool unknown_open, gw_map *map)
{
    gw_ros_map ros = {.shading.unknown_open = unknown_open};
    if (!gw_read_ros_yaml(job->in, word, &ros))
        return false;
    job->in->line = ros.image_line;
    gw_reader *const image = job->files->open(ros.image, true, job->in);
    if (image == NULL || refuse_png(image))
        return false;
    gw_skip_blank_lines(image);
    gw_read_token(image, word);
    if (!gw_is_netpbm(word))
        return gw_fail_token(image, "a PGM or PBM image", word);
    if (!read_image(job, image, word, &ros.shading, map))
        return false;
    map->world = ros.world;
    map->world.rows = map->grid.height;
    return true;
}
#endif

/* Reads a format that has a header, or else reports what is wrong with the input as a text map. */
static bool read_by_header(gw_job *job, gw_reader *in, bool unknown_open, gw_map *map,
                           gw_text_map_report *flaw)
{
    if (refuse_png(in))
        return false;
    gw_token word;
    gw_skip_comments(in);
    gw_read_token(in, &word);
    if (gw_is_netpbm(&word)) {
        const gw_shading usual = {GW_USUAL_OCCUPIED, GW_USUAL_FREE, false, unknown_open};
        return read_image(job, in, &word, &usual, map);
    }
    if (gw_token_is(&word, GW_TEXT("---")) || (word.text[0] != '\0' && gw_skip_spaces(in) == ':')) {
#if GW_TOOL
        if (job->files != NULL && in == job->in)
            return read_ros(job, &word, unknown_open, map);
#endif
        return gw_fail(in, GW_TEXT("a ROS YAML file cannot be read here: give its image"), 0, 0);
    }
    if (gw_token_is(&word, GW_TEXT("type")))
        return read_movingai(job, in, map);
    if (gw_token_is(&word, GW_TEXT("version")))
        return gw_fail(in, GW_TEXT("expected a map, found a scenario file: see 'scen'"), 0, 0);
    if (gw_peek(in) == '\0')
        flaw->found = '\0'; /* The second byte of a letter in UTF-16. */
    return gw_fail_text_map(in, flaw);
}

bool gw_map_read(gw_job *job, gw_reader *in, const gw_reading_options *options, gw_map *map)
{
    gw_text_map_report report;
    *map = (gw_map){0};
    switch (gw_read_text_map(in, map, job->arena + job->arena_used,
                             job->arena_size - job->arena_used, &report)) {
    case GW_TEXT_MAP_READ:
    case GW_TEXT_MAP_TOO_BIG:
        return !in->failed && gw_job_take(job, report.bytes) != NULL;
    case GW_TEXT_MAP_FOREIGN:
        *map = (gw_map){0};
        return read_by_header(job, in, options->unknown == GW_UNKNOWN_OPEN, map, &report);
    default:
        return gw_fail_text_map(in, &report);
    }
}

#if GW_TOOL
void gw_map_write_for_board(gw_writer *out, const gw_map *map)
{
    if (map->grid.bits > 1 || map->has_start || map->goal_count != 0)
        gw_write_text_map(out, map);
    else
        gw_write_pbm(out, map);
}
#endif
