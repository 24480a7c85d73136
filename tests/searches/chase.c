/* The chase field, whose goal is the request's `from`. */
#include "../support/searches.h"

#include <stdlib.h>

static uint16_t chase_radius(const request *r)
{
    return (uint16_t)((r->choice + 12) % (GW_CHASE_RADIUS_MAX + 1));
}

DEFINE_CALLS(chase, &r->grid, r->from, chase_radius(r), WORKSPACE)

static void prepare_chase(request *r)
{
    r->size = (size_t)GW_CHASE_BYTES(chase_radius(r));
}

static uint32_t check_chase(request *r, gw_status status)
{
    uint32_t *const distances = request_distances(r, &r->from, 1);
    uint32_t digest = 0;
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        gw_point next;
        status = gw_chase_next(r->state, at, &next);
        if (distances[i] > chase_radius(r)) {
            CHECK_EQUAL(status, r->map.cells[i] == GW_WALL ? GW_BLOCKED : GW_UNREACHABLE);
        } else if (CHECK_EQUAL(status, GW_OK) && CHECK(map_inside(&r->map, next.x, next.y))) {
            const uint32_t moves = distances[i] != 0;
            CHECK_EQUAL(labs((int32_t)next.x - at.x) + labs((int32_t)next.y - at.y), moves);
            CHECK_EQUAL(distances[map_index(&r->map, next)], distances[i] - moves);
            digest = mix(digest, (uint32_t)map_index(&r->map, next));
        }
    }
    guarded_free(distances);
    return digest;
}

static bool walk_chase(request *r, gw_status status)
{
    gw_point next;
    const gw_status answer = gw_chase_next(r->state, r->from, &next);
    CHECK_EQUAL(answer, status);
    return answer == GW_OK;
}

static const search chases[] = {
    {"chase", FROM_OPEN | NO_TERRAIN, 1, 1, CALLS(chase), .walk = walk_chase},
};
REGISTER_SEARCHES(chases)
