#include "margins.h"

#include <gridwave/clearance.h>
#include <gridwave/grow.h>

/* Past this radius a pass over the cells is quicker than passes over the words. */
enum { GROW_RADIUS_MOST = 64 };

static bool add_margins(gw_job *job, const gw_grid *map, const gw_margin *margins, size_t count,
                        gw_grid *costs)
{
    const size_t used = job->arena_used;
    const uint32_t size = GW_CLEARANCE_BYTES(map->width);
    gw_clearance clearance;
    gw_status status = gw_clearance_start(&clearance, map, margins, count, costs,
                                          gw_job_take(job, size), (size_t)size);
    GW_JOB_STEP(job, status, gw_clearance_step, &clearance);
    job->arena_used = used;
    return gw_job_searched(job, status, (gw_usage){0});
}

bool gw_grow_walls(gw_job *job, const gw_grid *map, uint32_t radius_squared, gw_grid *grown)
{
    if (!gw_job_grid(job, grown, map->width, map->height, map->bits, 0))
        return false;
    if (radius_squared > (uint32_t)GROW_RADIUS_MOST * GROW_RADIUS_MOST)
        return add_margins(job, map, &(const gw_margin){radius_squared, GW_WALL}, 1, grown);
    gw_grow grow;
    gw_status status = gw_grow_start(&grow, map, radius_squared, grown);
    GW_JOB_STEP(job, status, gw_grow_step, &grow);
    return gw_job_searched(job, status, (gw_usage){0});
}

/* The penalties are high, so that a gap is a last resort, and fall with the distance, so that the
 * route keeps to the middle of a passage that is too narrow. */
bool gw_add_penalties(gw_job *job, const gw_grid *map, uint32_t radius_squared,
                      uint32_t clear_squared, gw_grid *costs)
{
    enum { RINGS = 4, INNER_PENALTY = 13, PENALTY_FALL = 2 };
    gw_margin margins[1 + RINGS] = {{radius_squared, GW_WALL}};
    for (uint32_t ring = 1; ring <= RINGS; ring++) {
        const uint64_t beyond = (uint64_t)(clear_squared - radius_squared) * ring * ring;
        margins[ring] = (gw_margin){radius_squared + (uint32_t)(beyond / RINGS / RINGS),
                                    (uint8_t)(INNER_PENALTY - PENALTY_FALL * (ring - 1))};
    }
    return gw_job_grid(job, costs, map->width, map->height, 4, 0) &&
           add_margins(job, map, margins, 1 + RINGS, costs);
}
