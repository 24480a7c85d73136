/* The parts of the flood, which Mine Map puts together in its own way. */
#ifndef GW_SEARCH_FLOOD_PARTS_H
#define GW_SEARCH_FLOOD_PARTS_H

#include <gridwave/flood.h>

/* A flood that begins by merging adds the map to the marks that are there. Those must lie on walls,
 * with no open cell beside them, and they are still there at the end. */
enum {
    GW_FLOOD_COPYING,
    GW_FLOOD_MERGING,
    GW_FLOOD_CLEARING,
    GW_FLOOD_SPREADING,
    GW_FLOOD_INVERTING
};

#define gw_flood_prepare GW_LINK_(gw_flood_prepare)
#define gw_flood_measure GW_LINK_(gw_flood_measure)

/* gw_flood_start, on a zeroed `flood` and a usable map, with no check of `from`. A start in a wall
 * floods nothing. */
gw_status gw_flood_prepare(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                           void *workspace, size_t size);

/* Goes on with the counts and the box. True when they are complete. */
bool gw_flood_measure(gw_flood *flood, gw_index budget);

#endif
