/* Growing walls, and the nearest reachable cell. */
#include "../../support/trials.h"

#include <gridwave/grow.h>
#include <gridwave/nearest.h>

#include <string.h>

static uint32_t squared_apart(gw_point a, gw_point b)
{
    return (uint32_t)((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static void check_grow(const byte_map *map, uint8_t bits, uint32_t radius_squared, uint32_t budget)
{
    byte_map want = map_alloc(map->width, map->height);
    memcpy(want.cells, map->cells, map_area(map));
    for (size_t wall = 0; wall < map_area(map); wall++) {
        for (size_t cell = 0; map->cells[wall] == 0 && cell < map_area(map); cell++) {
            if (squared_apart(map_point(map, wall), map_point(map, cell)) <= radius_squared)
                want.cells[cell] = 0;
        }
    }
    gw_grid grid = grid_alloc(map, bits);
    gw_grid right = grid_alloc(&want, bits);
    gw_grid grown = grid_alloc(map, bits);
    gw_grow grow = {0};
    gw_status status = (budget == GW_UNLIMITED ? gw_grow_run : gw_grow_start)(
        &grow, &grid, radius_squared, &grown);
    FINISH(status, gw_grow_step, &grow, budget);
    CHECK_EQUAL(status, GW_OK);
    CHECK(memcmp(grown.words_, right.words_, GW_GRID_BYTES(map->width, map->height, bits)) == 0);
    grid_free(&grown);
    grid_free(&right);
    grid_free(&grid);
    guarded_free(want.cells);
}

static void grown_walls_match_the_definition(void)
{
    static const uint32_t budgets[] = {1, 5, GW_UNLIMITED};
    for (uint16_t width = 1; width <= 140; width++) {
        const uint8_t bits = (uint8_t)(1 + random_below(4));
        byte_map map = map_alloc(width, (uint16_t)(1 + random_below(30)));
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = (uint8_t)(1 + random_below((1U << bits) - 1));
        for (uint32_t walls = random_below(8); walls != 0; walls--)
            map.cells[random_below((uint32_t)map_area(&map))] = 0;
        const uint32_t radii[] = {
            0, 1, 2, random_below(30), random_below(500), random_below(9000), UINT32_MAX};
        for (size_t i = 0; i < COUNT_OF(radii); i++)
            check_grow(&map, bits, radii[i], budgets[random_below(COUNT_OF(budgets))]);
        guarded_free(map.cells);
    }
}

static size_t reference_nearest(const byte_map *map, gw_point from, const gw_point *goals,
                                size_t count)
{
    uint8_t *const reached = guarded_alloc(map_area(map));
    reference_flood(map, from, false, reached);
    size_t best = 0;
    uint32_t least = UINT32_MAX;
    for (size_t cell = 0; cell < map_area(map); cell++) {
        for (size_t i = 0; reached[cell] && i < count; i++) {
            const uint32_t squared = squared_apart(map_point(map, cell), goals[i]);
            if (squared < least) {
                least = squared;
                best = cell;
            }
        }
    }
    guarded_free(reached);
    return best;
}

static void try_nearest(byte_map *map, trial with)
{
    const size_t size = GW_NEAREST_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    gw_grid grid = grid_alloc(map, 1);
    const gw_point from = map_random_open(map);
    gw_point goals[3];
    const size_t count = 1 + random_below(COUNT_OF(goals));
    for (size_t i = 0; i < count; i++)
        goals[i] = map_point(map, random_below((uint32_t)map_area(map)));
    gw_nearest nearest = {0};
    gw_status status = (with.budget == GW_UNLIMITED ? gw_nearest_run : gw_nearest_start)(
        &nearest, &grid, from, goals, count, workspace, size);
    FINISH(status, gw_nearest_step, &nearest, with.budget);
    CHECK_EQUAL(status, GW_OK);
    CHECK_EQUAL(map_index(map, nearest.point), reference_nearest(map, from, goals, count));
    CHECK(gw_nearest_usage(&nearest).ring_peak <= with.ring);
    grid_free(&grid);
    guarded_free(workspace);
}

static void the_nearest_cell_matches_the_reference(void)
{
    try_small_maps(try_nearest);
    try_random_maps(try_nearest);
}

int main(void)
{
    RUN(grown_walls_match_the_definition);
    RUN(the_nearest_cell_matches_the_reference);
    return check_finish();
}
