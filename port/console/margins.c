#include "margins.h"

#include <gridwave/clearance.h>
#include <gridwave/grow.h>
#include <gridwave/rules.h>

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

static bool fit_unit(gw_job *job, const gw_grid *map, gw_point size, gw_grid *grown)
{
    if (!gw_job_grid(job, grown, map->width, map->height, map->bits, 0))
        return false;
    gw_grow_rect grow;
    gw_status status = gw_grow_rect_start(&grow, map, size.x, size.y, grown);
    GW_JOB_STEP(job, status, gw_grow_rect_step, &grow);
    return gw_job_searched(job, status, (gw_usage){0});
}

/* Takes a grid of those sides, which shows `map` repeated without end, from its cell `first` on. */
static bool cut_from(gw_job *job, const gw_grid *map, gw_point first, uint32_t width,
                     uint32_t height, gw_grid *cut)
{
    const gw_grid whole = *map;
    if (!gw_job_grid(job, cut, width, height, whole.bits, 0))
        return false;
    for (uint16_t y = 0; y < cut->height && gw_job_continues(job); y++) {
        for (uint16_t x = 0; x < cut->width; x++)
            gw_grid_set(cut, x, y,
                        gw_grid_get(&whole, (uint16_t)(((uint32_t)first.x + x) % whole.width),
                                    (uint16_t)(((uint32_t)first.y + y) % whole.height)));
    }
    return gw_job_continues(job);
}

/* Where sides are wrapped, walls reach across the seam. So the map is first carried on past it: for
 * a radius by half of itself each way, and for a size by that. */
bool gw_make_room(gw_job *job, const gw_grid *map, uint32_t radius_squared, gw_point size,
                  uint8_t wrap, gw_grid *grown)
{
    const uint16_t width = map->width;
    const uint16_t height = map->height;
    gw_grid wider = *map;
    *grown = *map;
    if (radius_squared != 0) {
        const gw_point half = {wrap & GW_WRAP_X ? (uint16_t)((width - 1U) / 2) : 0,
                               wrap & GW_WRAP_Y ? (uint16_t)((height - 1U) / 2) : 0};
        if ((wrap != 0 &&
             !cut_from(job, map,
                       (gw_point){(uint16_t)(width - half.x), (uint16_t)(height - half.y)},
                       width + 2U * half.x, height + 2U * half.y, &wider)) ||
            !gw_grow_walls(job, &wider, radius_squared, grown) ||
            (wrap != 0 && !cut_from(job, grown, half, width, height, grown)))
            return false;
    }
    if (size.x == 0)
        return true;
    const gw_point more = {wrap & GW_WRAP_X ? (uint16_t)(size.x - 1U) : 0,
                           wrap & GW_WRAP_Y ? (uint16_t)(size.y - 1U) : 0};
    wider = *grown;
    return (wrap == 0 || cut_from(job, grown, (gw_point){0, 0}, (uint32_t)width + more.x,
                                  (uint32_t)height + more.y, &wider)) &&
           fit_unit(job, &wider, size, grown) &&
           (wrap == 0 || cut_from(job, grown, (gw_point){0, 0}, width, height, grown));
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
