/* The field of view, from the request's `from`. `extra` is the grid that it fills. */
#include "../support/reference_worlds.h"
#include "../support/searches.h"

static uint32_t view_radius_squared(const request *r)
{
    return r->choice == 0 ? 64 : r->choice % 400;
}

DEFINE_CALLS(view, &r->grid, r->from, view_radius_squared(r), r->extra, WORKSPACE)

static void prepare_view(request *r)
{
    const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, 1);
    r->extra = request_alloc(r, sizeof(gw_grid));
    gw_grid_init(r->extra, r->map.width, r->map.height, 1, request_alloc(r, size), size);
    gw_grid_fill(r->extra, 1);
    uint32_t range = 0;
    while ((range + 1) * (range + 1) <= view_radius_squared(r) &&
           (range + 1 < r->map.width || range + 1 < r->map.height))
        range++;
    r->size = (size_t)GW_VIEW_BYTES(range);
}

static uint32_t check_view(request *r, gw_status status)
{
    uint8_t *const seen = guarded_alloc(map_area(&r->map));
    reference_view(&r->map, r->from, view_radius_squared(r), seen);
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        CHECK_EQUAL(gw_grid_get(r->extra, at.x, at.y), seen[i]);
    }
    guarded_free(seen);
    return 0;
}

static void refuse_unfit_views(request *r)
{
    gw_grid *const seen = r->extra;
    gw_grid unfit[] = {*seen, *seen, *seen, *seen};
    unfit[0].writable_ = NULL;
    unfit[1].width--;
    unfit[2].bits++;
    unfit[3].words_ = r->grid.words_;
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        *seen = unfit[i];
        check_refused(r, GW_BAD_ARGUMENT);
    }
}

static const search views[] = {
    {"view", FROM_OPEN, 1, 4, CALLS(view), .own_rules = refuse_unfit_views}};
REGISTER_SEARCHES(views)
