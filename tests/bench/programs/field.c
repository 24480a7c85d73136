/* A field and a move by it, on a 1-bit map of 200x200 that is in RAM.
 * row: Field */
#include <gridwave/field.h>

enum { SIDE = 200 };

gw_grid map;
gw_point ends[2];
GW_MEMORY(cells, GW_GRID_BYTES(SIDE, SIDE, 1));

static gw_field field;
static GW_MEMORY(workspace, GW_FIELD_BYTES(SIDE, SIDE, 1, GW_RING_DEFAULT));

int main(void)
{
    gw_field_run(&field, &map, &ends[1], 1, NULL, workspace, sizeof workspace);
    return (int)gw_field_next(&field, ends[0], &ends[0]) + cells[0].u8[0];
}
