#include "maps.h"

#include "random.h"

enum { ROOM_PITCH = 16 };

const char *const map_kind_names[MAP_KINDS] = {
    "open", "10% walls",      "30% walls",         "rooms",
    "maze", "row serpentine", "column serpentine", "H-tree"};

static const int8_t step_x[4] = {1, 0, -1, 0};
static const int8_t step_y[4] = {0, 1, 0, -1};

static void put(byte_map *map, int32_t x, int32_t y, uint8_t value)
{
    if (map_inside(map, x, y))
        map->cells[(size_t)y * map->width + (size_t)x] = value;
}

static void fill(byte_map *map, uint8_t value)
{
    for (size_t i = 0; i < map_area(map); i++)
        map->cells[i] = value;
}

void map_scatter(byte_map *map, uint32_t wall_percent)
{
    for (size_t i = 0; i < map_area(map); i++)
        map->cells[i] = !random_percent(wall_percent);
    put(map, map->width / 2, map->height / 2, 1);
}

/* Square rooms, with a door at a random place in each wall. */
static void make_rooms(byte_map *map)
{
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        map->cells[i] = at.x % ROOM_PITCH != ROOM_PITCH - 1 && at.y % ROOM_PITCH != ROOM_PITCH - 1;
    }
    for (int32_t y = 0; y < map->height; y += ROOM_PITCH) {
        for (int32_t x = 0; x < map->width; x += ROOM_PITCH) {
            put(map, x + ROOM_PITCH - 1,
                y + (int32_t)random_below(ROOM_PITCH - 1) % (map->height - y), 1);
            put(map, x + (int32_t)random_below(ROOM_PITCH - 1) % (map->width - x),
                y + ROOM_PITCH - 1, 1);
        }
    }
}

/* A depth-first maze of one-cell corridors. A cell on the way holds 2 plus the way back. */
static void make_maze(byte_map *map)
{
    fill(map, 0);
    int32_t x = 0;
    int32_t y = 0;
    put(map, x, y, 1);
    for (;;) {
        uint8_t ways[4];
        uint32_t count = 0;
        for (uint8_t way = 0; way < 4; way++) {
            const int32_t to_x = x + 2 * step_x[way];
            const int32_t to_y = y + 2 * step_y[way];
            if (map_inside(map, to_x, to_y) && map_get(map, to_x, to_y) == 0)
                ways[count++] = way;
        }
        const uint8_t here = map_get(map, x, y);
        if (count == 0 && here == 1)
            return;
        const uint8_t way = count != 0 ? ways[random_below(count)] : (uint8_t)(here - 2);
        put(map, x + step_x[way], y + step_y[way], 1);
        if (count == 0)
            put(map, x, y, 1);
        x += 2 * step_x[way];
        y += 2 * step_y[way];
        if (count != 0)
            put(map, x, y, (uint8_t)(2 + (way ^ 2)));
    }
}

static void make_serpentine(byte_map *map, bool by_rows)
{
    const uint16_t length = by_rows ? map->width : map->height;
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        const uint16_t lane = by_rows ? at.y : at.x;
        const uint16_t along = by_rows ? at.x : at.y;
        map->cells[i] = lane % 2 == 0 || along == (lane % 4 == 1 ? length - 1 : 0);
    }
}

/* Nested H shapes, whose tips are all equally far from the centre: the widest front there is. */
static void make_h_tree(byte_map *map)
{
    fill(map, 0);
    int32_t span = 2;
    while (span * 2 - 1 <= map->width && span * 2 - 1 <= map->height)
        span *= 2;
    put(map, span / 2 - 1, span / 2 - 1, 1);
    for (int32_t arm = span / 4; arm >= 2; arm /= 2) {
        for (int32_t y = 2 * arm - 1; y < span; y += 4 * arm) {
            for (int32_t x = 2 * arm - 1; x < span; x += 4 * arm) {
                for (int32_t along = -arm; along <= arm; along++) {
                    put(map, x + along, y, 1);
                    put(map, x - arm, y + along, 1);
                    put(map, x + arm, y + along, 1);
                }
            }
        }
    }
}

void map_generate(byte_map *map, map_kind kind)
{
    switch (kind) {
    case MAP_WALLS_10:
    case MAP_WALLS_30:
        map_scatter(map, kind == MAP_WALLS_10 ? 10 : 30);
        break;
    case MAP_ROOMS:
        make_rooms(map);
        break;
    case MAP_MAZE:
        make_maze(map);
        break;
    case MAP_ROW_SERPENTINE:
    case MAP_COLUMN_SERPENTINE:
        make_serpentine(map, kind == MAP_ROW_SERPENTINE);
        break;
    case MAP_H_TREE:
        make_h_tree(map);
        break;
    default:
        fill(map, 1);
    }
}

gw_point map_random_open(const byte_map *map)
{
    for (;;) {
        const size_t index = (size_t)random_below((uint32_t)map_area(map));
        if (map->cells[index] != 0)
            return map_point(map, index);
    }
}

void map_to_grid(const byte_map *map, gw_grid *grid)
{
    for (uint16_t y = 0; y < map->height; y++) {
        for (uint16_t x = 0; x < map->width; x++)
            gw_grid_set(grid, x, y, map_get(map, x, y));
    }
}
