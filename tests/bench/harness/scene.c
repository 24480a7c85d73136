#include "scene.h"

#include "plain.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_BYTES = 512, REGION_TRIES = 6, QUICK_MAPS = 2 };

/* Of a few random cells, the one in the largest region is the first point. */
static void pick_points(scene *on)
{
    uint32_t largest = 0;
    for (uint32_t try = 0; try < REGION_TRIES; try++) {
        const gw_point at = map_random_open(&on->map);
        const uint32_t cells = plain_field(&at, 1);
        if (cells > largest) {
            largest = cells;
            on->points[0] = at;
        }
    }
    plain_field(on->points, 1);
    for (size_t i = 1; i < SCENE_POINTS; i++) {
        do
            on->points[i] = map_random_open(&on->map);
        while (plain_walk(on->points[i]) == PLAIN_NOWHERE);
    }
}

static void run_job(const char *name, byte_map map, scene_job *job)
{
    scene on = {.name = name, .map = map};
    random_seed(1);
    plain_load(&map);
    pick_points(&on);
    job(&on);
    guarded_free(map.cells);
}

static _Noreturn void refuse(const char *path)
{
    printf("%s: not a Moving AI map with open cells in its middle\n", path);
    exit(EXIT_FAILURE);
}

static byte_map read_middle(const char *path, uint16_t side)
{
    static char row[GW_SIDE_MAX + 3];
    FILE *const file = fopen(path, "r");
    uint16_t width;
    uint16_t height;
    if (file == NULL || fscanf(file, "type octile height %hu width %hu map ", &height, &width) != 2)
        refuse(path);
    const byte_map map = map_alloc(width < side ? width : side, height < side ? height : side);
    const char *const middle = row + (width - map.width) / 2;
    for (int32_t y = (map.height - height) / 2; y < map.height; y++) {
        if (fgets(row, sizeof row, file) == NULL || strlen(row) < width)
            refuse(path);
        for (int32_t x = 0; x < map.width && y >= 0; x++)
            map.cells[y * map.width + x] = strchr(".GS", middle[x]) != NULL;
    }
    fclose(file);
    if (memchr(map.cells, GW_OPEN, map_area(&map)) == NULL)
        refuse(path);
    return map;
}

void for_each_map(uint16_t side, scene_job *job)
{
    char path[PATH_BYTES];
    const char *list = bench_maps;
    uint32_t left = bench_quick ? QUICK_MAPS : UINT32_MAX;
    for (int length; left-- != 0 && sscanf(list, "%511s%n", path, &length) == 1; list += length) {
        const byte_map map = read_middle(path, side);
        *strrchr(path, '.') = '\0';
        run_job(strrchr(path, '/') + 1, map, job);
    }
    for (uint32_t kind = MAP_WALLS_10; kind <= MAP_MAZE && bench_maps[0] == '\0'; kind++) {
        byte_map map = map_alloc(side, side);
        random_seed(kind);
        map_generate(&map, (map_kind)kind);
        run_job(map_kind_names[kind], map, job);
    }
}

static uint8_t hill(gw_point at)
{
    return (uint8_t)(5.5F + 2.2F * (sinf((float)(2 * at.x + at.y) / 20) + cosf((float)at.y / 8)));
}

static uint8_t rough(gw_point at)
{
    (void)at;
    return (uint8_t)random_below(10);
}

static uint8_t swamp(gw_point at)
{
    (void)at;
    return random_percent(10) ? GW_WALL : random_percent(20) ? 5 : 1;
}

void for_each_terrain(uint16_t side, scene_job *job)
{
    static const struct {
        const char *name;
        uint8_t (*cost)(gw_point at);
    } kinds[] = {{"hills", hill}, {"rough", rough}, {"swamps", swamp}};
    for (uint32_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const byte_map map = map_alloc(side, side);
        random_seed(kind);
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = kinds[kind].cost(map_point(&map, i));
        run_job(kinds[kind].name, map, job);
    }
}

void scene_request(request *r, const scene *on, const char *name, size_t first, size_t goal_count,
                   uint32_t ring)
{
    request_init(r, search_named(name), on->map.width, on->map.height, goal_count);
    if (map_area(&r->map) != map_area(&on->map))
        abort();
    memcpy(r->map.cells, on->map.cells, map_area(&r->map));
    r->ring = ring;
    r->from = on->points[first % SCENE_POINTS];
    for (size_t i = 0; i < goal_count; i++)
        r->goals[i] = on->points[(first + 1 + i) % SCENE_POINTS];
    request_prepare(r);
}

static request *measured;
static gw_status status;

static void restore_grid(void)
{
    if (measured->search->traits & WRITES_GRID)
        map_to_grid(&measured->map, &measured->grid);
}

static void search_and_walk(void)
{
    status = measured->search->begin(measured, true);
    request_walk(measured, status);
}

uint64_t request_cost(request *r)
{
    measured = r;
    const uint64_t cost = bench_measure(restore_grid, search_and_walk);
    CHECK_EQUAL(status, GW_OK);
    return cost;
}
