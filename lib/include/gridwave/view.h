/* A field of view, by symmetric shadowcasting as Albert Ford describes it. If one open cell sees
 * another, that sees it too. All of a plain room is in view from anywhere in it, with its walls and
 * corners. Unlike gw_sight, it sees between two walls that meet at a corner.
 */
#ifndef GW_VIEW_H
#define GW_VIEW_H

#include "detail/grid.h"
#include "grid.h"

typedef struct {
    gw_view_ state_;
} gw_view;

/* `range` is the radius in whole cells, or 1 less than the map's longer side if that is less. */
#define GW_VIEW_RANGE_MAX 16383
#define GW_VIEW_BYTES(range) ((GW_U32_(range) + 1) * sizeof(gw_view_row_))

GW_BEGIN_

/* Fills `seen` with 1 for each cell in view, open or wall, for which dx² + dy² is at most
 * `radius_squared`. A unit of the budget is a cell, or a word of `seen` to clear.
 *
 * Fails with GW_BAD_ARGUMENT unless `seen` is writable, has 1 bit a cell, the map's sides and other
 * memory, and the range is within its limit; or with GW_OUTSIDE, GW_BLOCKED or GW_BAD_MEMORY.
 * Otherwise it ends with GW_OK. */
gw_status gw_view_start(gw_view *view, const gw_grid *map, gw_point from, uint32_t radius_squared,
                        gw_grid *seen, void *workspace, size_t size);
gw_status gw_view_step(gw_view *view, uint32_t budget);
gw_status gw_view_run(gw_view *view, const gw_grid *map, gw_point from, uint32_t radius_squared,
                      gw_grid *seen, void *workspace, size_t size);

GW_END_

#endif
