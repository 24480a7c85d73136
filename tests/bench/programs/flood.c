/* A flood with its counts, on a 1-bit map of 200x200 that is in RAM.
 * row: Flood */
#include <gridwave/flood.h>

enum { SIDE = 200 };

gw_grid map;
gw_point from;
GW_MEMORY(cells, GW_GRID_BYTES(SIDE, SIDE, 1));

static gw_flood flood;
static GW_MEMORY(workspace, GW_FLOOD_BYTES(SIDE, SIDE, GW_RING_DEFAULT));

int main(void)
{
    return (int)gw_flood_run(&flood, &map, from, 0, workspace, sizeof workspace) + cells[0].u8[0];
}
