/* The part of the PNG reader that turns filtered rows into cells. */
#ifndef GW_FORMATS_PNG_PIXELS_H
#define GW_FORMATS_PNG_PIXELS_H

#include "../../../console/formats/images/shading.h"
#include "../../../console/formats/io/reader.h"

/* The bits of a colour type. */
enum { GW_PNG_INDEXED = 1, GW_PNG_COLOUR = 2, GW_PNG_ALPHA = 4 };

typedef struct {
    uint32_t width, height;
    uint8_t depth, colour_type;
    bool interlaced;
} gw_png_header;

typedef struct {
    /* The caller fills these in, and zeroes the rest. */
    gw_reader *in; /* For errors. */
    const gw_png_header *header;
    const gw_shading *shading;
    gw_grid *grid;
    uint8_t *row, *above; /* Each has gw_png_row_bytes. */

    /* The chunks PLTE and tRNS, as they stand. */
    uint8_t palette[3 * 256], transparency[256];
    uint32_t palette_bytes, transparency_bytes;

    gw_shader shader;
    uint8_t costs[256];             /* Of each value, if a pixel is one sample of up to 8 bits. */
    const struct gw_png_pass *pass; /* Null after the last row. */
    uint32_t y, row_bytes, filled;
} gw_png_pixels;

/* The bytes of a whole row, with its filter's number; and of all rows of all passes. */
uint32_t gw_png_row_bytes(const gw_png_header *header);
uint64_t gw_png_filtered_bytes(const gw_png_header *header);

void gw_png_begin_pixels(gw_png_pixels *pixels);

/* Takes the next inflated bytes. Its context is the gw_png_pixels. */
gw_sink gw_png_take_rows;

#endif
