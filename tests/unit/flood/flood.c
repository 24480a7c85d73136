/* The flood, and the two solvers that stand on it. */
#include "../../support/trials.h"

#include <gridwave/graze.h>
#include <gridwave/minemap.h>

static uint32_t overflows;

static void check_region(const gw_flood *flood, const byte_map *map, gw_point from, uint8_t options)
{
    uint8_t *const reached = guarded_alloc(map_area(map));
    const reference_region want = reference_flood(map, from, options & GW_FLOOD_8_MOVES, reached);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        CHECK_EQUAL(gw_grid_get(&flood->region, at.x, at.y), reached[i]);
    }
    if (!(options & GW_FLOOD_REGION_ONLY)) {
        CHECK_EQUAL(flood->cells, want.cells);
        CHECK_EQUAL(flood->border, want.border);
        CHECK_EQUAL(map_index(map, flood->box_min), map_index(map, want.box_min));
        CHECK_EQUAL(map_index(map, flood->box_max), map_index(map, want.box_max));
    }
    guarded_free(reached);
}

static void try_flood(byte_map *map, trial with)
{
    const size_t size = GW_FLOOD_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    gw_grid grid = grid_alloc(map, 1);
    const gw_point from = map_random_open(map);
    for (uint32_t moves = GW_FLOOD_4_MOVES; moves <= GW_FLOOD_8_MOVES; moves++) {
        const uint8_t options = (uint8_t)(moves | (random_percent(10) ? GW_FLOOD_REGION_ONLY : 0));
        gw_flood flood;
        gw_status status = gw_flood_start(&flood, &grid, from, options, workspace, size);
        FINISH(status, gw_flood_step, &flood, with.budget);
        if (CHECK_EQUAL(status, GW_OK))
            check_region(&flood, map, from, options);
        CHECK(gw_flood_usage(&flood).ring_peak <= with.ring);
        overflows += gw_flood_usage(&flood).ring_overflows;
    }
    grid_free(&grid);
    guarded_free(workspace);
}

static void try_graze(byte_map *map, trial with)
{
    const size_t size = GW_GRAZE_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    uint8_t *const reached = guarded_alloc(map_area(map));
    gw_grid grid = grid_alloc(map, 1);
    const gw_point player = map_random_open(map);
    gw_graze graze;
    gw_status status = with.budget == GW_UNLIMITED
                           ? gw_graze_run(&graze, &grid, player, workspace, size)
                           : gw_graze_start(&graze, &grid, player, workspace, size);
    FINISH(status, gw_graze_step, &graze, with.budget);
    CHECK_EQUAL(status, GW_OK);
    CHECK_EQUAL(graze.bullets, reference_flood(map, player, false, reached).border);
    overflows += gw_graze_usage(&graze).ring_overflows;
    grid_free(&grid);
    guarded_free(reached);
    guarded_free(workspace);
}

static void check_minemap(const byte_map *mines, trial with)
{
    const size_t size = GW_MINEMAP_BYTES(mines->width, mines->height, with.ring);
    void *const workspace = guarded_alloc(size);
    char *const picture = guarded_alloc(map_area(mines));
    gw_grid grid = grid_alloc(mines, 1);
    gw_minemap minemap;
    gw_status status = with.budget == GW_UNLIMITED
                           ? gw_minemap_run(&minemap, &grid, workspace, size)
                           : gw_minemap_start(&minemap, &grid, workspace, size);
    FINISH(status, gw_minemap_step, &minemap, with.budget);
    CHECK_EQUAL(status, GW_OK);
    reference_minemap(mines, picture);
    for (size_t i = 0; i < map_area(mines); i++) {
        const gw_point at = map_point(mines, i);
        CHECK_EQUAL("?.#*"[gw_minemap_get(&minemap, at.x, at.y)], picture[i]);
    }
    CHECK_EQUAL(gw_minemap_get(&minemap, mines->width, 0), GW_MINEMAP_UNKNOWN);
    overflows += gw_minemap_usage(&minemap).ring_overflows;
    grid_free(&grid);
    guarded_free(picture);
    guarded_free(workspace);
}

/* The map gives only the size, made odd. */
static void try_minemap(byte_map *map, trial with)
{
    byte_map mines = map_alloc(map->width | 1U, map->height | 1U);
    map_scatter(&mines, 100 - random_below(9));
    mines.cells[map_area(&mines) / 2] = 0;
    check_minemap(&mines, with);
    guarded_free(mines.cells);
}

/* A small map's open cells are the mines, in a corner of a field that holds the centre too. */
static void try_small_minemap(byte_map *map, trial with)
{
    byte_map mines = map_alloc(map->width | 1U, map->height | 1U);
    for (size_t i = 0; i < map_area(&mines); i++) {
        const gw_point at = map_point(&mines, i);
        mines.cells[i] = map_get(map, at.x, at.y);
    }
    if (mines.cells[map_area(&mines) / 2] == 0)
        check_minemap(&mines, with);
    guarded_free(mines.cells);
}

static void try_with_overflows(trial_test *test)
{
    overflows = 0;
    try_random_maps(test);
    CHECK(overflows > 0);
}

static void floods_match_the_reference(void)
{
    try_small_maps(try_flood);
    try_with_overflows(try_flood);
}

/* Every way to place walls on the two sides of a word's edge, for four rows, from every corner. */
static void every_crossing_between_strips_is_taken(void)
{
    byte_map map = map_alloc(GW_WORD_BITS + 1, 4);
    for (uint32_t walls = 0; walls < 1U << 12; walls++) {
        map_generate(&map, MAP_OPEN);
        for (uint32_t place = 0; place < 12; place++)
            map.cells[place / 3 * map.width + GW_WORD_BITS - place % 3] = !((walls >> place) & 1);
        gw_grid grid = grid_alloc(&map, 1);
        static GW_MEMORY(workspace, GW_FLOOD_BYTES(GW_WORD_BITS + 1, 4, GW_RING_MIN));
        for (uint32_t corner = 0; corner < 4; corner++) {
            const gw_point from = {(uint16_t)(corner % 2 * GW_WORD_BITS),
                                   (uint16_t)(corner / 2 * 3)};
            gw_flood flood;
            if (gw_flood_run(&flood, &grid, from, GW_FLOOD_4_MOVES, workspace, sizeof workspace) !=
                GW_BLOCKED)
                check_region(&flood, &map, from, GW_FLOOD_4_MOVES);
        }
        grid_free(&grid);
    }
    guarded_free(map.cells);
}

static void graze_matches_the_reference(void)
{
    try_with_overflows(try_graze);
}

static void minemap_matches_the_reference(void)
{
    try_small_maps(try_small_minemap);
    try_with_overflows(try_minemap);
}

int main(void)
{
    RUN(floods_match_the_reference);
    RUN(every_crossing_between_strips_is_taken);
    RUN(graze_matches_the_reference);
    RUN(minemap_matches_the_reference);
    return check_finish();
}
