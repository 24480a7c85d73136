#include "grids.h"

#include <string.h>

byte_map map_random(uint16_t width, uint16_t height, uint8_t bits, uint32_t wall_percent)
{
    const byte_map map = map_alloc(width, height);
    for (size_t i = 0; i < map_area(&map); i++)
        map.cells[i] =
            (uint8_t)(random_percent(wall_percent) ? 0 : 1 + random_below((1U << bits) - 1));
    return map;
}

gw_box box_random(const byte_map *map)
{
    const gw_point min = map_point(map, random_below((uint32_t)map_area(map)));
    return (gw_box){min,
                    {(uint16_t)(min.x + random_below((uint32_t)(map->width - min.x))),
                     (uint16_t)(min.y + random_below((uint32_t)(map->height - min.y)))}};
}

bool box_holds(const gw_box *box, gw_point at)
{
    return box == NULL ||
           (at.x >= box->min.x && at.x <= box->max.x && at.y >= box->min.y && at.y <= box->max.y);
}

bool grid_equals(const gw_grid *grid, const byte_map *want)
{
    gw_grid right = grid_alloc(want, grid->bits);
    const size_t bytes = GW_GRID_BYTES(want->width, want->height, grid->bits);
    const bool same = memcmp(grid->words_, right.words_, bytes) == 0;
    grid_free(&right);
    return same;
}

uint32_t budget_random(void)
{
    return random_percent(30) ? GW_UNLIMITED : random_percent(50) ? 1 : 2 + random_below(20);
}
