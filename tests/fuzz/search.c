/* Every search against its reference, on a map, ring and budget of the fuzzer's choosing. */
#include "search.h"

#include <string.h>

enum { AREA_MOST = 6000, CORRIDOR_MOST = 1500 };

static const struct {
    void (*compare)(problem *task);
    uint8_t least_bits, most_bits;
} grid_searches[] = {{compare_flood, 1, 1},   {compare_graze, 1, 1}, {compare_minemap, 1, 1},
                     {compare_nearest, 1, 1}, {compare_grow, 1, 4},  {compare_wave, 2, 4},
                     {compare_field, 1, 1},   {compare_field, 2, 4}, {compare_route, 1, 1},
                     {compare_route, 2, 4},   {compare_route8, 1, 1}};

void give_workspace(problem *task, size_t size)
{
    if (task->workspace != NULL)
        guarded_free(task->workspace);
    task->workspace = guarded_alloc(size);
    task->size = size;
}

/* Half of the maps are blocks, and the others long strips that lie or stand. */
static byte_map take_sides(span *input)
{
    const uint32_t shape = take(input, 4);
    const uint32_t along = 1 + take(input, shape < 2 ? 200 : CORRIDOR_MOST);
    const uint32_t across = 1 + take(input, 80) % (AREA_MOST / along);
    return map_alloc((uint16_t)(shape % 2 ? across : along),
                     (uint16_t)(shape % 2 ? along : across));
}

static gw_point take_point(span *input, const byte_map *map)
{
    const uint16_t x = (uint16_t)take(input, map->width);
    return (gw_point){x, (uint16_t)take(input, map->height)};
}

/* The rest of the input draws walls and corridors, across or down. */
static void draw_lines(span *input, byte_map *map, uint8_t most_cost)
{
    while (input->size != 0) {
        gw_point at = take_point(input, map);
        const uint32_t pen = take(input, 256);
        const uint8_t cost = (uint8_t)(pen / 2 % (most_cost + 1U));
        for (uint32_t left = 1 + take(input, 256); left != 0 && map_inside(map, at.x, at.y);
             left--) {
            map->cells[map_index(map, at)] = cost;
            ++*(pen % 2 ? &at.x : &at.y);
        }
    }
}

/* Searches take short cuts through rows that look alike, which chance alone seldom makes. */
static void repeat_rows(byte_map *map)
{
    for (size_t row = map->width; row < map_area(map); row += map->width) {
        if (random_percent(80))
            memcpy(map->cells + row, map->cells + row - map->width, map->width);
        if (random_percent(30))
            map->cells[row + random_below(map->width)] ^= 1;
    }
}

static void take_problem(span *input, problem *task, uint8_t bits, uint8_t most_cost)
{
    byte_map *const map = &task->map;
    *map = take_sides(input);
    task->choice = take(input, 1U << 16);
    const uint32_t kind = take(input, 2 * MAP_KINDS);
    if (kind < MAP_KINDS)
        map_generate(map, (map_kind)kind);
    else
        map_scatter(map, take(input, 101));
    if (kind >= MAP_KINDS + MAP_KINDS / 2)
        repeat_rows(map);
    const uint32_t costly_percent = take(input, 101);
    for (size_t i = 0; i < map_area(map) && most_cost > 1; i++) {
        if (map->cells[i] != 0 && random_percent(costly_percent))
            map->cells[i] = (uint8_t)(1 + random_below(most_cost));
    }
    task->from = take_point(input, map);
    task->goal_count = 1 + take(input, GOALS_MOST);
    for (size_t i = 0; i < task->goal_count; i++)
        task->goals[i] = take_point(input, map);
    draw_lines(input, map, most_cost);
    for (size_t i = 0; i <= task->goal_count; i++) {
        uint8_t *const cell = &map->cells[map_index(map, i == 0 ? task->from : task->goals[i - 1])];
        *cell = *cell != 0 ? *cell : 1;
    }
    task->grid = grid_alloc(map, bits);
}

static void compare_on_grid(span *input, size_t which, trial with)
{
    const uint8_t least = grid_searches[which].least_bits;
    const uint8_t bits =
        (uint8_t)(least + take(input, grid_searches[which].most_bits - least + 1U));
    /* A wave's highest value marks a source. */
    const bool spare_highest = grid_searches[which].compare == compare_wave || bits == 4;
    problem task = {.with = with};
    take_problem(input, &task, bits, (uint8_t)((1U << bits) - 1 - spare_highest));
    grid_searches[which].compare(&task);
    if (task.workspace != NULL)
        guarded_free(task.workspace);
    grid_free(&task.grid);
    guarded_free(task.map.cells);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    span input = {data, size};
    const size_t which = take(&input, COUNT_OF(grid_searches) + 2);
    const uint32_t ring = take(&input, 256);
    const uint32_t budget = take(&input, 256);
    const trial with = {GW_RING_MIN + (ring < 128 ? ring % 8 : (ring - 128) * 3),
                        budget < 128   ? 1 + budget % 8
                        : budget < 224 ? budget - 120
                                       : GW_UNLIMITED};
    random_seed(take(&input, 1U << 16));
    if (which < COUNT_OF(grid_searches))
        compare_on_grid(&input, which, with);
    else if (which == COUNT_OF(grid_searches))
        compare_graph(&input, with);
    else
        compare_maze(&input, with);
    return 0;
}
