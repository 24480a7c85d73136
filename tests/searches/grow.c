/* Growing walls. `extra` is the grown grid. */
#include "../support/printed_path.h"
#include "../support/searches.h"

#include <string.h>

/* The reference tries every cell in reach, so only a small map can afford a large radius. */
static uint32_t radius_squared(const request *r)
{
    return r->choice == 0 ? 9 : r->choice % (1 + UINT32_C(60000) / (uint32_t)map_area(&r->map));
}

DEFINE_CALLS(grow, &r->grid, radius_squared(r), r->extra)

static void prepare_grow(request *r)
{
    const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, r->bits);
    r->extra = request_alloc(r, sizeof(gw_grid));
    gw_grid_init(r->extra, r->map.width, r->map.height, r->bits, request_alloc(r, size), size);
    gw_grid_fill(r->extra, 1);
}

static uint32_t check_grow(request *r, gw_status status)
{
    byte_map want = map_alloc(r->map.width, r->map.height);
    memcpy(want.cells, r->map.cells, map_area(&want));
    map_thicken(&want, radius_squared(r));
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(&want); i++) {
        const gw_point at = map_point(&want, i);
        CHECK_EQUAL(gw_grid_get(r->extra, at.x, at.y), want.cells[i]);
    }
    guarded_free(want.cells);
    return 0;
}

static void refuse_unfit_grids(request *r)
{
    gw_grid *const grown = r->extra;
    gw_grid unfit[] = {*grown, *grown, *grown, r->grid, {0}};
    unfit[0].writable_ = NULL;
    unfit[1].width--;
    unfit[2].bits--;
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        *grown = unfit[i];
        check_refused(r, GW_BAD_ARGUMENT);
    }
}

static const search grows[] = {
    {"grow", TAKES_GRID, 1, 4, CALLS(grow), .own_rules = refuse_unfit_grids},
};
REGISTER_SEARCHES(grows)
