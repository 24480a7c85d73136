/* The flood, and the searches that stand on it. */
#include "../support/searches.h"

/* A 1 for each cell that the reference reaches, for guarded_free. */
static uint8_t *flood_plainly(const request *r, bool diagonal, reference_region *region)
{
    uint8_t *const reached = guarded_alloc(map_area(&r->map));
    *region = reference_flood(&r->map, r->from, diagonal, reached);
    return reached;
}

static uint8_t flood_options(const request *r)
{
    return (uint8_t)(r->choice % 4);
}

DEFINE_CALLS(flood, &r->grid, r->from, flood_options(r), WORKSPACE)
DEFINE_USAGE(flood)

static void prepare_flood(request *r)
{
    r->size = (size_t)GW_FLOOD_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_flood(request *r, gw_status status)
{
    const gw_flood *const flood = r->state;
    if (!CHECK_EQUAL(status, GW_OK))
        return 0;
    reference_region want;
    uint8_t *const reached = flood_plainly(r, flood_options(r) & GW_FLOOD_8_MOVES, &want);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        CHECK_EQUAL(gw_grid_get(&flood->region, at.x, at.y), reached[i]);
    }
    guarded_free(reached);
    CHECK(gw_flood_usage(flood).ring_peak <= r->ring);
    if (!(flood_options(r) & GW_FLOOD_REGION_ONLY)) {
        CHECK(flood->cells == want.cells && flood->border == want.border);
        CHECK(same_point(flood->box_min, want.box_min) && same_point(flood->box_max, want.box_max));
    }
    return 0;
}

DEFINE_CALLS(graze, &r->grid, r->from, WORKSPACE)
DEFINE_USAGE(graze)

static void prepare_graze(request *r)
{
    r->size = (size_t)GW_GRAZE_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_graze(request *r, gw_status status)
{
    const gw_graze *const graze = r->state;
    reference_region want;
    guarded_free(flood_plainly(r, false, &want));
    if (CHECK_EQUAL(status, GW_OK))
        CHECK_EQUAL(graze->bullets, want.border);
    return 0;
}

DEFINE_CALLS(nearest, &r->grid, r->from, GOALS, WORKSPACE)
DEFINE_USAGE(nearest)

static void prepare_nearest(request *r)
{
    if (r->choice % 2 == 0 && !same_point(r->goals[0], r->from))
        r->map.cells[map_index(&r->map, r->goals[0])] = GW_WALL;
    r->size = (size_t)GW_NEAREST_BYTES(r->map.width, r->map.height, r->ring);
}

static int32_t squared_to_goals(const request *r, gw_point at)
{
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < r->goal_count; i++) {
        const int32_t dx = (int32_t)r->goals[i].x - at.x;
        const int32_t dy = (int32_t)r->goals[i].y - at.y;
        if (dx * dx + dy * dy < least)
            least = dx * dx + dy * dy;
    }
    return least;
}

static uint32_t check_nearest(request *r, gw_status status)
{
    const gw_nearest *const nearest = r->state;
    reference_region region;
    uint8_t *const reached = flood_plainly(r, false, &region);
    gw_point best = r->from;
    for (size_t i = map_area(&r->map); i-- != 0;) {
        const gw_point at = map_point(&r->map, i);
        if (reached[i] && squared_to_goals(r, at) <= squared_to_goals(r, best))
            best = at;
    }
    guarded_free(reached);
    if (CHECK_EQUAL(status, GW_OK))
        CHECK(same_point(nearest->point, best));
    return 0;
}

DEFINE_CALLS(minemap, &r->grid, WORKSPACE)
DEFINE_USAGE(minemap)

/* Some or all of the map's walls become mines. */
static void prepare_minemap(request *r)
{
    for (size_t i = 0; i < map_area(&r->map); i++)
        r->map.cells[i] = r->map.cells[i] == 0 && (r->choice % 2 == 1 || random_percent(30));
    r->map.cells[map_area(&r->map) / 2] = 0;
    r->size = (size_t)GW_MINEMAP_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_minemap(request *r, gw_status status)
{
    char *const picture = guarded_alloc(map_area(&r->map));
    reference_minemap(&r->map, picture);
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        CHECK_EQUAL("?.#*"[gw_minemap_get(r->state, at.x, at.y)], picture[i]);
    }
    guarded_free(picture);
    CHECK_EQUAL(gw_minemap_get(r->state, UINT16_MAX, UINT16_MAX), GW_MINEMAP_UNKNOWN);
    CHECK_EQUAL(gw_minemap_get(r->state, 0, r->map.height), GW_MINEMAP_UNKNOWN);
    return 0;
}

static bool walk_minemap(request *r, gw_status status)
{
    (void)status;
    return gw_minemap_get(r->state, r->map.width / 2, r->map.height / 2) != GW_MINEMAP_UNKNOWN;
}

static const search floods[] = {
    {"flood", FROM_OPEN | NO_TERRAIN, 1, 1, CALLS(flood), .usage = usage_flood},
    {"graze", FROM_OPEN | NO_TERRAIN, 1, 1, CALLS(graze), .usage = usage_graze},
    {"nearest", FROM_OPEN | TAKES_GOALS | NO_TERRAIN, 1, 1, CALLS(nearest), .usage = usage_nearest},
    {"minemap", ON_GRID | WRITES_GRID | NO_TERRAIN | ODD_SIDES, 1, 1, CALLS(minemap),
     .walk = walk_minemap, .usage = usage_minemap},
};
REGISTER_SEARCHES(floods)
