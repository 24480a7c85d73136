/* Routes and fields in a program that leaves terrain out, linked with the usual library. */
#define GW_NO_TERRAIN
#include "../../support/trials.h"

#include <gridwave/route.h>

static GW_MEMORY(workspace, GW_ROUTE_BYTES(3, 2, 2, GW_RING_DEFAULT));
static const gw_point from = {0, 0};
static const gw_point goal = {2, 0};

static void only_1_bit_maps_are_searched(void)
{
    byte_map map = map_parse(".#./...");
    for (uint8_t bits = 1; bits <= 2; bits++) {
        gw_grid grid = grid_alloc(&map, bits);
        const gw_status started = bits == 1 ? GW_RUNNING : GW_BAD_ARGUMENT;
        const gw_status ended = bits == 1 ? GW_OK : GW_BAD_ARGUMENT;
        gw_route route;
        gw_leg leg;
        CHECK_EQUAL(gw_route_start(&route, &grid, from, &goal, 1, workspace, sizeof workspace),
                    started);
        CHECK_EQUAL(gw_route_run(&route, &grid, from, &goal, 1, workspace, sizeof workspace),
                    ended);
        CHECK_EQUAL(route.length, bits == 1 ? 4 : 0);
        CHECK_EQUAL(gw_route_next(&route, 1, &leg), bits == 1);

        gw_field field;
        uint32_t distances[6] = {0};
        CHECK_EQUAL(gw_field_start(&field, &grid, &goal, 1, NULL, workspace, sizeof workspace),
                    started);
        CHECK_EQUAL(gw_field_run(&field, &grid, &goal, 1, distances, workspace, sizeof workspace),
                    ended);
        CHECK_EQUAL(distances[0], bits == 1 ? 4 : 0);
        grid_free(&grid);
    }
    guarded_free(map.cells);
}

int main(void)
{
    RUN(only_1_bit_maps_are_searched);
    return check_finish();
}
