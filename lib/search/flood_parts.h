/* The parts of the flood that Mine Map puts together in its own way. */
#ifndef GW_SEARCH_FLOOD_PARTS_H
#define GW_SEARCH_FLOOD_PARTS_H

#include <gridwave/flood.h>

#define gw_flood_prepare GW_LINK_(gw_flood_prepare)

/* gw_flood_start, on a zeroed `flood` and a usable map, with no check of `from`. A start in a wall
 * floods nothing. The caller may then point `marks_` at a plane of its own: the flood does not
 * clear that one, and keeps and ignores the marks that stand on walls. */
gw_status gw_flood_prepare(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                           void *workspace, size_t size);

#endif
