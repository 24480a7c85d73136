/* The maze searches. A wall is open if the map's cells on both sides of it are. `extra` is the
 * goals as cells. */
#include "../support/searches.h"

#include <stdlib.h>

/* So dear that no number of turns is worth one more cell. */
enum { CELL_COST = GW_INDEX_MAX > UINT16_MAX ? 4096 : 128 };

/* A unit of a plan goes along a cell's row and column twice. */
enum { PLAN_LOOPS = 4 * GW_MAZE_SIDE_MAX };

/* One of a speed run goes along a straight, and two staircases of twice its cells. */
enum { SPEED_RUN_LOOPS = 24 * GW_MAZE_SIDE_MAX };

static gw_cell cell_of(gw_point point)
{
    return (gw_cell){(uint8_t)point.x, (uint8_t)point.y};
}

static const gw_cell *goal_cells(request *r)
{
    gw_cell *const cells = r->extra;
    if (r->goals == NULL)
        return NULL;
    for (size_t i = 0; i < r->goal_count; i++)
        cells[i] = cell_of(r->goals[i]);
    return cells;
}

static void make_maze(request *r)
{
    const byte_map *const map = &r->map;
    const size_t size = GW_MAZE_BYTES(map->width, map->height);
    gw_maze_init(&r->maze, map->width, map->height, request_alloc(r, size), size);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_cell cell = cell_of(map_point(map, i));
        for (uint8_t side = GW_MAZE_EAST; side != GW_MAZE_WEST; side++) {
            const gw_cell beyond = gw_maze_neighbour(cell, side);
            const bool open = map->cells[i] != 0 && map_get(map, beyond.x, beyond.y) != 0;
            gw_maze_set_wall(&r->maze, cell, side, open ? GW_MAZE_OPEN : GW_MAZE_CLOSED);
        }
    }
    r->extra = request_alloc(r, r->goal_count * sizeof(gw_cell));
}

static uint32_t fewest_steps(const request *r)
{
    uint32_t *const distances = request_distances(r, GOALS);
    const uint32_t steps = distances[map_index(&r->map, r->from)];
    guarded_free(distances);
    return steps;
}

/* True if the search rightly found a way. */
static bool check_status(gw_status status, uint32_t steps)
{
    return CHECK_EQUAL(status, steps == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK) && status == GW_OK;
}

DEFINE_CALLS(maze_flood, &r->maze, cell_of(r->from), goal_cells(r), r->goal_count, GW_MAZE_SAFE,
             WORKSPACE)
DEFINE_USAGE(maze_flood)

static void prepare_maze_flood(request *r)
{
    make_maze(r);
    r->size = (size_t)GW_MAZE_FLOOD_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_maze_flood(request *r, gw_status status)
{
    const gw_maze_flood *const flood = r->state;
    const gw_cell far = {UINT8_MAX, UINT8_MAX};
    const uint32_t steps = fewest_steps(r);
    uint8_t heading = GW_MAZE_WEST;
    if (check_status(status, steps))
        CHECK(flood->steps == steps && gw_maze_flood_distance(flood, cell_of(r->from)) == steps);
    CHECK(!gw_maze_flood_next(flood, far, &heading) && heading == GW_MAZE_WEST);
    CHECK_EQUAL(gw_maze_flood_distance(flood, far), GW_MAZE_NO_DISTANCE);
    return 0;
}

static bool walk_maze_flood(request *r, gw_status status)
{
    (void)status;
    uint8_t heading = GW_MAZE_WEST;
    return gw_maze_flood_next(r->state, cell_of(r->from), &heading) ||
           gw_maze_flood_distance(r->state, cell_of(r->from)) != GW_MAZE_NO_DISTANCE;
}

#define COURSE \
    (&(gw_maze_course){goal_cells(r), r->goal_count, cell_of(r->from), GW_MAZE_NORTH, CELL_COST, 1})

DEFINE_CALLS(maze_plan, &r->maze, COURSE, GW_MAZE_SAFE, WORKSPACE)
DEFINE_USAGE(maze_plan)

static void prepare_maze_plan(request *r)
{
    make_maze(r);
    r->size = (size_t)GW_MAZE_PLAN_BYTES(r->map.width, r->map.height, r->ring);
}

static uint32_t check_maze_plan(request *r, gw_status status)
{
    const gw_maze_plan *const plan = r->state;
    const uint32_t want = fewest_steps(r);
    uint32_t cost = 0;
    uint32_t steps = 0;
    uint32_t digest = 0;
    if (!check_status(status, want))
        return 0;
    for (gw_maze_leg leg = {0}; steps <= want && gw_maze_plan_next(plan, &leg);) {
        steps += leg.cells;
        cost += (uint32_t)leg.cells * CELL_COST + (uint32_t)abs(leg.turn);
        digest = mix(digest, leg.cells * 4U + leg.heading);
    }
    CHECK(steps == want && cost == plan->cost);
    return digest;
}

static bool walk_maze_plan(request *r, gw_status status)
{
    (void)status;
    gw_maze_leg leg = {0};
    return gw_maze_plan_next(r->state, &leg);
}

DEFINE_CALLS(maze_proof, &r->maze, COURSE, WORKSPACE)
DEFINE_USAGE(maze_proof)

static void prepare_maze_proof(request *r)
{
    prepare_maze_plan(r);
}

/* Every wall is known, so any run is proven. */
static uint32_t check_maze_proof(request *r, gw_status status)
{
    const gw_maze_proof *const proof = r->state;
    if (CHECK_EQUAL(status, GW_OK))
        CHECK_EQUAL(proof->proven, fewest_steps(r) != REFERENCE_FAR);
    return 0;
}

/* The explorer's first move, which finds that there is nothing left to explore, or else doubts the
 * walls and stays to sense them again. */
DEFINE_USAGE(maze_explorer)

static void prepare_maze_explorer(request *r)
{
    prepare_maze_plan(r);
}

static uint8_t sense(const request *r, uint8_t side, uint8_t sensed)
{
    return gw_maze_wall(&r->maze, cell_of(r->from), side) == GW_MAZE_CLOSED ? sensed : 0;
}

static gw_status begin_maze_explorer(request *r, bool whole)
{
    const gw_status status = gw_maze_explorer_init(r->state, &r->maze, COURSE, WORKSPACE);
    gw_maze_explorer_trust(r->state);
    const gw_status next = (whole ? gw_maze_explorer_run : gw_maze_explorer_start)(
        r->state, sense(r, GW_MAZE_WEST, GW_SENSED_LEFT) |
                      sense(r, GW_MAZE_NORTH, GW_SENSED_FRONT) |
                      sense(r, GW_MAZE_EAST, GW_SENSED_RIGHT));
    CHECK(status == GW_OK || next == status);
    return next;
}

static gw_status step_maze_explorer(request *r, uint32_t budget)
{
    return gw_maze_explorer_step(r->state, budget);
}

static uint32_t check_maze_explorer(request *r, gw_status status)
{
    const gw_maze_explorer *const explorer = r->state;
    if (CHECK_EQUAL(status, GW_OK))
        CHECK_EQUAL(explorer->finished, fewest_steps(r) != REFERENCE_FAR);
    return 0;
}

static const gw_maze_profile profiles[] = {
    GW_MAZE_PROFILE_HALF, {90, 420, 1500, 1200, 4200, 3600, 257, 375, 465, 563, 388, 287, false}};

DEFINE_CALLS(maze_speed_run, &r->maze, COURSE, &profiles[r->choice % 2], GW_MAZE_SAFE, WORKSPACE)

static void prepare_maze_speed_run(request *r)
{
    make_maze(r);
    r->size = (size_t)GW_MAZE_SPEED_RUN_BYTES(r->map.width, r->map.height);
    r->least_size = (size_t)GW_MAZE_COMPACT_RUN_BYTES(r->map.width, r->map.height);
}

/* Its time is checked in unit/maze, since the exact search does not fit a chip. */
static uint32_t check_maze_speed_run(request *r, gw_status status)
{
    if (!check_status(status, fewest_steps(r)))
        return 0;
    gw_cell cell = cell_of(r->from);
    uint32_t digest = 0;
    for (gw_maze_leg leg = {0}; gw_maze_speed_run_next(r->state, &leg);) {
        for (uint8_t i = 0; i < leg.cells; i++) {
            CHECK_EQUAL(gw_maze_wall(&r->maze, cell, leg.heading), GW_MAZE_OPEN);
            cell = gw_maze_neighbour(cell, leg.heading);
        }
        digest = mix(digest, leg.cells * 4U + leg.heading);
    }
    bool arrived = false;
    for (size_t i = 0; i < r->goal_count; i++)
        arrived = arrived || same_point(r->goals[i], (gw_point){cell.x, cell.y});
    CHECK(arrived);
    return digest;
}

static bool walk_maze_speed_run(request *r, gw_status status)
{
    (void)status;
    gw_maze_leg leg = {0};
    return gw_maze_speed_run_next(r->state, &leg);
}

#define IN_MAZE(name)                                                                      \
    TAKES_WORKSPACE | TAKES_POINT | TAKES_GOALS, 1, 1, CALLS(name), .usage = usage_##name, \
                                                                    .side_max = GW_MAZE_SIDE_MAX

static const search mazes[] = {
    {"maze flood", IN_MAZE(maze_flood), .walk = walk_maze_flood},
    {"maze plan", IN_MAZE(maze_plan), .unit_loops = PLAN_LOOPS, .walk = walk_maze_plan},
    {"maze proof", IN_MAZE(maze_proof), .unit_loops = PLAN_LOOPS},
    {"maze explorer", IN_MAZE(maze_explorer), .unit_loops = PLAN_LOOPS},
    {"maze speed run", TAKES_WORKSPACE | TAKES_POINT | TAKES_GOALS, 1, 1, CALLS(maze_speed_run),
     .walk = walk_maze_speed_run, .side_max = GW_MAZE_SIDE_MAX, .unit_loops = SPEED_RUN_LOOPS},
};
REGISTER_SEARCHES(mazes)
