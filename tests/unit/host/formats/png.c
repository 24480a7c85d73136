/* The PNG reader, on images of every kind and on damaged ones. */
#include "../../../support/check.h"
#include "png_writer.h"

enum { ARENA = 1 << 17 };

static job_files files;
static png_image image;
static memory_file rows, stream;

static uint32_t most_sample(void)
{
    return (UINT32_C(1) << image.depth) - 1;
}

static bool is_opaque(const uint16_t *samples)
{
    const uint32_t channels = channels_of(&image);
    if (image.type == INDEXED)
        return samples[0] >= image.transparency_bytes || image.transparency[samples[0]] == 255;
    if (image.type == GREY_ALPHA || image.type == RGB_ALPHA)
        return samples[channels - 1] == most_sample();
    bool differs = image.transparency_bytes == 0;
    for (size_t i = 0; i < channels; i++)
        differs |= samples[i] != image.transparency[2 * i] * 256 + image.transparency[2 * i + 1];
    return differs;
}

static bool is_open(const uint16_t *samples, bool unknown_open)
{
    static const uint64_t weights[3] = {2990, 5870, 1140};
    if (!is_opaque(samples))
        return unknown_open;
    const uint64_t white = UINT64_C(10000) * (image.type == INDEXED ? 255 : most_sample());
    uint64_t dark = white;
    for (size_t i = 0; i < 3; i++)
        dark -= weights[i] * (image.type == INDEXED ? image.palette[samples[0]][i]
                                                    : samples[channels_of(&image) >= 3 ? i : 0]);
    return unknown_open ? 1000 * dark < 650 * white : 1000 * dark <= 196 * white;
}

static void make_image(uint8_t type, uint8_t depth, uint32_t width, uint32_t height)
{
    image.type = type;
    image.depth = depth;
    image.width = width;
    image.height = height;
    image.interlace = 0;
    image.transparency_bytes = 0;
    image.colours = type == INDEXED ? 1 + random_below(most_sample() + 1) : 0;
    for (size_t i = 0; i < 3 * (size_t)image.colours; i++)
        image.palette[i / 3][i % 3] = (uint8_t)(random_percent(40) ? 255 : random_below(256));
    const uint32_t values = type == INDEXED ? image.colours : most_sample() + 1;
    for (size_t i = 0; i < 4 * (size_t)width * height; i++)
        image.samples[i / 4][i % 4] =
            (uint16_t)(random_percent(50) ? values - 1 : random_below(values));
}

static void add_transparency(void)
{
    const uint16_t *const clear = image.samples[random_below(image.width * image.height)];
    if (image.type == INDEXED) {
        image.transparency_bytes = 1 + random_below(image.colours);
        for (size_t i = 0; i < image.transparency_bytes; i++)
            image.transparency[i] = (uint8_t)(255 - random_below(2));
    } else if (image.type == GREY || image.type == RGB) {
        image.transparency_bytes = 2 * channels_of(&image);
        for (size_t i = 0; i < image.transparency_bytes; i++)
            image.transparency[i] = (uint8_t)(clear[i / 2] >> (i % 2 == 0 ? 8 : 0));
    }
}

static void wrap_rows(uint32_t reach)
{
    deflate(&stream, &rows, reach);
    put_png(&files.input, &image, &stream);
}

/* For a board the map is written as a P4 image, whose pixels end the output. */
static void check_cells(bool unknown_open)
{
    if (!CHECK_EQUAL(run_in_memory(&files, unknown_open ? "rooms --unknown open" : "rooms",
                                   RUN_REPACK, ARENA),
                     0))
        return;
    static memory_file want;
    want.size = 0;
    file_print(&want, "P4\n%u %u\n", image.width, image.height);
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t left = 0; left < image.width; left += 8) {
            uint32_t walls = 0;
            for (uint32_t x = left; x < left + 8; x++)
                walls = walls << 1 | (x >= image.width ||
                                      !is_open(image.samples[y * image.width + x], unknown_open));
            put_byte(&want, walls);
        }
    }
    CHECK(files.out.size == want.size && memcmp(files.out.bytes, want.bytes, want.size) == 0);
}

static void every_kind_gives_its_cells(void)
{
    static const uint8_t kinds[][2] = {
        {GREY, 1},    {GREY, 2},       {GREY, 4},        {GREY, 8},      {GREY, 16},
        {INDEXED, 1}, {INDEXED, 2},    {INDEXED, 4},     {INDEXED, 8},   {RGB, 8},
        {RGB, 16},    {GREY_ALPHA, 8}, {GREY_ALPHA, 16}, {RGB_ALPHA, 8}, {RGB_ALPHA, 16}};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (uint32_t round = 0; round < 16 && check_held(); round++) {
            /* Small sides leave some passes empty. */
            const uint32_t most = round < 4 ? 4 : 24;
            const uint32_t width = 1 + random_below(most);
            make_image(kinds[kind][0], kinds[kind][1], width, 1 + random_below(most));
            image.interlace = round & 1;
            if (round & 2)
                add_transparency();
            filter_rows(&rows, &image, FILTERS);
            wrap_rows(1 + random_below(20));
            check_cells(false);
            check_cells(true);
        }
    }
}

/* A row takes 256 bytes, and the rows repeat at the distance that is tried. */
static void matches_reach_across_the_window(void)
{
    for (uint32_t period = 1; period <= 128; period = period < 8 ? period + 1 : period + 40) {
        make_image(RGB, 8, 85, 190);
        for (size_t i = 85 * (size_t)period; i < (size_t)85 * 190; i++)
            memcpy(image.samples[i], image.samples[i - 85 * (size_t)period],
                   sizeof image.samples[0]);
        filter_rows(&rows, &image, 1);
        wrap_rows(256 * period);
        check_cells(false);
    }
}

static void check_refused(const char *message)
{
    check_subject = message;
    CHECK_EQUAL(run_in_memory(&files, "rooms", RUN_ON_HOST, ARENA), 1);
    CHECK(files.out.size == 0 && strstr(files.log.bytes, message) != NULL);
}

static void make_small_png(void)
{
    make_image(GREY, 8, 5, 4);
    filter_rows(&rows, &image, FILTERS);
    wrap_rows(6);
}

static void no_cut_or_changed_file_is_read(void)
{
    make_small_png();
    const size_t size = files.input.size;
    for (files.input.size = 8; files.input.size < size; files.input.size++)
        check_refused("cut off");
    for (size_t i = 4; i < size; i++) {
        uint8_t *const byte = (uint8_t *)&files.input.bytes[i];
        const uint8_t sound = *byte;
        *byte = (uint8_t)(sound ^ 1U << random_below(8));
        check_refused(i < 8 ? "copied as text" : i >= 16 && i < 33 ? "'IHDR' is damaged" : "image");
        *byte = sound;
    }
    check_cells(false);
}

static void bad_headers_are_refused(void)
{
    static const struct {
        uint32_t width, height, methods;
        uint8_t depth, type, interlace;
        const char *message;
    } cases[] = {{0, 1, 0, 8, GREY, 0, "the width is 0, but the limits are 1 to 16384"},
                 {16385, 1, 0, 8, GREY, 0, "the width is 16385"},
                 {1, 0, 0, 8, GREY, 0, "the height is 0"},
                 {1, UINT32_MAX, 0, 8, GREY, 0, "the height is 4294967295"},
                 {16384, 16384, 0, 8, GREY, 0, "bytes of memory"},
                 {16384, 1, 0, 16, RGB_ALPHA, 0, "bytes of memory"},
                 {1, 1, 0, 8, 7, 0, "no colour type 7 with a depth of 8"},
                 {1, 1, 0, 8, 1, 0, "no colour type 1"},
                 {1, 1, 0, 3, GREY, 0, "a depth of 3"},
                 {1, 1, 0, 0, GREY, 0, "a depth of 0"},
                 {1, 1, 0, 16, INDEXED, 0, "a depth of 16"},
                 {1, 1, 0, 4, RGB, 0, "a depth of 4"},
                 {1, 1, 0x100, 8, GREY, 0, "an unknown compression"},
                 {1, 1, 1, 8, GREY, 0, "an unknown compression"},
                 {1, 1, 0, 8, GREY, 2, "an unknown compression"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        image.width = cases[i].width;
        image.height = cases[i].height;
        image.depth = cases[i].depth;
        image.type = cases[i].type;
        image.interlace = cases[i].interlace;
        put_header(&files.input, &image, cases[i].methods);
        check_refused(cases[i].message);
    }
    put_signature(&files.input);
    put_chunk(&files.input, "ab\0331", "", 0);
    check_refused("'ab?\?' is not the header");
    put_signature(&files.input);
    put_chunk(&files.input, "IHDR", "", 0);
    check_refused("'IHDR' is not the header");
}

static void chunks_keep_their_order(void)
{
    static const struct {
        const char *chunks; /* Each type is followed by its size, or by * for the pixels. */
        const char *message;
    } cases[] = {{"", "has no pixels"},
                 {"ABCD0IDAT*", "'ABCD' is unknown"},
                 {"PLTE4IDAT*", "'PLTE' is unknown, malformed"},
                 {"IDAT*tEXt3PLTE3", "'PLTE' is unknown, malformed or out of place"},
                 {"IDAT*tEXt3tRNS2", "'tRNS' is unknown, malformed or out of place"},
                 {"IDAT0tEXt3IDAT*", "compressed data is cut off"},
                 {"PLTE3IDAT*IDAT0tEXt3IDAT0", NULL}};
    make_small_png();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_header(&files.input, &image, 0);
        for (const char *chunk = cases[i].chunks; *chunk != '\0'; chunk += 5)
            put_chunk(&files.input, chunk, stream.bytes,
                      chunk[4] == '*' ? stream.size : (size_t)(chunk[4] - '0'));
        put_chunk(&files.input, "IEND", "", 0);
        if (cases[i].message != NULL)
            check_refused(cases[i].message);
        else
            check_cells(false);
    }
}

static void rows_must_fit_the_header(void)
{
    make_small_png();
    rows.size--;
    wrap_rows(1);
    check_refused("inflates to less than its 5 by 4 pixels");
    rows.size += 2;
    wrap_rows(1);
    check_refused("inflates to more than its 5 by 4 pixels");
    rows.size--;
    rows.bytes[6] = FILTERS;
    wrap_rows(1);
    check_refused("the unknown filter 5");

    make_image(INDEXED, 4, 3, 3);
    image.colours = 2;
    memset(image.samples, 0, 9 * sizeof image.samples[0]);
    image.samples[8][0] = 2;
    filter_rows(&rows, &image, FILTERS);
    wrap_rows(1);
    check_refused("a pixel has colour 2, but the palette has only 2");
}

static void check_stream_refused(const char *message)
{
    put_png(&files.input, &image, &stream);
    check_refused(message);
}

static bit_writer begin_block(block_kind kind)
{
    bit_writer out = begin_stream(&stream);
    put_bits(&out, 1, 1);
    put_bits(&out, kind, 2);
    return out;
}

/* Spare bytes follow, so that the flaw is met before the end. */
static void check_damaged(void)
{
    put_big_endian(&stream, UINT32_MAX, 4);
    check_stream_refused("compressed data is damaged");
}

/* Its end is missing, so only a reader that stops at once gives this message. */
static void a_bomb_is_refused_at_once(void)
{
    make_small_png();
    code_table tables[2];
    fixed_codes(&tables[0], &tables[1]);
    bit_writer out = begin_block(FIXED);
    put_symbol(&out, &tables[0], 0);
    for (uint32_t i = 0; i < 10000; i++)
        use_match(&out, tables, 258, 1);
    check_stream_refused("inflates to more than its 5 by 4 pixels");
}

static void bad_streams_are_refused(void)
{
    make_small_png();
    stream.bytes[stream.size - 1] ^= 1;
    check_stream_refused("compressed data is damaged");
    for (stream.size--; stream.size > 2; stream.size--)
        check_stream_refused("compressed data is cut off");

    /* A wrong check, another method, a larger window and a preset dictionary. */
    static const uint16_t headers[] = {0x7802, 0x7709, 0x881C, 0x7820};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        stream.size = 0;
        put_big_endian(&stream, headers[i], 2);
        check_damaged();
    }
    begin_block(BLOCK_KINDS);
    check_damaged();
    begin_block(STORED);
    put_big_endian(&stream, 0x01000100, 4);
    check_damaged();
}

static void bad_matches_are_refused(void)
{
    /* The zeros before the match, and its two symbols. The image's 24 bytes are the window. */
    static const uint16_t cases[][3] = {{1, 286, 0}, {1, 257, 30}, {0, 257, 0}, {25, 257, 9}};
    make_small_png();
    code_table tables[2];
    fixed_codes(&tables[0], &tables[1]);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bit_writer out = begin_block(FIXED);
        for (uint32_t zeros = 0; zeros < cases[i][0]; zeros++)
            put_symbol(&out, &tables[0], 0);
        put_symbol(&out, &tables[0], cases[i][1]);
        put_symbol(&out, &tables[1], cases[i][2]);
        put_bits(&out, 0, 3);
        check_damaged();
    }
}

static void bad_codes_are_refused(void)
{
    make_small_png();
    /* Three codes of one bit for literals, the same for distances, and a code with a gap. */
    for (size_t flaw = 0; flaw < 3; flaw++) {
        code_table tables[2] = {0};
        tables[0].lengths[END_OF_BLOCK] = 1;
        if (flaw < 2)
            memset(tables[flaw].lengths, 1, 3);
        bit_writer out = begin_block(DYNAMIC);
        put_tables(&out, &tables[0], &tables[1]);
        put_bits(&out, UINT16_MAX, 16);
        check_damaged();
    }
    /* A repeat with nothing before it, and zeros past the last length. */
    for (uint32_t symbol = 16; symbol <= 18; symbol += 2) {
        code_table code;
        bit_writer out = begin_block(DYNAMIC);
        put_length_code(&out, &code, 257, 1);
        for (uint32_t i = 0; i < 2; i++) {
            put_symbol(&out, &code, symbol);
            put_bits(&out, 127, 7);
        }
        check_damaged();
    }
    /* Four codes of one bit for the lengths. */
    bit_writer out = begin_block(DYNAMIC);
    put_bits(&out, 0, 14);
    put_bits(&out, 01111, 12);
    check_damaged();
}

int main(void)
{
    RUN(every_kind_gives_its_cells);
    RUN(matches_reach_across_the_window);
    RUN(no_cut_or_changed_file_is_read);
    RUN(bad_headers_are_refused);
    RUN(chunks_keep_their_order);
    RUN(rows_must_fit_the_header);
    RUN(a_bomb_is_refused_at_once);
    RUN(bad_streams_are_refused);
    RUN(bad_matches_are_refused);
    RUN(bad_codes_are_refused);
    return check_finish();
}
