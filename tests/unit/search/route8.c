#include "../../support/trials.h"

#include <gridwave/route8.h>

#include <math.h>

typedef struct {
    const byte_map *map;
    gw_grid grid;
    gw_point from, goals[4];
    size_t goal_count;
} problem;

static bool is_goal(const problem *task, gw_point at)
{
    bool found = false;
    for (size_t i = 0; i < task->goal_count; i++)
        found = found || (task->goals[i].x == at.x && task->goals[i].y == at.y);
    return found;
}

static void check_path(const problem *task, gw_route8 *route, uint32_t budget)
{
    const byte_map *const map = task->map;
    gw_point at = task->from;
    uint32_t moves[3] = {0};
    gw_leg last = {0};
    for (gw_leg run; gw_route8_next(route, budget, &run); last = run) {
        CHECK(run.dx != last.dx || run.dy != last.dy || budget != GW_UNLIMITED);
        for (uint16_t move = 0; move < run.moves; move++) {
            const gw_point next = {(uint16_t)(at.x + run.dx), (uint16_t)(at.y + run.dy)};
            CHECK(map_get(map, next.x, next.y) && map_get(map, at.x, next.y) &&
                  map_get(map, next.x, at.y));
            at = next;
        }
        moves[(run.dx != 0) + (run.dy != 0)] += run.moves;
        CHECK_EQUAL(map_index(map, run.to), map_index(map, at));
    }
    CHECK(is_goal(task, at));
    CHECK_EQUAL(moves[0], 0);
    CHECK_EQUAL(moves[1], route->straights);
    CHECK_EQUAL(moves[2], route->diagonals);
}

/* Gives the pool's peak. The answer is right, or else `full` is expected. */
static size_t check_with_pool(const problem *task, double want, size_t pool, uint32_t budget,
                              bool full)
{
    const size_t size = GW_ROUTE8_BYTES(task->map->width, task->map->height, pool);
    void *const workspace = guarded_alloc(size);
    gw_route8 route = {0};
    gw_status status = (budget == GW_UNLIMITED ? gw_route8_run : gw_route8_start)(
        &route, &task->grid, task->from, task->goals, task->goal_count, workspace, size);
    FINISH(status, gw_route8_step, &route, budget);
    CHECK_EQUAL(status, full ? GW_POOL_FULL : want < 0 ? GW_UNREACHABLE : GW_OK);
    if (status == GW_OK) {
        CHECK(fabs(route.straights + sqrt(2) * route.diagonals - want) < 1e-7);
        check_path(task, &route, budget);
    }
    gw_leg run;
    CHECK(!gw_route8_next(&route, 1, &run));
    guarded_free(workspace);
    return route.pool_peak;
}

static void try_route8(byte_map *map, trial with)
{
    problem task = {.map = map, .grid = grid_alloc(map, 1)};
    /* The ring is of no use here, so it serves to vary the points. */
    random_seed(random_below(UINT32_MAX) + with.ring + with.budget);
    task.from = map_random_open(map);
    task.goal_count = 1 + random_below(2) * random_below(COUNT_OF(task.goals));
    for (size_t i = 0; i < task.goal_count; i++)
        task.goals[i] = map_random_open(map);
    const double want = reference_length8(map, task.from, task.goals, task.goal_count);
    const size_t enough = (size_t)GW_ROUTE8_POOL_ENOUGH(map->width, map->height, task.goal_count);
    const size_t peak = check_with_pool(&task, want, enough, with.budget, false);
    if (peak > GW_ROUTE8_POOL_MIN && map_area(map) > 16) {
        check_with_pool(&task, want, peak, GW_UNLIMITED, false);
        check_with_pool(&task, want, peak - 1, GW_UNLIMITED, true);
    }
    grid_free(&task.grid);
}

static void routes_match_the_reference(void)
{
    try_small_maps(try_route8);
    try_random_maps(try_route8);
}

int main(void)
{
    RUN(routes_match_the_reference);
    return check_finish();
}
