#include "reference_seek.h"

#include "check.h"
#include "reference.h"

/* Each move must be to an open cell that is one farther from the start. */
static uint32_t check_seek_path(gw_seek *seek, const byte_map *map, gw_point at,
                                const uint32_t *distances, uint32_t budget)
{
    uint32_t walked = 0;
    uint32_t digest = 0;
    for (gw_leg leg; walked <= seek->length && gw_seek_next(seek, budget, &leg);) {
        CHECK(leg.moves >= 1 && leg.moves <= budget && leg.dx * leg.dx + leg.dy * leg.dy == 1);
        for (uint16_t move = 0; move < leg.moves; move++) {
            at = (gw_point){(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            if (!CHECK(map_get(map, at.x, at.y) != 0))
                return 0;
            CHECK_EQUAL(distances[map_index(map, at)], ++walked);
            digest = digest * 33 + (uint32_t)map_index(map, at);
        }
        CHECK(leg.to.x == at.x && leg.to.y == at.y);
    }
    CHECK(seek->arrived && at.x == seek->point.x && at.y == seek->point.y);
    return digest;
}

uint32_t reference_check_seek(gw_seek *seek, gw_status status, const byte_map *map, gw_point from,
                              const gw_grid *goals, uint32_t budget)
{
    uint32_t *const distances = guarded_alloc(map_area(map) * sizeof(uint32_t));
    reference_distances(map, &from, 1, distances);
    uint32_t length = REFERENCE_FAR;
    size_t goal = 0;
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        if (gw_grid_get(goals, at.x, at.y) != 0 && distances[i] < length) {
            goal = i;
            length = distances[i];
        }
    }
    uint32_t digest = 0;
    if (CHECK_EQUAL(status, length == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK) && status == GW_OK &&
        CHECK(map_index(map, seek->point) == goal && seek->length == length))
        digest = check_seek_path(seek, map, from, distances, budget);
    guarded_free(distances);
    return digest;
}
