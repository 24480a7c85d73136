/* Smoothing a cheapest route to the first goal. tests/unit/route/smooth.c checks the geometry
 * independently; here gw_sight is trusted, so that it all runs on an AVR. */
#include "../support/searches.h"

#include <string.h>

/* `extra` is this, and then room for a copy of the cells, which is what gets smoothed. */
typedef struct {
    size_t count;
    gw_point cells[];
} given_route;

/* Counts the cells of the way down, and lists them unless `cells` is null. */
static size_t descend(const request *r, const uint32_t *distances, gw_point *cells)
{
    size_t count = 0;
    for (gw_point at = r->from;;) {
        if (cells != NULL)
            cells[count] = at;
        count++;
        const uint32_t distance = distances[map_index(&r->map, at)];
        if (distance == 0 || distance == REFERENCE_FAR)
            return count;
        /* The first way that is tried goes round, so as to make staircases. */
        for (size_t way = count;; way++) {
            const gw_point to = {(uint16_t)(at.x + (way % 4 == 0) - (way % 4 == 2)),
                                 (uint16_t)(at.y + (way % 4 == 1) - (way % 4 == 3))};
            const uint8_t cost = map_get(&r->map, to.x, to.y);
            if (cost != GW_WALL && distances[map_index(&r->map, to)] + cost == distance) {
                at = to;
                break;
            }
        }
    }
}

static void prepare_smooth(request *r)
{
    uint32_t *const distances = request_distances(r, r->goals, 1);
    const size_t count = descend(r, distances, NULL);
    given_route *const route = request_alloc(r, sizeof *route + 2 * count * sizeof(gw_point));
    route->count = descend(r, distances, route->cells);
    r->extra = route;
    guarded_free(distances);
}

static gw_status begin_smooth(request *r, bool whole)
{
    given_route *const route = r->extra;
    gw_point *const points = route->cells + route->count;
    memcpy(points, route->cells, route->count * sizeof *points);
    points[0] = r->from;
    return (whole ? gw_smooth_run : gw_smooth_start)(r->state, &r->grid, points, route->count);
}

static gw_status step_smooth(request *r, uint32_t budget)
{
    return gw_smooth_step(r->state, budget);
}

static uint32_t check_smooth(request *r, gw_status status)
{
    const given_route *const route = r->extra;
    const gw_point *const waypoints = route->cells + route->count;
    const size_t count = ((const gw_smooth *)r->state)->count;
    uint32_t digest = 0;
    size_t met = 1;
    CHECK(status == GW_OK && same_point(waypoints[0], r->from));
    for (size_t i = 1; i < route->count && met < count; i++) {
        if (same_point(route->cells[i], waypoints[met])) {
            CHECK_EQUAL(gw_sight(&r->grid, waypoints[met - 1], waypoints[met], NULL), GW_OK);
            digest = mix(digest, (uint32_t)i);
            met++;
        }
    }
    CHECK(met == count && same_point(waypoints[count - 1], route->cells[route->count - 1]));
    return digest;
}

static bool walk_smooth(request *r, gw_status status)
{
    (void)status;
    return ((const gw_smooth *)r->state)->count != 0;
}

enum { SMOOTH_TRAITS = TAKES_GRID | TAKES_POINT | POINT_IS_OPEN };

static const search smooths[] = {
    {"smooth", SMOOTH_TRAITS, 1, 1, CALLS(smooth), .walk = walk_smooth},
    {"terrain smooth", SMOOTH_TRAITS, 2, 4, CALLS(smooth), .walk = walk_smooth},
};
REGISTER_SEARCHES(smooths)
