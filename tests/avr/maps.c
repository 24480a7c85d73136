/* Imports from program memory, which only an AVR keeps apart, and sums that outgrow a 16-bit int.
 */
#include "../support/check.h"

#include <gridwave/gridwave.h>

static void bytes_come_from_program_memory(void)
{
    static const uint8_t bytes[2][10] GW_PROGMEM = {{5, 6, 7, 8, 5, 6, 7, 4, 7, 6},
                                                    {7, 7, 0, 5, 6, 255, 5, 5, 6, 7}};
    static const uint8_t want[2][10] = {{1, 2, 3, 0, 1, 2, 3, 0, 3, 2},
                                        {3, 3, 0, 1, 2, 0, 1, 1, 2, 3}};
    static const uint8_t table[] = {1, 2, 3};
    GW_MEMORY(cells, GW_GRID_BYTES(10, 2, 2));
    gw_grid grid;
    gw_grid_init(&grid, 10, 2, 2, cells, sizeof cells);
    CHECK_EQUAL(gw_grid_import_progmem(&grid, bytes, 20, 10, &(gw_legend){table, 5, 7}, NULL),
                GW_OK);
    for (uint8_t i = 0; i < 20; i++)
        CHECK_EQUAL(gw_grid_get(&grid, i % 10, i / 10), want[i / 10][i % 10]);
    CHECK_EQUAL(gw_grid_import(&grid, want, 20, 10, &(gw_legend){NULL, 3, 255}, NULL), GW_OK);
    CHECK_EQUAL(gw_grid_count(&grid, NULL), 6);
}

/* The squares of its distances need 32 bits. */
static void a_long_room(void)
{
    static GW_MEMORY(cells, GW_GRID_BYTES(400, 50, 2));
    gw_grid grid;
    gw_grid_init(&grid, 400, 50, 2, cells, sizeof cells);
    gw_grid_paint(&grid, NULL, 3, NULL);
    gw_point points[] = {{0, 0}, {399, 0}, {399, 49}};
    gw_smooth smooth;
    CHECK(gw_smooth_run(&smooth, &grid, points, 3) == GW_OK && smooth.count == 2);

    static GW_MEMORY(workspace, GW_CLEARANCE_BYTES(400));
    static GW_MEMORY(grown_cells, GW_GRID_BYTES(400, 2, 1));
    const gw_margin margin = {UINT32_C(300) * 300, GW_WALL};
    gw_grid grown;
    gw_grid_init(&grown, 400, 2, 1, grown_cells, sizeof grown_cells);
    gw_grid_init(&grid, 400, 2, 1, cells, sizeof cells);
    gw_grid_paint(&grid, NULL, GW_OPEN, NULL);
    gw_grid_set(&grid, 0, 0, GW_WALL);
    gw_clearance clearance;
    gw_clearance_run(&clearance, &grid, &margin, 1, &grown, workspace, sizeof workspace);
    CHECK_EQUAL(gw_grid_count(&grown, NULL), 99 + 100);
}

int main(void)
{
    RUN(bytes_come_from_program_memory);
    RUN(a_long_room);
    return check_finish();
}
