/* Finds the map and its tile layers in JSON. */
#include "tiled.h"

enum { DEPTH_MAX = 64 };

/* An object or an array that has begun. */
typedef struct {
    gw_tiled_part members;
    gw_span key; /* The one whose value it is, in the object around it. */
    gw_span start;
} json_level;

static bool is_named(gw_span spelling, const char *name)
{
    for (; *name != '\0'; name++) {
        gw_take_prefix(&spelling, "\\");
        if (!gw_take_prefix(&spelling, (const char[]){*name, '\0'}))
            return false;
    }
    return spelling.at == spelling.end;
}

/* Takes a string, without its quotes, or a number or a word. */
static gw_span take_value(gw_span *text)
{
    const bool quoted = gw_take_prefix(text, "\"");
    gw_span value = *text;
    while (text->at != text->end && !gw_is_among(*text->at, quoted ? "\"\r\n" : " \t\r\n,:[]{}\""))
        text->at += quoted && *text->at == '\\' && text->end - text->at > 1 ? 2 : 1;
    value.end = text->at;
    if (quoted)
        gw_take_prefix(text, "\"");
    return value;
}

/* `level` has ended at `end`. It is no outermost one. */
static void end_level(gw_tiled *tiled, json_level *level, const uint8_t *end)
{
    json_level *const outer = level - 1;
    gw_span *const values = level->members.values;
    if (gw_span_is(level->key, "data"))
        outer->members.values[GW_TILED_DATA] =
            (gw_span){level->start.at + 1, end, level->start.line};
    if (gw_span_is(outer->key, "layers") && values[GW_TILED_DATA].line != 0) {
        if (values[GW_TILED_ENCODING].line == 0)
            values[GW_TILED_ENCODING] = gw_span_of("csv");
        gw_add_tile_layer(tiled, &level->members);
    }
}

bool gw_read_tmj(gw_cells *cells, gw_span text)
{
    gw_tiled tiled = {.cells = cells, .is_named = is_named};
    json_level levels[DEPTH_MAX];
    size_t depth = 0;
    gw_span key = {0};
    do {
        const int16_t next = gw_skip_white(&text);
        if (gw_is_among(next, "[{") && depth != DEPTH_MAX) {
            levels[depth++] = (json_level){.key = key, .start = text};
            key = (gw_span){0};
            text.at++;
        } else if (depth == 0 || next == GW_END || gw_is_among(next, "[{")) {
            return tiled.layers != 0 &&
                   gw_fail_at(cells->in, text.line,
                              "this map of Tiled is cut off, or is nested too deeply", 0, 0);
        } else if (gw_is_among(next, "]},:")) {
            if (gw_is_among(next, "]}") && --depth != 0)
                end_level(&tiled, &levels[depth], text.at);
            key = next == ':' ? key : (gw_span){0};
            text.at++;
        } else if (key.line == 0) {
            key = take_value(&text);
        } else {
            gw_set_tiled_member(&levels[depth - 1].members, key, take_value(&text));
        }
    } while (depth != 0);
    tiled.map = levels[0].members;
    const bool is_tiled = tiled.map.values[GW_TILED_ORIENTATION].line != 0 &&
                          tiled.map.values[GW_TILED_INFINITE].line != 0;
    return (is_tiled || tiled.layers != 0) && gw_build_tiled(&tiled);
}
