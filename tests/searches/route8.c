/* The route with 8 moves. */
#include "../support/searches.h"

#include <float.h>
#include <math.h>

enum { POOL_BYTES_PER_CELL = 8, POOL_BYTES_PER_GOAL = 64 };

/* A unit may scan so many rows. */
enum { SCAN_LOOPS = 128 };

DEFINE_CALLS(route8, &r->grid, r->from, GOALS, WORKSPACE)

static void prepare_route8(request *r)
{
    const byte_map *const map = &r->map;
    size_t pool = map_area(map) * POOL_BYTES_PER_CELL + r->goal_count * POOL_BYTES_PER_GOAL;
    if (r->ring == RING_AMPLE)
        pool = (size_t)GW_ROUTE8_POOL_ENOUGH(map->width, map->height, r->goal_count);
    else if (r->choice != 0)
        pool = (size_t)r->choice % pool;
    r->least_size = (size_t)GW_ROUTE8_BYTES(map->width, map->height, GW_ROUTE8_POOL_MIN);
    r->size = r->least_size + pool;
}

/* An AVR's double has 24 bits. */
static bool is_close(double a, double b)
{
    return fabs(a - b) < (DBL_MANT_DIG > 24 ? 1e-7 : 1e-3);
}

static bool is_goal(const request *r, gw_point at)
{
    for (size_t i = 0; i < r->goal_count; i++) {
        if (same_point(r->goals[i], at))
            return true;
    }
    return false;
}

static uint32_t check_route8(request *r, gw_status status)
{
    gw_route8 *const route = r->state;
    const byte_map *const map = &r->map;
    const double length = reference_length8(map, r->from, GOALS);
    const uint32_t budget = r->ring == RING_AMPLE ? GW_UNLIMITED : r->choice % 8;
    uint32_t digest = 0;
    uint32_t moves[2] = {0, 0}; /* Straight and diagonal. */
    gw_point at = r->from;
    bool legal = CHECK_EQUAL(status, length < 0 ? GW_UNREACHABLE : GW_OK);
    for (gw_leg leg; legal && gw_route8_next(route, budget, &leg);) {
        legal = CHECK(status == GW_OK && leg.moves != 0 && (leg.dx != 0 || leg.dy != 0));
        for (uint16_t move = 0; legal && move < leg.moves; move++) {
            const gw_point to = {(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            legal = CHECK(map_get(map, to.x, to.y) && map_get(map, at.x, to.y) &&
                          map_get(map, to.x, at.y) && moves[0] + moves[1] < map_area(map));
            moves[leg.dx != 0 && leg.dy != 0]++;
            digest = mix(digest, (uint32_t)map_index(map, to));
            at = to;
        }
        CHECK(same_point(at, leg.to));
    }
    if (legal && status == GW_OK) {
        CHECK(route->arrived && is_goal(r, at) && route->straights == moves[0] &&
              route->diagonals == moves[1]);
        CHECK(is_close(moves[0] + sqrt(2) * moves[1], length));
    }
    return digest;
}

static bool leg_of_route8(request *r, uint32_t budget, gw_leg *leg)
{
    return gw_route8_next(r->state, budget, leg);
}

static const search routes8[] = {
    {"route8", FROM_OPEN | TO_OPEN | NO_TERRAIN | POOL_CAN_FILL, 1, 1, CALLS(route8),
     .leg = leg_of_route8, .unit_loops = SCAN_LOOPS},
};
REGISTER_SEARCHES(routes8)
