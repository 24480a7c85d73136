/* A map whose costs rise near walls, so that a route keeps its distance where it can and still
 * takes a narrow gap where it must. For a robot of radius 2 that would like 3 cells more:
 *
 *     static const gw_margin margins[] = {{2 * 2, GW_WALL}, {3 * 3, 9}, {4 * 4, 6}, {5 * 5, 3}};
 *     gw_clearance_run(&clearance, &map, margins, 4, &costs, workspace, sizeof workspace);
 *
 * The time is in proportion to the map's cells for each margin, whatever the radii. With one margin
 * of GW_WALL, the result is that of gw_grow, which is faster for a radius of up to half a word's
 * width.
 */
#ifndef GW_CLEARANCE_H
#define GW_CLEARANCE_H

#include "detail/grid.h"
#include "grid.h"

/* The cells for which dx² + dy² to the nearest wall is at most `radius_squared`, and which are in
 * no earlier margin. The map's edge is no wall. */
typedef struct gw_margin {
    uint32_t radius_squared;
    uint8_t extra; /* What is added to their costs, or GW_WALL to make them walls. */
} gw_margin;

typedef struct {
    gw_clearance_ state_;
} gw_clearance;

#define GW_MARGINS_MAX 16

#define GW_CLEARANCE_BYTES(width) GW_ALIGNED_BYTES_(GW_U32_(width) * 6 + 2)

GW_BEGIN_

/* Fills `costs` with the map and its margins. A sum stops at the most that a cell of `costs` holds,
 * or with 4 bits at 14, which every search takes. No cost is lowered. `margins` must last until the
 * end. A unit of the budget is a word's width of cells.
 *
 * GW_BAD_ARGUMENT unless there are 1 to GW_MARGINS_MAX margins, whose radii never shrink, and
 * `costs` is writable, has the map's sides and at least its bits, and has other memory.
 * GW_BAD_MEMORY: see GW_CLEARANCE_BYTES. */
gw_status gw_clearance_start(gw_clearance *clearance, const gw_grid *map, const gw_margin *margins,
                             size_t margin_count, gw_grid *costs, void *workspace, size_t size);
gw_status gw_clearance_step(gw_clearance *clearance, uint32_t budget);
gw_status gw_clearance_run(gw_clearance *clearance, const gw_grid *map, const gw_margin *margins,
                           size_t margin_count, gw_grid *costs, void *workspace, size_t size);

GW_END_

#endif
