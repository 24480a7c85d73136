/* The general search with 16 bits a cell, on a map of 80x50 with 4 bits a cell that is in RAM.
 * row: General search
 * row: General search, with next and legs; -DWITH_PATHS
 * row: General search, with next, legs and repair; -DWITH_PATHS -DWITH_REPAIR */
#include <gridwave/costs.h>

enum { WIDTH = 80, HEIGHT = 50 };

gw_grid map;
gw_costs_query query;
gw_leg leg;
GW_MEMORY(cells, GW_GRID_BYTES(WIDTH, HEIGHT, 4));
uint16_t costs[WIDTH * HEIGHT];

static gw_costs search;
static GW_MEMORY(workspace, GW_COSTS_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));

int main(void)
{
    gw_costs_start16(&search, &map, &query, GW_UNLIMITED, costs, workspace, sizeof workspace);
#ifdef WITH_REPAIR
    gw_costs_repair(&search, &leg.to, 1);
#endif
#ifdef WITH_PATHS
    gw_costs_next(&search, leg.to, &leg.to);
    gw_costs_leg(&search, GW_UNLIMITED, &leg);
#endif
    return (int)gw_costs_step(&search, GW_UNLIMITED) + cells[0].u8[0];
}
