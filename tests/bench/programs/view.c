/* A field of view of radius 8, on a map of 80x50.
 * row: Field of view */
#include <gridwave/view.h>

gw_grid map, seen;
gw_point from;
GW_MEMORY(cells, 2 * GW_GRID_BYTES(80, 50, 1));

static gw_view view;
static GW_MEMORY(workspace, GW_VIEW_BYTES(8));

int main(void)
{
    return (int)gw_view_run(&view, &map, from, 8 * 8, &seen, workspace, sizeof workspace) +
           cells[0].u8[0];
}
