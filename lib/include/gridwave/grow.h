/* Grows a map's walls by a robot's radius, so that the robot can be routed as a point. */
#ifndef GW_GROW_H
#define GW_GROW_H

#include "detail/grow.h"
#include "grid.h"

typedef struct {
    gw_grid map_;
    gw_word *grown_;
    uint32_t radius_squared_;
    gw_point at_;
    uint16_t radius_, across_, rows_;
    gw_word carry_, open_;
    uint8_t pass_;
    gw_status status_;
} gw_grow;

GW_BEGIN_

/* Fills `grown` with the map, but with a wall in each cell for which dx² + dy² to some wall is at
 * most `radius_squared`. The map's edge is no wall. It needs no workspace, and the work is at most
 * in proportion to the map's words times the radius.
 *
 * GW_BAD_ARGUMENT unless `grown` is writable, has the map's sides and bits, and has other memory.
 */
gw_status gw_grow_start(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown);
gw_status gw_grow_step(gw_grow *grow, uint32_t budget);
gw_status gw_grow_run(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown);

GW_END_

#endif
