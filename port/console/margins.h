/* Keeping away from walls: --radius and --size, which forbid, and --clearance, which discourages.
 */
#ifndef GW_CONSOLE_MARGINS_H
#define GW_CONSOLE_MARGINS_H

#include "job.h"

/* Each takes a grid from the arena. The first has the map with its walls grown. The second also
 * adds a penalty to the cells within `clear_squared` of the map's own walls, which is more than
 * `radius_squared`. */
bool gw_grow_walls(gw_job *job, const gw_grid *map, uint32_t radius_squared, gw_grid *grown);
bool gw_add_penalties(gw_job *job, const gw_grid *map, uint32_t radius_squared,
                      uint32_t clear_squared, gw_grid *costs);

/* Takes a grid with the walls grown by a radius, a unit's size or both. Either may be zero. */
bool gw_make_room(gw_job *job, const gw_grid *map, uint32_t radius_squared, gw_point size,
                  uint8_t wrap, gw_grid *grown);

#endif
