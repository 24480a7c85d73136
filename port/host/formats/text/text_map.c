#include "text_map.h"

#include "../tiled/tiled.h"
#include "text_block.h"

static bool is_xml(gw_span text)
{
    gw_span rest = text;
    return gw_skip_white(&text) == '<' && text.end - text.at > 1 &&
           (gw_is_letter(text.at[1]) || gw_is_among(text.at[1], "?!")) &&
           (gw_skip_past(&text, "</") || gw_skip_past(&rest, "/>") || gw_take_prefix(&rest, "<?"));
}

static bool is_json(gw_span text)
{
    const uint8_t *const first = text.at;
    while (gw_is_among(gw_skip_white(&text), "[{"))
        text.at++;
    return gw_skip_white(&text) == '"' && text.at != first &&
           gw_is_among(gw_skip_white(&(gw_span){first, text.at, 0}), "[{");
}

/* Skips comments, and the fence that Markdown puts above code. */
static gw_span body_of(gw_span text)
{
    gw_span line;
    for (gw_span rest = text;
         gw_take_line(&rest, &line) && (gw_is_among(gw_skip_white(&line), "`") ||
                                        line.at == line.end || gw_begins_comment(line));)
        text = rest;
    return text;
}

static bool pick_lines(const gw_cells *cells, gw_span *text)
{
    const gw_range *const lines = &cells->options->lines;
    gw_span rest = *text;
    gw_span line = {0};
    while (line.line != lines->last && gw_take_line(&rest, &line)) {
        if (line.line == lines->first)
            *text = line;
        text->end = rest.at;
    }
    return line.line == lines->last ||
           gw_fail_at(cells->in, 0, "--lines ends at %, but the input has % lines", lines->last,
                      line.line);
}

bool gw_read_cells(gw_cells *cells, gw_span text)
{
    const gw_text_options *const options = cells->options;
    gw_reader *const in = cells->in;
    gw_span body = body_of(text);
    const bool xml = is_xml(body);
    const bool json = is_json(body);
    if (((xml && gw_read_tmx(cells, body)) || (json && gw_read_tmj(cells, body))) || in->failed)
        return !in->failed;
    if (options->layer != NULL)
        return gw_fail_at(in, 0, "--layer is for a map of Tiled", 0, 0);
    if (!pick_lines(cells, &text))
        return false;
    const bool picked = options->lines.first != 0;
    if (xml && !picked)
        return gw_fail_at(
            in, 1, "this is XML, but no map of Tiled: if it holds rows, " GW_PICK_LINES, 0, 0);

    if (!picked && gw_span_has(body, '"') &&
        gw_skip_past(&body, "\"hexagonal\"")) /* As Tiled exports it for Lua. */
        return gw_fail_at(in, body.line, "a hexagonal map is read only as .tmx or .tmj", 0, 0);

    uint32_t flat_array_line = 0;
    if ((cells->may_be_numbers && gw_read_array(cells, text, &flat_array_line)) || in->failed)
        return !in->failed;
    const uint32_t table_rows = cells->may_be_numbers ? gw_count_table_rows(text, 2) : 0;
    if (json && !picked)
        return gw_fail_at(
            in, 1, "this is JSON, but no map of Tiled, and no array in it has rows of numbers", 0,
            0);
    if (flat_array_line != 0 && table_rows < 2)
        return gw_fail_at(in, flat_array_line,
                          "the array has no rows: put each in brackets, or on a line of its own", 0,
                          0);
    return table_rows != 0 ? gw_read_table(cells, text) : gw_read_characters(cells, text);
}
