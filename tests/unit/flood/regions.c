/* Each region in turn. */
#include "../../support/reference_labels.h"
#include "../../support/trials.h"

#include <gridwave/regions.h>

#include <string.h>

static uint32_t overflows;

static gw_status step_to_region(gw_regions *regions, uint32_t budget)
{
    gw_status status;
    do
        status = gw_regions_step(regions, budget);
    while (status == GW_RUNNING && !regions->found);
    return status;
}

typedef struct {
    size_t first;
    uint32_t cells;
    gw_point box_min, box_max;
} room;

/* One for each label, with the walls' first. For guarded_free. */
static room *measure_rooms(const byte_map *map, const uint32_t *labels, uint32_t count)
{
    room *const rooms =
        memset(guarded_alloc((count + 1) * sizeof(room)), 0, (count + 1) * sizeof(room));
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        room *const its = &rooms[labels[i]];
        if (its->cells == 0)
            *its = (room){i, 0, at, at};
        its->cells++;
        its->box_min.x = at.x < its->box_min.x ? at.x : its->box_min.x;
        its->box_max = (gw_point){at.x > its->box_max.x ? at.x : its->box_max.x, at.y};
    }
    return rooms;
}

static void try_regions(byte_map *map, trial with)
{
    const size_t size = GW_REGIONS_BYTES(map->width, map->height, with.ring);
    const size_t label_bytes = map_area(map) * sizeof(uint32_t);
    void *const workspace = guarded_alloc(size);
    uint32_t *const labels = random_percent(70) ? guarded_alloc(label_bytes) : NULL;
    uint32_t *const want_labels = guarded_alloc(label_bytes);
    const uint8_t moves = random_percent(50) ? GW_FLOOD_4_MOVES : GW_FLOOD_8_MOVES;
    gw_grid grid = grid_alloc(map, 1);
    gw_regions regions;
    CHECK_EQUAL(gw_regions_start(&regions, &grid, moves, labels, workspace, size), GW_RUNNING);

    const uint32_t count = reference_labels(map, moves, want_labels);
    room *const rooms = measure_rooms(map, want_labels, count);
    for (uint32_t label = 1; label <= count; label++) {
        const room want = rooms[label];
        CHECK_EQUAL(step_to_region(&regions, with.budget), GW_RUNNING);
        CHECK_EQUAL(regions.count, label);
        CHECK_EQUAL(map_index(map, regions.first), want.first);
        CHECK_EQUAL(regions.cells, want.cells);
        CHECK_EQUAL(map_index(map, regions.box.min), map_index(map, want.box_min));
        CHECK_EQUAL(map_index(map, regions.box.max), map_index(map, want.box_max));
    }
    CHECK_EQUAL(step_to_region(&regions, with.budget), GW_OK);
    CHECK(!regions.found && regions.count == count);
    overflows += gw_regions_usage(&regions).ring_overflows;
    if (labels != NULL) {
        CHECK(memcmp(labels, want_labels, label_bytes) == 0);
        guarded_free(labels);
    }
    grid_free(&grid);
    guarded_free(rooms);
    guarded_free(want_labels);
    guarded_free(workspace);
}

static void try_scattered_regions(byte_map *map, trial with)
{
    if (random_percent(60))
        map_scatter(map, 35 + random_below(40));
    try_regions(map, with);
}

static void regions_match_the_reference(void)
{
    try_random_maps(try_scattered_regions);
    CHECK(overflows > 0);
}

/* Nested square rings, whose boxes add up to the cube of the side. */
static uint32_t steps_for_rings(uint16_t side)
{
    byte_map map = map_alloc(side, side);
    for (size_t i = 0; i < map_area(&map); i++) {
        const gw_point at = map_point(&map, i);
        const int32_t across = at.x < side / 2 ? at.x : side - 1 - at.x;
        const int32_t along = at.y < side / 2 ? at.y : side - 1 - at.y;
        map.cells[i] = (across < along ? across : along) % 2 == 0;
    }
    gw_grid grid = grid_alloc(&map, 1);
    const size_t size = GW_REGIONS_BYTES(side, side, GW_RING_MIN);
    void *const workspace = guarded_alloc(size);
    gw_regions regions;
    uint32_t steps = 0;
    gw_regions_start(&regions, &grid, GW_FLOOD_4_MOVES, NULL, workspace, size);
    while (gw_regions_step(&regions, 1) == GW_RUNNING)
        steps++;
    CHECK_EQUAL(regions.count, side / 4);
    guarded_free(workspace);
    grid_free(&grid);
    guarded_free(map.cells);
    return steps;
}

static void the_work_is_linear_in_the_area(void)
{
    const uint32_t small = steps_for_rings(128);
    const uint32_t large = steps_for_rings(256);
    CHECK(large > 3 * small && large < 5 * small);
}

static void a_map_of_walls_has_none(void)
{
    static GW_MEMORY(workspace, GW_REGIONS_BYTES(2, 1, GW_RING_MIN));
    byte_map map = map_parse("##");
    gw_grid grid = grid_alloc(&map, 1);
    gw_regions regions;
    CHECK_EQUAL(gw_regions_run(&regions, &grid, 0, NULL, workspace, sizeof workspace), GW_OK);
    CHECK_EQUAL(regions.count, 0);
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(regions_match_the_reference);
    RUN(the_work_is_linear_in_the_area);
    RUN(a_map_of_walls_has_none);
    return check_finish();
}
