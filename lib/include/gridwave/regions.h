/* Each connected region of a map in turn, in the reading order of their first cells. It takes 2
 * bits a cell, and time linear in the map's area however many regions there are.
 *
 *     status = gw_regions_start(&regions, &map, GW_FLOOD_4_MOVES, NULL, work, sizeof work);
 *     while (status == GW_RUNNING) {
 *         status = gw_regions_step(&regions, budget);
 *         if (regions.found)
 *             note_room(regions.first, regions.cells);
 *     }
 *
 * For one region as a grid, flood from its first cell.
 */
#ifndef GW_REGIONS_H
#define GW_REGIONS_H

#include "detail/flood.h"
#include "flood.h"

typedef struct {
    gw_regions_ state_;

    uint32_t count; /* The regions found so far, and after GW_OK all that there are. */

    /* A step that completes a region returns at once, with GW_RUNNING and `found` set. The rest
     * describe that region, until the next step. */
    bool found;
    gw_point first; /* The leftmost cell of its top row. */
    uint32_t cells; /* How many it has. */
    gw_box box;     /* The smallest that holds it. */
} gw_regions;

#define GW_REGIONS_BYTES(width, height, ring)                         \
    (GW_WORDS_BYTES_(2 * GW_PLANE_WORDS_(width, height) +             \
                     GW_SET_WORDS_(GW_PLANE_WORDS_(width, height))) + \
     GW_RING_BYTES_(ring))

GW_BEGIN_

/* `map` has 1 bit a cell and is left unchanged. `moves` is GW_FLOOD_4_MOVES or GW_FLOOD_8_MOVES.
 * `labels` is null, or has room for width x height numbers, row by row. Each wall gets 0, and each
 * open cell the number of its region, from 1.
 * Fails with GW_BAD_ARGUMENT (the map or the moves) or GW_BAD_MEMORY. */
gw_status gw_regions_start(gw_regions *regions, const gw_grid *map, uint8_t moves, uint32_t *labels,
                           void *workspace, size_t size);
gw_status gw_regions_step(gw_regions *regions, uint32_t budget);
gw_status gw_regions_run(gw_regions *regions, const gw_grid *map, uint8_t moves, uint32_t *labels,
                         void *workspace, size_t size);
gw_usage gw_regions_usage(const gw_regions *regions);

GW_END_

#endif
