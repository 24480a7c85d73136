#include "plain_grids.h"

#include <stdlib.h>
#include <string.h>

enum { REACH_MAX = 8 };

static void stamp(const byte_map *to, int32_t x, int32_t y, const int32_t *spans, int32_t reach,
                  uint8_t value)
{
    for (int32_t row = y < reach ? 0 : y - reach; row <= y + reach && row < to->height; row++) {
        const int32_t span = spans[abs(row - y)];
        uint8_t *const cells = to->cells + row * to->width;
        const int32_t end = x + span < to->width ? x + span + 1 : to->width;
        for (int32_t column = x < span ? 0 : x - span; column < end; column++) {
            if (value == GW_WALL || cells[column] != GW_WALL)
                cells[column] = value;
        }
    }
}

/* Gives the reach. */
static int32_t table_spans(int32_t spans[REACH_MAX], uint32_t radius_squared)
{
    int32_t row = 0;
    for (; row < REACH_MAX && (uint32_t)(row * row) <= radius_squared; row++) {
        for (spans[row] = 0;
             (uint32_t)((spans[row] + 1) * (spans[row] + 1) + row * row) <= radius_squared;)
            spans[row]++;
    }
    return row - 1;
}

void plain_stamp(const byte_map *map, byte_map *to, uint32_t wall_radius_squared,
                 uint32_t radius_squared, uint8_t cost)
{
    int32_t inner[REACH_MAX] = {0};
    int32_t outer[REACH_MAX] = {0};
    const int32_t inner_reach = table_spans(inner, wall_radius_squared);
    const int32_t outer_reach = table_spans(outer, radius_squared);
    const int32_t width = map->width;
    memcpy(to->cells, map->cells, map_area(map));
    const uint8_t *cell = map->cells;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < width; x++, cell++) {
            if (*cell != GW_WALL ||
                !((x > 0 && cell[-1]) || (x + 1 < width && cell[1]) || (y > 0 && cell[-width]) ||
                  (y + 1 < map->height && cell[width])))
                continue;
            if (radius_squared != wall_radius_squared)
                stamp(to, x, y, outer, outer_reach, cost);
            stamp(to, x, y, inner, inner_reach, GW_WALL);
        }
    }
}

bool plain_sight(const byte_map *map, gw_point from, gw_point to)
{
    const int32_t across = abs(to.x - from.x);
    const int32_t along = abs(to.y - from.y);
    const int32_t right = to.x > from.x ? 1 : -1;
    const int32_t down = to.y > from.y ? map->width : -map->width;
    const uint8_t *cell = map->cells + map_index(map, from);
    const uint8_t *const end = map->cells + map_index(map, to);
    for (int32_t error = across - along; cell != end && *cell != GW_WALL;) {
        const int32_t twice = 2 * error;
        if (twice > -along) {
            error -= along;
            cell += right;
        }
        if (twice < across) {
            error += across;
            cell += down;
        }
    }
    return *cell != GW_WALL;
}

size_t plain_smooth(const byte_map *map, gw_point *points, size_t count)
{
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (i + 1 == count || !plain_sight(map, points[kept - 1], points[i + 1]))
            points[kept++] = points[i];
    }
    return kept;
}
