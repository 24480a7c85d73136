/* The wave, and Rescue on it. */
#include "../../support/trials.h"

#include <gridwave/rescue.h>

static uint32_t overflows;

/* Gives the open cells costs and sources, and returns the grid and the right answer. */
static gw_grid make_problem(byte_map *map, uint8_t bits, gw_point target, uint32_t *want)
{
    const uint32_t costly_percent = random_below(3) * 30;
    for (size_t i = 0; i < map_area(map); i++) {
        if (map->cells[i] != 0 && random_percent(costly_percent))
            map->cells[i] = (uint8_t)(1 + random_below(GW_WAVE_SOURCE(bits) - 1U));
    }
    gw_grid grid = grid_alloc(map, bits);
    uint32_t *const distances = guarded_alloc(map_area(map) * sizeof(uint32_t));
    reference_distances(map, &target, 1, distances);
    *want = REFERENCE_FAR;
    for (uint32_t sources = random_percent(95) + random_below(2) * random_below(5); sources != 0;
         sources--) {
        const gw_point source = map_random_open(map);
        gw_grid_set(&grid, source.x, source.y, GW_WAVE_SOURCE(bits));
        if (distances[map_index(map, source)] < *want)
            *want = distances[map_index(map, source)];
    }
    guarded_free(distances);
    return grid;
}

static void check_cost(gw_status status, uint32_t cost, uint32_t want)
{
    if (CHECK_EQUAL(status, want == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK) && status == GW_OK)
        CHECK_EQUAL(cost, want);
}

static void try_wave(byte_map *map, trial with)
{
    const size_t size = GW_WAVE_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    const gw_point target = map_random_open(map);
    uint32_t want;
    gw_grid grid = make_problem(map, (uint8_t)(3 + random_below(2)), target, &want);
    gw_wave wave;
    gw_status status = with.budget == GW_UNLIMITED
                           ? gw_wave_run(&wave, &grid, target, workspace, size)
                           : gw_wave_start(&wave, &grid, target, workspace, size);
    FINISH(status, gw_wave_step, &wave, with.budget);
    check_cost(status, wave.cost, want);
    overflows += gw_wave_usage(&wave).ring_overflows;
    grid_free(&grid);
    guarded_free(workspace);
}

static void try_rescue(byte_map *map, trial with)
{
    const size_t size = GW_RESCUE_BYTES(map->width, map->height, with.ring);
    void *const workspace = guarded_alloc(size);
    const gw_point prisoner = map_random_open(map);
    uint32_t want;
    gw_grid prison = make_problem(map, GW_RESCUE_BITS, prisoner, &want);
    gw_rescue rescue;
    gw_status status = with.budget == GW_UNLIMITED
                           ? gw_rescue_run(&rescue, &prison, prisoner, workspace, size)
                           : gw_rescue_start(&rescue, &prison, prisoner, workspace, size);
    FINISH(status, gw_rescue_step, &rescue, with.budget);
    check_cost(status, rescue.time, want);
    overflows += gw_rescue_usage(&rescue).ring_overflows;
    grid_free(&prison);
    guarded_free(workspace);
}

static void waves_match_the_reference(void)
{
    overflows = 0;
    try_random_maps(try_wave);
    CHECK(overflows > 0);
}

static void rescue_matches_the_reference(void)
{
    overflows = 0;
    try_small_maps(try_rescue);
    try_random_maps(try_rescue);
    CHECK(overflows > 0);
}

/* No map that a test can afford is long enough, so the count starts near its end. */
static void a_cost_past_32_bits_is_a_status(void)
{
    static GW_MEMORY(workspace, GW_WAVE_BYTES(4, 1, GW_RING_MIN));
    const byte_map map = map_parse("3121");
    for (uint32_t spare = 3; spare <= 4; spare++) {
        gw_grid grid = grid_alloc(&map, 2);
        gw_wave wave;
        gw_status status =
            gw_wave_start(&wave, &grid, (gw_point){3, 0}, workspace, sizeof workspace);
        wave.cost = UINT32_MAX - spare;
        FINISH(status, gw_wave_step, &wave, 1);
        CHECK_EQUAL(status, spare == 4 ? GW_OK : GW_OVERFLOW);
        grid_free(&grid);
    }
    guarded_free(map.cells);
}

int main(void)
{
    RUN(waves_match_the_reference);
    RUN(rescue_matches_the_reference);
    RUN(a_cost_past_32_bits_is_a_status);
    return check_finish();
}
