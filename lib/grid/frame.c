/* Every layout is handled in tiles, the cells that 8 columns of one line hold: 8x1 in a row, and
 * 8x8 in a page. */
#include "../core/workspace.h"
#include "octets.h"

#include <gridwave/frame.h>

static uint8_t frame_layout(uint8_t format)
{
    return (uint8_t)(format & ~GW_FRAME_INVERTED);
}

static uint8_t frame_line_height(uint8_t format)
{
    return frame_layout(format) == GW_FRAME_PAGES ? 8 : 1;
}

static uint8_t frame_inversion(uint8_t format)
{
    return format & GW_FRAME_INVERTED ? 0xFF : 0;
}

static uint8_t frame_at_most(uint8_t most, uint16_t left)
{
    return (uint8_t)(left < most ? left : most);
}

static gw_status frame_check(const gw_grid *grid, const void *pixels, size_t size, size_t stride,
                             uint8_t format)
{
    const bool paged = frame_layout(format) == GW_FRAME_PAGES;
    const size_t line_bytes = paged ? grid->width : (grid->width + 7U) / 8;
    if (!gw_grid_usable(grid, 1, 4) || frame_layout(format) > GW_FRAME_PAGES || stride < line_bytes)
        return GW_BAD_ARGUMENT;
    const size_t last_line = (grid->height - 1U) / frame_line_height(format);
    return gw_buffer_holds(pixels, size, stride, line_bytes, last_line) ? GW_OK : GW_BAD_MEMORY;
}

/* Where a tile's bytes stand in the buffer, and how many cells it has. */
typedef struct {
    size_t offset;
    uint8_t bytes, columns, rows;
} frame_tile;

static frame_tile frame_tile_at(const gw_grid *grid, gw_point at, size_t stride, uint8_t format)
{
    const uint8_t columns = frame_at_most(8, (uint16_t)(grid->width - at.x));
    if (frame_layout(format) != GW_FRAME_PAGES)
        return (frame_tile){at.y * stride + at.x / 8U, 1, columns, 1};
    return (frame_tile){at.y / 8U * stride + at.x, columns, columns,
                        frame_at_most(8, (uint16_t)(grid->height - at.y))};
}

static bool frame_next_tile(const gw_grid *grid, gw_point *at, uint8_t format)
{
    at->x = (uint16_t)(at->x + 8);
    if (at->x < grid->width)
        return true;
    at->x = 0;
    at->y = (uint16_t)(at->y + frame_line_height(format));
    return at->y < grid->height;
}

/* Makes bit j of byte i into bit i of byte j, by swapping the two off-diagonal quarters of the
 * whole square, then of each 4x4 square, then of each 2x2. */
static void frame_transpose(uint8_t bytes[8])
{
    uint8_t low = 0x0F;
    for (uint8_t half = 4; half != 0; half /= 2, low ^= (uint8_t)(low << half)) {
        for (uint8_t i = 0; i < 8; i = (uint8_t)((i + half + 1) & ~half)) {
            const uint8_t differing = (uint8_t)((bytes[i] >> half ^ bytes[i + half]) & low);
            bytes[i] ^= (uint8_t)(differing << half);
            bytes[i + half] ^= differing;
        }
    }
}

/* Turns a tile's rows of cells into the buffer's bytes, or those back into rows. */
static void frame_convert(uint8_t bytes[8], uint8_t format)
{
    if (frame_layout(format) == GW_FRAME_PAGES)
        frame_transpose(bytes);
    else if (frame_layout(format) == GW_FRAME_ROWS_MSB)
        bytes[0] = gw_mirror(bytes[0]);
}

/* The bits that are pixels, in each of a tile's bytes. */
static uint8_t frame_pixel_bits(frame_tile tile, uint8_t format)
{
    if (frame_layout(format) == GW_FRAME_PAGES)
        return gw_octet_mask(tile.rows);
    const uint8_t bits = gw_octet_mask(tile.columns);
    return frame_layout(format) == GW_FRAME_ROWS_MSB ? gw_mirror(bits) : bits;
}

gw_status gw_frame_import(gw_grid *grid, const void *pixels, size_t size, size_t stride,
                          uint8_t format)
{
    if (grid->writable_ == NULL || grid->bits != 1)
        return GW_BAD_ARGUMENT;
    const gw_status status = frame_check(grid, pixels, size, stride, format);
    if (status != GW_OK)
        return status;
    gw_point at = {0, 0};
    do {
        const frame_tile tile = frame_tile_at(grid, at, stride, format);
        const uint8_t *const source = (const uint8_t *)pixels + tile.offset;
        uint8_t bytes[8] = {0};
        for (uint8_t i = 0; i < tile.bytes; i++)
            bytes[i] = source[i] ^ frame_inversion(format);
        frame_convert(bytes, format);
        for (uint8_t i = 0; i < tile.rows; i++)
            gw_append_octet(grid, at.x, (uint16_t)(at.y + i), bytes[i]);
    } while (frame_next_tile(grid, &at, format));
    return GW_OK;
}

static gw_status frame_write(const gw_grid *grid, void *pixels, size_t size, size_t stride,
                             uint8_t format, bool walls_too)
{
    const gw_status status = frame_check(grid, pixels, size, stride, format);
    if (status != GW_OK)
        return status;
    gw_point at = {0, 0};
    do {
        const frame_tile tile = frame_tile_at(grid, at, stride, format);
        uint8_t *const target = (uint8_t *)pixels + tile.offset;
        uint8_t bytes[8] = {0};
        for (uint8_t i = 0; i < tile.rows; i++)
            bytes[i] = gw_open_octet(grid, at.x, (uint16_t)(at.y + i));
        frame_convert(bytes, format);
        for (uint8_t i = 0; i < tile.bytes; i++) {
            const uint8_t written = walls_too ? frame_pixel_bits(tile, format) : bytes[i];
            target[i] ^= (uint8_t)((target[i] ^ bytes[i] ^ frame_inversion(format)) & written);
        }
    } while (frame_next_tile(grid, &at, format));
    return GW_OK;
}

gw_status gw_frame_export(const gw_grid *grid, void *pixels, size_t size, size_t stride,
                          uint8_t format)
{
    return frame_write(grid, pixels, size, stride, format, true);
}

gw_status gw_frame_paint(const gw_grid *grid, void *pixels, size_t size, size_t stride,
                         uint8_t format)
{
    return frame_write(grid, pixels, size, stride, format, false);
}
