/* png_to_text SCALE < PNG: checks an 8-bit palette image that uses deflate's fixed codes, and
 * prints a line of colours, as RRGGBB, for each row of cells. A cell is SCALE by SCALE equal
 * pixels. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint8_t file[1 << 22], packed[1 << 22], rows[1 << 22], palette[256 * 3];
static size_t packed_size, rows_size, palette_size, bits_read;
static uint32_t width, height;

static void require(bool condition, const char *what)
{
    if (!condition) {
        printf("bad %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return ((bytes[0] * 256U + bytes[1]) * 256U + bytes[2]) * 256U + bytes[3];
}

/* Long division by the generator, with the bits in the order in which they are sent. */
static uint32_t crc_of(const uint8_t *bytes, size_t count)
{
    uint32_t remainder = UINT32_MAX;
    for (size_t i = 0; i < count * 8; i++)
        remainder = remainder << 1 ^
                    ((remainder >> 31 ^ (uint32_t)bytes[i / 8] >> i % 8) & 1) * 0x04C11DB7U;
    uint32_t crc = 0;
    for (uint32_t i = 0; i < 32; i++)
        crc = crc << 1 | (~remainder >> i & 1);
    return crc;
}

static void read_chunks(size_t size)
{
    require(size > 45 && memcmp(file, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16) == 0, "start");
    require(memcmp(file + 24, "\x08\x03\0\0\0", 5) == 0, "kind");
    require(memcmp(file + size - 12, "\0\0\0\0IEND", 8) == 0, "end");
    width = big_endian(file + 16);
    height = big_endian(file + 20);
    for (size_t at = 8, length; at != size; at += length + 12) {
        length = big_endian(file + at);
        require(at + length + 12 <= size, "chunk");
        require(crc_of(file + at + 4, length + 4) == big_endian(file + at + 8 + length), "CRC");
        if (memcmp(file + at + 4, "PLTE", 4) == 0 && length <= sizeof palette) {
            palette_size = length;
            memcpy(palette, file + at + 8, length);
        } else if (memcmp(file + at + 4, "IDAT", 4) == 0) {
            memcpy(packed + packed_size, file + at + 8, length);
            packed_size += length;
        }
    }
}

static uint32_t take_bits(uint32_t count)
{
    uint32_t bits = 0;
    require(bits_read + count <= packed_size * 8, "stream");
    for (uint32_t i = 0; i < count; i++, bits_read++)
        bits |= (uint32_t)(packed[bits_read / 8] >> bits_read % 8 & 1) << i;
    return bits;
}

static uint32_t take_symbol(void)
{
    uint32_t code = 0;
    for (uint32_t i = 0; i < 7; i++)
        code = code * 2 + take_bits(1);
    if (code < 24)
        return 256 + code;
    code = code * 2 + take_bits(1);
    if (code < 200)
        return code < 192 ? code - 48 : code + 88;
    return code * 2 + take_bits(1) - 256;
}

static void inflate(void)
{
    static const uint16_t shortest[] = {3,  4,  5,  6,   7,   8,   9,   10,  11, 13,
                                        15, 17, 19, 23,  27,  31,  35,  43,  51, 59,
                                        67, 83, 99, 115, 131, 163, 195, 227, 258};
    require(take_bits(16) == 0x0178 && take_bits(3) == 3, "zlib header");
    for (uint32_t symbol; (symbol = take_symbol()) != 256;) {
        require(symbol <= 285 && rows_size + 258 < sizeof rows, "symbol");
        if (symbol < 256) {
            rows[rows_size++] = (uint8_t)symbol;
            continue;
        }
        const uint32_t extra = symbol < 265 || symbol == 285 ? 0 : (symbol - 261) / 4;
        const size_t length = shortest[symbol - 257] + take_bits(extra);
        require(take_bits(5) == 0 && rows_size != 0, "distance");
        memset(rows + rows_size, rows[rows_size - 1], length);
        rows_size += length;
    }
    uint64_t low = 1;
    uint64_t high = 0;
    for (size_t i = 0; i < rows_size; i++) {
        low += rows[i];
        high += low;
    }
    require((bits_read + 7) / 8 + 4 == packed_size, "length");
    require(big_endian(packed + packed_size - 4) == (high % 65521 << 16 | low % 65521), "Adler");
}

int main(int argc, char **argv)
{
    const size_t scale = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    if (scale == 0)
        return EXIT_FAILURE;
    read_chunks(fread(file, 1, sizeof file, stdin));
    inflate();
    const size_t stride = (size_t)width + 1;
    require(rows_size == stride * height && width % scale == 0 && height % scale == 0, "size");
    for (size_t y = 0; y < height; y++) {
        uint8_t *const row = rows + y * stride + 1;
        require(row[-1] == 2, "filter");
        for (size_t x = 0; x < width; x++) {
            row[x] = (uint8_t)(row[x] + (y == 0 ? 0 : (row - stride)[x]));
            require(row[x] == (row - y % scale * stride)[x - x % scale], "cell");
            require(row[x] * 3U < palette_size, "colour");
            const uint8_t *const rgb = palette + (size_t)row[x] * 3;
            if (y % scale == 0 && x % scale == 0)
                printf("%02x%02x%02x%c", rgb[0], rgb[1], rgb[2], x + scale < width ? ' ' : '\n');
        }
    }
    return EXIT_SUCCESS;
}
