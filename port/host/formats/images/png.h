/* Writes a PNG image with a palette, a row at a time, in constant memory. */
#ifndef GW_FORMATS_PNG_H
#define GW_FORMATS_PNG_H

#include "../../../console/formats/io/writer.h"

typedef struct {
    uint16_t width, height; /* In cells. */
    uint8_t scale;          /* The side of a cell in pixels. */
    const uint8_t *palette; /* Red, green and blue for each colour. */
    uint8_t colours;
    uint8_t (*colour_at)(const void *context, gw_point cell);
    const void *context;
} gw_png;

void gw_write_png(gw_writer *out, const gw_png *image);

#endif
