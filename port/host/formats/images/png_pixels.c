#include "png_pixels.h"

enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH };
enum { LUMA_RED = 299, LUMA_GREEN = 587, LUMA_BLUE = 114, LUMA_ONE = 1000 };
enum { NOT_IN_PALETTE = UINT8_MAX };

/* The first pixel of a pass, and the steps to the others. */
typedef struct gw_png_pass {
    uint8_t x, y, x_step, y_step;
} png_pass;

/* Each list ends with steps of 0. */
static const png_pass *first_pass(const gw_png_header *header)
{
    static const png_pass whole[2] = {{0, 0, 1, 1}};
    static const png_pass adam7[8] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                      {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    return header->interlaced ? adam7 : whole;
}

static uint32_t samples_per_pixel(const gw_png_header *header)
{
    const uint8_t type = header->colour_type;
    if (type & GW_PNG_INDEXED)
        return 1;
    return (type & GW_PNG_COLOUR ? 3U : 1U) + (type & GW_PNG_ALPHA ? 1U : 0U);
}

static uint32_t pixel_bits(const gw_png_header *header)
{
    return samples_per_pixel(header) * header->depth;
}

/* 0 if the pass has no pixels. */
static uint32_t pass_row_bytes(const gw_png_header *header, const png_pass *pass)
{
    const uint32_t columns = (header->width + pass->x_step - 1 - pass->x) / pass->x_step;
    return columns != 0 && pass->y < header->height ? 1 + (columns * pixel_bits(header) + 7) / 8
                                                    : 0;
}

uint32_t gw_png_row_bytes(const gw_png_header *header)
{
    return pass_row_bytes(header, &(png_pass){0, 0, 1, 1});
}

uint64_t gw_png_filtered_bytes(const gw_png_header *header)
{
    uint64_t bytes = 0;
    for (const png_pass *pass = first_pass(header); pass->x_step != 0; pass++)
        bytes += (uint64_t)pass_row_bytes(header, pass) *
                 ((header->height + pass->y_step - 1 - pass->y) / pass->y_step);
    return bytes;
}

static void begin_pass(gw_png_pixels *pixels, const png_pass *pass)
{
    while (pass->x_step != 0 && (pixels->row_bytes = pass_row_bytes(pixels->header, pass)) == 0)
        pass++;
    pixels->pass = pass->x_step != 0 ? pass : NULL;
    pixels->y = pass->y;
    for (uint32_t i = 0; i < pixels->row_bytes; i++)
        pixels->above[i] = 0;
}

static uint32_t sample_at(const uint8_t *bytes, uint32_t index, uint8_t depth)
{
    if (depth == 16)
        return (uint32_t)bytes[2 * index] << 8 | bytes[2 * index + 1];
    const uint32_t bit = index * depth;
    return (uint32_t)bytes[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1);
}

static uint32_t luma(uint32_t red, uint32_t green, uint32_t blue)
{
    return LUMA_RED * red + LUMA_GREEN * green + LUMA_BLUE * blue;
}

static bool heeds_alpha(const gw_png_pixels *pixels)
{
    return pixels->shading->mode != GW_RAW;
}

static uint8_t indexed_cost(const gw_png_pixels *pixels, uint32_t index)
{
    const uint8_t *const colour = &pixels->palette[3 * index];
    if (3 * index >= pixels->palette_bytes)
        return NOT_IN_PALETTE;
    if (heeds_alpha(pixels) && index < pixels->transparency_bytes &&
        pixels->transparency[index] != UINT8_MAX)
        return gw_unknown_cost(pixels->shading);
    return gw_shade_cost(&pixels->shader, luma(colour[0], colour[1], colour[2]));
}

/* Without an alpha channel, tRNS may name one colour as transparent. */
static uint8_t direct_cost(const gw_png_pixels *pixels, const uint32_t samples[4])
{
    const gw_png_header *const header = pixels->header;
    const uint32_t most = (1U << header->depth) - 1;
    const uint32_t colours = header->colour_type & GW_PNG_COLOUR ? 3 : 1;
    bool clear = pixels->transparency_bytes == 2 * colours;
    for (uint32_t i = 0; i < colours && clear; i++)
        clear = samples[i] == (sample_at(pixels->transparency, i, 16) & most);
    if (heeds_alpha(pixels) &&
        (header->colour_type & GW_PNG_ALPHA ? samples[colours] != most : clear))
        return gw_unknown_cost(pixels->shading);
    return gw_shade_cost(&pixels->shader, colours == 3 ? luma(samples[0], samples[1], samples[2])
                                          : header->depth < 8 ? samples[0] * (UINT8_MAX / most)
                                                              : samples[0]);
}

void gw_png_begin_pixels(gw_png_pixels *pixels)
{
    const gw_png_header *const header = pixels->header;
    const uint32_t white = header->depth == 16 ? UINT16_MAX : UINT8_MAX;
    pixels->shader = gw_shader_for(pixels->shading,
                                   header->colour_type & GW_PNG_COLOUR ? white * LUMA_ONE : white);
    for (uint32_t value = 0; pixel_bits(header) <= 8 && value >> header->depth == 0; value++)
        pixels->costs[value] = header->colour_type & GW_PNG_INDEXED
                                   ? indexed_cost(pixels, value)
                                   : direct_cost(pixels, (uint32_t[4]){value});
    begin_pass(pixels, first_pass(header));
}

static int32_t magnitude(int32_t number)
{
    return number < 0 ? -number : number;
}

static int32_t predict(uint8_t filter, int32_t left, int32_t up, int32_t corner)
{
    if (filter != FILTER_PAETH)
        return filter == FILTER_SUB ? left : filter == FILTER_UP ? up : (left + up) / 2;
    const int32_t from_left = magnitude(up - corner);
    const int32_t from_up = magnitude(left - corner);
    const int32_t from_corner = magnitude(left + up - 2 * corner);
    if (from_left <= from_up && from_left <= from_corner)
        return left;
    return from_up <= from_corner ? up : corner;
}

static bool unfilter_row(gw_png_pixels *pixels)
{
    uint8_t *const row = pixels->row;
    const uint8_t *const above = pixels->above;
    const uint8_t filter = row[0];
    const uint32_t step = (pixel_bits(pixels->header) + 7) / 8;
    if (filter > FILTER_PAETH)
        return gw_fail(pixels->in, "the image has the unknown filter %", filter, 0);
    for (uint32_t i = 1; i < pixels->row_bytes && filter != FILTER_NONE; i++)
        row[i] =
            (uint8_t)(row[i] + (i > step ? predict(filter, row[i - step], above[i], above[i - step])
                                         : predict(filter, 0, above[i], 0)));
    return true;
}

static bool set_cells(gw_png_pixels *pixels)
{
    const gw_png_header *const header = pixels->header;
    const uint32_t count = samples_per_pixel(header);
    const bool tabled = pixel_bits(header) <= 8;
    uint32_t index = 0;
    for (uint32_t x = pixels->pass->x; x < header->width; x += pixels->pass->x_step) {
        uint32_t samples[4] = {0};
        for (uint32_t i = 0; i < count; i++)
            samples[i] = sample_at(pixels->row + 1, index++, header->depth);
        const uint8_t cost = tabled ? pixels->costs[samples[0]] : direct_cost(pixels, samples);
        if (cost == NOT_IN_PALETTE)
            return gw_fail(pixels->in, "a pixel has colour %, but the palette has only %",
                           samples[0], pixels->palette_bytes / 3);
        if (cost != GW_WALL)
            gw_grid_set(pixels->grid, (uint16_t)x, (uint16_t)pixels->y, cost);
    }
    return true;
}

static void next_row(gw_png_pixels *pixels)
{
    uint8_t *const finished = pixels->row;
    pixels->row = pixels->above;
    pixels->above = finished;
    pixels->filled = 0;
    pixels->y += pixels->pass->y_step;
    if (pixels->y >= pixels->header->height)
        begin_pass(pixels, pixels->pass + 1);
}

bool gw_png_take_rows(void *context, const uint8_t *bytes, size_t count)
{
    gw_png_pixels *const pixels = context;
    for (size_t i = 0; i < count; i++) {
        if (pixels->pass == NULL)
            return gw_fail(pixels->in, "the image inflates to more than its % by % pixels",
                           pixels->header->width, pixels->header->height);
        pixels->row[pixels->filled++] = bytes[i];
        if (pixels->filled != pixels->row_bytes)
            continue;
        if (!unfilter_row(pixels) || !set_cells(pixels))
            return false;
        next_row(pixels);
    }
    return true;
}
