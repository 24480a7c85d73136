#include "any_map.h"

#include "../../console/map_input.h"
#include "../formats/images/png_reader.h"
#include "../formats/images/signatures.h"
#include "../formats/maps/ros.h"
#include "../formats/text/text_map.h"

#include <stdlib.h>

enum { PREVIEW_BYTES_MIN = 1 << 9, PREVIEW_BYTES_MAX = 1 << 20 };

static bool read_png(gw_job *job, gw_reader *in, gw_shading shading, gw_map *map)
{
    const size_t used = job->arena_used;
    gw_png_header header;
    if (!gw_read_png_header(in, &header))
        return false;
    const uint32_t bytes = gw_png_workspace_bytes(&header);
    map->grey = !shading.unknown_open;
    if (!gw_take_image_grid(job, map, header.width, header.height, &shading, bytes) ||
        !gw_read_png_pixels(in, &header, &shading, &map->grid, gw_job_take(job, bytes)))
        return false;
    gw_trim_image_grid(job, used, &map->grid);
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
    return gw_is_netpbm(&word) ? gw_take_netpbm(job, in, &word, shading, map)
                               : gw_fail_token(in, "a PGM or PBM image, or a PNG", &word);
}

static bool read_ros(gw_job *job, gw_reader *in, uint32_t indent, gw_map *map)
{
    if (in != job->in)
        return gw_fail(in, "a ROS YAML file cannot be read here: give its image", 0, 0);
    gw_ros_map ros = {.shading = gw_usual_shading(job)};
    if (!gw_read_ros_yaml(in, indent, &ros))
        return false;
    if (ros.nan_yaw_line != 0 && job->options.map.world)
        return gw_fail_at(
            in, ros.nan_yaw_line,
            "--world needs the origin's yaw, which is nan: write 0 if the map is not turned", 0, 0);
    in->line = ros.image_line;
    gw_reader *const image = gw_tool_of(job)->files->open(ros.image, true, in);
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

static bool has_text_options(const gw_text_options *options, bool lists_too)
{
    return options->costs || options->arrows || options->pad != 0 || options->lines.first != 0 ||
           options->columns.first != 0 || options->layer != NULL ||
           (lists_too && (options->walls != NULL || options->open != NULL));
}

/* The board's reader is the quick way through a map that needs no option. It reports no flaw. */
static bool try_plain_text(gw_job *job, gw_reader *in, gw_map *map)
{
    gw_text_map_report report;
    if (!has_text_options(&gw_tool_of(job)->text, true) &&
        gw_read_text_map(in, map, job->arena + job->arena_used, gw_job_room(job), false, &report) ==
            GW_TEXT_MAP_READ &&
        !in->failed)
        return gw_job_take(job, report.bytes) != NULL;
    *map = (gw_map){0};
    return false;
}

/* Past this, an input that has had no bracket and no line end holds no map. */
static bool refuse_endless_line(gw_reader *in, const gw_lookahead *ahead)
{
    const uint8_t *at = ahead->preview.at;
    while (at != ahead->preview.end && !gw_is_among(*at, "\r\n[{(<"))
        at++;
    return at - ahead->preview.at > PREVIEW_BYTES_MAX / 2 &&
           !gw_fail(in, GW_SIDE_PASSED, GW_MAP_SIDE_MAX, 0);
}

static bool read_text(gw_cells *cells)
{
    gw_span text;
    uint8_t *const bytes = gw_hold_text(cells->in, &text);
    gw_reader held = gw_memory_reader(text.at, (size_t)(text.end - text.at));
    const bool read = !cells->in->failed &&
                      (try_plain_text(cells->job, &held, cells->map) || gw_read_cells(cells, text));
    free(bytes);
    free(cells->plain);
    return read;
}

static bool read_previewed_map(gw_job *job, gw_reader *in, const gw_lookahead *ahead, gw_map *map)
{
    if (gw_refuse_by_signature(in, &ahead->preview))
        return false;
    gw_reader after_word = ahead->preview;
    gw_token word;
    uint32_t indent = 0;
    map_format format = gw_is_png(&ahead->preview) ? PNG : find_first_word(&after_word, &word);
    if (format == TEXT_GRID && gw_is_ros_yaml(ahead->preview, &indent))
        format = ROS_YAML;

    gw_cells cells;
    if (!gw_cells_init(&cells, job, in, &gw_tool_of(job)->text, map))
        return false;
    if (format != TEXT_GRID && has_text_options(cells.options, format != MOVINGAI))
        return gw_fail(
            in,
            "--walls, --open, --costs, --arrows, --lines, --columns, --pad and --layer are for a map of characters or numbers",
            0, 0);
    if (format == NETPBM || format == MOVINGAI)
        gw_skip_to_preview(in, &after_word);
    switch (format) {
    case PNG:
        return read_png(job, in, gw_usual_shading(job), map);
    case NETPBM:
        return gw_take_netpbm(job, in, &word, gw_usual_shading(job), map);
    case MOVINGAI:
        return gw_take_movingai(
                   job, in, cells.has_list ? &(gw_wall_key){gw_listed_wall, &cells} : NULL, map) &&
               gw_check_list_used(&cells);
    case SCENARIO:
        return gw_fail(in, "expected a map, found a scenario file: see 'scen'", 0, 0);
    case ROS_YAML:
        return read_ros(job, in, indent, map);
    default:
        return !refuse_endless_line(in, ahead) && read_text(&cells);
    }
}

/* The preview borrows the top of the arena. */
bool gw_read_any_map(gw_job *job, gw_reader *in, gw_map *map)
{
    *map = (gw_map){0};
    /* A file that can be read twice need not be held. */
    bool (*const rewind)(gw_reader *) = gw_tool_of(job)->files->rewind;
    if (rewind(in) && (try_plain_text(job, in, map) || in->failed || !rewind(in)))
        return !in->failed;
    size_t size = PREVIEW_BYTES_MAX;
    while (size > gw_job_room(job) / 4 && size > PREVIEW_BYTES_MIN)
        size /= 2;
    if (size > gw_job_room(job))
        return gw_job_take(job, (uint32_t)size) != NULL; /* Fails, and names the limit. */
    job->arena_size -= size;
    gw_lookahead ahead;
    gw_look_ahead(&ahead, in, job->arena + job->arena_size, size);
    const bool read = read_previewed_map(job, in, &ahead, map);
    gw_end_lookahead(&ahead, in);
    job->arena_size += size;
    return read;
}

bool gw_parse_cell_list(gw_job *job, const gw_option *option, const char *value, void *member)
{
    *(const char **)member = value;
    if (value[0] != '\0')
        return true;
    gw_begin_value_error(job, option);
    gw_write_text(job->log, "characters, or numbers such as 1,17");
    return gw_end_value_error(job, value);
}

bool gw_parse_range(gw_job *job, const gw_option *option, const char *value, void *member)
{
    gw_range *const range = member;
    if (gw_parse_pair(value, '-', &range->first, &range->last) && range->first != 0 &&
        range->first <= range->last)
        return true;
    gw_begin_value_error(job, option);
    gw_print(job->log, "a range such as 2-9, that rises within the limits of 1 to %", UINT32_MAX,
             0);
    return gw_end_value_error(job, value);
}

bool gw_check_text_options(gw_job *job)
{
    const gw_text_options *const options = &gw_tool_of(job)->text;
    if ((options->walls != NULL) + (options->open != NULL) + options->costs < 2)
        return true;
    gw_usage_error(job, "--walls, --open and --costs exclude each other", NULL);
    return false;
}
