/* The searches that find distances and paths on a grid. */
#include "search.h"

#include <gridwave/gridwave.h>

#include <math.h>
#include <string.h>

enum { CELLS_MOST = 1 << 13 };

static const trial ample = {4096, GW_UNLIMITED};
static uint32_t want[CELLS_MOST];

/* The cells that a route enters, in order. */
typedef struct {
    size_t count;
    gw_point cells[CELLS_MOST];
} path;

static path paths[2];

static uint32_t wanted_at(const problem *task, gw_point at)
{
    return want[map_index(&task->map, at)];
}

static void require_downhill(const problem *task, gw_point from, gw_point to)
{
    const uint8_t cost = map_get(&task->map, to.x, to.y);
    REQUIRE(abs(to.x - from.x) + abs(to.y - from.y) == 1 && cost != 0);
    REQUIRE(wanted_at(task, to) + cost == wanted_at(task, from));
}

/* The goals are the sources. With 2 bits a cell the wave runs as Rescue. */
void compare_wave(problem *task)
{
    gw_grid *const grid = &task->grid;
    reference_distances(&task->map, &task->from, 1, want);
    uint32_t least = REFERENCE_FAR;
    for (const gw_point *source = task->goals; source != task->goals + task->goal_count; source++) {
        gw_grid_set(grid, source->x, source->y, GW_WAVE_SOURCE(grid->bits));
        if (wanted_at(task, *source) < least)
            least = wanted_at(task, *source);
    }
    give_workspace(task, GW_WAVE_BYTES(grid->width, grid->height, task->with.ring));
    gw_status status;
    if (grid->bits == GW_RESCUE_BITS) {
        gw_rescue rescue;
        status = gw_rescue_start(&rescue, grid, task->from, task->workspace, task->size);
        STEP_TO_END(status, gw_rescue_step, &rescue, task->with.budget);
        REQUIRE(status != GW_OK || rescue.time == least);
    } else {
        gw_wave wave;
        status = gw_wave_start(&wave, grid, task->from, task->workspace, task->size);
        STEP_TO_END(status, gw_wave_step, &wave, task->with.budget);
        REQUIRE(status != GW_OK || wave.cost == least);
    }
    REQUIRE(status == (least == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK));
}

/* Gives each cell's next cell, which must lie downhill. */
static void walk_field(problem *task, trial with, path *nexts)
{
    static uint32_t distances[CELLS_MOST];
    const byte_map *const map = &task->map;
    const bool numbered = task->choice % 2;
    memset(distances, 1, map_area(map) * sizeof distances[0]);
    give_workspace(task, GW_FIELD_BYTES(map->width, map->height, task->grid.bits, with.ring));
    gw_field field;
    gw_status status = gw_field_start(&field, &task->grid, task->goals, task->goal_count,
                                      numbered ? distances : NULL, task->workspace, task->size);
    STEP_TO_END(status, gw_field_step, &field, with.budget);
    REQUIRE(status == GW_OK && gw_field_usage(&field).ring_peak <= with.ring);
    REQUIRE(!numbered || memcmp(distances, want, map_area(map) * sizeof want[0]) == 0);
    nexts->count = 0;
    for (size_t i = 0; i < map_area(map); i++) {
        gw_point *const next = &nexts->cells[nexts->count];
        status = gw_field_next(&field, map_point(map, i), next);
        if (want[i] == REFERENCE_FAR) {
            REQUIRE(status == (map->cells[i] == 0 ? GW_BLOCKED : GW_UNREACHABLE));
            continue;
        }
        REQUIRE(status == GW_OK && (want[i] != 0 || map_index(map, *next) == i));
        if (want[i] != 0)
            require_downhill(task, map_point(map, i), *next);
        nexts->count++;
    }
}

/* Adds a run's cells, none of which may cut a corner, and gives its end. */
static gw_point follow(const byte_map *map, gw_point at, gw_leg run, path *taken)
{
    REQUIRE(run.moves != 0 && (run.dx != 0 || run.dy != 0));
    for (uint16_t move = 0; move < run.moves; move++) {
        const gw_point to = {(uint16_t)(at.x + run.dx), (uint16_t)(at.y + run.dy)};
        REQUIRE(map_get(map, to.x, to.y) && map_get(map, at.x, to.y) && map_get(map, to.x, at.y));
        REQUIRE(taken->count < map_area(map));
        taken->cells[taken->count++] = at = to;
    }
    REQUIRE(at.x == run.to.x && at.y == run.to.y);
    return at;
}

static void walk_route(problem *task, trial with, path *taken)
{
    const byte_map *const map = &task->map;
    give_workspace(task, GW_ROUTE_BYTES(map->width, map->height, task->grid.bits, with.ring));
    gw_route route;
    gw_status status = gw_route_start(&route, &task->grid, task->from, task->goals,
                                      task->goal_count, task->workspace, task->size);
    STEP_TO_END(status, gw_route_step, &route, with.budget);
    const uint32_t length = wanted_at(task, task->from);
    REQUIRE(status == (length == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK));
    gw_point at = task->from;
    taken->count = 0;
    for (gw_leg run; gw_route_next(&route, with.budget, &run);) {
        REQUIRE(status == GW_OK && run.moves <= with.budget);
        at = follow(map, at, run, taken);
    }
    for (size_t i = 0; i < taken->count; i++)
        require_downhill(task, i == 0 ? task->from : taken->cells[i - 1], taken->cells[i]);
    REQUIRE(status != GW_OK || (route.length == length && wanted_at(task, at) == 0));
}

/* Unless the ring is ample, its size chooses a pool that may be too small. */
static bool walk_route8(problem *task, trial with, path *taken)
{
    const byte_map *const map = &task->map;
    const size_t pool = with.ring == ample.ring
                            ? (size_t)GW_ROUTE8_POOL_ENOUGH(map->width, map->height, GOALS_MOST)
                            : GW_ROUTE8_POOL_MIN + (size_t)task->choice % (with.ring * 64);
    give_workspace(task, GW_ROUTE8_BYTES(map->width, map->height, pool));
    gw_route8 route;
    gw_status status = gw_route8_start(&route, &task->grid, task->from, task->goals,
                                       task->goal_count, task->workspace, task->size);
    STEP_TO_END(status, gw_route8_step, &route, with.budget);
    if (status == GW_POOL_FULL)
        return false;
    const double length = reference_length8(map, task->from, task->goals, task->goal_count);
    REQUIRE(status == (length < 0 ? GW_UNREACHABLE : GW_OK));
    gw_point at = task->from;
    double walked = 0;
    taken->count = 0;
    for (gw_leg run; gw_route8_next(&route, with.budget, &run);) {
        REQUIRE(status == GW_OK);
        at = follow(map, at, run, taken);
        walked += run.moves * hypot(run.dx, run.dy);
    }
    if (status == GW_OK) {
        REQUIRE(fabs(route.straights + sqrt(2) * route.diagonals - length) < 1e-7);
        REQUIRE(fabs(walked - length) < 1e-7 && wanted_at(task, at) == 0);
    }
    return true;
}

static void require_same_paths(void)
{
    REQUIRE(paths[0].count == paths[1].count);
    REQUIRE(memcmp(paths[0].cells, paths[1].cells, paths[0].count * sizeof(gw_point)) == 0);
}

static void walk_twice(problem *task, void (*walk)(problem *task, trial with, path *taken))
{
    reference_distances(&task->map, task->goals, task->goal_count, want);
    walk(task, ample, &paths[0]);
    walk(task, task->with, &paths[1]);
    require_same_paths();
}

void compare_field(problem *task)
{
    walk_twice(task, walk_field);
}

void compare_route(problem *task)
{
    walk_twice(task, walk_route);
}

void compare_route8(problem *task)
{
    reference_distances(&task->map, task->goals, task->goal_count, want);
    REQUIRE(walk_route8(task, ample, &paths[0]));
    if (walk_route8(task, task->with, &paths[1]))
        require_same_paths();
}
