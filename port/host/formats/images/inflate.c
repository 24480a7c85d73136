#include "inflate.h"

#include "checksums.h"

enum { STORED, FIXED_CODES, OWN_CODES };
enum { CODE_BITS_MAX = 15, END_OF_BLOCK = 256, LONGEST_MATCH_SYMBOL = 285, LONGEST_MATCH = 258 };
enum { LITERAL_SYMBOLS = 288, DISTANCE_SYMBOLS = 32, DISTANCES_IN_USE = 30, LENGTH_SYMBOLS = 19 };

/* A canonical Huffman code: its symbols, shortest code first, and how many have each length. */
typedef struct {
    uint16_t count[CODE_BITS_MAX + 1];
    uint16_t symbols[LITERAL_SYMBOLS];
} huffman_code;

typedef struct {
    gw_reader *in;
    gw_writer *out;
    uint32_t bits; /* Read and not yet used, from bit 0. */
    uint8_t bit_count;
    uint64_t written;
    uint32_t adler;
    huffman_code literals, distances;
} inflater;

static bool is_sound(const inflater *stream)
{
    return !stream->in->failed && !stream->out->failed;
}

static bool fail_damaged(inflater *stream)
{
    return gw_fail(stream->in, "the image's compressed data is damaged", 0, 0);
}

static inline uint32_t take_bits(inflater *stream, uint8_t count)
{
    for (; stream->bit_count < count; stream->bit_count = (uint8_t)(stream->bit_count + 8)) {
        const int16_t byte = gw_read_byte(stream->in);
        if (byte == GW_END)
            gw_fail(stream->in, "the image's compressed data is cut off", 0, 0);
        stream->bits |= (uint32_t)(uint8_t)byte << stream->bit_count;
    }
    const uint32_t taken = stream->bits & ((UINT32_C(1) << count) - 1);
    stream->bits >>= count;
    stream->bit_count = (uint8_t)(stream->bit_count - count);
    return taken;
}

static inline void put_byte(inflater *stream, uint8_t byte)
{
    gw_write_char(stream->out, (char)byte);
    stream->adler = gw_adler32_add(stream->adler, byte);
    stream->written++;
}

/* False if the lengths ask for more codes than exist. */
static bool build_code(huffman_code *code, const uint8_t *lengths, uint32_t symbols)
{
    uint16_t placed = 0;
    int32_t unused = 1;
    for (uint8_t length = 1; length <= (uint8_t)CODE_BITS_MAX; length++) {
        const uint16_t first = placed;
        for (uint32_t symbol = 0; symbol < symbols; symbol++) {
            if (lengths[symbol] == length)
                code->symbols[placed++] = (uint16_t)symbol;
        }
        code->count[length] = (uint16_t)(placed - first);
        unused = 2 * unused - code->count[length];
    }
    return unused >= 0;
}

/* The codes of one length are consecutive, and follow on from those that are a bit shorter. */
static uint16_t take_symbol(inflater *stream, const huffman_code *code)
{
    const uint16_t *symbols = code->symbols;
    uint32_t rank = 0;
    for (uint8_t length = 1; length <= (uint8_t)CODE_BITS_MAX; length++) {
        rank = 2 * rank + take_bits(stream, 1);
        if (rank < code->count[length])
            return symbols[rank];
        rank -= code->count[length];
        symbols += code->count[length];
    }
    fail_damaged(stream);
    return 0;
}

/* Lengths and distances come in groups of symbols. From the third group on, each has one more extra
 * bit than the one before. */
static uint32_t take_grouped(inflater *stream, uint32_t symbol, uint32_t group)
{
    if (symbol < 2 * group)
        return symbol;
    const uint8_t extra = (uint8_t)(symbol / group - 1);
    return ((group + symbol % group) << extra) + take_bits(stream, extra);
}

static void copy_match(inflater *stream, uint32_t symbol)
{
    uint32_t length = symbol == LONGEST_MATCH_SYMBOL
                          ? LONGEST_MATCH
                          : 3 + take_grouped(stream, symbol - END_OF_BLOCK - 1, 4);
    const uint32_t distance_symbol = take_symbol(stream, &stream->distances);
    const uint32_t distance = 1 + take_grouped(stream, distance_symbol, 2);
    const gw_writer *const out = stream->out;
    const size_t window = (size_t)(out->end - out->begin);
    if (symbol > LONGEST_MATCH_SYMBOL || distance_symbol >= DISTANCES_IN_USE ||
        distance > stream->written || distance > window) {
        fail_damaged(stream);
        return;
    }
    for (size_t from = (size_t)((stream->written - distance) % window); length != 0; length--) {
        put_byte(stream, out->begin[from]);
        from = from + 1 == window ? 0 : from + 1;
    }
}

static void expand_coded_block(inflater *stream)
{
    for (;;) {
        const uint16_t symbol = take_symbol(stream, &stream->literals);
        if (symbol == END_OF_BLOCK || !is_sound(stream))
            return;
        if (symbol < END_OF_BLOCK)
            put_byte(stream, (uint8_t)symbol);
        else
            copy_match(stream, symbol);
    }
}

static void copy_stored_block(inflater *stream)
{
    take_bits(stream, stream->bit_count);
    uint32_t length = take_bits(stream, 16);
    if ((length ^ take_bits(stream, 16)) != UINT16_MAX)
        fail_damaged(stream);
    for (; length != 0 && is_sound(stream); length--)
        put_byte(stream, (uint8_t)take_bits(stream, 8));
}

static bool set_fixed_codes(inflater *stream)
{
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    for (size_t i = 0; i < LITERAL_SYMBOLS + DISTANCE_SYMBOLS; i++)
        lengths[i] = i >= LITERAL_SYMBOLS ? 5 : i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7;
    return build_code(&stream->literals, lengths, LITERAL_SYMBOLS) &&
           build_code(&stream->distances, lengths + LITERAL_SYMBOLS, DISTANCE_SYMBOLS);
}

/* The lengths are themselves coded, with three symbols for runs. */
static bool read_code_lengths(inflater *stream, const huffman_code *code, uint8_t *lengths,
                              uint32_t count)
{
    enum { REPEAT = 16, FEW_ZEROS = 17 };
    for (uint32_t done = 0; done < count;) {
        const uint16_t symbol = take_symbol(stream, code);
        if (symbol < REPEAT) {
            lengths[done++] = (uint8_t)symbol;
            continue;
        }
        const uint32_t end = done + (symbol == REPEAT      ? 3 + take_bits(stream, 2)
                                     : symbol == FEW_ZEROS ? 3 + take_bits(stream, 3)
                                                           : 11 + take_bits(stream, 7));
        if (end > count || (symbol == REPEAT && done == 0))
            return false;
        for (; done < end; done++)
            lengths[done] = symbol == REPEAT ? lengths[done - 1] : 0;
    }
    return true;
}

static bool read_own_codes(inflater *stream)
{
    static const uint8_t order[LENGTH_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    const uint32_t literals = END_OF_BLOCK + 1 + take_bits(stream, 5);
    const uint32_t distances = 1 + take_bits(stream, 5);
    const uint32_t listed = 4 + take_bits(stream, 4);
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS] = {0};
    for (uint32_t i = 0; i < listed; i++)
        lengths[order[i]] = (uint8_t)take_bits(stream, 3);
    huffman_code code;
    return build_code(&code, lengths, LENGTH_SYMBOLS) &&
           read_code_lengths(stream, &code, lengths, literals + distances) &&
           build_code(&stream->literals, lengths, literals) &&
           build_code(&stream->distances, lengths + literals, distances);
}

static uint32_t take_big_endian(inflater *stream, uint8_t bytes)
{
    uint32_t number = 0;
    for (take_bits(stream, stream->bit_count); bytes != 0; bytes--)
        number = number << 8 | take_bits(stream, 8);
    return number;
}

bool gw_inflate(gw_reader *in, gw_writer *out)
{
    /* The header's bits for the method, a window past 32 KiB and a preset dictionary. */
    enum { HEADER_MASK = 0x8F20, HEADER_DEFLATE = 0x0800, HEADER_DIVISOR = 31 };
    inflater stream = {.in = in, .out = out, .adler = 1};
    const uint32_t header = take_big_endian(&stream, 2);
    if ((header & HEADER_MASK) != HEADER_DEFLATE || header % HEADER_DIVISOR != 0)
        return fail_damaged(&stream);
    for (bool last = false; !last && is_sound(&stream);) {
        last = take_bits(&stream, 1);
        const uint32_t kind = take_bits(&stream, 2);
        if (kind == STORED)
            copy_stored_block(&stream);
        else if (kind == FIXED_CODES ? set_fixed_codes(&stream)
                                     : kind == OWN_CODES && read_own_codes(&stream))
            expand_coded_block(&stream);
        else
            fail_damaged(&stream);
    }
    return !in->failed && gw_flush(out) &&
           (take_big_endian(&stream, 4) == stream.adler || fail_damaged(&stream)) && !in->failed;
}
