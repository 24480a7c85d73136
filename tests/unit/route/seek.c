/* Goals as a grid. */
#include "../../support/reference_seek.h"
#include "../../support/trials.h"

#include <string.h>

static uint32_t overflows;

/* The goals are any cells, walls too, from some distance on: so many of them tie. */
static void try_seek(byte_map *map, trial with)
{
    const gw_point from = map_random_open(map);
    uint32_t *const distances = guarded_alloc(map_area(map) * sizeof(uint32_t));
    const uint32_t least = random_below(map->width + map->height + 1U);
    const uint32_t percent = 1 + random_below(50);
    gw_grid grid = grid_alloc(map, 1);
    gw_grid goals = grid_alloc(map, 1);
    reference_distances(map, &from, 1, distances);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        gw_grid_set(&goals, at.x, at.y, distances[i] >= least && random_percent(percent));
    }

    const size_t size = GW_SEEK_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    gw_seek seek;
    gw_status status = gw_seek_start(&seek, &grid, from, &goals, workspace, size);
    FINISH(status, gw_seek_step, &seek, with.budget);
    reference_check_seek(&seek, status, map, from, &goals, with.budget);
    overflows += gw_seek_usage(&seek).ring_overflows;
    guarded_free(workspace);
    grid_free(&goals);
    grid_free(&grid);
    guarded_free(distances);
}

static void seeks_match_the_reference(void)
{
    try_random_maps(try_seek);
    CHECK(overflows > 0);
}

/* The steps of budget 1 to a goal 9 moves from the middle of an open square. */
static uint32_t steps_in_square(uint16_t side)
{
    const size_t grid_size = GW_GRID_BYTES(side, side, 1);
    const size_t size = GW_SEEK_BYTES(side, side, GW_RING_DEFAULT);
    void *const workspace = guarded_alloc(size);
    const gw_point from = {side / 2U, side / 2U};
    gw_grid map;
    gw_grid goals;
    gw_grid_init(&map, side, side, 1, guarded_alloc(grid_size), grid_size);
    gw_grid_init(&goals, side, side, 1, guarded_alloc(grid_size), grid_size);
    gw_grid_fill(&map, GW_OPEN);
    gw_grid_set(&goals, (uint16_t)(from.x + 4), (uint16_t)(from.y - 5), 1);
    gw_seek seek;
    uint32_t steps = 0;
    gw_seek_start(&seek, &map, from, &goals, workspace, size);
    while (gw_seek_step(&seek, 1) == GW_RUNNING)
        steps++;
    CHECK_EQUAL(seek.length, 9);
    grid_free(&goals);
    grid_free(&map);
    guarded_free(workspace);
    return steps;
}

static void the_work_does_not_depend_on_the_maps_size(void)
{
    const uint32_t steps = steps_in_square(128);
    CHECK(steps > 50 && steps < 300);
    CHECK_EQUAL(steps_in_square(2048), steps);
}

static void a_walk_stops_before_a_new_wall(void)
{
    static GW_MEMORY(workspace, GW_SEEK_BYTES(4, 1, GW_RING_MIN));
    byte_map cells = map_parse("....");
    gw_grid map = grid_alloc(&cells, 1);
    memset(cells.cells, 0, 3);
    gw_grid goals = grid_alloc(&cells, 1);
    gw_seek seek;
    gw_leg leg;
    CHECK_EQUAL(gw_seek_run(&seek, &map, (gw_point){0, 0}, &goals, workspace, sizeof workspace),
                GW_OK);
    gw_grid_set(&map, 2, 0, GW_WALL);
    CHECK(gw_seek_next(&seek, GW_UNLIMITED, &leg) && leg.to.x == 1);
    CHECK(!gw_seek_next(&seek, GW_UNLIMITED, &leg) && !seek.arrived);
    grid_free(&goals);
    grid_free(&map);
    guarded_free(cells.cells);
}

int main(void)
{
    RUN(seeks_match_the_reference);
    RUN(the_work_does_not_depend_on_the_maps_size);
    RUN(a_walk_stops_before_a_new_wall);
    return check_finish();
}
