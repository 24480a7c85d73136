/* A layer's tiles: numbers with commas, or four bytes each, low one first, in base64. */
#include "../images/inflate.h"
#include "tiled.h"

#include <string.h>

typedef struct {
    gw_cells *cells;
    uint32_t width, height;
    uint32_t tile, tile_bytes; /* The one that is being put together. */
    gw_span base64;
    uint8_t decoded[3];
} tile_list;

static bool has_room(const tile_list *tiles)
{
    return tiles->cells->y != tiles->height ||
           gw_fail(tiles->cells->in, "the layer has more tiles than its % by %", tiles->width,
                   tiles->height);
}

static bool end_tile(const tile_list *tiles)
{
    return tiles->cells->x != tiles->width || gw_end_row(tiles->cells);
}

static bool add_listed_tiles(const tile_list *tiles, gw_span data)
{
    while (gw_skip_white(&data) != GW_END) {
        gw_span field = data;
        field.end = gw_skip_past(&data, ",") ? data.at - 1 : data.at;
        if (!has_room(tiles) || !gw_add_field(tiles->cells, gw_unquoted(gw_trimmed(field))) ||
            !end_tile(tiles))
            return false;
    }
    return true;
}

static bool add_bytes(void *context, const uint8_t *bytes, size_t count)
{
    tile_list *const tiles = context;
    for (size_t i = 0; i < count; i++) {
        tiles->tile = tiles->tile >> 8 | (uint32_t)bytes[i] << 24;
        if (++tiles->tile_bytes % 4 == 0 &&
            !(has_room(tiles) && gw_add_number(tiles->cells, tiles->tile * GW_DECIMAL_ONE) &&
              end_tile(tiles)))
            return false;
    }
    return true;
}

/* Four characters make three bytes. JSON writes a / as \/. */
static bool decode_base64(gw_reader *in)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    tile_list *const tiles = in->context;
    uint32_t bits = 0;
    uint32_t count = 0;
    for (int16_t c; count < 4 && (c = gw_skip_white(&tiles->base64)) != GW_END;
         tiles->base64.at++) {
        if (gw_is_among(c, digits))
            bits |= (uint32_t)(strchr(digits, c) - digits) << (18 - 6 * count++);
        else if (c != '=' && c != '\\')
            return gw_fail(in, "the layer's tiles are not in base64", 0, 0);
    }
    for (size_t i = 0; i < sizeof tiles->decoded; i++)
        tiles->decoded[i] = (uint8_t)(bits >> (16 - 8 * i));
    in->at = tiles->decoded;
    in->end = tiles->decoded + count * 3 / 4;
    return in->at != in->end;
}

static bool add_packed_tiles(tile_list *tiles, bool deflated)
{
    static uint8_t window[GW_INFLATE_WINDOW];
    gw_reader *const file = tiles->cells->in;
    gw_reader bytes;
    gw_writer out;
    gw_reader_init(&bytes, decode_base64, tiles, file->name, file->log);
    gw_writer_init(&out, window, sizeof window, add_bytes, tiles);
    bytes.line = file->line;
    if (deflated)
        gw_inflate(&bytes, &out);
    for (int16_t byte; !deflated && !out.failed && (byte = gw_read_byte(&bytes)) != GW_END;)
        gw_write_char(&out, (char)byte);
    file->failed = file->failed || bytes.failed;
    return !file->failed && gw_flush(&out);
}

static bool read_side(gw_reader *in, gw_span value, uint32_t *side)
{
    gw_decimal number = 0;
    const bool whole = gw_span_number(value, &number) && number % GW_DECIMAL_ONE == 0;
    *side = (uint32_t)(number / GW_DECIMAL_ONE);
    return (whole && number > 0 && number <= GW_MAP_SIDE_MAX * GW_DECIMAL_ONE) ||
           gw_fail(in, "expected the layer's width and height, from 1 to the limit of %",
                   GW_MAP_SIDE_MAX, 0);
}

bool gw_add_tiles(gw_cells *cells, const gw_tiled_part *layer)
{
    const gw_span *const values = layer->values;
    const gw_span encoding = values[GW_TILED_ENCODING];
    const gw_span compression = values[GW_TILED_COMPRESSION];
    gw_reader *const in = cells->in;
    tile_list tiles = {.cells = cells, .base64 = values[GW_TILED_DATA]};
    in->line = values[GW_TILED_DATA].line;
    if (!read_side(in, values[GW_TILED_WIDTH], &tiles.width) ||
        !read_side(in, values[GW_TILED_HEIGHT], &tiles.height))
        return false;
    const bool deflated = gw_span_is(compression, "zlib");
    const bool packed = gw_span_is(encoding, "base64");
    if ((packed ? !deflated && compression.at != compression.end : !gw_span_is(encoding, "csv")) &&
        gw_fail_begin(in)) {
        gw_write_text(in->log, "a layer in ");
        gw_write_span(in->log,
                      packed               ? compression
                      : encoding.line != 0 ? encoding
                                           : gw_span_of("XML"),
                      "'");
        gw_write_text(
            in->log,
            " is not read: set the map's Tile Layer Format to CSV, or to Base64 with zlib\n");
    }
    if (in->failed || !(packed ? add_packed_tiles(&tiles, deflated)
                               : add_listed_tiles(&tiles, values[GW_TILED_DATA])))
        return false;
    return (cells->y == tiles.height && tiles.tile_bytes % 4 == 0) ||
           gw_fail(in, "the layer has % tiles, expected %", cells->y * tiles.width + cells->x,
                   tiles.width * tiles.height);
}
