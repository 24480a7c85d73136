/* Distance fields and routes with 4 moves, with and without terrain. */
#include "../../support/trials.h"

#include <gridwave/route.h>

enum { MOST_GOALS = 60 };

typedef struct {
    const byte_map *map;
    gw_grid grid;
    gw_point goals[MOST_GOALS];
    size_t goal_count, size;
    uint32_t *want;
    void *workspace;
} problem;

static uint32_t overflows;

static problem make_problem(byte_map *map, uint8_t bits, uint32_t ring)
{
    const uint32_t most_cost = bits == 4 ? GW_COST_MAX : (1U << bits) - 1;
    for (size_t i = 0; i < map_area(map) && bits != 1; i++) {
        if (map->cells[i] != 0 && random_percent(40))
            map->cells[i] = (uint8_t)(1 + random_below(most_cost));
    }
    problem made = {.map = map, .grid = grid_alloc(map, bits)};
    made.goal_count = 1 + random_below(2) * random_below(random_percent(50) ? 4 : MOST_GOALS);
    for (size_t i = 0; i < made.goal_count; i++)
        made.goals[i] = map_random_open(map);
    made.want = guarded_alloc(map_area(map) * sizeof(uint32_t));
    reference_distances(map, made.goals, made.goal_count, made.want);
    made.size = GW_FIELD_BYTES(map->width, map->height, bits, ring);
    made.workspace = guarded_alloc(made.size);
    return made;
}

static void free_problem(problem *done)
{
    guarded_free(done->workspace);
    guarded_free(done->want);
    grid_free(&done->grid);
}

static bool check_downhill(const problem *task, gw_point from, gw_point to)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    const uint8_t cost = map_get(task->map, to.x, to.y);
    return CHECK_EQUAL(dx * dx + dy * dy, 1) && CHECK(cost != 0) &&
           CHECK_EQUAL(task->want[map_index(task->map, to)] + cost,
                       task->want[map_index(task->map, from)]);
}

static void check_cell(const problem *task, const gw_field *field, size_t cell)
{
    const gw_point at = map_point(task->map, cell);
    gw_point next = {0, 0};
    const gw_status status = gw_field_next(field, at, &next);
    if (task->want[cell] == REFERENCE_FAR)
        CHECK_EQUAL(status, task->map->cells[cell] == 0 ? GW_BLOCKED : GW_UNREACHABLE);
    else if (CHECK_EQUAL(status, GW_OK) && task->want[cell] != 0)
        check_downhill(task, at, next);
    else
        CHECK_EQUAL(map_index(task->map, next), cell);
}

static void check_field(const problem *task, trial with)
{
    const size_t area = map_area(task->map);
    uint32_t *const distances = random_percent(70) ? guarded_alloc(area * sizeof(uint32_t)) : NULL;
    gw_field field;
    gw_status status = (with.budget == GW_UNLIMITED ? gw_field_run : gw_field_start)(
        &field, &task->grid, task->goals, task->goal_count, distances, task->workspace, task->size);
    FINISH(status, gw_field_step, &field, with.budget);
    CHECK_EQUAL(status, GW_OK);
    for (size_t cell = 0; cell < area; cell++) {
        check_cell(task, &field, cell);
        if (distances != NULL)
            CHECK_EQUAL(distances[cell], task->want[cell]);
    }
    CHECK(gw_field_usage(&field).ring_peak <= with.ring);
    overflows += gw_field_usage(&field).ring_overflows;
    if (distances != NULL)
        guarded_free(distances);
}

/* Gives a hash of the path's cells. */
static uint64_t check_path(const problem *task, gw_route *route, gw_point at, uint32_t budget)
{
    uint64_t hash = 0;
    gw_leg last = {0};
    for (gw_leg run; gw_route_next(route, budget, &run); last = run) {
        CHECK(run.moves >= 1 && run.moves <= budget);
        CHECK(run.dx != last.dx || run.dy != last.dy || last.moves == budget);
        for (uint16_t move = 0; move < run.moves; move++) {
            const gw_point next = {(uint16_t)(at.x + run.dx), (uint16_t)(at.y + run.dy)};
            if (!check_downhill(task, at, next))
                return 0;
            at = next;
            hash = hash * 1000003 + map_index(task->map, at);
        }
        CHECK_EQUAL(map_index(task->map, run.to), map_index(task->map, at));
    }
    CHECK_EQUAL(task->want[map_index(task->map, at)], 0);
    return hash;
}

/* Of equally short paths, the same one must come out at any ring size and budget. */
static uint64_t path_with_room(const problem *task, gw_point from)
{
    const size_t size = GW_ROUTE_BYTES(task->map->width, task->map->height, task->grid.bits, 100);
    void *const workspace = guarded_alloc(size);
    gw_route route = {0};
    gw_route_run(&route, &task->grid, from, task->goals, task->goal_count, workspace, size);
    const uint64_t hash = check_path(task, &route, from, GW_UNLIMITED);
    guarded_free(workspace);
    return hash;
}

static void check_route(const problem *task, trial with)
{
    const gw_point from = map_random_open(task->map);
    const uint32_t want = task->want[map_index(task->map, from)];
    gw_route route = {0};
    gw_status status = (with.budget == GW_UNLIMITED ? gw_route_run : gw_route_start)(
        &route, &task->grid, from, task->goals, task->goal_count, task->workspace, task->size);
    FINISH(status, gw_route_step, &route, with.budget);
    CHECK_EQUAL(status, want == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK);
    if (status == GW_OK && CHECK_EQUAL(route.length, want))
        CHECK_EQUAL(check_path(task, &route, from, with.budget), path_with_room(task, from));
    gw_leg run;
    CHECK(!gw_route_next(&route, 1, &run));
    overflows += gw_route_usage(&route).ring_overflows;
}

static void try_with_bits(byte_map *map, trial with, uint8_t bits, uint32_t routes)
{
    problem task = make_problem(map, bits, with.ring);
    check_field(&task, with);
    while (routes-- != 0)
        check_route(&task, with);
    free_problem(&task);
}

static void try_unit_costs(byte_map *map, trial with)
{
    try_with_bits(map, with, 1, map_area(map) > 16 ? 4 : 1);
}

static void try_terrain(byte_map *map, trial with)
{
    if (map_area(map) != 16 && map_area(map) < 3000)
        try_with_bits(map, with, (uint8_t)(2 + random_below(3)), 1);
}

static void try_everywhere(trial_test *test)
{
    overflows = 0;
    try_small_maps(test);
    try_random_maps(test);
    CHECK(overflows > 0);
}

static void unit_costs_match_the_reference(void)
{
    try_everywhere(try_unit_costs);
}

static void terrain_matches_the_reference(void)
{
    try_everywhere(try_terrain);
}

/* Corridors with a few breaches and blocks, so that they meet from both ends and form loops. */
static void long_corridors_match_the_reference(void)
{
    static const map_kind kinds[] = {MAP_MAZE, MAP_ROW_SERPENTINE, MAP_COLUMN_SERPENTINE};
    for (uint32_t round = 0; round < 400; round++) {
        byte_map map =
            map_alloc((uint16_t)(5 + random_below(70)), (uint16_t)(5 + random_below(50)));
        map_generate(&map, kinds[round % COUNT_OF(kinds)]);
        for (uint32_t changes = random_below(16); changes != 0; changes--)
            map.cells[1 + random_below((uint32_t)map_area(&map) - 1)] = random_percent(90);
        const trial with = {4 + random_below(3),
                            random_percent(50) ? GW_UNLIMITED : 1 + random_below(40)};
        try_with_bits(&map, with, 1, 8);
        guarded_free(map.cells);
    }
}

static void a_corridor_that_is_a_closed_loop_ends(void)
{
    byte_map map = map_alloc(90, 70);
    for (size_t i = 0; i < map_area(&map); i++) {
        const gw_point at = map_point(&map, i);
        map.cells[i] = at.x % 89 == 0 || at.y % 69 == 0 || (at.x == 2 && at.y == 2);
    }
    problem task = make_problem(&map, 1, GW_RING_MIN);
    for (uint32_t budget = 1; budget != 0; budget <<= 1) {
        gw_route route = {0};
        gw_status status = gw_route_start(&route, &task.grid, (gw_point){2, 2}, &(gw_point){0, 0},
                                          1, task.workspace, task.size);
        FINISH(status, gw_route_step, &route, budget);
        CHECK_EQUAL(status, GW_UNREACHABLE);
    }
    free_problem(&task);
    guarded_free(map.cells);
}

/* Each word takes a unit to copy and at least one to visit, so small budgets need many steps. */
static void a_sealed_goal_is_unreachable_in_small_steps(void)
{
    byte_map map = map_alloc(320, 240);
    map_generate(&map, MAP_OPEN);
    map.cells[1] = map.cells[map.width] = 0;
    problem task = make_problem(&map, 1, GW_RING_MIN);
    const gw_point ends[2] = {{0, 0}, {319, 239}};
    for (size_t sealed = 0; sealed < 2; sealed++) {
        gw_route route = {0};
        gw_status status = gw_route_start(&route, &task.grid, ends[sealed], &ends[1 - sealed], 1,
                                          task.workspace, task.size);
        uint32_t steps = 0;
        for (; status == GW_RUNNING; steps++)
            status = gw_route_step(&route, 100);
        CHECK_EQUAL(status, GW_UNREACHABLE);
        CHECK(steps >= (2 - sealed) * map_area(&map) / GW_WORD_BITS / 100);
    }
    free_problem(&task);
    guarded_free(map.cells);
}

static void a_route_takes_under_three_bits_a_cell(void)
{
    for (uint32_t side = 64; side <= 1024; side += 64)
        CHECK(GW_ROUTE_BYTES(side, side, 1, 0) * 8 < side * side * 3);
}

int main(void)
{
    RUN(unit_costs_match_the_reference);
    RUN(terrain_matches_the_reference);
    RUN(long_corridors_match_the_reference);
    RUN(a_corridor_that_is_a_closed_loop_ends);
    RUN(a_sealed_goal_is_unreachable_in_small_steps);
    RUN(a_route_takes_under_three_bits_a_cell);
    return check_finish();
}
