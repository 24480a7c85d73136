/* Maps with a byte for each cell, and generators for them. Freestanding, so benchmarks can make
 * their maps on a target. */
#ifndef TESTS_MAPS_H
#define TESTS_MAPS_H

#include <gridwave/grid.h>

typedef struct {
    uint8_t *cells; /* Row by row: the cost to enter, or 0 for a wall. */
    uint16_t width, height;
} byte_map;

typedef enum {
    MAP_OPEN,
    MAP_WALLS_10,
    MAP_WALLS_30,
    MAP_ROOMS,
    MAP_MAZE,
    MAP_ROW_SERPENTINE,
    MAP_COLUMN_SERPENTINE,
    MAP_H_TREE,
    MAP_KINDS
} map_kind;

extern const char *const map_kind_names[MAP_KINDS];

static inline size_t map_area(const byte_map *map)
{
    return (size_t)map->width * map->height;
}

static inline size_t map_index(const byte_map *map, gw_point at)
{
    return (size_t)at.y * map->width + at.x;
}

static inline gw_point map_point(const byte_map *map, size_t index)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no map is empty. */
    return (gw_point){(uint16_t)(index % map->width), (uint16_t)(index / map->width)};
}

static inline bool map_inside(const byte_map *map, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

/* A wall outside the map. */
static inline uint8_t map_get(const byte_map *map, int32_t x, int32_t y)
{
    return map_inside(map, x, y) ? map->cells[(size_t)y * map->width + (size_t)x] : 0;
}

/* These fill the map with walls and open cells, of which there is always at least one. */
void map_scatter(byte_map *map, uint32_t wall_percent);
void map_generate(byte_map *map, map_kind kind);

gw_point map_random_open(const byte_map *map);

/* Copies the cells into a grid of the same sides. */
void map_to_grid(const byte_map *map, gw_grid *grid);

#endif
