/* Writes PNG files of every kind, by the specification and with none of the product's code. */
#ifndef TESTS_PNG_WRITER_H
#define TESTS_PNG_WRITER_H

#include "deflate_writer.h"

#include <stdlib.h>
#include <string.h>

enum { GREY = 0, RGB = 2, INDEXED = 3, GREY_ALPHA = 4, RGB_ALPHA = 6 };
enum { PIXELS_MAX = 16384, ROW_BYTES_MAX = 2048, FILTERS = 5 };

typedef struct {
    uint32_t width, height;
    uint8_t depth, type, interlace;
    uint16_t samples[PIXELS_MAX][4];
    uint8_t palette[256][3], transparency[256];
    uint32_t colours, transparency_bytes;
} png_image;

static uint32_t channels_of(const png_image *image)
{
    static const uint8_t channels[] = {
        [GREY] = 1, [RGB] = 3, [INDEXED] = 1, [GREY_ALPHA] = 2, [RGB_ALPHA] = 4};
    return channels[image->type];
}

static void put_chunk(memory_file *file, const char *type, const void *data, size_t size)
{
    put_big_endian(file, (uint32_t)size, 4);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 4 + size; i++) {
        const uint8_t byte = i < 4 ? (uint8_t)type[i] : ((const uint8_t *)data)[i - 4];
        put_byte(file, byte);
        crc ^= byte;
        for (uint8_t bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    put_big_endian(file, ~crc, 4);
}

static void put_signature(memory_file *file)
{
    file->size = 0;
    put_big_endian(file, 0x89504E47, 4);
    put_big_endian(file, 0x0D0A1A0A, 4);
}

/* `methods` has those of compression and of filtering in a byte each. */
static void put_header(memory_file *file, const png_image *image, uint32_t methods)
{
    static memory_file header;
    header.size = 0;
    put_big_endian(&header, image->width, 4);
    put_big_endian(&header, image->height, 4);
    put_byte(&header, image->depth);
    put_byte(&header, image->type);
    put_big_endian(&header, methods, 2);
    put_byte(&header, image->interlace);
    put_signature(file);
    put_chunk(file, "IHDR", header.bytes, header.size);
}

/* Packs a row's pixels of one pass, and gives the number of bytes. */
static uint32_t pack_row(const png_image *image, char pass, uint32_t y, uint8_t *row)
{
    static const char adam7[8][9] = {"16462646", "77777777", "56565656", "77777777",
                                     "36463646", "77777777", "56565656", "77777777"};
    uint32_t bits = 0;
    for (uint32_t x = 0; x < image->width; x++) {
        if (pass != (image->interlace ? adam7[y % 8][x % 8] : '1'))
            continue;
        for (uint32_t channel = 0; channel < channels_of(image); channel++) {
            const uint32_t sample = image->samples[y * image->width + x][channel];
            for (uint32_t bit = image->depth; bit-- != 0; bits++)
                row[bits / 8] = (uint8_t)(row[bits / 8] | (sample >> bit & 1) << (7 - bits % 8));
        }
    }
    return (bits + 7) / 8;
}

static int32_t paeth(int32_t a, int32_t b, int32_t c)
{
    const int32_t p = a + b - c;
    if (abs(p - a) <= abs(p - b) && abs(p - a) <= abs(p - c))
        return a;
    return abs(p - b) <= abs(p - c) ? b : c;
}

/* Each row gets one of the first `filters` at random. */
static void filter_rows(memory_file *rows, const png_image *image, uint32_t filters)
{
    const uint32_t back = (channels_of(image) * image->depth + 7) / 8;
    rows->size = 0;
    for (const char *pass = "1234567"; *pass != '\0'; pass++) {
        uint8_t above[ROW_BYTES_MAX] = {0};
        for (uint32_t y = 0; y < image->height; y++) {
            uint8_t row[ROW_BYTES_MAX] = {0};
            const uint32_t count = pack_row(image, *pass, y, row);
            if (count == 0)
                continue;
            const uint32_t filter = random_below(filters);
            put_byte(rows, filter);
            for (uint32_t i = 0; i < count; i++) {
                const int32_t a = i >= back ? row[i - back] : 0;
                const int32_t b = above[i];
                const int32_t c = i >= back ? above[i - back] : 0;
                const int32_t guesses[FILTERS] = {0, a, b, (a + b) / 2, paeth(a, b, c)};
                put_byte(rows, (uint8_t)(row[i] - guesses[filter]));
            }
            memcpy(above, row, count);
        }
    }
}

/* The stream is cut into chunks at random, and some are empty. */
static void put_png(memory_file *file, const png_image *image, const memory_file *stream)
{
    put_header(file, image, 0);
    put_chunk(file, "gAMA", "\0\1\2\3", 4);
    if (image->colours != 0)
        put_chunk(file, "PLTE", image->palette, 3 * (size_t)image->colours);
    if (image->transparency_bytes != 0)
        put_chunk(file, "tRNS", image->transparency, image->transparency_bytes);
    for (size_t at = 0, count; at < stream->size; at += count) {
        count = random_below((uint32_t)(stream->size - at) + 1);
        put_chunk(file, "IDAT", stream->bytes + at, count);
    }
    put_chunk(file, "tEXt", "a\0b", 3);
    put_chunk(file, "IEND", "", 0);
}

#endif
