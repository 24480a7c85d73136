/* The chase field, against plain distances. */
#include "../../support/grids.h"

#include <gridwave/chase.h>

#include <stdlib.h>

static bool way_on_is_open(const byte_map *map, const uint32_t *distances, gw_point at)
{
    const int32_t moves[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    bool open = false;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        const gw_point to = {(uint16_t)(at.x + moves[i][0]), (uint16_t)(at.y + moves[i][1])};
        open = open || (map_get(map, to.x, to.y) != GW_WALL &&
                        distances[map_index(map, to)] < distances[map_index(map, at)]);
    }
    return open;
}

/* The distances are those at the time of the search, and the map is as it is now. */
static void check_ways(const gw_chase *chase, const byte_map *map, const uint32_t *distances,
                       uint16_t radius)
{
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        gw_status want = GW_BLOCKED;
        if (map->cells[i] != GW_WALL && distances[i] > radius)
            want = GW_UNREACHABLE;
        else if (map->cells[i] != GW_WALL &&
                 (distances[i] == 0 || way_on_is_open(map, distances, at)))
            want = GW_OK;
        gw_point next;
        if (!CHECK_EQUAL(gw_chase_next(chase, at, &next), want) || want != GW_OK)
            continue;
        const uint32_t moves = distances[i] != 0;
        CHECK_EQUAL(abs(next.x - at.x) + abs(next.y - at.y), moves);
        CHECK(map_get(map, next.x, next.y) != GW_WALL &&
              distances[map_index(map, next)] == distances[i] - moves);
    }
}

static void try_chase(byte_map *map, gw_point goal, uint16_t radius)
{
    const uint32_t budget = budget_random();
    const size_t size = GW_CHASE_CLIPPED_BYTES(map->width, map->height, radius);
    CHECK(size <= GW_CHASE_BYTES(radius));
    void *const workspace = guarded_alloc(size);
    uint32_t *const distances = guarded_alloc(map_area(map) * sizeof *distances);
    reference_distances(map, &goal, 1, distances);
    gw_grid grid = grid_alloc(map, 1);
    gw_chase chase;
    CHECK_EQUAL(gw_chase_run(&chase, &grid, goal, radius, workspace, size - 1), GW_BAD_MEMORY);
    gw_status status = (budget == GW_UNLIMITED ? gw_chase_run : gw_chase_start)(
        &chase, &grid, goal, radius, workspace, size);
    FINISH(status, gw_chase_step, &chase, budget);
    CHECK_EQUAL(status, GW_OK);
    check_ways(&chase, map, distances, radius);

    for (size_t i = 0; i < map_area(map); i++)
        map->cells[i] ^= random_percent(10);
    map_to_grid(map, &grid);
    check_ways(&chase, map, distances, radius);
    grid_free(&grid);
    guarded_free(distances);
    guarded_free(workspace);
}

static void every_radius_on_maps_of_every_kind(void)
{
    for (uint32_t round = 0; round < 256; round++) {
        byte_map map =
            map_alloc((uint16_t)(1 + random_below(100)), (uint16_t)(1 + random_below(30)));
        map_generate(&map, (map_kind)random_below(MAP_KINDS));
        try_chase(&map, map_random_open(&map), (uint16_t)(round % (round < 128 ? 64 : 16)));
        guarded_free(map.cells);
    }
}

/* Where the radius just reaches a side of the window, that side must not leak into the other. */
static void every_place_in_a_word(void)
{
    const uint16_t radii[] = {GW_WORD_BITS / 2 - 1, GW_WORD_BITS / 2, GW_WORD_BITS / 2 + 1, 12};
    for (uint16_t x = 64; x < 64 + GW_WORD_BITS; x++) {
        for (size_t i = 0; i < COUNT_OF(radii); i++) {
            byte_map map = map_random(192, 3, 1, 0);
            try_chase(&map, (gw_point){x, 1}, radii[i]);
            guarded_free(map.cells);
        }
    }
}

static void the_far_ends_of_the_longest_sides(void)
{
    for (uint32_t i = 0; i < 2; i++) {
        byte_map map = map_random(i ? GW_SIDE_MAX : 1, i ? 1 : GW_SIDE_MAX, 1, 0);
        try_chase(&map, map_point(&map, GW_SIDE_MAX - 1), GW_CHASE_RADIUS_MAX);
        guarded_free(map.cells);
    }
}

static void check_refused(const gw_grid *grid, gw_point goal, uint16_t radius, gw_status want)
{
    GW_MEMORY(workspace, GW_CHASE_BYTES(2));
    gw_chase chase;
    CHECK_EQUAL(gw_chase_start(&chase, grid, goal, radius, workspace, sizeof workspace), want);
    CHECK_EQUAL(gw_chase_step(&chase, 0), want);
    CHECK_EQUAL(gw_chase_next(&chase, goal, &goal), want);
    if (want == GW_RUNNING) {
        CHECK_EQUAL(gw_chase_step(&chase, 2), GW_RUNNING);
        CHECK_EQUAL(gw_chase_step(&chase, GW_UNLIMITED), GW_OK);
        CHECK_EQUAL(gw_chase_next(&chase, (gw_point){0, 1}, &goal), GW_OUTSIDE);
    }
}

static void no_way_is_given_without_a_finished_search(void)
{
    byte_map map = map_parse("..#");
    gw_grid grid = grid_alloc(&map, 1);
    gw_grid terrain = grid_alloc(&map, 2);
    gw_point origin = {0, 0};
    check_refused(&terrain, origin, 2, GW_BAD_ARGUMENT);
    check_refused(&grid, origin, GW_CHASE_RADIUS_MAX + 1, GW_BAD_ARGUMENT);
    check_refused(&grid, (gw_point){3, 0}, 2, GW_OUTSIDE);
    check_refused(&grid, (gw_point){2, 0}, 2, GW_BLOCKED);
    check_refused(&grid, origin, 2, GW_RUNNING);
    gw_chase zeroed = {0};
    CHECK_EQUAL(gw_chase_step(&zeroed, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_chase_next(&zeroed, origin, &origin), GW_BAD_ARGUMENT);
    grid_free(&terrain);
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(every_radius_on_maps_of_every_kind);
    RUN(every_place_in_a_word);
    RUN(the_far_ends_of_the_longest_sides);
    RUN(no_way_is_given_without_a_finished_search);
    return check_finish();
}
