/* A route and its path, on a 1-bit map of 200x200 that is in RAM.
 * row: Route
 * row: Route, with `GW_NO_TERRAIN`; -DGW_NO_TERRAIN
 * row: Route, built at -O2; -O2 */
#include <gridwave/route.h>

enum { SIDE = 200 };

gw_grid map;
gw_point ends[2];
GW_MEMORY(cells, GW_GRID_BYTES(SIDE, SIDE, 1));

static gw_route route;
static GW_MEMORY(workspace, GW_ROUTE_BYTES(SIDE, SIDE, 1, GW_RING_DEFAULT));

int main(void)
{
    gw_leg leg;
    gw_route_run(&route, &map, ends[0], &ends[1], 1, workspace, sizeof workspace);
    return gw_route_next(&route, GW_UNLIMITED, &leg) + cells[0].u8[0];
}
