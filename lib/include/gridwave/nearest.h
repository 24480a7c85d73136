/* Of the cells that can be reached from a start, the one nearest to any of the goals, in a straight
 * line. Of equals, it is the topmost and then the leftmost. The answer holds for 4 moves and for 8,
 * since a diagonal that cuts no corner reaches nothing new. */
#ifndef GW_NEAREST_H
#define GW_NEAREST_H

#include "detail/flood.h"
#include "flood.h"

typedef struct {
    gw_nearest_ state_;
    gw_flood flood_; /* Finds the cells that can be reached. */

    gw_point point; /* The result, after GW_OK. */
} gw_nearest;

#define GW_NEAREST_BYTES(width, height, ring) GW_FLOOD_BYTES(width, height, ring)

GW_BEGIN_

/* The map has 1 bit a cell; gw_grid_copy makes one from terrain. A goal may be in a wall. `goals`
 * must last until the search has ended. The work is linear in the cells and the goals.
 * Fails as gw_flood_start does, and with GW_BAD_ARGUMENT for no goals. A step gives GW_OUTSIDE for
 * a goal off the map. */
gw_status gw_nearest_start(gw_nearest *nearest, const gw_grid *map, gw_point from,
                           const gw_point *goals, size_t goal_count, void *workspace, size_t size);
gw_status gw_nearest_step(gw_nearest *nearest, uint32_t budget);
gw_status gw_nearest_run(gw_nearest *nearest, const gw_grid *map, gw_point from,
                         const gw_point *goals, size_t goal_count, void *workspace, size_t size);
gw_usage gw_nearest_usage(const gw_nearest *nearest);

/* gw_nearest_start for GW_FLOOD_4_MOVES or GW_FLOOD_8_MOVES, which may squeeze between two walls.
 */
gw_status gw_nearest_start_moves(gw_nearest *nearest, const gw_grid *map, gw_point from,
                                 uint8_t moves, const gw_point *goals, size_t goal_count,
                                 void *workspace, size_t size);

/* After GW_OK, resumes the search to set in `ties` every cell that is as near as `point`, and
 * leaves its other cells alone. Gives GW_RUNNING: step to GW_OK again. With `ties` as its goals, a
 * seek (seek.h) then finds the one that is cheapest to reach. The search's goals are read again.
 * Otherwise it changes nothing, and gives the status of a search that has failed, or
 * GW_BAD_ARGUMENT: it has not ended, or `ties` is not a writable 1-bit grid with the map's sides.
 */
gw_status gw_nearest_ties(gw_nearest *nearest, gw_grid *ties);

GW_END_

#endif
