/* The example's way of sweeping, on random floors. */
#include "../../support/grids.h"
#include "../../support/printed_path.h"

int example_main(void);
#define main example_main
#include "../../../lib/examples/sweeper.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static void it_sweeps_all_that_the_robot_can(void)
{
    static uint8_t reachable[WIDTH * HEIGHT];
    for (uint32_t round = 0; round < 24; round++) {
        const uint16_t radius = round % 4;
        byte_map map = map_random(WIDTH, HEIGHT, 1, round % 3 * (radius == 0 ? 15 : 1));
        for (int32_t i = 0; i < 9 * 9; i++)
            map.cells[(16 + i / 9) * WIDTH + 16 + i % 9] = GW_OPEN;
        gw_grid_init(&floor_plan, WIDTH, HEIGHT, 1, grid_memory[0], sizeof grid_memory[0]);
        map_to_grid(&map, &floor_plan);
        sweep((gw_point){20, 20}, radius);

        /* What a disc can cover is the places of its centre, thickened. */
        map_thicken(&map, (uint32_t)radius * radius);
        reference_flood(&map, (gw_point){20, 20}, false, reachable);
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = reachable[i] == 0;
        map_thicken(&map, (uint32_t)radius * radius);
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = map.cells[i] == 0;
        CHECK(grid_equals(&swept, &map));
        guarded_free(map.cells);
    }
}

int main(void)
{
    RUN(it_sweeps_all_that_the_robot_can);
    return check_finish();
}
