/* Writes zlib streams, by RFC 1950 and 1951 and with none of the product's code. */
#ifndef TESTS_DEFLATE_WRITER_H
#define TESTS_DEFLATE_WRITER_H

#include "../../../support/map_files.h"
#include "../../../support/random.h"

#include <stdlib.h>

typedef enum { STORED, FIXED, DYNAMIC, BLOCK_KINDS } block_kind;

typedef struct {
    memory_file *file;
    uint8_t used; /* Bits of the last byte. */
} bit_writer;

enum { LITERALS = 288, DISTANCES = 32, END_OF_BLOCK = 256 };

typedef struct {
    uint8_t lengths[LITERALS];
    uint16_t codes[LITERALS];
} code_table;

static void put_byte(memory_file *file, uint32_t byte)
{
    if (file->size == sizeof file->bytes)
        abort();
    file->bytes[file->size++] = (char)byte;
}

static void put_big_endian(memory_file *file, uint32_t number, uint32_t bytes)
{
    while (bytes-- != 0)
        put_byte(file, number >> 8 * bytes & 0xFF);
}

static void put_bits(bit_writer *out, uint32_t bits, uint32_t count)
{
    for (; count != 0; count--, bits >>= 1) {
        if (out->used == 0)
            put_byte(out->file, 0);
        uint8_t *const last = (uint8_t *)&out->file->bytes[out->file->size - 1];
        *last = (uint8_t)(*last | (bits & 1) << out->used);
        out->used = (out->used + 1) & 7;
    }
}

static void put_symbol(bit_writer *out, const code_table *table, uint32_t symbol)
{
    for (uint32_t bit = table->lengths[symbol]; bit-- != 0;)
        put_bits(out, (uint32_t)table->codes[symbol] >> bit, 1);
}

static void assign_codes(code_table *table)
{
    uint32_t code = 0;
    for (uint32_t length = 1; length <= 15; length++, code *= 2) {
        for (size_t symbol = 0; symbol < LITERALS; symbol++) {
            if (table->lengths[symbol] == length)
                table->codes[symbol] = (uint16_t)code++;
        }
    }
}

static void fixed_codes(code_table *literals, code_table *distances)
{
    for (size_t i = 0; i < LITERALS; i++) {
        literals->lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : 8;
        distances->lengths[i] = i < DISTANCES ? 5 : 0;
    }
    assign_codes(literals);
    assign_codes(distances);
}

/* Gives the symbols whose length is not 0 a complete code, by splitting leaves at random. */
static void random_code(code_table *table, uint8_t longest)
{
    uint8_t *leaves[LITERALS];
    uint32_t count = 0;
    for (size_t symbol = 0; symbol < LITERALS; symbol++) {
        uint8_t *const length = &table->lengths[symbol];
        if (*length == 0)
            continue;
        *length = 1;
        if (count >= 2) {
            uint32_t split = random_percent(50) ? count - 1 : random_below(count);
            while (*leaves[split] == longest)
                split = random_below(count);
            *length = ++*leaves[split];
        }
        leaves[count++] = length;
    }
    assign_codes(table);
}

/* Begins a dynamic block's header, with a code for all 19 symbols of lengths. */
static void put_length_code(bit_writer *out, code_table *table, uint32_t literals,
                            uint32_t distances)
{
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    for (size_t i = 0; i < LITERALS; i++)
        table->lengths[i] = i < sizeof order;
    random_code(table, 7);
    put_bits(out, literals - 257, 5);
    put_bits(out, distances - 1, 5);
    put_bits(out, sizeof order - 4, 4);
    for (size_t i = 0; i < sizeof order; i++)
        put_bits(out, table->lengths[order[i]], 3);
}

static void put_tables(bit_writer *out, const code_table *literals, const code_table *distances)
{
    enum { SENT_LITERALS = 286, SENT = SENT_LITERALS + 30 };
    uint8_t lengths[SENT];
    for (size_t i = 0; i < SENT; i++)
        lengths[i] =
            i < SENT_LITERALS ? literals->lengths[i] : distances->lengths[i - SENT_LITERALS];
    code_table code;
    put_length_code(out, &code, SENT_LITERALS, SENT - SENT_LITERALS);
    for (uint32_t at = 0, run; at < SENT; at += run) {
        const uint8_t length = lengths[at];
        for (run = 1; at + run < SENT && lengths[at + run] == length && run < (length ? 6U : 138U);)
            run++;
        if (run < 3 || (length != 0 && (at == 0 || lengths[at - 1] != length))) {
            put_symbol(out, &code, length);
            run = 1;
        } else if (length != 0) {
            put_symbol(out, &code, 16);
            put_bits(out, run - 3, 2);
        } else if (run < 11) {
            put_symbol(out, &code, 17);
            put_bits(out, run - 3, 3);
        } else {
            put_symbol(out, &code, 18);
            put_bits(out, run - 11, 7);
        }
    }
}

/* With no `out`, these two only mark the symbol as used. */
static void use_symbol(bit_writer *out, code_table *table, uint32_t symbol)
{
    if (out != NULL)
        put_symbol(out, table, symbol);
    else
        table->lengths[symbol] = 1;
}

static void use_match(bit_writer *out, code_table tables[2], uint32_t length, uint32_t distance)
{
    static const uint16_t least[2][31] = {
        {3,  4,  5,  6,  7,  8,  9,  10, 11,  13,  15,  17,  19,  23,  27,
         31, 35, 43, 51, 59, 67, 83, 99, 115, 131, 163, 195, 227, 258, 259},
        {1,    2,    3,    4,    5,    7,     9,     13,    17,   25,   33,
         49,   65,   97,   129,  193,  257,   385,   513,   769,  1025, 1537,
         2049, 3073, 4097, 6145, 8193, 12289, 16385, 24577, 32769}};
    for (size_t part = 0; part < 2; part++) {
        const uint32_t value = part == 0 ? length : distance;
        uint32_t symbol = 0;
        while (least[part][symbol + 1] <= value)
            symbol++;
        use_symbol(out, &tables[part], part == 0 ? 257 + symbol : symbol);
        uint32_t extra = 0;
        while (least[part][symbol] + (1 << extra) < least[part][symbol + 1])
            extra++;
        if (out != NULL)
            put_bits(out, value - least[part][symbol], extra);
    }
}

/* Matches are sought only at `reach` and one byte back. */
static void use_bytes(bit_writer *out, code_table tables[2], const uint8_t *bytes, uint32_t at,
                      uint32_t end, uint32_t reach)
{
    while (at < end) {
        const uint32_t distance = at >= reach && bytes[at] == bytes[at - reach] ? reach : 1;
        uint32_t length = 0;
        while (at != 0 && at + length < end && length < 258 &&
               bytes[at + length] == bytes[at + length - distance])
            length++;
        if (length >= 3)
            use_match(out, tables, length, distance);
        else
            use_symbol(out, &tables[0], bytes[at]);
        at += length >= 3 ? length : 1;
    }
    use_symbol(out, &tables[0], END_OF_BLOCK);
}

static void put_block(bit_writer *out, block_kind kind, const uint8_t *bytes, uint32_t at,
                      uint32_t end, uint32_t reach)
{
    code_table tables[2] = {0};
    put_bits(out, kind, 2);
    if (kind == STORED) {
        out->used = 0;
        put_bits(out, end - at, 16);
        put_bits(out, ~(end - at), 16);
        for (; at < end; at++)
            put_byte(out->file, bytes[at]);
        return;
    }
    if (kind == FIXED) {
        fixed_codes(&tables[0], &tables[1]);
    } else {
        use_bytes(NULL, tables, bytes, at, end, reach);
        random_code(&tables[0], 15);
        random_code(&tables[1], 15);
        put_tables(out, &tables[0], &tables[1]);
    }
    use_bytes(out, tables, bytes, at, end, reach);
}

static bit_writer begin_stream(memory_file *file)
{
    file->size = 0;
    put_big_endian(file, 0x7801, 2);
    return (bit_writer){file, 0};
}

/* Blocks of random kinds and sizes, of which some are empty. */
static void deflate(memory_file *file, const memory_file *plain, uint32_t reach)
{
    const uint8_t *const bytes = (const uint8_t *)plain->bytes;
    const uint32_t size = (uint32_t)plain->size;
    bit_writer out = begin_stream(file);
    for (uint32_t at = 0, end; at < size; at = end) {
        end = at + random_below(size < 4000 ? size + 1 : 4000);
        end = end < size ? end : size;
        put_bits(&out, end == size, 1);
        put_block(&out, (block_kind)random_below(BLOCK_KINDS), bytes, at, end, reach);
    }
    uint32_t low = 1;
    uint32_t high = 0;
    for (uint32_t i = 0; i < size; i++) {
        low = (low + bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    put_big_endian(file, high << 16 | low, 4);
}

#endif
