/* Moves cells between a grid and a frame buffer of 1 bit a pixel, with the same sides.
 *
 * A buffer is `size` bytes at `pixels`, with any alignment. It is made of lines, which are rows or
 * pages, and `stride` is the number of bytes from the start of one line to the start of the next.
 * The last line needs no padding. Bits and bytes that hold no pixel are ignored and never changed.
 *
 * Each call is one pass over the grid. A call that fails changes nothing, and gives
 * - GW_BAD_ARGUMENT for a grid with no cells, an unknown format, or a stride shorter than a line;
 * - GW_BAD_MEMORY for a buffer that is null or too short.
 */
#ifndef GW_FRAME_H
#define GW_FRAME_H

#include "grid.h"

/* A format is one of the three layouts, to which GW_FRAME_INVERTED may be joined with |. */
enum {
    GW_FRAME_ROWS_MSB = 0, /* A byte is 8 pixels of a row, with the leftmost in bit 7. */
    GW_FRAME_ROWS_LSB = 1, /* The same, with the leftmost in bit 0. */
    GW_FRAME_PAGES = 2,    /* A byte is 8 pixels of a column, with the top one in bit 0: SSD1306. */
    GW_FRAME_INVERTED = 4  /* A pixel of 0 stands for an open cell. Otherwise a pixel of 1 does. */
};

GW_BEGIN_

/* Sets every cell from its pixel. The grid must be writable and have 1 bit a cell. */
gw_status gw_frame_import(gw_grid *grid, const void *pixels, size_t size, size_t stride,
                          uint8_t format);

/* Sets every pixel from its cell. Any cell that is not 0 counts as open. */
gw_status gw_frame_export(const gw_grid *grid, void *pixels, size_t size, size_t stride,
                          uint8_t format);

/* The same for the open cells alone, such as a flood's region: their pixels become 1, or 0 with
 * GW_FRAME_INVERTED, and all others stay as they are. */
gw_status gw_frame_paint(const gw_grid *grid, void *pixels, size_t size, size_t stride,
                         uint8_t format);

GW_END_

#endif
