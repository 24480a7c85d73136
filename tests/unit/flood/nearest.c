/* The nearest reachable cell and its ties, against every pair of a cell and a goal. */
#include "../../support/trials.h"

#include <gridwave/nearest.h>

enum { MOST_GOALS = 24 };

static uint32_t squared_to_goals(gw_point at, const gw_point *goals, size_t count)
{
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        const int32_t dx = at.x - goals[i].x;
        const int32_t dy = at.y - goals[i].y;
        if ((uint32_t)(dx * dx + dy * dy) < least)
            least = (uint32_t)(dx * dx + dy * dy);
    }
    return least;
}

/* Mostly cells that cannot be reached, and often in a column that already has one. */
static void choose_goals(const byte_map *map, const uint8_t *reached, gw_point *goals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t tries = 20;
        do {
            goals[i] = map_point(map, random_below((uint32_t)map_area(map)));
            if (i != 0 && random_percent(50))
                goals[i].x = goals[i - 1].x;
        } while (reached[map_index(map, goals[i])] && --tries != 0);
    }
}

static void try_nearest(byte_map *map, trial with)
{
    if (random_percent(70))
        map_scatter(map, 38 + random_below(15));
    const gw_point from = map_random_open(map);
    uint8_t *const reached = guarded_alloc(map_area(map));
    uint32_t *const squared = guarded_alloc(map_area(map) * sizeof(uint32_t));
    gw_point goals[MOST_GOALS];
    const size_t count = 1 + random_below(random_percent(50) ? 3 : MOST_GOALS);
    const uint8_t moves = random_percent(70) ? GW_FLOOD_4_MOVES : GW_FLOOD_8_MOVES;
    reference_flood(map, from, moves, reached);
    choose_goals(map, reached, goals, count);
    size_t want = 0;
    for (size_t i = 0; i < map_area(map); i++) {
        squared[i] = reached[i] ? squared_to_goals(map_point(map, i), goals, count) : UINT32_MAX;
        if (squared[i] < squared[want])
            want = i;
    }

    const size_t size = GW_NEAREST_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    gw_grid grid = grid_alloc(map, 1);
    gw_grid ties = grid_alloc(map, 1);
    gw_grid_fill(&ties, 0);
    gw_nearest nearest;
    gw_status status =
        gw_nearest_start_moves(&nearest, &grid, from, moves, goals, count, workspace, size);
    FINISH(status, gw_nearest_step, &nearest, with.budget);
    CHECK_EQUAL(status, GW_OK);
    CHECK_EQUAL(map_index(map, nearest.point), want);

    status = gw_nearest_ties(&nearest, &ties);
    FINISH(status, gw_nearest_step, &nearest, with.budget);
    CHECK_EQUAL(status, GW_OK);
    CHECK_EQUAL(map_index(map, nearest.point), want);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        CHECK_EQUAL(gw_grid_get(&ties, at.x, at.y), squared[i] == squared[want]);
    }
    grid_free(&ties);
    grid_free(&grid);
    guarded_free(workspace);
    guarded_free(squared);
    guarded_free(reached);
}

static void the_nearest_and_its_ties_match_the_reference(void)
{
    try_random_maps(try_nearest);
}

/* A wall runs down the middle, and each cell of the right quarter is a goal. */
static uint32_t steps_for_zone(uint16_t side)
{
    byte_map map = map_alloc(side, side);
    gw_point *const goals = guarded_alloc(map_area(&map) / 4 * sizeof(gw_point));
    size_t count = 0;
    for (size_t i = 0; i < map_area(&map); i++) {
        map.cells[i] = i % side != side / 2U;
        if (i % side >= side * 3U / 4U)
            goals[count++] = map_point(&map, i);
    }
    const size_t size = GW_NEAREST_BYTES(side, side, GW_RING_MIN);
    void *const workspace = guarded_alloc(size);
    gw_grid grid = grid_alloc(&map, 1);
    gw_nearest nearest;
    uint32_t steps = 0;
    gw_nearest_start(&nearest, &grid, (gw_point){0, 9}, goals, count, workspace, size);
    while (gw_nearest_step(&nearest, 64) == GW_RUNNING)
        steps++;
    CHECK_EQUAL(map_index(&map, nearest.point), side / 2U - 1U);
    grid_free(&grid);
    guarded_free(workspace);
    guarded_free(goals);
    guarded_free(map.cells);
    return steps;
}

/* Four times the cells and the goals. */
static void the_work_is_linear_in_both(void)
{
    const uint32_t small = steps_for_zone(256);
    const uint32_t large = steps_for_zone(512);
    CHECK(large > 3 * small && large < 5 * small);
}

static void ties_need_a_finished_search_and_a_grid_like_the_map(void)
{
    static GW_MEMORY(workspace, GW_NEAREST_BYTES(2, 1, GW_RING_MIN));
    byte_map maps[] = {map_parse(".#"), map_parse("."), map_parse("../..")};
    gw_grid grids[] = {grid_alloc(&maps[0], 1), grid_alloc(&maps[0], 2), grid_alloc(&maps[1], 1),
                       grid_alloc(&maps[2], 1)};
    gw_grid fixed = GW_GRID_PACKED_V1(grids[0].words_, 2, 1, 1);
    const gw_point goals[] = {{1, 0}, {2, 0}};
    const gw_point from = {0, 0};
    gw_nearest nearest = {0};
    CHECK_EQUAL(gw_nearest_step(&nearest, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_nearest_ties(&nearest, grids), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_nearest_start_moves(&nearest, &fixed, from, GW_FLOOD_REGION_ONLY, goals, 1,
                                       workspace, sizeof workspace),
                GW_BAD_ARGUMENT);
    gw_nearest_start(&nearest, &fixed, from, goals, 1, workspace, sizeof workspace);
    CHECK_EQUAL(gw_nearest_ties(&nearest, grids), GW_BAD_ARGUMENT);
    gw_nearest_run(&nearest, &fixed, from, goals, 2, workspace, sizeof workspace);
    CHECK_EQUAL(gw_nearest_ties(&nearest, grids), GW_OUTSIDE);

    gw_nearest_run(&nearest, &fixed, from, goals, 1, workspace, sizeof workspace);
    CHECK_EQUAL(gw_nearest_ties(&nearest, &fixed), GW_BAD_ARGUMENT);
    for (size_t i = 1; i < COUNT_OF(grids); i++)
        CHECK_EQUAL(gw_nearest_ties(&nearest, &grids[i]), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_nearest_step(&nearest, 1), GW_OK);
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        grid_free(&grids[i]);
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        guarded_free(maps[i].cells);
}

int main(void)
{
    RUN(the_nearest_and_its_ties_match_the_reference);
    RUN(the_work_is_linear_in_both);
    RUN(ties_need_a_finished_search_and_a_grid_like_the_map);
    return check_finish();
}
