/* The chase field, whose goal is the request's `from`. */
#include "../support/reference_worlds.h"
#include "../support/searches.h"

#include <stdlib.h>

static uint16_t chase_radius(const request *r)
{
    return (uint16_t)((r->choice + 12) % (GW_CHASE_RADIUS_MAX + 1));
}

DEFINE_CALLS(chase, &r->grid, r->from, chase_radius(r), WORKSPACE)

static void prepare_chase(request *r)
{
    r->size = (size_t)GW_CHASE_CLIPPED_BYTES(r->map.width, r->map.height, chase_radius(r));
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

typedef struct {
    plain_world plain;
    gw_link links[GW_CHASE_LINKS_MAX];
    uint16_t radius;
} ruled_request;

static void prepare_ruled_chase(request *r)
{
    ruled_request *const ruled = r->extra = request_alloc(r, sizeof *ruled);
    const gw_rules rules = reference_rules(&r->map, r->choice, ruled->links, GW_CHASE_LINKS_MAX);
    ruled->plain = (plain_world){
        &r->map, .world = {.rules = rules, .straight = 1, .diagonal = 1, .backward = true}};
    ruled->radius = r->choice % 7 == 6 ? UINT16_MAX : chase_radius(r);
    r->size = (size_t)(rules.wrap != 0 || rules.link_count != 0
                           ? GW_CHASE_MAP_BYTES(r->map.width, r->map.height)
                           : GW_CHASE_WITH_BYTES(r->map.width, r->map.height, ruled->radius));
}

static gw_status begin_ruled_chase(request *r, bool whole)
{
    const ruled_request *const ruled = r->extra;
    return (whole ? gw_chase_run_with : gw_chase_start_with)(
        r->state, &r->grid, r->from, ruled->radius, &ruled->plain.world.rules, WORKSPACE);
}

static uint32_t check_ruled_chase(request *r, gw_status status)
{
    const ruled_request *const ruled = r->extra;
    uint32_t *const distances = guarded_alloc(map_area(&r->map) * sizeof *distances);
    uint32_t digest = 0;
    reference_world_costs(&ruled->plain, &r->from, 1, distances);
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        gw_point next;
        status = gw_chase_next(r->state, at, &next);
        if (distances[i] > ruled->radius) {
            CHECK_EQUAL(status, r->map.cells[i] == GW_WALL ? GW_BLOCKED : GW_UNREACHABLE);
        } else if (CHECK_EQUAL(status, GW_OK)) {
            CHECK(distances[i] == 0 ? same_point(at, next)
                                    : reference_move_cost(&ruled->plain, at, next) == 1 &&
                                          distances[map_index(&r->map, next)] == distances[i] - 1);
            digest = mix(digest, (uint32_t)map_index(&r->map, next));
        }
    }
    guarded_free(distances);
    return digest;
}

static void refuse_bad_rules(request *r)
{
    ruled_request *const ruled = r->extra;
    const gw_rules bad[] = {{.wrap = 4},
                            {.corners = (gw_corners)3},
                            {.link_count = 1},
                            {.links = ruled->links, .link_count = GW_CHASE_LINKS_MAX + 1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ruled->plain.world.rules = bad[i];
        check_refused(r, GW_BAD_ARGUMENT);
    }
    ruled->plain.world.rules = (gw_rules){.links = ruled->links, .link_count = 1};
    ruled->links[0] = (gw_link){r->from, {SCENE_SIDE, 0}};
    check_refused(r, GW_OUTSIDE);
    ruled->links[0] = (gw_link){{r->from.x == 0, 0}, r->from};
    gw_grid_set(&r->grid, ruled->links[0].from.x, 0, GW_WALL);
    check_refused(r, GW_BLOCKED);
}

static const search chases[] = {
    {"chase with rules", FROM_OPEN | NO_TERRAIN, 1, 1, sizeof(gw_chase), prepare_ruled_chase,
     begin_ruled_chase, step_chase, check_ruled_chase, .walk = walk_chase,
     .own_rules = refuse_bad_rules, .side_max = 127},
    {"chase", FROM_OPEN | NO_TERRAIN, 1, 1, CALLS(chase), .walk = walk_chase},
};
REGISTER_SEARCHES(chases)
