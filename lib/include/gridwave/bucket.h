/* The paint bucket: gives a new colour to a pixel, and to all of its colour that are joined to it,
 * in place in a display's buffer. Its workspace is 2 bits a pixel.
 *
 *     const gw_canvas canvas = {buffer, sizeof buffer, 128, 128, 64, GW_FRAME_PAGES};
 *     if (gw_bucket_run(&bucket, &canvas, at, 1, GW_FLOOD_4_MOVES, work, sizeof work) == GW_OK)
 *         send_to_display(bucket.box);
 */
#ifndef GW_BUCKET_H
#define GW_BUCKET_H

#include "flood.h"
#include "frame.h"

/* Beside the three layouts of frame.h: rows of a uint8_t or a uint16_t for each pixel, such as
 * RGB565 in either byte order. The second must be aligned as a uint16_t, and so must its stride. */
enum { GW_CANVAS_8_BITS = 8, GW_CANVAS_16_BITS = 16 };

/* A buffer, as frame.h describes one. */
typedef struct {
    void *pixels;
    size_t size, stride; /* In bytes. */
    uint16_t width, height;
    uint8_t layout;
} gw_canvas;

typedef struct {
    /* Results, after GW_OK. If the pixel had the new colour already, there are none. */
    uint32_t pixels; /* How many changed. */
    gw_box box;      /* The smallest that holds them. */

    gw_bucket_ state_;
    gw_flood flood_;
} gw_bucket;

/* For any layout. */
#define GW_BUCKET_BYTES(width, height, ring)                                  \
    GW_GREATER_(GW_BUCKET_BYTES_((GW_U32_(width) + 7) / 8 * 8, height, ring), \
                GW_BUCKET_BYTES_(height, width, ring))
#define GW_BUCKET_BYTES_(along, lines, ring) \
    (GW_ALIGNED_BYTES_(GW_GRID_BYTES(along, lines, 1)) + GW_FLOOD_BYTES(along, lines, ring))

GW_BEGIN_

/* `moves` is GW_FLOOD_4_MOVES or GW_FLOOD_8_MOVES. It reads every pixel, floods, and then paints. A
 * unit of the budget is a word's worth of pixels.
 *
 * Fails with GW_BAD_ARGUMENT (the sides, the layout, the stride, the moves, or a colour too large
 * for a pixel), GW_OUTSIDE, or GW_BAD_MEMORY (the buffer or the workspace). Otherwise it ends with
 * GW_OK. */
gw_status gw_bucket_start(gw_bucket *bucket, const gw_canvas *canvas, gw_point at, uint16_t colour,
                          uint8_t moves, void *workspace, size_t size);
gw_status gw_bucket_step(gw_bucket *bucket, uint32_t budget);
gw_status gw_bucket_run(gw_bucket *bucket, const gw_canvas *canvas, gw_point at, uint16_t colour,
                        uint8_t moves, void *workspace, size_t size);

GW_END_

#endif
