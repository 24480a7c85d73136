/* Imports, against the same done a cell at a time. tests/avr/maps.c has true program memory. */
#include "../../support/grids.h"

#include <gridwave/import.h>

static void try_bytes(byte_map *map, uint8_t bits, const gw_box *box)
{
    const gw_point min = box != NULL ? box->min : (gw_point){0, 0};
    const size_t width = box != NULL ? box->max.x - min.x + 1U : map->width;
    const size_t height = box != NULL ? box->max.y - min.y + 1U : map->height;
    const size_t stride = width + random_below(3);
    const size_t size = (height - 1) * stride + width;
    uint8_t *const bytes = guarded_alloc(size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_below(256);

    const uint32_t first = random_percent(30) ? 0 : random_below(256);
    const uint32_t kinds = random_percent(30) ? 256 - first : 1 + random_below(256 - first);
    uint8_t *const table = guarded_alloc(kinds);
    for (size_t i = 0; i < kinds; i++)
        table[i] = (uint8_t)random_below(1U << bits);
    const gw_legend legend = {random_percent(60) ? table : NULL, (uint8_t)first,
                              (uint8_t)(first + kinds - 1)};

    gw_grid grid = grid_alloc(map, bits);
    CHECK_EQUAL((random_percent(50) ? gw_grid_import : gw_grid_import_progmem)(
                    &grid, bytes, size, stride, &legend, box),
                GW_OK);
    for (size_t i = 0; i < width * height; i++) {
        const uint8_t byte = bytes[i / width * stride + i % width];
        uint8_t *const cell = map->cells + map_index(map, min) + i / width * map->width + i % width;
        *cell = GW_WALL;
        if (byte >= legend.first && byte <= legend.last)
            *cell = legend.table != NULL ? table[byte - first] : GW_OPEN;
    }
    CHECK(grid_equals(&grid, map));
    grid_free(&grid);
    guarded_free(table);
    guarded_free(bytes);
}

static void try_packed(byte_map *map, uint8_t bits, const gw_box *box)
{
    const uint8_t packed_bits = (uint8_t)(1 + random_below(bits));
    byte_map source = map_random(map->width, map->height, packed_bits, 40);
    gw_grid words = grid_alloc(&source, packed_bits);
    const gw_progmem_grid packed =
        GW_PROGMEM_GRID_V1(words.words_, map->width, map->height, packed_bits);
    gw_grid grid = grid_alloc(map, bits);
    CHECK_EQUAL(gw_grid_copy_progmem(&grid, &packed, box), GW_OK);
    for (size_t i = 0; i < map_area(map); i++) {
        if (box_holds(box, map_point(map, i)))
            map->cells[i] = source.cells[i];
    }
    CHECK(grid_equals(&grid, map));
    grid_free(&grid);
    grid_free(&words);
    guarded_free(source.cells);
}

static void every_width_and_depth(void)
{
    for (uint16_t round = 0; round < 280; round++) {
        const uint8_t bits = (uint8_t)(1 + random_below(4));
        byte_map map =
            map_random((uint16_t)(1 + round / 2), (uint16_t)(1 + random_below(6)), bits, 50);
        const gw_box box = box_random(&map);
        try_bytes(&map, bits, round % 2 ? &box : NULL);
        try_packed(&map, bits, round % 2 ? &box : NULL);
        guarded_free(map.cells);
    }
}

static void check_box_refused(gw_grid *grid, const gw_box *box, gw_status want)
{
    static const uint8_t bytes[64];
    static const gw_word words[GW_PLANE_WORDS_(9, 3)] = {0};
    const gw_progmem_grid packed = GW_PROGMEM_GRID_V1(words, 9, 3, 1);
    CHECK_EQUAL(gw_grid_import(grid, bytes, sizeof bytes, 10, &(gw_legend){0}, box), want);
    CHECK_EQUAL(gw_grid_copy_progmem(grid, &packed, box), want);
}

static void bad_arguments_change_nothing(void)
{
    static const uint8_t bytes[29];
    static const uint8_t table[] = {1, 0, 2};
    const gw_legend legend = {table, 0, 1};
    byte_map map = map_random(9, 3, 1, 50);
    gw_grid grid = grid_alloc(&map, 1);
    gw_grid read_only = GW_GRID_PACKED_V1(grid.words_, 9, 3, 1);
    check_box_refused(&read_only, NULL, GW_BAD_ARGUMENT);
    check_box_refused(&(gw_grid){0}, NULL, GW_BAD_ARGUMENT);
    check_box_refused(&grid, &(gw_box){{2, 1}, {1, 1}}, GW_BAD_ARGUMENT);
    check_box_refused(&grid, &(gw_box){{0, 0}, {9, 2}}, GW_OUTSIDE);
    check_box_refused(&grid, &(gw_box){{0, 0}, {8, 3}}, GW_OUTSIDE);

    CHECK_EQUAL(gw_grid_import(&grid, bytes, 29, 8, &legend, NULL), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_import(&grid, bytes, 29, 9, &(gw_legend){table, 0, 2}, NULL),
                GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_import(&grid, bytes, 29, 9, &(gw_legend){NULL, 2, 1}, NULL),
                GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_import(&grid, NULL, 29, 9, &legend, NULL), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_grid_import(&grid, bytes, 8, 9, &legend, NULL), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_grid_import(&grid, bytes, 28, 10, &legend, NULL), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_grid_import(&grid, bytes, 29, SIZE_MAX / 2 + 1, &legend, NULL), GW_BAD_MEMORY);

    const gw_progmem_grid misfits[] = {GW_PROGMEM_GRID_V1(grid.words_, 9, 3, 2),
                                       GW_PROGMEM_GRID_V1(grid.words_, 9, 2, 1),
                                       GW_PROGMEM_GRID_V1(NULL, 9, 3, 1)};
    for (size_t i = 0; i < COUNT_OF(misfits); i++)
        CHECK_EQUAL(gw_grid_copy_progmem(&grid, &misfits[i], NULL), GW_BAD_ARGUMENT);
    CHECK(grid_equals(&grid, &map));
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(every_width_and_depth);
    RUN(bad_arguments_change_nothing);
    return check_finish();
}
