/* A map as it comes from a file of any format. */
#ifndef GW_FORMATS_MAP_H
#define GW_FORMATS_MAP_H

#include "../io/words.h"
#include "units.h"

#include <gridwave/grid.h>

#define GW_MAP_SIDE_MAX 16384U

typedef struct gw_map {
    gw_grid grid;
    gw_units world; /* In metres if the file places the map in the world. */
    bool grey;      /* Some of its walls may be cells that are only unknown. */

    /* A Moving AI map may have water, which no route enters or leaves. Then this holds the open
     * cells of the element that `grid` does not. Otherwise it has no cells. */
    gw_grid other;

    uint8_t hex;    /* As in world.h, if the file says that its cells are hexagons. */
    gw_grid arrows; /* As in world.h. It has no cells unless they were asked for. */

    /* A text map's marks. The goals are listed from the last cell to the first. */
    bool has_start;
    gw_point start;
    gw_point *goals;
    size_t goal_count;
} gw_map;

/* Makes `grid` the element that a cell belongs to. At first it is the land. */
static inline void gw_map_enter(gw_map *map, gw_point cell)
{
    if (gw_grid_get(&map->other, cell.x, cell.y) != GW_WALL) {
        const gw_grid left = map->grid;
        map->grid = map->other;
        map->other = left;
    }
}

#endif
