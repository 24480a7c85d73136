/* A PNG file's chunks. Each is a length, a type, the data and a CRC. */
#include "png_reader.h"

#include "../../../console/formats/maps/map.h"
#include "checksums.h"
#include "inflate.h"

enum { IHDR = 0x49484452, PLTE = 0x504C5445, TRNS = 0x74524E53 };
enum { IDAT = 0x49444154, IEND = 0x49454E44 };
enum { ANCILLARY = 0x20000000 /* A type's first letter is in lower case. */, HEADER_BYTES = 13 };

typedef struct {
    gw_reader *in;
    uint32_t type, left, crc;
    uint8_t piece[1024]; /* Of the IDAT chunks' data. */
} png_chunk;

static uint8_t read_checked(png_chunk *chunk)
{
    const int16_t byte = gw_read_byte(chunk->in);
    if (byte == GW_END)
        gw_fail(chunk->in, "the PNG image is cut off", 0, 0);
    chunk->crc = gw_crc32_add(chunk->crc, (uint8_t)byte);
    return (uint8_t)byte;
}

static uint32_t big_endian(const uint8_t bytes[4])
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static uint32_t read_field(png_chunk *chunk)
{
    uint32_t number = 0;
    for (uint8_t i = 0; i < 4; i++)
        number = number << 8 | read_checked(chunk);
    return number;
}

static void begin_chunk(png_chunk *chunk)
{
    chunk->left = read_field(chunk);
    chunk->crc = UINT32_MAX;
    chunk->type = read_field(chunk);
}

/* Reads as much of the chunk's data as fits, and gives how much that was. */
static uint32_t read_data(png_chunk *chunk, uint8_t *bytes, uint32_t room)
{
    const uint32_t count = chunk->left < room ? chunk->left : room;
    for (uint32_t i = 0; i < count; i++)
        bytes[i] = read_checked(chunk);
    chunk->left -= count;
    return count;
}

static bool fail_on_chunk(const png_chunk *chunk, const char *problem)
{
    if (gw_fail_begin(chunk->in)) {
        gw_write_text(chunk->in->log, "the PNG image's chunk '");
        for (int8_t shift = 24; shift >= 0; shift -= 8) {
            const uint8_t letter = (uint8_t)(chunk->type >> shift);
            gw_write_char(chunk->in->log, (char)(gw_is_letter(letter) ? letter : '?'));
        }
        gw_write_text(chunk->in->log, problem);
    }
    return false;
}

static bool end_chunk(png_chunk *chunk)
{
    for (; chunk->left != 0 && !chunk->in->failed; chunk->left--)
        read_checked(chunk);
    const uint32_t crc = ~chunk->crc;
    return (read_field(chunk) == crc || fail_on_chunk(chunk, "' is damaged: its CRC is wrong\n")) &&
           !chunk->in->failed;
}

static bool has_known_kind(const gw_png_header *header)
{
    /* For each colour type, its depths joined with |. */
    static const uint8_t depths[] = {
        1 | 2 | 4 | 8 | 16, 0, 8 | 16, 1 | 2 | 4 | 8, 8 | 16, 0, 8 | 16};
    return header->colour_type < sizeof depths && (header->depth & (header->depth - 1)) == 0 &&
           (header->depth & depths[header->colour_type]) != 0;
}

bool gw_read_png_header(gw_reader *in, gw_png_header *header)
{
    in->line = 0;
    for (const char *signature = "\211PNG\r\n\032\n"; *signature != '\0'; signature++) {
        if (gw_read_byte(in) != (uint8_t)*signature)
            return gw_fail(in, "the PNG signature is damaged: was the file copied as text?", 0, 0);
    }
    png_chunk chunk = {.in = in};
    begin_chunk(&chunk);
    if (chunk.type != IHDR || chunk.left != HEADER_BYTES)
        return fail_on_chunk(&chunk, "' is not the header that must come first\n");
    uint8_t bytes[HEADER_BYTES] = {0};
    read_data(&chunk, bytes, HEADER_BYTES);
    if (!end_chunk(&chunk))
        return false;
    *header = (gw_png_header){big_endian(bytes), big_endian(bytes + 4), bytes[8], bytes[9],
                              bytes[12] == 1};
    if (header->width - 1 >= GW_MAP_SIDE_MAX)
        return gw_fail(in, "the width is %, but the limits are 1 to %", header->width,
                       GW_MAP_SIDE_MAX);
    if (header->height - 1 >= GW_MAP_SIDE_MAX)
        return gw_fail(in, "the height is %, but the limits are 1 to %", header->height,
                       GW_MAP_SIDE_MAX);
    if (!has_known_kind(header))
        return gw_fail(in, "PNG has no colour type % with a depth of %", header->colour_type,
                       header->depth);
    return (bytes[10] == 0 && bytes[11] == 0 && bytes[12] <= 1) ||
           fail_on_chunk(&chunk, "' names an unknown compression, filter or interlace method\n");
}

static uint32_t window_bytes(const gw_png_header *header)
{
    const uint64_t bytes = gw_png_filtered_bytes(header);
    return bytes < GW_INFLATE_WINDOW ? (uint32_t)bytes : GW_INFLATE_WINDOW;
}

uint32_t gw_png_workspace_bytes(const gw_png_header *header)
{
    return window_bytes(header) + 2 * gw_png_row_bytes(header);
}

/* The source of the compressed stream, which runs on through consecutive IDAT chunks. */
static bool next_piece(gw_reader *data)
{
    png_chunk *const chunk = data->context;
    while (chunk->left == 0 && chunk->type == IDAT && end_chunk(chunk))
        begin_chunk(chunk);
    data->at = chunk->piece;
    data->end =
        data->at + (chunk->type == IDAT ? read_data(chunk, chunk->piece, sizeof chunk->piece) : 0);
    data->failed = chunk->in->failed;
    return data->at != data->end && !data->failed;
}

static bool read_image_data(png_chunk *chunk, gw_png_pixels *pixels, uint8_t *window)
{
    gw_reader *const in = chunk->in;
    gw_reader data;
    gw_reader_init(&data, next_piece, chunk, in->name, in->log);
    data.line = 0;
    gw_writer rows;
    gw_writer_init(&rows, window, window_bytes(pixels->header), gw_png_take_rows, pixels);
    pixels->in = &data;
    gw_png_begin_pixels(pixels);
    if (gw_inflate(&data, &rows) && pixels->pass != NULL)
        gw_fail(&data, "the image inflates to less than its % by % pixels", pixels->header->width,
                pixels->header->height);
    pixels->in = in;
    in->failed = data.failed;
    return !in->failed;
}

bool gw_read_png_pixels(gw_reader *in, const gw_png_header *header, const gw_shading *shading,
                        gw_grid *grid, uint8_t *workspace)
{
    const uint32_t row_bytes = gw_png_row_bytes(header);
    gw_png_pixels pixels = {.header = header,
                            .shading = shading,
                            .grid = grid,
                            .row = workspace,
                            .above = workspace + row_bytes};
    png_chunk chunk = {.in = in};
    bool has_pixels = false;
    do {
        begin_chunk(&chunk);
        if (chunk.type == IDAT && !has_pixels)
            has_pixels = read_image_data(&chunk, &pixels, workspace + 2 * row_bytes);
        else if (chunk.type == PLTE && !has_pixels && chunk.left % 3 == 0)
            pixels.palette_bytes = read_data(&chunk, pixels.palette, sizeof pixels.palette);
        else if (chunk.type == TRNS && !has_pixels)
            pixels.transparency_bytes =
                read_data(&chunk, pixels.transparency, sizeof pixels.transparency);
        else if (chunk.type != IDAT && chunk.type != IEND &&
                 (chunk.type == TRNS || !(chunk.type & ANCILLARY)))
            fail_on_chunk(&chunk, "' is unknown, malformed or out of place\n");
    } while (end_chunk(&chunk) && chunk.type != IEND);
    return (has_pixels || gw_fail(in, "the PNG image has no pixels", 0, 0)) && !in->failed;
}
