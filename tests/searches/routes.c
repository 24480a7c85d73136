/* Fields and routes with 4 moves, on 1-bit maps and on terrain. */
#include "../support/searches.h"

#include <stdlib.h>

static bool check_downhill(const request *r, const uint32_t *want, gw_point from, gw_point to)
{
    const uint8_t cost = map_get(&r->map, to.x, to.y);
    return CHECK(labs((int32_t)to.x - from.x) + labs((int32_t)to.y - from.y) == 1 && cost != 0) &&
           CHECK_EQUAL(want[map_index(&r->map, to)] + cost, want[map_index(&r->map, from)]);
}

/* `extra` is the array of distances, if there is one. */
DEFINE_CALLS(field, &r->grid, GOALS, r->extra, WORKSPACE)
DEFINE_USAGE(field)

static void prepare_field(request *r)
{
    r->size = (size_t)GW_FIELD_BYTES(r->map.width, r->map.height, r->bits, r->ring);
}

static void prepare_distances(request *r)
{
    prepare_field(r);
    r->extra = request_alloc(r, map_area(&r->map) * sizeof(uint32_t));
}

static uint32_t check_field(request *r, gw_status status)
{
    const uint32_t *const distances = r->extra;
    uint32_t *const want = request_distances(r, GOALS);
    uint32_t digest = 0;
    gw_point next;
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        CHECK(distances == NULL || distances[i] == want[i]);
        status = gw_field_next(r->state, at, &next);
        if (want[i] == REFERENCE_FAR)
            CHECK_EQUAL(status, r->map.cells[i] == 0 ? GW_BLOCKED : GW_UNREACHABLE);
        else if (CHECK_EQUAL(status, GW_OK) &&
                 (want[i] == 0 ? CHECK(same_point(next, at)) : check_downhill(r, want, at, next)))
            digest = mix(digest, (uint32_t)map_index(&r->map, next));
    }
    guarded_free(want);
    CHECK_EQUAL(gw_field_next(r->state, (gw_point){UINT16_MAX, UINT16_MAX}, &next), GW_OUTSIDE);
    CHECK_EQUAL(gw_field_next(r->state, (gw_point){r->map.width, 0}, &next), GW_OUTSIDE);
    CHECK(r->bits != 1 || gw_field_usage(r->state).ring_peak <= r->ring);
    return digest;
}

/* Only the first move, since a field is made once and then asked by many. */
static bool walk_field(request *r, gw_status status)
{
    gw_point next;
    const gw_status answer = gw_field_next(r->state, r->from, &next);
    if (status != GW_OK)
        CHECK_EQUAL(answer, status);
    return answer == GW_OK;
}

DEFINE_CALLS(route, &r->grid, r->from, GOALS, WORKSPACE)
DEFINE_USAGE(route)

static void prepare_route(request *r)
{
    r->size = (size_t)GW_ROUTE_BYTES(r->map.width, r->map.height, r->bits, r->ring);
}

static uint32_t check_route(request *r, gw_status status)
{
    gw_route *const route = r->state;
    uint32_t *const want = request_distances(r, GOALS);
    const uint32_t length = want[map_index(&r->map, r->from)];
    const uint32_t budget = r->ring == RING_AMPLE ? GW_UNLIMITED : r->choice % 8;
    uint32_t digest = 0;
    gw_point at = r->from;
    bool legal = CHECK_EQUAL(status, length == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK);
    for (gw_leg leg; legal && gw_route_next(route, budget, &leg);) {
        legal = CHECK(status == GW_OK && leg.moves != 0 && (leg.moves <= budget || leg.moves == 1));
        for (uint16_t move = 0; legal && move < leg.moves; move++) {
            const gw_point to = {(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            legal = check_downhill(r, want, at, to);
            digest = mix(digest, (uint32_t)map_index(&r->map, to));
            at = to;
        }
        CHECK(same_point(at, leg.to));
    }
    if (legal && status == GW_OK)
        CHECK(route->length == length && want[map_index(&r->map, at)] == 0);
    guarded_free(want);
    return digest;
}

static bool leg_of_route(request *r, uint32_t budget, gw_leg *leg)
{
    return gw_route_next(r->state, budget, leg);
}

#define FIELD(prepare)                                                                   \
    sizeof(gw_field), prepare, begin_field, step_field, check_field, .walk = walk_field, \
                                                                     .usage = usage_field
#define ROUTE CALLS(route), .leg = leg_of_route, .usage = usage_route

static const search routes[] = {
    {"route", FROM_OPEN | TO_OPEN, 1, 1, ROUTE},
    {"terrain route", FROM_OPEN | TO_OPEN, 2, 4, ROUTE},
    {"field", TO_OPEN, 1, 1, FIELD(prepare_field), .unit_loops = TILE_LOOPS},
    {"field with distances", TO_OPEN, 1, 1, FIELD(prepare_distances), .unit_loops = TILE_LOOPS},
    {"terrain field", TO_OPEN, 2, 4, FIELD(prepare_field)},
    {"terrain field with distances", TO_OPEN, 2, 4, FIELD(prepare_distances)},
};
REGISTER_SEARCHES(routes)
