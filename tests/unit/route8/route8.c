#include "../../support/jump_traps.h"
#include "../../support/trials.h"

#include <gridwave/route8.h>

#include <math.h>

typedef struct {
    const byte_map *map;
    gw_grid grid;
    gw_point from, *goals;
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
        CHECK(run.moves <= (budget != 0 ? budget : 1));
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
    CHECK(route->arrived && is_goal(task, at));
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
    gw_point goals[4];
    problem task = {.map = map, .grid = grid_alloc(map, 1), .goals = goals};
    /* The ring is of no use here, so it serves to vary the points. */
    random_seed(random_below(UINT32_MAX) + with.ring + with.budget);
    task.from = map_random_open(map);
    task.goal_count = 1 + random_below(2) * random_below(COUNT_OF(goals));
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

static size_t check_trap(const jump_trap *trap, size_t pool, uint32_t budget)
{
    problem task = {&trap->map, grid_alloc(&trap->map, 1), trap->from, trap->goals,
                    trap->goal_count};
    const double want = reference_length8(task.map, task.from, task.goals, task.goal_count);
    const size_t peak = check_with_pool(&task, want, pool, budget, false);
    grid_free(&task.grid);
    return peak;
}

static gw_point turned(gw_point at, uint16_t side, uint32_t turn)
{
    const uint16_t x = turn & 1 ? (uint16_t)(side - 1U - at.x) : at.x;
    const uint16_t y = turn & 2 ? (uint16_t)(side - 1U - at.y) : at.y;
    return turn & 4 ? (gw_point){y, x} : (gw_point){x, y};
}

static void long_scans_find_the_shortest_route_every_way_round(void)
{
    enum { SIDE = 150 }; /* More than one scan of a column. */
    for (uint32_t turn = 0; turn < 8; turn++) {
        jump_trap trap = trap_alloc((trap_kind)random_below(TRAP_KINDS), SIDE);
        const byte_map plain = trap.map;
        trap.map = map_alloc(SIDE, SIDE);
        for (size_t i = 0; i < map_area(&plain); i++) {
            const gw_point at = turned(map_point(&plain, i), SIDE, turn);
            trap.map.cells[map_index(&plain, at)] = plain.cells[i] && random_below(300) != 0;
        }
        trap.from = turned(trap.from, SIDE, turn);
        trap.map.cells[map_index(&plain, trap.from)] = GW_OPEN;
        for (size_t i = 0; i < trap.goal_count; i++) {
            trap.goals[i] = turned(trap.goals[i], SIDE, turn);
            trap.map.cells[map_index(&plain, trap.goals[i])] = GW_OPEN;
        }
        check_trap(&trap, 8 * map_area(&plain), turn % 2 == 0 ? GW_UNLIMITED : 3);
        guarded_free(plain.cells);
        trap_free(&trap);
    }
}

static void scans_of_long_rows_go_on_past_their_limit(void)
{
    for (uint32_t round = 0; round < 12; round++) {
        byte_map map = map_alloc(1700, 4);
        map_generate(&map, MAP_OPEN);
        for (uint32_t walls = round / 2; walls != 0; walls--)
            map.cells[random_below((uint32_t)map_area(&map))] = GW_WALL;
        try_route8(&map, (trial){round, round % 2 == 0 ? GW_UNLIMITED : 2});
        guarded_free(map.cells);
    }
}

static void the_usual_pool_serves_small_maps_with_scattered_obstacles(void)
{
    for (uint32_t round = 0; round < 150; round++) {
        const uint16_t side = (uint16_t)(8U << round % 4);
        byte_map map = map_alloc(side, side);
        map_scatter(&map, 5 + random_below(35));
        gw_point goal = map_random_open(&map);
        problem task = {&map, grid_alloc(&map, 1), map_random_open(&map), &goal, 1};
        check_with_pool(&task, reference_length8(&map, task.from, &goal, 1),
                        GW_ROUTE8_POOL_USUAL(side, side), GW_UNLIMITED, false);
        grid_free(&task.grid);
        guarded_free(map.cells);
    }
}

/* The corridor winds through every other row, and so is `rows` x 1,001 - 2 moves long. */
static gw_status follow_corridor(uint16_t rows, uint32_t *straights)
{
    byte_map map = map_alloc(1000, (uint16_t)(2 * rows - 1));
    for (size_t i = 0; i < map_area(&map); i++) {
        const gw_point at = map_point(&map, i);
        map.cells[i] = at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? 999 : 0);
    }
    gw_grid grid = grid_alloc(&map, 1);
    const gw_point goal = {rows % 2 == 0 ? 0 : 999, (uint16_t)(map.height - 1)};
    const size_t size = GW_ROUTE8_BYTES(map.width, map.height, 2000);
    void *const workspace = guarded_alloc(size);
    gw_route8 route;
    const gw_status status =
        gw_route8_run(&route, &grid, (gw_point){0, 0}, &goal, 1, workspace, size);
    *straights = route.straights;
    guarded_free(workspace);
    grid_free(&grid);
    guarded_free(map.cells);
    return status;
}

static void a_route_too_long_to_be_exact_overflows(void)
{
    uint32_t straights;
    CHECK(follow_corridor(47, &straights) == GW_OK && straights == 47045);
    const gw_status status = follow_corridor(48, &straights);
    CHECK(GW_WORD_BITS == 64 ? status == GW_OK && straights == 48046 : status == GW_OVERFLOW);
}

static uint32_t steps_through_trap(trap_kind kind, uint16_t side)
{
    jump_trap trap = trap_alloc(kind, side);
    gw_grid grid = grid_alloc(&trap.map, 1);
    const size_t size = GW_ROUTE8_BYTES(side, side, 2 * map_area(&trap.map));
    void *const workspace = guarded_alloc(size);
    gw_route8 route;
    gw_status status =
        gw_route8_start(&route, &grid, trap.from, trap.goals, trap.goal_count, workspace, size);
    uint32_t steps = 0;
    for (; status == GW_RUNNING; steps++)
        status = gw_route8_step(&route, 1000);
    CHECK_EQUAL(status, GW_OK);
    guarded_free(workspace);
    grid_free(&grid);
    trap_free(&trap);
    return steps;
}

static void sixteen_times_the_cells_take_at_most_32_times_the_work(void)
{
    for (uint32_t kind = 0; kind < TRAP_KINDS; kind++)
        CHECK(steps_through_trap((trap_kind)kind, 600) <=
              32 * steps_through_trap((trap_kind)kind, 150));
}

static void a_start_inside_a_zone_has_arrived(void)
{
    jump_trap trap = trap_alloc(TRAP_ZONE, 30);
    trap.from = (gw_point){28, 28};
    check_trap(&trap, 1000, 1);
    trap_free(&trap);
}

static void a_new_wall_stops_the_walk_before_it(void)
{
    static const gw_point walls[] = {{2, 2}, {2, 1}, {1, 2}};
    static GW_MEMORY(workspace, GW_ROUTE8_BYTES(4, 4, 256));
    const gw_point goal = {3, 3};
    const byte_map map = map_parse("..../..../..../....");
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        gw_grid grid = grid_alloc(&map, 1);
        gw_route8 route;
        gw_leg leg;
        gw_route8_run(&route, &grid, (gw_point){0, 0}, &goal, 1, workspace, sizeof workspace);
        gw_grid_set(&grid, walls[i].x, walls[i].y, GW_WALL);
        CHECK(gw_route8_next(&route, GW_UNLIMITED, &leg) && leg.to.x == 1 && leg.to.y == 1);
        CHECK(!gw_route8_next(&route, GW_UNLIMITED, &leg) && !route.arrived);
        gw_grid_set(&grid, walls[i].x, walls[i].y, GW_OPEN);
        CHECK(gw_route8_next(&route, GW_UNLIMITED, &leg) && leg.moves == 2);
        CHECK(!gw_route8_next(&route, GW_UNLIMITED, &leg) && route.arrived);
        grid_free(&grid);
    }
    guarded_free(map.cells);
}

int main(void)
{
    RUN(routes_match_the_reference);
    RUN(long_scans_find_the_shortest_route_every_way_round);
    RUN(scans_of_long_rows_go_on_past_their_limit);
    RUN(the_usual_pool_serves_small_maps_with_scattered_obstacles);
    RUN(a_route_too_long_to_be_exact_overflows);
    RUN(sixteen_times_the_cells_take_at_most_32_times_the_work);
    RUN(a_start_inside_a_zone_has_arrived);
    RUN(a_new_wall_stops_the_walk_before_it);
    return check_finish();
}
