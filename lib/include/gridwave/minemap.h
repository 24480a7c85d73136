/* Mine Map (POJ 2920): what a walker learns of a minefield. From the centre, the walker goes on to
 * all eight neighbours of each cell that has no mine beside it. */
#ifndef GW_MINEMAP_H
#define GW_MINEMAP_H

#include "detail/solvers.h"
#include "flood.h"

typedef enum {
    GW_MINEMAP_UNKNOWN, /* ? never visited */
    GW_MINEMAP_CLEAR,   /* . visited, with no mine beside it */
    GW_MINEMAP_WARNING, /* # visited, with a mine beside it */
    GW_MINEMAP_MINE     /* * */
} gw_minemap_cell;

typedef struct {
    gw_minemap_ state_;
} gw_minemap;

#define GW_MINEMAP_BYTES(width, height, ring) GW_FLOOD_BYTES(width, height, ring)

GW_BEGIN_

/* `mines` is a writable 1-bit grid with odd sides, and 1 is a mine. It is overwritten, and then
 * holds part of the result. Fails with GW_BAD_ARGUMENT (the grid), GW_BLOCKED (a mine on the
 * centre) or GW_BAD_MEMORY. */
gw_status gw_minemap_start(gw_minemap *minemap, gw_grid *mines, void *workspace, size_t size);
gw_status gw_minemap_step(gw_minemap *minemap, uint32_t budget);
gw_status gw_minemap_run(gw_minemap *minemap, gw_grid *mines, void *workspace, size_t size);
gw_usage gw_minemap_usage(const gw_minemap *minemap);

/* One cell of the result. Before GW_OK, and outside the grid, it is GW_MINEMAP_UNKNOWN. */
gw_minemap_cell gw_minemap_get(const gw_minemap *minemap, uint16_t x, uint16_t y);

GW_END_

#endif
