/* Each region in turn. `extra` is the labels, or null. */
#include "../support/reference_labels.h"
#include "../support/searches.h"

#include <gridwave/regions.h>

static uint8_t regions_moves(const request *r)
{
    return (uint8_t)(r->choice % 2);
}

DEFINE_USAGE(regions)

static gw_status begin_regions(request *r, bool whole)
{
    return (whole ? gw_regions_run : gw_regions_start)(r->state, &r->grid, regions_moves(r),
                                                       r->extra, WORKSPACE);
}

/* Any step takes `found` down, even with no budget, so that no region is reported twice. */
static gw_status step_regions(request *r, uint32_t budget)
{
    const gw_status status = gw_regions_step(r->state, budget);
    CHECK_EQUAL(gw_regions_step(r->state, 0), status);
    CHECK(!((const gw_regions *)r->state)->found);
    return status;
}

static void prepare_regions(request *r)
{
    r->size = (size_t)GW_REGIONS_BYTES(r->map.width, r->map.height, r->ring);
    r->extra = r->choice % 4 >= 2 ? request_alloc(r, map_area(&r->map) * sizeof(uint32_t)) : NULL;
}

static uint32_t check_regions(request *r, gw_status status)
{
    const gw_regions *const regions = r->state;
    const uint32_t *const labels = r->extra;
    uint32_t *const want = guarded_alloc(map_area(&r->map) * sizeof(uint32_t));
    CHECK_EQUAL(status, GW_OK);
    CHECK_EQUAL(regions->count, reference_labels(&r->map, regions_moves(r), want));
    for (size_t i = 0; labels != NULL && i < map_area(&r->map); i++)
        CHECK_EQUAL(labels[i], want[i]);
    guarded_free(want);
    return 0;
}

static void refuse_other_moves(request *r)
{
    CHECK_EQUAL(gw_regions_start(r->state, &r->grid, GW_FLOOD_REGION_ONLY, NULL, WORKSPACE),
                GW_BAD_ARGUMENT);
}

static const search labellings[] = {
    {"regions", ON_GRID | NO_TERRAIN, 1, 1, CALLS(regions), .usage = usage_regions,
     .own_rules = refuse_other_moves},
};
REGISTER_SEARCHES(labellings)
