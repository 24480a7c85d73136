#include "netpbm.h"

#include "../../../../lib/grid/octets.h"

bool gw_is_netpbm(const gw_token *magic)
{
    const char *const text = magic->text;
    return text[0] == 'P' && text[1] >= '1' && text[1] <= '7' && text[2] == '\0';
}

bool gw_check_resolution(gw_reader *in, gw_decimal resolution)
{
    return (resolution >= GW_RESOLUTION_MIN && resolution <= GW_RESOLUTION_MAX) ||
           gw_fail(in, GW_TEXT("the resolution is outside the limits of 0.0001 to 10 metres"), 0,
                   0);
}

static bool comment_goes_on(gw_reader *in)
{
    return gw_skip_spaces(in) != '\n' && gw_peek(in) != GW_END;
}

static void read_world(gw_reader *in, gw_netpbm *image)
{
    gw_units *const world = &image->world;
    gw_read_decimal(in, GW_TEXT("the resolution in metres"), &world->resolution);
    gw_check_resolution(in, world->resolution);
    gw_read_decimal(in, GW_TEXT("the origin's x"), &world->left);
    gw_read_decimal(in, GW_TEXT("the origin's y"), &world->bottom);
    if (comment_goes_on(in))
        gw_read_decimal(in, GW_TEXT("the yaw"), &world->yaw);
    if (comment_goes_on(in)) {
        gw_token word;
        gw_read_token(in, &word);
        image->raw =
            gw_token_is(&word, GW_TEXT("raw")) || gw_fail_token(in, GW_TEXT("'raw'"), &word);
    }
    gw_expect_line_end(in);
}

static void read_comment(gw_reader *in, gw_netpbm *image)
{
    gw_token word;
    gw_skip(in);
    gw_read_token(in, &word);
    if (gw_token_is(&word, GW_TEXT(GW_WORLD_COMMENT)))
        read_world(in, image);
    gw_skip_rest_of_line(in);
}

/* Unlike other numbers, these may have a comment right after their last digit. */
static bool read_header_number(gw_reader *in, gw_netpbm *image, gw_text what, uint32_t most,
                               uint32_t *number)
{
    while (gw_skip_blank_lines(in) == '#')
        read_comment(in, image);
    gw_token word;
    gw_read_token(in, &word);
    const char *rest = word.text;
    const bool fits = gw_parse_number(&rest, number);
    if (!gw_is_digit(word.text[0]) || (fits && *rest != '\0'))
        return gw_fail_token(in, what, &word);
    if ((!fits || *number < 1 || *number > most) && gw_fail_begin(in)) {
        gw_write_text(in->log, what);
        gw_write_text(in->log, GW_TEXT(" is "));
        gw_write_untrusted(in->log, word.text);
        gw_print(in->log, GW_TEXT(", but the limits are 1 to %\n"), most, 0);
    }
    return !in->failed;
}

bool gw_read_netpbm_header(gw_reader *in, const gw_token *magic, gw_netpbm *image)
{
    const char kind = magic->text[1];
    if (kind == '3' || kind > '5')
        return gw_fail(in,
                       GW_TEXT("a colour image (P%) is not supported: convert it with pnmtopng"),
                       (uint32_t)(kind - '0'), 0);
    *image = (gw_netpbm){.maxval = 1, .grey = kind == '2' || kind == '5', .binary = kind >= '4'};
    if (!read_header_number(in, image, GW_TEXT("the width"), GW_MAP_SIDE_MAX, &image->width) ||
        !read_header_number(in, image, GW_TEXT("the height"), GW_MAP_SIDE_MAX, &image->height) ||
        (image->grey &&
         !read_header_number(in, image, GW_TEXT("the maxval"), UINT16_MAX, &image->maxval)))
        return false;
    if (gw_peek(in) == '#')
        read_comment(in, image);
    if (gw_peek(in) != ' ' && gw_peek(in) != '\n')
        return gw_fail_expected(in, GW_TEXT("white space and then the pixels"));
    gw_skip(in);
    return true;
}

typedef struct {
    gw_reader *in;
    const gw_netpbm *image;
    gw_shader shader;
    int16_t first_byte;
    bool cut_off;
} raster;

static inline uint8_t read_raster_byte(raster *pixels)
{
    gw_reader *const in = pixels->in;
    if (in->at != in->end && pixels->first_byte != GW_END)
        return *in->at++;
    const int16_t byte = gw_read_byte(in);
    if (pixels->first_byte == GW_END)
        pixels->first_byte = byte;
    pixels->cut_off = byte == GW_END;
    return (uint8_t)(pixels->cut_off ? 0 : byte);
}

static uint32_t read_plain_shade(raster *pixels)
{
    gw_reader *const in = pixels->in;
    const int16_t next = gw_skip_comments(in);
    uint32_t shade = 0;
    if (next == GW_END) {
        pixels->cut_off = true;
    } else if (pixels->image->grey) {
        gw_read_number(in, GW_TEXT("a pixel"), 0, pixels->image->maxval, &shade);
    } else if (next == '0' || next == '1') {
        shade = next == '0';
        gw_skip(in);
    } else {
        gw_fail_expected(in, GW_TEXT("a pixel, 0 or 1"));
    }
    return shade;
}

static inline uint32_t read_binary_shade(raster *pixels)
{
    const uint32_t maxval = pixels->image->maxval;
    uint32_t shade = read_raster_byte(pixels);
    if (maxval > UINT8_MAX)
        shade = shade << 8 | read_raster_byte(pixels);
    if (shade <= maxval)
        return shade;
    gw_fail(pixels->in, GW_TEXT("a pixel is %, but the maxval is %"), shade, maxval);
    return 0;
}

static inline uint32_t read_shade(raster *pixels)
{
    return pixels->image->binary ? read_binary_shade(pixels) : read_plain_shade(pixels);
}

/* Reads the next 8 pixels, or the `left` that the row still has, and gives the open ones. */
static uint8_t read_octet(raster *pixels, uint16_t left)
{
    if (pixels->image->binary && !pixels->image->grey) {
        const uint8_t black = gw_mirror(read_raster_byte(pixels));
        return (uint8_t)((gw_shade_is_open(&pixels->shader, 0) ? black : 0) |
                         (gw_shade_is_open(&pixels->shader, 1) ? ~black : 0));
    }
    uint8_t open = 0;
    for (uint8_t i = 0; i < 8 && i < left; i++)
        open |= (uint8_t)(gw_shade_is_open(&pixels->shader, read_shade(pixels)) << i);
    return open;
}

static void read_row_of_pixels(raster *pixels, gw_grid *grid, uint16_t y)
{
    if (grid->bits == 1) {
        for (uint16_t x = 0; x < grid->width; x = (uint16_t)(x + 8))
            gw_append_octet(grid, x, y, read_octet(pixels, (uint16_t)(grid->width - x)));
        return;
    }
    for (uint16_t x = 0; x < grid->width; x++)
        gw_grid_set(grid, x, y, gw_shade_cost(&pixels->shader, read_shade(pixels)));
}

static bool is_white_space(int16_t byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* A header that ends in two white-space bytes, such as CRLF, shifts every pixel, and the only sign
 * is a byte left over. So white space may follow a raster only if none begins it. */
static bool end_binary_raster(const raster *pixels)
{
    const bool shifted = is_white_space(pixels->first_byte);
    int16_t byte = gw_read_byte(pixels->in);
    while (!shifted && is_white_space(byte))
        byte = gw_read_byte(pixels->in);
    if (byte == GW_END)
        return !pixels->in->failed;
    return gw_fail(pixels->in,
                   shifted ? GW_TEXT("bytes are left after the % by % pixels: the header must end "
                                     "in one white-space byte, not CRLF or several")
                           : GW_TEXT("bytes are left after the % by % pixels announced"),
                   pixels->image->width, pixels->image->height);
}

bool gw_read_netpbm_raster(gw_reader *in, const gw_netpbm *image, const gw_shading *shading,
                           gw_grid *grid)
{
    raster pixels = {.in = in,
                     .image = image,
                     .shader = gw_shader_for(shading, image->maxval),
                     .first_byte = GW_END};
    if (image->binary)
        in->line = 0;
    for (uint16_t y = 0; y < grid->height && !in->failed; y++) {
        read_row_of_pixels(&pixels, grid, y);
        if (pixels.cut_off)
            return gw_fail(in, GW_TEXT("the image is cut off in row % of %"), y + 1U, grid->height);
    }
    if (image->binary)
        return end_binary_raster(&pixels);
    gw_skip_comments(in);
    return gw_expect_end(in, image->width * image->height, GW_TEXT("pixels"));
}
