/* Goals as a grid: the way, with 4 moves, to the closest cell that is set in a mask. That may be a
 * frontier, the floor that is not yet swept, or the map grown by a radius, to leave its margin.
 *
 * It takes 2 bits a cell, and clears only what it comes near, so the work is in proportion to the
 * cells that are no farther than the answer. For terrain or 8 moves, see `target_mask` in costs.h.
 */
#ifndef GW_SEEK_H
#define GW_SEEK_H

#include "detail/route.h"
#include "grid.h"

typedef struct {
    gw_seek_ state_;

    /* Results, after GW_OK. */
    gw_point point;  /* The goal. Of equals, it is the topmost and then the leftmost. */
    uint32_t length; /* The moves to it: 0 if the start is a goal. */

    bool arrived; /* Set when gw_seek_next gives false at the goal. */
} gw_seek;

#define GW_SEEK_BYTES(width, height, ring)                             \
    (GW_WORDS_BYTES_(GW_SET_WORDS_(GW_TILE_RECORDS_(width, height))) + \
     GW_HOPS_BYTES_(width, height, 1) + GW_GREATER_(GW_RING_BYTES_(ring), GW_HOP_RING_MIN_BYTES_))

GW_BEGIN_

/* `map` and `goals` have 1 bit a cell and the same sides, and are left unchanged. Goals in walls
 * are ignored, and `goals` is not read once the search has ended. Fails with GW_BAD_ARGUMENT (the
 * grids), GW_OUTSIDE, GW_BLOCKED or GW_BAD_MEMORY. Ends with GW_OK or GW_UNREACHABLE. */
gw_status gw_seek_start(gw_seek *seek, const gw_grid *map, gw_point from, const gw_grid *goals,
                        void *workspace, size_t size);
gw_status gw_seek_step(gw_seek *seek, uint32_t budget);
gw_status gw_seek_run(gw_seek *seek, const gw_grid *map, gw_point from, const gw_grid *goals,
                      void *workspace, size_t size);
gw_usage gw_seek_usage(const gw_seek *seek);

/* After GW_OK, gives the path's next straight leg, from the start on. False when there is no more.
 * Each cell takes a unit of the budget, so a leg that is longer comes in pieces; a budget of 0
 * counts as 1. It reads the workspace and the map. If a wall has since been set on the path, the
 * walk ends before it, and `arrived` stays false. */
bool gw_seek_next(gw_seek *seek, uint32_t budget, gw_leg *leg);

GW_END_

#endif
