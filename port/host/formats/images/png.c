/* Each row is stored as its difference from the row above, which on a map is mostly zeros. Runs of
 * one byte are then all that the compressor has to find, and it uses deflate's fixed codes. */
#include "png.h"

#include "checksums.h"

enum { CHUNK_BYTES = 8192, FILTER_UP = 2, END_OF_BLOCK = 256, MATCH_MIN = 3, MATCH_MAX = 258 };

typedef struct {
    gw_writer chunks;
    uint32_t bits; /* Waiting for a whole byte, from bit 0. */
    uint8_t bit_count;
    uint32_t adler;
    uint8_t run_byte;
    uint32_t run_length;
} deflater;

static void store_big_endian(uint8_t bytes[4], uint32_t number)
{
    for (uint8_t i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
}

static void write_big_endian(gw_writer *out, uint32_t number)
{
    uint8_t bytes[4];
    store_big_endian(bytes, number);
    for (uint8_t i = 0; i < 4; i++)
        gw_write_char(out, (char)bytes[i]);
}

static uint32_t write_checked(gw_writer *out, uint32_t crc, uint8_t byte)
{
    gw_write_char(out, (char)byte);
    return gw_crc32_add(crc, byte);
}

static void write_chunk(gw_writer *out, gw_text type, const uint8_t *bytes, size_t count)
{
    write_big_endian(out, (uint32_t)count);
    uint32_t crc = UINT32_MAX;
    for (; *type != '\0'; type++)
        crc = write_checked(out, crc, (uint8_t)*type);
    for (size_t i = 0; i < count; i++)
        crc = write_checked(out, crc, bytes[i]);
    write_big_endian(out, ~crc);
}

static bool write_data_chunk(void *out, const uint8_t *bytes, size_t count)
{
    write_chunk(out, GW_TEXT("IDAT"), bytes, count);
    return true;
}

static void put_bits(deflater *stream, uint32_t bits, uint8_t count)
{
    stream->bits |= bits << stream->bit_count;
    stream->bit_count = (uint8_t)(stream->bit_count + count);
    for (; stream->bit_count >= 8; stream->bits >>= 8) {
        gw_write_char(&stream->chunks, (char)stream->bits);
        stream->bit_count = (uint8_t)(stream->bit_count - 8);
    }
}

/* Unlike other fields, a Huffman code goes out from its top bit. */
static void put_code(deflater *stream, uint32_t code, uint8_t length)
{
    while (length-- != 0)
        put_bits(stream, code >> length & 1, 1);
}

/* The fixed codes of RFC 1951, section 3.2.6. */
static void put_symbol(deflater *stream, uint32_t symbol)
{
    if (symbol < 144)
        put_code(stream, 0x30 + symbol, 8);
    else if (symbol < 256)
        put_code(stream, 0x190 + symbol - 144, 9);
    else if (symbol < 280)
        put_code(stream, symbol - 256, 7);
    else
        put_code(stream, 0xC0 + symbol - 280, 8);
}

/* Repeats the last byte. Lengths come in groups of four symbols, each with one more extra bit. */
static void put_repeats(deflater *stream, uint32_t length)
{
    const uint32_t beyond = length - MATCH_MIN;
    uint8_t extra = 0;
    while (beyond >> extra >= 8)
        extra++;
    if (length == MATCH_MAX) {
        put_symbol(stream, 285);
    } else {
        put_symbol(stream, 257 + 4U * extra + (beyond >> extra));
        put_bits(stream, beyond & ((1U << extra) - 1), extra);
    }
    put_code(stream, 0, 5); /* A distance of 1. */
}

static void end_run(deflater *stream)
{
    for (uint32_t done = 0; done != stream->run_length;) {
        const uint32_t left = stream->run_length - done;
        if (done == 0 || left < MATCH_MIN) {
            put_symbol(stream, stream->run_byte);
            done++;
        } else {
            const uint32_t length = left < MATCH_MAX ? left : MATCH_MAX;
            put_repeats(stream, length);
            done += length;
        }
    }
    stream->run_length = 0;
}

static void put_bytes(deflater *stream, uint8_t byte, uint32_t count)
{
    if (byte != stream->run_byte)
        end_run(stream);
    stream->run_byte = byte;
    stream->run_length += count;
    for (; count != 0; count--)
        stream->adler = gw_adler32_add(stream->adler, byte);
}

static void put_row_of_cells(deflater *stream, const gw_png *image, uint16_t y)
{
    put_bytes(stream, FILTER_UP, 1);
    for (uint16_t x = 0; x < image->width; x++) {
        uint8_t change = image->colour_at(image->context, (gw_point){x, y});
        if (y != 0)
            change -= image->colour_at(image->context, (gw_point){x, (uint16_t)(y - 1)});
        put_bytes(stream, change, image->scale);
    }
    for (uint8_t copy = 1; copy < image->scale; copy++) {
        put_bytes(stream, FILTER_UP, 1);
        put_bytes(stream, 0, (uint32_t)image->width * image->scale);
    }
}

static void write_pixels(gw_writer *out, const gw_png *image)
{
    uint8_t buffer[CHUNK_BYTES];
    deflater stream = {.adler = 1};
    gw_writer_init(&stream.chunks, buffer, sizeof buffer, write_data_chunk, out);
    put_bits(&stream, 0x0178, 16); /* The zlib header. */
    put_bits(&stream, 3, 3);       /* The last block, with fixed codes. */
    for (uint16_t y = 0; y < image->height && !out->failed; y++)
        put_row_of_cells(&stream, image, y);
    end_run(&stream);
    put_symbol(&stream, END_OF_BLOCK);
    put_bits(&stream, 0, 7); /* Completes the last byte. */
    write_big_endian(&stream.chunks, stream.adler);
    gw_flush(&stream.chunks);
}

void gw_write_png(gw_writer *out, const gw_png *image)
{
    enum { BIT_DEPTH = 8, COLOUR_TYPE = 9, WITH_PALETTE = 3 };
    uint8_t header[13] = {[BIT_DEPTH] = 8, [COLOUR_TYPE] = WITH_PALETTE};
    store_big_endian(header, (uint32_t)image->width * image->scale);
    store_big_endian(header + 4, (uint32_t)image->height * image->scale);
    gw_write_text(out, GW_TEXT("\211PNG\r\n\032\n"));
    write_chunk(out, GW_TEXT("IHDR"), header, sizeof header);
    write_chunk(out, GW_TEXT("PLTE"), image->palette, 3U * image->colours);
    write_pixels(out, image);
    write_chunk(out, GW_TEXT("IEND"), NULL, 0);
}
