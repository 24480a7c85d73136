/* Frame buffers, against a model that finds one pixel at a time. */
#include "../../support/trials.h"

#include <gridwave/flood.h>
#include <gridwave/frame.h>

#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t size, stride;
    uint8_t layout;
} buffer;

static buffer random_buffer(const byte_map *map, uint8_t layout, size_t padding)
{
    const bool paged = layout == GW_FRAME_PAGES;
    const size_t line = paged ? map->width : (map->width + 7U) / 8;
    const size_t lines = paged ? (map->height + 7U) / 8 : map->height;
    const size_t size = (lines - 1) * (line + padding) + line;
    const buffer frame = {guarded_alloc(size), size, line + padding, layout};
    for (size_t i = 0; i < size; i++)
        frame.bytes[i] = (uint8_t)random_below(256);
    return frame;
}

static size_t pixel_byte(const buffer *frame, gw_point at)
{
    return frame->layout == GW_FRAME_PAGES ? at.y / 8U * frame->stride + at.x
                                           : at.y * frame->stride + at.x / 8U;
}

static uint8_t pixel_bit(const buffer *frame, gw_point at)
{
    if (frame->layout == GW_FRAME_PAGES)
        return (uint8_t)(1U << at.y % 8);
    return (uint8_t)(frame->layout == GW_FRAME_ROWS_LSB ? 1U << at.x % 8 : 0x80U >> at.x % 8);
}

static void check_import(byte_map *map, const buffer *frame, uint8_t inverted)
{
    map_scatter(map, 50);
    gw_grid grid = grid_alloc(map, 1);
    CHECK_EQUAL(
        gw_frame_import(&grid, frame->bytes, frame->size, frame->stride, frame->layout | inverted),
        GW_OK);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        const bool lit = frame->bytes[pixel_byte(frame, at)] & pixel_bit(frame, at);
        map->cells[i] = lit != (inverted != 0);
    }
    /* Whole words are compared, since the searches rely on zeros past the edge. */
    gw_grid want = grid_alloc(map, 1);
    CHECK(memcmp(grid.words_, want.words_, GW_GRID_BYTES(map->width, map->height, 1)) == 0);
    grid_free(&want);
    grid_free(&grid);
}

static void check_output(byte_map *map, const buffer *frame, uint8_t inverted, bool walls_too)
{
    const uint8_t bits = (uint8_t)(1 + random_below(4));
    uint8_t *const want = guarded_alloc(frame->size);
    memcpy(want, frame->bytes, frame->size);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        const bool open = random_percent(50);
        map->cells[i] = (uint8_t)(open ? 1 + random_below((1U << bits) - 1) : 0);
        if (open || walls_too)
            want[pixel_byte(frame, at)] &= (uint8_t)~pixel_bit(frame, at);
        if ((open || walls_too) && open != (inverted != 0))
            want[pixel_byte(frame, at)] |= pixel_bit(frame, at);
    }
    gw_grid grid = grid_alloc(map, bits);
    CHECK_EQUAL((walls_too ? gw_frame_export : gw_frame_paint)(
                    &grid, frame->bytes, frame->size, frame->stride, frame->layout | inverted),
                GW_OK);
    CHECK(memcmp(frame->bytes, want, frame->size) == 0);
    grid_free(&grid);
    guarded_free(want);
}

static void every_format_and_size(void)
{
    for (uint16_t width = 1; width <= 140; width++) {
        byte_map map = map_alloc(width, (uint16_t)(1 + random_below(26)));
        for (uint32_t i = 0; i < 6; i++) {
            const uint8_t inverted = i < 3 ? 0 : GW_FRAME_INVERTED;
            const buffer frame = random_buffer(&map, (uint8_t)(i % 3), random_below(3));
            check_import(&map, &frame, inverted);
            check_output(&map, &frame, inverted, false);
            check_output(&map, &frame, inverted, true);
            guarded_free(frame.bytes);
        }
        guarded_free(map.cells);
    }
}

static void the_longest_sides(void)
{
    for (uint32_t i = 0; i < 6; i++) {
        byte_map map = map_alloc(i < 3 ? GW_SIDE_MAX : 1, i < 3 ? 1 : GW_SIDE_MAX);
        const buffer frame = random_buffer(&map, (uint8_t)(i % 3), 0);
        check_import(&map, &frame, 0);
        check_output(&map, &frame, 0, true);
        guarded_free(frame.bytes);
        guarded_free(map.cells);
    }
}

static void a_last_page_that_is_partly_used(void)
{
    GW_MEMORY(cells, GW_GRID_BYTES(8, 9, 1));
    GW_MEMORY(workspace, GW_FLOOD_BYTES(8, 9, GW_RING_MIN));
    uint8_t pages[2][8] = {{0}};
    gw_grid grid;
    gw_flood flood;
    gw_grid_init(&grid, 8, 9, 1, cells, sizeof cells);
    gw_frame_import(&grid, pages, sizeof pages, 8, GW_FRAME_PAGES | GW_FRAME_INVERTED);
    CHECK_EQUAL(gw_flood_run(&flood, &grid, (gw_point){0, 0}, 0, workspace, sizeof workspace),
                GW_OK);
    CHECK_EQUAL(flood.cells, 72);
    gw_frame_paint(&flood.region, pages, sizeof pages, 8, GW_FRAME_PAGES);
    for (size_t x = 0; x < 8; x++)
        CHECK(pages[0][x] == 0xFF && pages[1][x] == 0x01);
}

static void check_refused(gw_grid *grid, uint8_t *pixels, size_t size, size_t stride,
                          uint8_t format, gw_status want)
{
    CHECK_EQUAL(gw_frame_import(grid, pixels, size, stride, format), want);
    CHECK_EQUAL(gw_frame_export(grid, pixels, size, stride, format), want);
    CHECK_EQUAL(gw_frame_paint(grid, pixels, size, stride, format), want);
}

static void bad_arguments_change_nothing(void)
{
    GW_MEMORY(cells, GW_GRID_BYTES(9, 17, 2));
    uint8_t pixels[64] = {0};
    gw_grid grid = {0};
    check_refused(&grid, pixels, sizeof pixels, 2, GW_FRAME_ROWS_MSB, GW_BAD_ARGUMENT);
    gw_grid_init(&grid, 9, 17, 2, cells, sizeof cells);
    CHECK_EQUAL(gw_frame_import(&grid, pixels, sizeof pixels, 2, 0), GW_BAD_ARGUMENT);
    gw_grid_init(&grid, 9, 17, 1, cells, sizeof cells);
    gw_grid_fill(&grid, GW_OPEN);
    gw_grid in_flash = GW_GRID_PACKED_V1(grid.words_, 9, 17, 1);
    CHECK_EQUAL(gw_frame_import(&in_flash, pixels, sizeof pixels, 2, 0), GW_BAD_ARGUMENT);

    check_refused(&grid, pixels, sizeof pixels, 9, 3, GW_BAD_ARGUMENT);
    check_refused(&grid, pixels, sizeof pixels, 2, 8, GW_BAD_ARGUMENT);
    check_refused(&grid, pixels, sizeof pixels, 0, GW_FRAME_ROWS_MSB, GW_BAD_ARGUMENT);
    check_refused(&grid, pixels, sizeof pixels, 1, GW_FRAME_ROWS_LSB, GW_BAD_ARGUMENT);
    check_refused(&grid, pixels, sizeof pixels, 8, GW_FRAME_PAGES, GW_BAD_ARGUMENT);
    check_refused(&grid, NULL, sizeof pixels, 2, GW_FRAME_ROWS_MSB, GW_BAD_MEMORY);
    check_refused(&grid, pixels, 0, 2, GW_FRAME_ROWS_MSB, GW_BAD_MEMORY);
    check_refused(&grid, pixels, 16 * 3 + 1, 3, GW_FRAME_ROWS_MSB, GW_BAD_MEMORY);
    check_refused(&grid, pixels, 2 * 10 + 8, 10, GW_FRAME_PAGES, GW_BAD_MEMORY);
    check_refused(&grid, pixels, sizeof pixels, SIZE_MAX / 16 + 1, 0, GW_BAD_MEMORY);
    for (size_t i = 0; i < sizeof pixels; i++)
        CHECK_EQUAL(pixels[i], 0);
    CHECK_EQUAL(gw_grid_get(&grid, 0, 0), GW_OPEN);
    CHECK_EQUAL(gw_frame_export(&in_flash, pixels, sizeof pixels, 2, 0), GW_OK);
}

int main(void)
{
    RUN(every_format_and_size);
    RUN(the_longest_sides);
    RUN(a_last_page_that_is_partly_used);
    RUN(bad_arguments_change_nothing);
    return check_finish();
}
