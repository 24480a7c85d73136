/* The paint bucket. The map's open cells are the pixels of one colour, and its walls those of
 * others. */
#include "../support/searches.h"

#include <string.h>

typedef struct {
    gw_canvas canvas;
    uint8_t *wanted; /* The buffer as it should end. */
    uint16_t old, colour;
    uint8_t moves;
    uint32_t pixels;
    gw_box box;
} bucket_request;

static void put_pixel(const gw_canvas *canvas, uint8_t *bytes, gw_point at, uint16_t colour)
{
    if (canvas->layout == GW_CANVAS_16_BITS) {
        memcpy(bytes + at.y * canvas->stride + 2U * at.x, &colour, sizeof colour);
    } else if (canvas->layout == GW_CANVAS_8_BITS) {
        bytes[at.y * canvas->stride + at.x] = (uint8_t)colour;
    } else {
        const bool paged = canvas->layout == GW_FRAME_PAGES;
        uint8_t *const byte =
            bytes + (paged ? at.y / 8U * canvas->stride + at.x : at.y * canvas->stride + at.x / 8U);
        const uint8_t bit = (uint8_t)(1U << (paged                                 ? at.y % 8
                                             : canvas->layout == GW_FRAME_ROWS_LSB ? at.x % 8
                                                                                   : 7 - at.x % 8));
        *byte = (uint8_t)(colour != 0 ? *byte | bit : *byte & ~bit);
    }
}

static void paint_plainly(request *r, bucket_request *b)
{
    uint8_t *const region = guarded_alloc(map_area(&r->map));
    reference_flood(&r->map, r->from, b->moves == GW_FLOOD_8_MOVES, region);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        if (region[i] == 0 || b->colour == b->old)
            continue;
        put_pixel(&b->canvas, b->wanted, at, b->colour);
        b->box = b->pixels++ == 0 ? (gw_box){at, at} : b->box;
        b->box = (gw_box){{GW_LESSER_(b->box.min.x, at.x), b->box.min.y},
                          {GW_GREATER_(b->box.max.x, at.x), at.y}};
    }
    guarded_free(region);
}

static void prepare_bucket(request *r)
{
    static const uint8_t layouts[] = {GW_FRAME_PAGES, GW_FRAME_ROWS_MSB, GW_FRAME_ROWS_LSB,
                                      GW_CANVAS_8_BITS, GW_CANVAS_16_BITS};
    const uint8_t layout = layouts[r->choice % COUNT_OF(layouts)];
    const uint32_t colours = layout <= GW_FRAME_PAGES ? 2 : UINT32_C(1) << layout;
    const size_t line = layout < GW_FRAME_PAGES
                            ? (r->map.width + 7U) / 8
                            : r->map.width * (layout == GW_CANVAS_16_BITS ? 2U : 1U);
    const size_t stride = line + (size_t)(r->choice / 5 % 2 * 2);
    const size_t size = (r->map.height - 1U) / (layout == GW_FRAME_PAGES ? 8 : 1) * stride + line;
    bucket_request *const b = r->extra = request_alloc(r, sizeof *b);
    uint8_t *const bytes = request_alloc(r, size);
    *b = (bucket_request){{bytes, size, stride, r->map.width, r->map.height, layout},
                          request_alloc(r, size),
                          .old = (uint16_t)random_below(colours),
                          .moves = r->choice / 10 % 2};
    b->colour =
        (uint16_t)((b->old + (r->choice % 17 == 16 ? 0 : 1 + random_below(colours - 1))) % colours);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_below(256);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const uint32_t other = b->old ^ UINT32_C(1)
                                            << random_below(layout <= GW_FRAME_PAGES ? 1 : layout);
        put_pixel(&b->canvas, bytes, map_point(&r->map, i),
                  r->map.cells[i] != 0 ? b->old : (uint16_t)other);
    }
    memcpy(b->wanted, bytes, size);
    paint_plainly(r, b);
    r->size = (size_t)GW_BUCKET_BYTES(r->map.width, r->map.height, r->ring);
    r->least_size = (size_t)GW_BUCKET_BYTES(r->map.width, r->map.height, GW_RING_MIN);
}

static gw_status begin_bucket(request *r, bool whole)
{
    const bucket_request *const b = r->extra;
    gw_canvas canvas = b->canvas;
    canvas.height = r->grid.height;
    return (whole ? gw_bucket_run : gw_bucket_start)(r->state, &canvas, r->from, b->colour,
                                                     b->moves, WORKSPACE);
}

static gw_status step_bucket(request *r, uint32_t budget)
{
    return gw_bucket_step(r->state, budget);
}

static uint32_t check_bucket(request *r, gw_status status)
{
    const bucket_request *const b = r->extra;
    const gw_bucket *const bucket = r->state;
    CHECK(status == GW_OK && bucket->pixels == b->pixels &&
          memcmp(b->canvas.pixels, b->wanted, b->canvas.size) == 0);
    CHECK(b->pixels == 0
              ? bucket->box.min.x > bucket->box.max.x
              : same_point(bucket->box.min, b->box.min) && same_point(bucket->box.max, b->box.max));
    return 0;
}

static void refuse_unfit_canvases(request *r)
{
    bucket_request *const b = r->extra;
    const bucket_request sound = *b;
    bucket_request unfit[] = {sound, sound, sound, sound, sound, sound, sound};
    unfit[0].canvas.pixels = NULL;
    unfit[1].canvas.size--;
    unfit[2].canvas.stride--;
    unfit[3].canvas.layout = GW_FRAME_INVERTED;
    unfit[4].canvas.width = 0;
    unfit[5].colour = 2;
    unfit[6].moves = GW_FLOOD_REGION_ONLY;
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        *b = unfit[i];
        check_refused(r, i < 2 ? GW_BAD_MEMORY : GW_BAD_ARGUMENT);
    }
}

static const search buckets[] = {{"bucket", TAKES_WORKSPACE | TAKES_POINT, 1, 1, CALLS(bucket),
                                  .own_rules = refuse_unfit_canvases}};
REGISTER_SEARCHES(buckets)
