#include "trials.h"

#include <string.h>

/* A row of these maps fits any word, so one word size is enough for the 65,535 of 4x4. */
enum { SMALL_AREA_MAX = GW_WORD_BITS == 32 ? 16 : 12 };

static const trial trials[] = {{4, 1},    {4, GW_UNLIMITED},    {7, 5}, {7, GW_UNLIMITED},
                               {4096, 1}, {4096, GW_UNLIMITED}, {4, 3}};

byte_map map_alloc(uint16_t width, uint16_t height)
{
    return (byte_map){guarded_alloc((size_t)width * height), width, height};
}

byte_map map_parse(const char *rows)
{
    const size_t width = strcspn(rows, "/");
    const byte_map map = map_alloc((uint16_t)width, (uint16_t)((strlen(rows) + 1) / (width + 1)));
    for (size_t i = 0; i < map_area(&map); i++) {
        const char symbol = rows[i + i / width];
        map.cells[i] = symbol >= '1' && symbol <= '9' ? (uint8_t)(symbol - '0') : symbol != '#';
    }
    return map;
}

gw_grid grid_alloc(const byte_map *map, uint8_t bits)
{
    const size_t size = GW_GRID_BYTES(map->width, map->height, bits);
    gw_grid grid;
    if (gw_grid_init(&grid, map->width, map->height, bits, guarded_alloc(size), size) != GW_OK)
        CHECK(false);
    map_to_grid(map, &grid);
    return grid;
}

void grid_free(gw_grid *grid)
{
    guarded_free(grid->writable_);
}

void try_small_maps(trial_test *test)
{
    for (uint16_t height = 1; height <= 4; height++) {
        for (uint16_t width = 1; width <= 4 && width * height <= SMALL_AREA_MAX; width++) {
            byte_map map = map_alloc(width, height);
            for (uint32_t open = 1; open >> map_area(&map) == 0; open++) {
                for (size_t i = 0; i < map_area(&map); i++)
                    map.cells[i] = (open >> i) & 1;
                test(&map, trials[open % COUNT_OF(trials)]);
            }
            guarded_free(map.cells);
        }
    }
}

/* Rows that mostly repeat, with changes at the edges of words, where shortcuts go wrong. */
static void repeat_rows(byte_map *map)
{
    map_scatter(map, random_below(3) * 10);
    for (size_t row = map->width; row < map_area(map); row += map->width) {
        memcpy(map->cells + row, map->cells + row - map->width, map->width);
        for (uint32_t changes = random_below(2) * (1 + map->width / 16U); changes != 0; changes--)
            map->cells[row +
                       (random_below(map->width) / 8 * 8 + 7 + random_below(2)) % map->width] ^= 1;
    }
    map->cells[0] = 1;
}

static void try_kinds(trial_test *test, uint16_t width, uint16_t height)
{
    byte_map map = map_alloc(width, height);
    for (uint32_t kind = 0; kind < MAP_KINDS + 4; kind++) {
        /* The same seed gives each trial the same map, and the same choices within it. */
        const uint32_t seed = random_below(UINT32_MAX);
        for (size_t i = 0; i < COUNT_OF(trials); i++) {
            random_seed(seed);
            if (kind < MAP_KINDS)
                map_generate(&map, (map_kind)kind);
            else if (kind % 2 == 0)
                map_scatter(&map, random_below(60));
            else
                repeat_rows(&map);
            test(&map, trials[i]);
        }
    }
    guarded_free(map.cells);
}

void try_random_maps(trial_test *test)
{
    static const uint16_t widths[] = {1,  2,  7,  8,  9,  15,  16,  17,  31,
                                      32, 33, 63, 64, 65, 127, 128, 129, 193};
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        try_kinds(test, widths[i], (uint16_t)(1 + random_below(24)));
    try_kinds(test, 70, 1);
    try_kinds(test, 3, 300);
    try_kinds(test, 131, 131);
}
