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

/* Moves past the name of the next tag that is no comment or declaration. False if there is none. */
static bool take_tag(gw_span *text, gw_span *tag)
{
    while (gw_skip_past(text, "<")) {
        if (!gw_is_among(gw_skip_white(text), "?!")) {
            *tag = take_name(text);
            return true;
        }
        gw_skip_past(text, gw_take_prefix(text, "!--") ? "-->" : ">");
    }
    return false;
}

/* Reads on from the map's own tag. False unless it comes to the end of the map. */
static bool read_layers(gw_tiled *tiled, gw_span *text)
{
    gw_tiled_part layer = {0};
    gw_tiled_part other;
    bool in_layer = false;
    for (gw_span tag; take_tag(text, &tag);) {
        if (gw_span_is(tag, "/map"))
            return true;
        const bool opens_layer = gw_span_is(tag, "layer");
        const bool opens_data = in_layer && gw_span_is(tag, "data");
        if (opens_layer)
            layer = (gw_tiled_part){0};
        if (!read_attributes(text, opens_layer || opens_data ? &layer : &other))
            return false;
        in_layer = opens_layer || (in_layer && !opens_data);
        if (opens_data) {
            gw_span rest = *text;
            const bool closed = gw_skip_past(&rest, "<");
            layer.values[GW_TILED_DATA] = (gw_span){text->at, rest.at - closed, text->line};
            gw_add_tile_layer(tiled, &layer);
        }
    }
    return false;
}

bool gw_read_tmx(gw_cells *cells, gw_span text)
{
    gw_tiled tiled = {.cells = cells, .is_named = is_named};
    gw_span tag;
    if (!take_tag(&text, &tag) || !gw_span_is(tag, "map") || !read_attributes(&text, &tiled.map) ||
        tiled.map.values[GW_TILED_WIDTH].line == 0)
        return false;
    if (read_layers(&tiled, &text))
        return gw_build_tiled(&tiled);
    return gw_fail_at(cells->in, text.line,
                      "this map of Tiled is cut off, or has a broken tag: expected </map>", 0, 0);
}
