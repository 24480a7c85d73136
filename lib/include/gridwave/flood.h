/* Flood fill: all the open cells connected to a start, in one bit a cell. */
#ifndef GW_FLOOD_H
#define GW_FLOOD_H

#include "detail/flood.h"
#include "grid.h"

/* Options, joined with |. GW_FLOOD_8_MOVES is for diagonals that may squeeze between two walls. If
 * they need one or both of the cells beside them open, they reach just what 4 moves do. */
enum {
    GW_FLOOD_4_MOVES = 0,
    GW_FLOOD_8_MOVES = 1,    /* Cells that touch at a corner are connected. */
    GW_FLOOD_REGION_ONLY = 2 /* Skips the pass that finds cells, border and the box. */
};

typedef struct {
    /* Results, after GW_OK. */
    gw_grid region;            /* Read-only, in the workspace: 1 where the flood went. */
    uint32_t cells;            /* How many cells that is. */
    uint32_t border;           /* How many walls touch them, by the same moves. */
    gw_point box_min, box_max; /* The corners of the smallest box that holds the region. */

    gw_flood_ state_;
} gw_flood;

#define GW_FLOOD_BYTES(width, height, ring)                           \
    (GW_WORDS_BYTES_(GW_PLANE_WORDS_(width, height) +                 \
                     GW_SET_WORDS_(GW_PLANE_WORDS_(width, height))) + \
     GW_RING_BYTES_(ring))

GW_BEGIN_

/* `map` has 1 bit a cell and is left unchanged.
 * Fails with GW_BAD_ARGUMENT (the map or the options), GW_OUTSIDE, GW_BLOCKED or GW_BAD_MEMORY. */
gw_status gw_flood_start(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                         void *workspace, size_t size);
gw_status gw_flood_step(gw_flood *flood, uint32_t budget);
gw_status gw_flood_run(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                       void *workspace, size_t size);
gw_usage gw_flood_usage(const gw_flood *flood);

GW_END_

#endif
