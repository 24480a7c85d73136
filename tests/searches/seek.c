/* Goals as a grid. `extra` is the mask, which has the request's goals and some of the walls. */
#include "../support/searches.h"

#include <gridwave/seek.h>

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

/* Each move must be to an open cell that is one farther from the start. */
static uint32_t check_seek_path(request *r, const uint32_t *distances)
{
    gw_seek *const seek = r->state;
    const uint32_t budget = r->choice % 3 == 0 ? GW_UNLIMITED : r->choice % 5 + 1;
    gw_point at = r->from;
    uint32_t walked = 0;
    uint32_t digest = 0;
    for (gw_leg leg; walked <= seek->length && gw_seek_next(seek, budget, &leg);) {
        CHECK(leg.moves >= 1 && leg.moves <= budget && leg.dx * leg.dx + leg.dy * leg.dy == 1);
        for (uint16_t move = 0; move < leg.moves; move++) {
            at = (gw_point){(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            if (!CHECK(map_get(&r->map, at.x, at.y) != 0))
                return 0;
            CHECK_EQUAL(distances[map_index(&r->map, at)], ++walked);
            digest = mix(digest, (uint32_t)map_index(&r->map, at));
        }
        CHECK(same_point(leg.to, at));
    }
    CHECK(seek->arrived && same_point(at, seek->point));
    return digest;
}

static uint32_t check_seek(request *r, gw_status status)
{
    const gw_seek *const seek = r->state;
    uint32_t *const distances = request_distances(r, &r->from, 1);
    uint32_t length = REFERENCE_FAR;
    gw_point goal = r->from;
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        if (gw_grid_get(r->extra, at.x, at.y) != 0 && distances[i] < length) {
            goal = at;
            length = distances[i];
        }
    }
    uint32_t digest = 0;
    if (CHECK_EQUAL(status, length == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK) && status == GW_OK &&
        CHECK(same_point(seek->point, goal) && seek->length == length))
        digest = check_seek_path(r, distances);
    guarded_free(distances);
    return digest;
}

static bool walk_seek(request *r, gw_status status)
{
    (void)status;
    for (gw_leg leg; gw_seek_next(r->state, GW_UNLIMITED, &leg);) {
    }
    return ((const gw_seek *)r->state)->arrived;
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
    {"seek", FROM_OPEN | NO_TERRAIN, 1, 1, CALLS(seek), .walk = walk_seek, .usage = usage_seek,
     .own_rules = refuse_unfit_masks},
};
REGISTER_SEARCHES(seeks)
