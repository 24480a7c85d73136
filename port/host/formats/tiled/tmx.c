/* Finds the map and its tile layers in XML. */
#include "tiled.h"

static bool is_named(gw_span spelling, const char *name)
{
    static const char *const entities[] = {"&&amp;", "<&lt;", ">&gt;", "\"&quot;", "'&apos;"};
    for (; *name != '\0'; name++) {
        bool same = false;
        for (size_t i = 0; i < sizeof entities / sizeof *entities && !same; i++)
            same = entities[i][0] == *name && gw_take_prefix(&spelling, entities[i] + 1);
        if (!same && !gw_take_prefix(&spelling, (const char[]){*name, '\0'}))
            return false;
    }
    return spelling.at == spelling.end;
}

static gw_span take_name(gw_span *text)
{
    gw_skip_white(text);
    gw_span name = *text;
    while (text->at != text->end && !gw_is_among(*text->at, " \t\r\n=>\"'") &&
           (text->at == name.at || *text->at != '/'))
        text->at++;
    name.end = text->at;
    return name;
}

/* Reads to the end of a tag. False if it has none. */
static bool read_attributes(gw_span *text, gw_tiled_part *part)
{
    while (!gw_is_among(gw_skip_white(text), "/>")) {
        const gw_span key = take_name(text);
        text->at += gw_skip_white(text) == '=';
        const int16_t quote = gw_skip_white(text);
        if (!gw_is_among(quote, "\"'"))
            return false;
        gw_span value = {++text->at, NULL, text->line};
        if (!gw_skip_past(text, quote == '"' ? "\"" : "'"))
            return false;
        value.end = text->at - 1;
        gw_set_tiled_member(part, key, value);
    }
    return gw_skip_past(text, ">");
}

bool gw_read_tmx(gw_cells *cells, gw_span text)
{
    gw_tiled tiled = {.cells = cells, .is_named = is_named};
    gw_tiled_part layer = {0};
    gw_tiled_part other;
    bool in_map = false;
    bool in_layer = false;
    while (gw_skip_past(&text, "<")) {
        if (gw_is_among(gw_skip_white(&text), "?!")) {
            gw_skip_past(&text, gw_take_prefix(&text, "!--") ? "-->" : ">");
            continue;
        }
        const gw_span tag = take_name(&text);
        if (!in_map && !gw_span_is(tag, "map"))
            return false;
        if (gw_span_is(tag, "/map"))
            return gw_build_tiled(&tiled);
        const bool opens_layer = gw_span_is(tag, "layer");
        const bool opens_data = in_layer && gw_span_is(tag, "data");
        layer = opens_layer ? (gw_tiled_part){0} : layer;
        if (!read_attributes(&text, !in_map                     ? &tiled.map
                                    : opens_layer || opens_data ? &layer
                                                                : &other))
            break;
        if (!in_map && tiled.map.values[GW_TILED_WIDTH].line == 0)
            return false;
        in_map = true;
        in_layer = opens_layer || (in_layer && !opens_data);
        if (opens_data) {
            gw_span rest = text;
            layer.values[GW_TILED_DATA] =
                (gw_span){text.at, gw_skip_past(&rest, "<") ? rest.at - 1 : rest.at, text.line};
            gw_add_tile_layer(&tiled, &layer);
        }
    }
    return in_map &&
           gw_fail_at(cells->in, text.line,
                      "this map of Tiled is cut off, or has a broken tag: expected </map>", 0, 0);
}
