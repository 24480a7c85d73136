/* Distance fields and routes with 4 moves, with and without terrain. */
#include "../../support/trials.h"

#include <gridwave/route.h>

enum { MOST_GOALS = 200 };

typedef struct {
    const byte_map *map;
    gw_grid grid;
    gw_point goals[MOST_GOALS];
    size_t goal_count, size;
    uint32_t *want;
    void *workspace;
} problem;

static uint32_t overflows;

static gw_point near(const byte_map *map, gw_point at)
{
    const int32_t x = at.x + (int32_t)random_below(3) - 1;
    const int32_t y = at.y + (int32_t)random_below(3) - 1;
    return map_get(map, x, y) != 0 ? (gw_point){(uint16_t)x, (uint16_t)y} : at;
}

static problem make_problem(byte_map *map, uint8_t bits, uint32_t ring)
{
    const uint32_t most_cost = bits == 4 ? GW_COST_MAX : (1U << bits) - 1;
    for (size_t i = 0; i < map_area(map) && bits != 1; i++) {
        if (map->cells[i] != 0 && random_percent(40))
            map->cells[i] = (uint8_t)(1 + random_below(most_cost));
    }
    problem made = {.map = map, .grid = grid_alloc(map, bits)};
    const uint32_t many = map_area(map) < MOST_GOALS ? (uint32_t)map_area(map) : MOST_GOALS;
    made.goal_count = 1 + random_below(2) * random_below(random_percent(50) ? 4 : many);
    /* Half the time they huddle, so that routes to many goals are long too. */
    const size_t huddle = random_percent(50) ? 1 + random_below(6) : MOST_GOALS;
    for (size_t i = 0; i < made.goal_count; i++)
        made.goals[i] =
            i < huddle ? map_random_open(map) : near(map, made.goals[random_below((uint32_t)i)]);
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

/* Clockwise from the right. */
static const int8_t steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Checks a move against the tie rules of route.h, and turns `heading` to it. */
static bool check_move(const problem *task, gw_point from, gw_point to, uint8_t *heading)
{
    static const uint8_t terrain_order[4] = {0, 2, 1, 3};
    for (uint8_t i = 0; i < 4; i++) {
        const uint8_t way = (uint8_t)(task->grid.bits == 1 ? (*heading + i) % 4 : terrain_order[i]);
        const gw_point next = {(uint16_t)(from.x + steps[way][0]),
                               (uint16_t)(from.y + steps[way][1])};
        const uint8_t cost = map_get(task->map, next.x, next.y);
        if (cost != 0 && task->want[map_index(task->map, next)] + cost ==
                             task->want[map_index(task->map, from)]) {
            *heading = way;
            return CHECK(to.x == next.x && to.y == next.y);
        }
    }
    return CHECK(false); /* No neighbour is nearer. */
}

static void check_cell(const problem *task, const gw_field *field, size_t cell)
{
    const gw_point at = map_point(task->map, cell);
    gw_point next = {0, 0};
    const gw_status status = gw_field_next(field, at, &next);
    if (task->want[cell] == REFERENCE_FAR)
        CHECK_EQUAL(status, task->map->cells[cell] == 0 ? GW_BLOCKED : GW_UNREACHABLE);
    else if (CHECK_EQUAL(status, GW_OK) && task->want[cell] != 0)
        check_move(task, at, next, &(uint8_t){0});
    else
        CHECK_EQUAL(map_index(task->map, next), cell);
}

static void check_field(const problem *task, trial with)
{
    const size_t area = map_area(task->map);
    uint32_t *const distances = random_percent(70) ? guarded_alloc(area * sizeof(uint32_t)) : NULL;
    gw_field field = {0};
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

static void check_path(const problem *task, gw_route *route, gw_point at, uint32_t budget)
{
    uint8_t heading = 0;
    gw_leg last = {0};
    for (gw_leg leg; gw_route_next(route, budget, &leg); last = leg) {
        CHECK(leg.moves >= 1 && leg.moves <= budget);
        CHECK(leg.dx != last.dx || leg.dy != last.dy || last.moves == budget);
        for (uint16_t move = 0; move < leg.moves; move++) {
            const gw_point next = {(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            if (!check_move(task, at, next, &heading))
                return;
            at = next;
        }
        CHECK_EQUAL(map_index(task->map, leg.to), map_index(task->map, at));
    }
    CHECK_EQUAL(task->want[map_index(task->map, at)], 0);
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
        check_path(task, &route, from, with.budget);
    gw_leg run;
    CHECK(!gw_route_next(&route, 1, &run));
    CHECK_EQUAL(route.arrived, status == GW_OK);
    CHECK(gw_route_usage(&route).ring_peak <= with.ring);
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
    for (uint32_t round = 0; round < 150; round++) {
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
        uint32_t calls = 0;
        for (; status == GW_RUNNING; calls++)
            status = gw_route_step(&route, 100);
        CHECK_EQUAL(status, GW_UNREACHABLE);
        CHECK(calls >= (2 - sealed) * map_area(&map) / GW_WORD_BITS / 100);
    }
    free_problem(&task);
    guarded_free(map.cells);
}

/* From corner to corner of a map on which every cell has one cost. */
static void cross_even_ground(uint16_t width, uint16_t height, uint8_t bits, uint8_t cost)
{
    gw_grid grid;
    const size_t grid_size = GW_GRID_BYTES(width, height, bits);
    const size_t size = GW_ROUTE_BYTES(width, height, bits, GW_RING_MIN);
    void *const cells = guarded_alloc(grid_size);
    void *const workspace = guarded_alloc(size);
    gw_grid_init(&grid, width, height, bits, cells, grid_size);
    gw_grid_fill(&grid, cost);
    const gw_point goal = {(uint16_t)(width - 1), (uint16_t)(height - 1)};
    gw_route route;
    gw_leg leg;
    CHECK_EQUAL(gw_route_run(&route, &grid, (gw_point){0, 0}, &goal, 1, workspace, size), GW_OK);
    CHECK_EQUAL(route.length, (goal.x + goal.y) * cost);
    CHECK(gw_route_next(&route, GW_UNLIMITED, &leg) && leg.dx == 1 && leg.moves == goal.x);
    CHECK(gw_route_next(&route, GW_UNLIMITED, &leg) && leg.dy == 1 && leg.moves == goal.y);
    CHECK(!gw_route_next(&route, GW_UNLIMITED, &leg) && route.arrived);
    guarded_free(workspace);
    guarded_free(cells);
}

static void the_longest_sides_are_crossed(void)
{
    cross_even_ground(GW_SIDE_MAX, 40, 1, GW_OPEN);
    cross_even_ground(40, GW_SIDE_MAX, 1, GW_OPEN);
    cross_even_ground(GW_SIDE_MAX, 33, 4, GW_COST_MAX);
    cross_even_ground(3, GW_SIDE_MAX, 2, 3);
}

/* The steps of a search, at a budget of 1, on a map whose goals fill its left half. A wall shuts
 * them off from the start, so each one joins. */
static uint32_t steps_to_many_goals(uint16_t side)
{
    byte_map map = map_alloc(side, side);
    gw_point *const goals = guarded_alloc(map_area(&map) * sizeof(gw_point));
    size_t count = 0;
    for (size_t i = 0; i < map_area(&map); i++) {
        const gw_point at = map_point(&map, i);
        map.cells[i] = at.x != side / 2 && (at.x > side / 2 || at.x % 2 + at.y % 2 != 1);
        if (at.x < side / 2 && map.cells[i] != 0)
            goals[count++] = at;
    }
    gw_grid grid = grid_alloc(&map, 1);
    const size_t size = GW_ROUTE_BYTES(side, side, 1, GW_RING_MIN);
    void *const workspace = guarded_alloc(size);
    gw_route route;
    gw_status status = gw_route_start(&route, &grid, (gw_point){(uint16_t)(side - 1), 0}, goals,
                                      count, workspace, size);
    uint32_t calls = 0;
    for (; status == GW_RUNNING; calls++)
        status = gw_route_step(&route, 1);
    CHECK_EQUAL(status, GW_UNREACHABLE);
    guarded_free(workspace);
    grid_free(&grid);
    guarded_free(goals);
    guarded_free(map.cells);
    return calls;
}

static void the_work_for_many_goals_is_linear(void)
{
    CHECK(steps_to_many_goals(128) < 17 * steps_to_many_goals(32));
}

/* On an open map a step could otherwise write whole words of them for each unit. */
static void distances_are_charged_to_the_budget(void)
{
    enum { SIDE = 70, BUDGET = 16 };
    byte_map map = map_alloc(SIDE, SIDE);
    map_generate(&map, MAP_OPEN);
    problem task = make_problem(&map, 1, GW_RING_DEFAULT);
    for (size_t x = 0; x < SIDE; x++)
        task.goals[x] = (gw_point){(uint16_t)x, 0};
    for (size_t count = 1; count <= SIDE; count += SIDE - 1) {
        gw_field field;
        gw_status status = gw_field_start(&field, &task.grid, task.goals, count, task.want,
                                          task.workspace, task.size);
        size_t known = map_area(&map);
        while (status == GW_RUNNING) {
            status = gw_field_step(&field, BUDGET);
            const size_t before = known;
            known = 0;
            for (size_t cell = 0; cell < map_area(&map); cell += 5)
                known += task.want[cell] != GW_NO_DISTANCE;
            CHECK(known <= before + (8 * BUDGET + GW_WORD_BITS) / 5 + BUDGET);
        }
        CHECK_EQUAL(status, GW_OK);
    }
    free_problem(&task);
    guarded_free(map.cells);
}

/* No map that a test can hold costs so much, so the clock is put forward, by whole turns of the
 * labels. */
static void a_cost_too_large_to_count_is_an_overflow(void)
{
    byte_map map = map_parse("999999999");
    gw_grid grid = grid_alloc(&map, 4);
    GW_MEMORY(workspace, GW_ROUTE_BYTES(9, 1, 4, GW_RING_MIN));
    const gw_point goal = {0, 0};
    gw_route route;
    gw_route_start(&route, &grid, (gw_point){8, 0}, &goal, 1, workspace, sizeof workspace);
    route.state_.search.by.dial.now = route.state_.search.by.dial.busy = UINT32_MAX - 31;
    CHECK_EQUAL(gw_route_step(&route, GW_UNLIMITED), GW_OVERFLOW);
    CHECK_EQUAL(route.length, 0);
    grid_free(&grid);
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
    RUN(the_longest_sides_are_crossed);
    RUN(the_work_for_many_goals_is_linear);
    RUN(distances_are_charged_to_the_budget);
    RUN(a_cost_too_large_to_count_is_an_overflow);
    RUN(a_route_takes_under_three_bits_a_cell);
    return check_finish();
}
