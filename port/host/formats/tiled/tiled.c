/* Chooses a layer, and refuses what cannot be searched. */
#include "tiled.h"

#include <gridwave/world.h>

void gw_set_tiled_member(gw_tiled_part *part, gw_span key, gw_span value)
{
    static const char *const names[GW_TILED_OTHER_KEY] = {
        "name", "width",       "height",   "encoding",    "compression",
        "data", "orientation", "infinite", "staggeraxis", "staggerindex"};
    size_t member = 0;
    while (member != GW_TILED_OTHER_KEY && !gw_span_is(key, names[member]))
        member++;
    part->values[member] = value;
}

void gw_add_tile_layer(gw_tiled *tiled, const gw_tiled_part *layer)
{
    const char *const wanted = tiled->cells->options->layer;
    if (tiled->layers < GW_TILED_NAMES_SHOWN)
        tiled->names[tiled->layers] = layer->values[GW_TILED_NAME];
    tiled->layers++;
    if (wanted == NULL || tiled->is_named(layer->values[GW_TILED_NAME], wanted)) {
        tiled->layer = *layer;
        tiled->candidates++;
    }
}

static bool fail_to_choose(const gw_tiled *tiled)
{
    gw_reader *const in = tiled->cells->in;
    in->line = 0;
    if (tiled->layers == 0)
        return gw_fail(in, "this map of Tiled has no tile layer", 0, 0);
    if (!gw_fail_begin(in))
        return false;
    gw_write_text(in->log, tiled->cells->options->layer == NULL
                               ? "pick a tile layer with --layer NAME"
                           : tiled->candidates == 0 ? "--layer names no tile layer"
                                                    : "--layer names several tile layers");
    for (uint32_t i = 0; i < tiled->layers && i < GW_TILED_NAMES_SHOWN; i++) {
        gw_write_text(in->log, i == 0 ? ": the map has " : ", ");
        gw_write_span(in->log, tiled->names[i], "'");
    }
    gw_write_text(in->log, tiled->layers > GW_TILED_NAMES_SHOWN ? " and more\n" : "\n");
    return false;
}

bool gw_build_tiled(const gw_tiled *tiled)
{
    gw_cells *const cells = tiled->cells;
    const gw_span *const map = tiled->map.values;
    const gw_span orientation = map[GW_TILED_ORIENTATION];
    if (cells->options->lines.first != 0 || cells->options->columns.first != 0 ||
        cells->options->pad != 0)
        return gw_fail_at(cells->in, 0, "--lines, --columns and --pad are not for a map of Tiled",
                          0, 0);
    if (gw_span_is(orientation, "staggered"))
        return gw_fail_at(cells->in, orientation.line, "a staggered map of Tiled is not read", 0,
                          0);
    if (gw_span_is(map[GW_TILED_INFINITE], "1") || gw_span_is(map[GW_TILED_INFINITE], "true"))
        return gw_fail_at(cells->in, map[GW_TILED_INFINITE].line,
                          "an infinite map of Tiled is not read: clear Infinite in its properties",
                          0, 0);
    const bool odd = !gw_span_is(map[GW_TILED_STAGGER_INDEX], "even");
    if (gw_span_is(orientation, "hexagonal") && gw_span_is(map[GW_TILED_STAGGER_AXIS], "x"))
        cells->map->hex = odd ? GW_HEX_ODD_Q : GW_HEX_EVEN_Q;
    else if (gw_span_is(orientation, "hexagonal"))
        cells->map->hex = odd ? GW_HEX_ODD_R : GW_HEX_EVEN_R;
    else if (orientation.line != 0 && !gw_span_is(orientation, "orthogonal") &&
             !gw_span_is(orientation, "isometric"))
        return gw_fail_at(cells->in, orientation.line,
                          "expected the orientation orthogonal, isometric or hexagonal", 0, 0);
    return tiled->candidates == 1 ? gw_add_tiles(cells, &tiled->layer) && gw_build_map(cells)
                                  : fail_to_choose(tiled);
}
