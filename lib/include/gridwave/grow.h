/* Grows a map's walls by a robot's radius or a unit's size, so that it can be routed as a point. */
#ifndef GW_GROW_H
#define GW_GROW_H

#include "detail/grid.h"
#include "grid.h"

typedef struct {
    gw_grow_ state_;
} gw_grow;

typedef struct {
    gw_grow_rect_ state_;
} gw_grow_rect;

GW_BEGIN_

/* Fills `grown` with the map, but with a wall in each cell for which dx² + dy² to some wall is at
 * most `radius_squared`. The map's edge is no wall. It needs no workspace, and the work is at most
 * in proportion to the map's words times the radius. For a radius of over half a word's width,
 * clearance.h does the same in less time.
 *
 * GW_BAD_ARGUMENT unless `grown` is writable, has the map's sides and bits, and has other memory.
 */
gw_status gw_grow_start(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown);
gw_status gw_grow_step(gw_grow *grow, uint32_t budget);
gw_status gw_grow_run(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown);

/* Brings `grown` up to date after cells of the map have changed, all within `changed`. Walls may
 * have come or gone. It works only around that box, and is stepped with gw_grow_step. */
gw_status gw_regrow_start(gw_grow *grow, const gw_grid *map, uint32_t radius_squared,
                          gw_grid *grown, gw_box changed);
gw_status gw_regrow_run(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown,
                        gw_box changed);

/* For a unit of `width` by `height` cells, whose place is its top left cell. Fills `grown` with the
 * map, but with a wall wherever the unit would cover a wall or stick out of the map. The work is
 * the map's words times the logarithm of the unit's area. It fails as gw_grow_start does, or for a
 * side of 0. */
gw_status gw_grow_rect_start(gw_grow_rect *grow, const gw_grid *map, uint16_t width,
                             uint16_t height, gw_grid *grown);
gw_status gw_grow_rect_step(gw_grow_rect *grow, uint32_t budget);
gw_status gw_grow_rect_run(gw_grow_rect *grow, const gw_grid *map, uint16_t width, uint16_t height,
                           gw_grid *grown);

GW_END_

#endif
