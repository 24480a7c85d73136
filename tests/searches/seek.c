/* Goals as a grid. `extra` is the mask, which has the request's goals and some of the walls. */
#include "../support/reference_seek.h"
#include "../support/searches.h"

DEFINE_CALLS(seek, &r->grid, r->from, r->extra, WORKSPACE)
DEFINE_USAGE(seek)

static void prepare_seek(request *r)
{
    const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, 1);
    r->extra = request_alloc(r, sizeof(gw_grid));
    gw_grid_init(r->extra, r->map.width, r->map.height, 1, request_alloc(r, size), size);
    for (size_t i = 0; i < map_area(&r->map); i += 7) {
        const gw_point at = map_point(&r->map, i);
        gw_grid_set(r->extra, at.x, at.y, r->map.cells[i] == 0);
    }
    for (size_t i = 0; i < r->goal_count; i++)
        gw_grid_set(r->extra, r->goals[i].x, r->goals[i].y, 1);
    r->size = (size_t)GW_SEEK_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_seek(request *r, gw_status status)
{
    return reference_check_seek(r->state, status, &r->map, r->from, r->extra,
                                r->choice % 3 == 0 ? GW_UNLIMITED : r->choice % 5 + 1);
}

static bool leg_of_seek(request *r, uint32_t budget, gw_leg *leg)
{
    return gw_seek_next(r->state, budget, leg);
}

static void refuse_unfit_masks(request *r)
{
    gw_grid *const mask = r->extra;
    gw_grid unfit[] = {*mask, *mask, *mask};
    unfit[0].bits++;
    unfit[1].width--;
    unfit[2].height--;
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        *mask = unfit[i];
        check_refused(r, GW_BAD_ARGUMENT);
    }
}

static const search seeks[] = {
    {"seek", FROM_OPEN | NO_TERRAIN, 1, 1, CALLS(seek), .leg = leg_of_seek, .usage = usage_seek,
     .own_rules = refuse_unfit_masks, .unit_loops = TILE_LOOPS},
};
REGISTER_SEARCHES(seeks)
