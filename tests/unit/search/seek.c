/* Goals as a grid. */
#include "../../support/trials.h"

#include <gridwave/seek.h>

static uint32_t overflows;

/* Follows the path, and checks that each move is to an open cell one farther from the start.
 * Returns a hash of it. */
static uint32_t check_walk(gw_seek *seek, const byte_map *map, gw_point at,
                           const uint32_t *distances, uint32_t budget)
{
    uint32_t walked = 0;
    uint32_t hash = 0;
    for (gw_leg leg; walked <= seek->length && gw_seek_next(seek, budget, &leg);) {
        CHECK(leg.moves >= 1 && leg.moves <= budget && leg.dx * leg.dx + leg.dy * leg.dy == 1);
        for (uint16_t move = 0; move < leg.moves; move++) {
            at = (gw_point){(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            if (CHECK(map_get(map, at.x, at.y) != 0))
                CHECK_EQUAL(distances[map_index(map, at)], ++walked);
            hash = hash * 31 + (uint32_t)map_index(map, at);
        }
        CHECK_EQUAL(map_index(map, leg.to), map_index(map, at));
    }
    CHECK_EQUAL(map_index(map, at), map_index(map, seek->point));
    CHECK(seek->arrived);
    return hash;
}

static void try_seek(byte_map *map, trial with)
{
    const gw_point from = map_random_open(map);
    uint32_t *const distances = guarded_alloc(map_area(map) * sizeof(uint32_t));
    reference_distances(map, &from, 1, distances);

    /* Any cells, walls too, from some distance on: so many of them tie. */
    byte_map goals = map_alloc(map->width, map->height);
    const uint32_t least = random_below(map->width + map->height + 1U);
    const uint32_t percent = 1 + random_below(50);
    size_t want = 0;
    uint32_t length = REFERENCE_FAR;
    for (size_t i = 0; i < map_area(map); i++) {
        goals.cells[i] = distances[i] >= least && random_percent(percent);
        if (goals.cells[i] && distances[i] < length) {
            want = i;
            length = distances[i];
        }
    }

    gw_grid grid = grid_alloc(map, 1);
    gw_grid mask = grid_alloc(&goals, 1);
    uint32_t paths[2] = {0, 0};
    for (size_t run = 0; run < 2; run++, with = (trial){GW_RING_DEFAULT, GW_UNLIMITED}) {
        const size_t size = GW_SEEK_BYTES(map->width, map->height, with.ring);
        void *const workspace = guarded_alloc(size);
        gw_seek seek;
        gw_status status = gw_seek_start(&seek, &grid, from, &mask, workspace, size);
        FINISH(status, gw_seek_step, &seek, with.budget);
        CHECK_EQUAL(status, length == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK);
        if (status == GW_OK && CHECK_EQUAL(map_index(map, seek.point), want) &&
            CHECK_EQUAL(seek.length, length))
            paths[run] = check_walk(&seek, map, from, distances, with.budget);
        CHECK(!gw_seek_next(&seek, 1, &(gw_leg){0}));
        overflows += gw_seek_usage(&seek).ring_overflows;
        guarded_free(workspace);
    }
    CHECK_EQUAL(paths[0], paths[1]);
    grid_free(&mask);
    grid_free(&grid);
    guarded_free(goals.cells);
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

static void a_walk_stops_at_a_new_wall_and_mistakes_are_refused(void)
{
    static GW_MEMORY(workspace, GW_SEEK_BYTES(4, 1, GW_RING_MIN));
    byte_map maps[] = {map_parse("...."), map_parse("###."), map_parse("..."),
                       map_parse("..../....")};
    gw_grid map = grid_alloc(&maps[0], 1);
    gw_grid goals = grid_alloc(&maps[1], 1);
    gw_grid wrong[] = {grid_alloc(&maps[0], 2), grid_alloc(&maps[2], 1), grid_alloc(&maps[3], 1)};
    const gw_point from = {0, 0};
    gw_seek seek = {0};
    gw_leg leg;
    CHECK_EQUAL(gw_seek_step(&seek, 1), GW_BAD_ARGUMENT);
    CHECK(!gw_seek_next(&seek, 1, &leg));

    CHECK_EQUAL(gw_seek_run(&seek, &map, from, &goals, workspace, sizeof workspace), GW_OK);
    gw_grid_set(&map, 2, 0, GW_WALL);
    CHECK(gw_seek_next(&seek, GW_UNLIMITED, &leg) && leg.to.x == 1);
    CHECK(!gw_seek_next(&seek, GW_UNLIMITED, &leg) && !seek.arrived);

    CHECK_EQUAL(gw_seek_run(&seek, &map, from, &goals, workspace, 8), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_seek_run(&seek, &map, (gw_point){2, 0}, &goals, workspace, 8), GW_BLOCKED);
    CHECK_EQUAL(gw_seek_run(&seek, &map, (gw_point){4, 0}, &goals, workspace, 8), GW_OUTSIDE);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        CHECK_EQUAL(gw_seek_run(&seek, &map, from, &wrong[i], workspace, 8), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_seek_run(&seek, &wrong[i], from, &goals, workspace, 8), GW_BAD_ARGUMENT);
        grid_free(&wrong[i]);
    }
    grid_free(&goals);
    grid_free(&map);
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        guarded_free(maps[i].cells);
}

int main(void)
{
    RUN(seeks_match_the_reference);
    RUN(the_work_does_not_depend_on_the_maps_size);
    RUN(a_walk_stops_at_a_new_wall_and_mistakes_are_refused);
    return check_finish();
}
