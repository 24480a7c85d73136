/* A user's program, in the C that is also C++. */
#ifdef TWO_FILES
#include "gridwave.h"
#else
#include <gridwave/gridwave.h>
#endif

#include <stdio.h>

int main(void)
{
    static GW_MEMORY(cells, GW_GRID_BYTES(5, 4, 1));
    static GW_MEMORY(workspace, GW_ROUTE_BYTES(5, 4, 1, GW_RING_MIN));
    const gw_point from = {0, 0};
    const gw_point goal = {4, 0};
    gw_grid grid;
    gw_route route;

    gw_grid_init(&grid, 5, 4, 1, cells, sizeof cells);
    gw_grid_fill(&grid, GW_OPEN);
    for (uint16_t y = 0; y < 3; y++)
        gw_grid_set(&grid, 2, y, GW_WALL);
    if (gw_route_run(&route, &grid, from, &goal, 1, workspace, sizeof workspace) != GW_OK)
        return 1;
    printf("gridwave %s with %d-bit words: length %lu\n", GW_VERSION, GW_WORD_BITS,
           (unsigned long)route.length);
    return 0;
}
