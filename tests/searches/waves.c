/* The wave and Rescue. The request's goals are the sources. */
#include "../support/searches.h"

static void mark_sources(request *r)
{
    const uint8_t source = GW_WAVE_SOURCE(r->bits);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        if (r->map.cells[i] == source)
            r->map.cells[i]--;
    }
    for (size_t i = 0; i < r->goal_count; i++)
        r->map.cells[map_index(&r->map, r->goals[i])] = source;
}

/* A way through another source is never the cheapest, whatever that cell is taken to cost. */
static void check_cost(const request *r, gw_status status, const uint32_t *cost)
{
    uint32_t *const distances = request_distances(r, &r->from, 1);
    uint32_t least = REFERENCE_FAR;
    for (size_t i = 0; i < r->goal_count; i++) {
        if (distances[map_index(&r->map, r->goals[i])] < least)
            least = distances[map_index(&r->map, r->goals[i])];
    }
    guarded_free(distances);
    if (CHECK_EQUAL(status, least == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK) && status == GW_OK)
        CHECK_EQUAL(*cost, least);
}

static void refuse_one_bit(request *r)
{
    r->grid.bits = 1;
    check_refused(r, GW_BAD_ARGUMENT);
}

DEFINE_CALLS(wave, &r->grid, r->from, WORKSPACE)
DEFINE_USAGE(wave)

static void prepare_wave(request *r)
{
    mark_sources(r);
    r->size = (size_t)GW_WAVE_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_wave(request *r, gw_status status)
{
    check_cost(r, status, &((const gw_wave *)r->state)->cost);
    return 0;
}

DEFINE_CALLS(rescue, &r->grid, r->from, WORKSPACE)
DEFINE_USAGE(rescue)

static void prepare_rescue(request *r)
{
    mark_sources(r);
    r->size = (size_t)GW_RESCUE_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_rescue(request *r, gw_status status)
{
    check_cost(r, status, &((const gw_rescue *)r->state)->time);
    return 0;
}

static const search waves[] = {
    {"wave", FROM_OPEN | WRITES_GRID, 2, 4, CALLS(wave), .usage = usage_wave,
     .own_rules = refuse_one_bit},
    {"rescue", FROM_OPEN | WRITES_GRID, GW_RESCUE_BITS, GW_RESCUE_BITS, CALLS(rescue),
     .usage = usage_rescue, .own_rules = refuse_one_bit},
};
REGISTER_SEARCHES(waves)
