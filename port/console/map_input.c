#include "map_input.h"

#include "../host/formats/images/png_reader.h"
#include "../host/formats/images/signatures.h"
#include "../host/formats/maps/any_text.h"
#include "../host/formats/maps/ros.h"
#include "formats/maps/movingai.h"

_Static_assert(GW_MAP_SIDE_MAX == GW_JOB_SIDE_MAX, "the readers check the sides for gw_job_grid");

#if GW_WITH_MAPS
static gw_shading usual_shading(const gw_reading_options *options)
{
    return (gw_shading){.occupied = GW_USUAL_OCCUPIED,
                        .free = GW_USUAL_FREE,
                        .unknown_open = options->unknown == GW_UNKNOWN_OPEN};
}

static bool take_image_grid(gw_job *job, gw_map *map, uint32_t width, uint32_t height,
                            const gw_shading *shading, uint32_t later)
{
    const uint8_t bits = shading->mode == GW_TRINARY ? 1 : GW_GRADED_BITS;
    return gw_job_grid(job, &map->grid, width, height, bits, later);
}

/* Drops the high planes that no cost needs, which come last, and all that was taken after them. */
static void trim_image_grid(gw_job *job, size_t used_before, gw_grid *grid)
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

static bool read_netpbm(gw_job *job, gw_reader *in, const gw_token *magic, gw_shading shading,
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
    if (!take_image_grid(job, map, image.width, image.height, &shading, 0) ||
        !gw_read_netpbm_raster(in, &image, &shading, &map->grid))
        return false;
    trim_image_grid(job, used, &map->grid);
    return true;
}

static bool read_movingai(gw_job *job, gw_reader *in, const gw_cell_key *key, gw_map *map)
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

/* What a board reads by itself: plain text, Moving AI, PBM and PGM. */
static bool read_plain_map(gw_job *job, gw_reader *in, const gw_reading_options *options,
                           gw_map *map)
{
    gw_text_map_report report;
    const gw_text_map_result result =
        gw_read_text_map(in, map, job->arena + job->arena_used, gw_job_room(job), &report);
    if (result == GW_TEXT_MAP_READ || result == GW_TEXT_MAP_TOO_BIG)
        return !in->failed && gw_job_take(job, report.bytes) != NULL;
    if (result == GW_TEXT_MAP_FLAWED)
        return gw_fail_text_map(in, &report);

    *map = (gw_map){0};
    gw_token word;
    gw_skip_comments(in);
    gw_read_token(in, &word);
    if (gw_is_netpbm(&word))
        return read_netpbm(job, in, &word, usual_shading(options), map);
    if (gw_token_is(&word, GW_TEXT("type")))
        return read_movingai(job, in, NULL, map);
    if (word.text[0] != '\0' && gw_skip_spaces(in) == ':')
        return gw_fail(in, GW_TEXT("a ROS YAML file cannot be read here: give its image"), 0, 0);
    if (gw_peek(in) == '\0')
        report.found = '\0'; /* The second byte of a letter in UTF-16. */
    return gw_fail_text_map(in, &report);
}

#if GW_TOOL
enum { PREVIEW_BYTES_MIN = 1 << 9, PREVIEW_BYTES_MAX = 1 << 20 };

static bool read_png(gw_job *job, gw_reader *in, gw_shading shading, gw_map *map)
{
    const size_t used = job->arena_used;
    gw_png_header header;
    if (!gw_read_png_header(in, &header))
        return false;
    const uint32_t bytes = gw_png_workspace_bytes(&header);
    map->grey = !shading.unknown_open;
    if (!take_image_grid(job, map, header.width, header.height, &shading, bytes) ||
        !gw_read_png_pixels(in, &header, &shading, &map->grid, gw_job_take(job, bytes)))
        return false;
    trim_image_grid(job, used, &map->grid);
    return true;
}

static bool read_ros_image(gw_job *job, gw_reader *in, const gw_reader *preview, gw_shading shading,
                           gw_map *map)
{
    if (gw_is_png(preview))
        return read_png(job, in, shading, map);
    if (gw_refuse_by_signature(in, preview))
        return false;
    gw_token word;
    gw_skip_blank_lines(in);
    gw_read_token(in, &word);
    return gw_is_netpbm(&word) ? read_netpbm(job, in, &word, shading, map)
                               : gw_fail_token(in, "a PGM or PBM image, or a PNG", &word);
}

static bool read_ros(gw_job *job, gw_reader *in, uint32_t indent, const gw_reading_options *options,
                     gw_map *map)
{
    if (in != job->in)
        return gw_fail(in, "a ROS YAML file cannot be read here: give its image", 0, 0);
    gw_ros_map ros = {.shading = usual_shading(options)};
    if (!gw_read_ros_yaml(in, indent, &ros))
        return false;
    if (ros.nan_yaw_line != 0 && job->options.map.world)
        gw_warn(in, ros.nan_yaw_line, "the yaw is nan, and is taken as 0", 0, 0);
    in->line = ros.image_line;
    gw_reader *const image = job->files->open(ros.image, true, in);
    if (image == NULL)
        return false;
    uint8_t signature[GW_SIGNATURE_BYTES];
    gw_lookahead ahead;
    gw_look_ahead(&ahead, image, signature, sizeof signature);
    const bool read = read_ros_image(job, image, &ahead.preview, ros.shading, map);
    gw_end_lookahead(&ahead, image);
    map->world = ros.world;
    map->world.rows = map->grid.height;
    return read;
}

typedef enum { TEXT_GRID, PNG, NETPBM, MOVINGAI, SCENARIO, ROS_YAML } map_format;

/* Looks for a format's first word, below any comments and a few other lines, such as a title. If
 * there is one, `preview` stands after it. */
static map_format find_first_word(gw_reader *preview, gw_token *word)
{
    enum { OTHER_LINES_MAX = 4 };
    for (uint8_t line = 0; line <= (uint8_t)OTHER_LINES_MAX; line++) {
        gw_skip_comments(preview);
        gw_read_token(preview, word);
        gw_reader rest = *preview;
        gw_token next;
        const int16_t after = gw_skip_comments(&rest);
        gw_read_token(&rest, &next);
        const char *const text = next.text;
        if (gw_is_netpbm(word) && (line == 0 || gw_is_digit(after)))
            return NETPBM;
        if (gw_token_is(word, "type") && after != ':' &&
            (line == 0 || gw_token_is(&next, "octile")))
            return MOVINGAI;
        if (gw_token_is(word, "version") && line == 0 && gw_is_digit(text[0]))
            return SCENARIO;
        gw_skip_rest_of_line(preview);
    }
    return TEXT_GRID;
}

static bool read_any_map(gw_job *job, gw_reader *in, const gw_lookahead *ahead,
                         const gw_reading_options *options, gw_map *map)
{
    if (gw_refuse_by_signature(in, &ahead->preview))
        return false;
    gw_reader after_word = ahead->preview;
    gw_token word;
    uint32_t indent = 0;
    map_format format = gw_is_png(&ahead->preview) ? PNG : find_first_word(&after_word, &word);
    if (format == TEXT_GRID && gw_is_ros_yaml(ahead->preview, &indent))
        format = ROS_YAML;

    gw_cell_key key;
    gw_cell_key_init(&key, options->cells.text, options->cells.walls);
    if (key.too_long)
        return gw_fail(in, "--walls and --open have a limit of % items", GW_KEY_ITEMS_MAX, 0);
    if (key.list != NULL && format != TEXT_GRID && format != MOVINGAI)
        return gw_fail(in, "--walls and --open are for a map of characters or numbers", 0, 0);
    if (format == NETPBM || format == MOVINGAI)
        gw_skip_to_preview(in, &after_word);
    switch (format) {
    case PNG:
        return read_png(job, in, usual_shading(options), map);
    case NETPBM:
        return read_netpbm(job, in, &word, usual_shading(options), map);
    case MOVINGAI:
        return read_movingai(job, in, key.list != NULL ? &key : NULL, map);
    case SCENARIO:
        return gw_fail(in, "expected a map, found a scenario file: see 'scen'", 0, 0);
    case ROS_YAML:
        return read_ros(job, in, indent, options, map);
    default: {
        const uint32_t bytes = gw_read_any_text_map(in, ahead, &key, map,
                                                    job->arena + job->arena_used, gw_job_room(job));
        return !in->failed && gw_job_take(job, bytes) != NULL;
    }
    }
}

/* The preview borrows the top of the arena. */
static bool read_with_preview(gw_job *job, gw_reader *in, const gw_reading_options *options,
                              gw_map *map)
{
    size_t size = PREVIEW_BYTES_MAX;
    while (size > gw_job_room(job) / 4 && size > PREVIEW_BYTES_MIN)
        size /= 2;
    if (size > gw_job_room(job))
        return gw_job_take(job, (uint32_t)size) != NULL; /* Fails, and names the limit. */
    job->arena_size -= size;
    gw_lookahead ahead;
    gw_look_ahead(&ahead, in, job->arena + job->arena_size, size);
    const bool read = read_any_map(job, in, &ahead, options, map);
    gw_end_lookahead(&ahead, in);
    job->arena_size += size;
    return read;
}

bool gw_parse_cell_list(gw_job *job, const gw_option *option, const char *value, void *member)
{
    gw_cell_list *const list = member;
    if (list->text != NULL) {
        gw_usage_error(job, "--walls and --open exclude each other", NULL);
        return false;
    }
    *list = (gw_cell_list){value, gw_text_equals(option->label, GW_WALLS_LABEL)};
    if (value[0] != '\0')
        return true;
    gw_begin_value_error(job, option);
    gw_write_text(job->log, "characters, or numbers such as 1,17");
    return gw_end_value_error(job, value);
}

void gw_map_write_for_board(gw_writer *out, const gw_map *map)
{
    if (map->other.width != 0)
        gw_write_movingai(out, map);
    else if (map->has_start || map->goal_count != 0 ||
             (map->grid.bits > 1 && !gw_in_metres(&map->world)))
        gw_write_text_map(out, map);
    else
        gw_write_netpbm(out, map);
}
#endif

bool gw_map_read(gw_job *job, gw_reader *in, const gw_reading_options *options, gw_map *map)
{
    *map = (gw_map){0};
#if GW_TOOL
    if (job->files != NULL)
        return read_with_preview(job, in, options, map);
#endif
    return read_plain_map(job, in, options, map);
}
#endif
