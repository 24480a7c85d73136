#include "../../support/reference_costs.h"
#include "../../support/trials.h"

#include <string.h>

enum { GOALS_MAX = 4, CHANGES_MAX = 14 };

/* A search with all that it points to. */
typedef struct {
    byte_map map;
    gw_grid grid, mask;
    gw_point goals[GOALS_MAX], target;
    uint32_t *starts;
    costs_case task;
    void *bends, *workspace;
    size_t size;
    gw_costs search;
} fixture;

static size_t array_bytes(const fixture *f)
{
    return map_area(&f->map) * (f->task.wide ? sizeof(uint32_t) : sizeof(uint16_t));
}

/* Takes the map over. The query is for 4 moves toward the top left cell. */
static void set_up(fixture *f, byte_map map, uint8_t bits, bool wide, uint32_t ring)
{
    *f = (fixture){.map = map, .grid = grid_alloc(&map, bits), .mask = grid_alloc(&map, bits)};
    f->task = (costs_case){
        &f->map, {.goals = f->goals, .goal_count = 1, .straight = 1}, GW_UNLIMITED, wide, NULL};
    f->task.costs = guarded_alloc(array_bytes(f));
    f->bends = guarded_alloc(array_bytes(f));
    f->starts = guarded_alloc((map_area(&map) + GOALS_MAX) * sizeof *f->starts);
    f->size = GW_COSTS_BYTES(map.width, map.height, ring);
    f->workspace = guarded_alloc(f->size);
}

static void tear_down(fixture *f)
{
    guarded_free(f->workspace);
    guarded_free(f->starts);
    guarded_free(f->bends);
    guarded_free(f->task.costs);
    grid_free(&f->mask);
    grid_free(&f->grid);
    guarded_free(f->map.cells);
}

static gw_status start(fixture *f)
{
    return costs_case_start(&f->task, &f->search, &f->grid, f->workspace, f->size, false);
}

static gw_status finish(fixture *f, gw_status status, uint32_t budget)
{
    FINISH(status, gw_costs_step, &f->search, budget);
    return status;
}

static gw_status run(fixture *f)
{
    return finish(f, start(f), GW_UNLIMITED);
}

static uint32_t count_units(fixture *f, gw_status status)
{
    uint32_t units = 0;
    for (; status == GW_RUNNING; units++)
        status = gw_costs_step(&f->search, 1);
    CHECK_EQUAL(status, GW_OK);
    return units;
}

static void set_cell(fixture *f, gw_point at, uint8_t value)
{
    f->map.cells[map_index(&f->map, at)] = value;
    gw_grid_set(&f->grid, at.x, at.y, value);
}

static uint32_t random_budget(void)
{
    return random_percent(50) ? GW_UNLIMITED : 1 + random_below(9);
}

static void set_up_at_random(fixture *f, uint16_t least_side, uint16_t most_side)
{
    const uint8_t bits = (uint8_t)(random_percent(40) ? 1 : 1 + random_below(4));
    const uint32_t sides = most_side - least_side + 1U;
    byte_map map = map_alloc((uint16_t)(least_side + random_below(2 * sides)),
                             (uint16_t)(least_side + random_below(sides)));
    if (random_percent(50))
        map_scatter(&map, random_below(45));
    else
        map_generate(&map, (map_kind)random_below(MAP_KINDS));
    for (size_t i = 0, rough = random_below(101); i < map_area(&map); i++) {
        if (map.cells[i] != 0 && random_percent((uint32_t)rough))
            map.cells[i] = (uint8_t)(1 + random_below((1U << bits) - 1));
    }
    set_up(f, map, bits, random_percent(50), random_percent(70) ? 4 + random_below(30) : 4096);
}

static void choose_query(fixture *f, bool stops)
{
    static const uint16_t prices[][2] = {{1, 0},   {1, 1},     {2, 3},     {5, 7},  {7, 0},
                                         {70, 99}, {100, 137}, {100, 200}, {1, 50}, {408, 577}};
    const uint16_t *const price = prices[random_below(COUNT_OF(prices))];
    gw_costs_query *const query = &f->task.query;
    *query = (gw_costs_query){.goals = f->goals,
                              .goal_count = 1 + random_below(2) * random_below(GOALS_MAX),
                              .straight = price[0],
                              .diagonal = price[1],
                              .corners = (gw_corners)random_below(3),
                              .outward = random_percent(50)};
    for (size_t i = 0; i < GOALS_MAX; i++)
        f->goals[i] = map_random_open(&f->map);
    f->task.limit = random_percent(70) ? GW_UNLIMITED : random_below(90U * price[0]);
    if (random_percent(35)) {
        /* Some lie just under the largest cost. */
        const uint32_t most = f->task.wide ? GW_COSTS_MAX32 : GW_COSTS_MAX16;
        const uint32_t spread = 100U * price[0];
        const uint32_t least = random_percent(75) ? 0 : most + 2 - spread;
        for (size_t i = 0; i < map_area(&f->map) + GOALS_MAX; i++)
            f->starts[i] = random_percent(20) ? GW_COSTS_NONE32 : least + random_below(spread);
        query->starts32 = f->starts;
        query->goals = random_percent(30) ? NULL : f->goals;
    }
    f->target = map_random_open(&f->map);
    gw_grid_fill(&f->mask, 0);
    for (uint32_t left = random_below(12); left != 0; left--) {
        gw_grid_set(&f->mask, (uint16_t)random_below(f->map.width),
                    (uint16_t)random_below(f->map.height), (uint8_t)(1U << (f->mask.bits - 1)));
    }
    query->target = stops && random_percent(25) ? &f->target : NULL;
    query->target_mask = stops && random_percent(25) ? &f->mask : NULL;
}

static void check_all(fixture *f, gw_status status)
{
    check_costs(&f->task, &f->search, status);
    const gw_point from = map_random_open(&f->map);
    if (gw_costs_at(&f->search, from) != GW_COSTS_NONE32)
        check_costs_legs(&f->task, &f->search, from, random_budget() - 1);
}

static void searches_and_restarts_match_the_reference(void)
{
    for (uint32_t round = 0; round < 150; round++) {
        fixture f;
        set_up_at_random(&f, 1, round % 16 == 0 ? 40 : 14);
        for (uint32_t again = 0; again < 4; again++) {
            choose_query(&f, true);
            const gw_status status =
                again == 0 ? start(&f) : gw_costs_restart(&f.search, &f.task.query, f.task.limit);
            if (random_percent(15))
                gw_costs_step(&f.search, random_below(200));
            else
                check_all(&f, finish(&f, status, random_budget()));
        }
        tear_down(&f);
    }
}

static void routes_by_a_star_match_the_reference(void)
{
    for (uint32_t round = 0; round < 200; round++) {
        fixture f;
        set_up_at_random(&f, 1, round % 8 == 0 ? 40 : 14);
        for (size_t i = 0; i < map_area(&f.map) && round % 3 == 0 && f.grid.bits > 2; i++) {
            if (f.map.cells[i] != GW_WALL && f.map.cells[i] < 3)
                set_cell(&f, map_point(&f.map, i), 3);
        }
        for (uint32_t again = 0; again < 4; again++) {
            choose_query(&f, true);
            f.task.query.route_only = random_percent(85);
            if (random_percent(85))
                f.task.query.target = &f.target;
            const gw_status status =
                again == 0 ? start(&f) : gw_costs_restart(&f.search, &f.task.query, f.task.limit);
            check_all(&f, finish(&f, status, random_budget()));
            if (gw_costs_at(&f.search, f.target) != GW_COSTS_NONE32)
                check_costs_legs(&f.task, &f.search, f.target, random_budget());
        }
        tear_down(&f);
    }
}

/* Changes cells around one point, but leaves the goals and the target open. */
static size_t edit_at_random(fixture *f, gw_point changed[CHANGES_MAX])
{
    const gw_point centre = map_random_open(&f->map);
    const uint32_t spread = random_percent(70) ? 4 : 30;
    const size_t count = random_percent(70) ? 1 + random_below(3) : random_below(CHANGES_MAX + 1);
    for (size_t i = 0; i < count; i++) {
        const gw_point at = {(uint16_t)(centre.x + random_below(spread) - spread / 2),
                             (uint16_t)(centre.y + random_below(spread) - spread / 2)};
        bool stays = !map_inside(&f->map, at.x, at.y) || memcmp(&at, &f->target, sizeof at) == 0;
        for (size_t goal = 0; goal < GOALS_MAX; goal++)
            stays |= memcmp(&at, &f->goals[goal], sizeof at) == 0;
        if (!stays)
            set_cell(f, at, (uint8_t)(random_percent(30) ? 0 : random_below(1U << f->grid.bits)));
        changed[i] = at;
    }
    return count;
}

static void repairs_match_the_reference(void)
{
    for (uint32_t round = 0; round < 16; round++) {
        fixture f;
        set_up_at_random(&f, 40, 48);
        choose_query(&f, round % 5 == 0);
        run(&f);
        for (uint32_t edit = 0; edit < 8; edit++) {
            gw_point changed[CHANGES_MAX];
            const gw_status status =
                gw_costs_repair(&f.search, changed, edit_at_random(&f, changed));
            if (random_percent(10) && gw_costs_step(&f.search, random_below(60)) == GW_RUNNING)
                continue;
            check_all(&f, finish(&f, status, random_budget()));
        }
        tear_down(&f);
    }
}

static void paths_have_the_fewest_bends_and_keep_them_after_a_repair(void)
{
    for (uint32_t round = 0; round < 100; round++) {
        fixture f;
        set_up_at_random(&f, 1, 16);
        choose_query(&f, false);
        f.task.query.goals = f.goals;
        f.task.query.starts32 = NULL;
        f.task.query.diagonal = 0;
        f.task.query.target = round % 2 == 0 ? &f.target : NULL;
        start(&f);
        gw_status status = gw_costs_fewest_bends(&f.search, f.bends, array_bytes(&f));
        gw_point changed[CHANGES_MAX];
        for (uint32_t edit = 0; edit < 2; edit++) {
            if (edit != 0)
                status = gw_costs_repair(&f.search, changed, edit_at_random(&f, changed));
            check_costs(&f.task, &f.search, finish(&f, status, random_budget()));
            if (gw_costs_at(&f.search, f.target) != GW_COSTS_NONE32) {
                CHECK_EQUAL(check_costs_legs(&f.task, &f.search, f.target, random_budget()),
                            reference_fewest_legs(&f.map, &f.task.query, f.target));
            }
        }
        tear_down(&f);
    }
}

static void a_walk_on_a_changed_map_ends_and_arrives_only_at_a_goal(void)
{
    uint32_t blocked = 0;
    for (uint32_t round = 0; round < 100; round++) {
        fixture f;
        set_up_at_random(&f, 4, 12);
        choose_query(&f, false);
        f.task.query.goals = f.goals;
        run(&f);
        gw_point changed[CHANGES_MAX];
        for (uint32_t edit = 0; edit < 8; edit++)
            edit_at_random(&f, changed);
        gw_leg leg = {.to = f.target};
        gw_status status;
        for (gw_point at = leg.to; (status = gw_costs_leg(&f.search, 1, &leg)) == GW_RUNNING;
             at = leg.to) {
            if (!CHECK(reference_move(&f.map, &f.task.query, at, leg.to) != REFERENCE_NO_COST &&
                       gw_costs_at(&f.search, leg.to) < gw_costs_at(&f.search, at)))
                break;
        }
        bool on_goal = false;
        for (size_t goal = 0; goal < f.task.query.goal_count; goal++)
            on_goal |= memcmp(&leg.to, &f.goals[goal], sizeof leg.to) == 0;
        CHECK(status != GW_OK || on_goal);
        blocked += status == GW_BLOCKED;
        tear_down(&f);
    }
    CHECK(blocked > 10);
}

static void a_new_wall_blocks_the_way_until_the_repair(void)
{
    fixture f;
    gw_point next;
    const gw_point wall = {2, 0};
    set_up(&f, map_parse("...."), 1, false, GW_RING_MIN);
    f.goals[0] = (gw_point){3, 0};
    CHECK_EQUAL(run(&f), GW_OK);
    set_cell(&f, wall, GW_WALL);
    CHECK_EQUAL(gw_costs_next(&f.search, (gw_point){1, 0}, &next), GW_BLOCKED);
    CHECK_EQUAL(finish(&f, gw_costs_repair(&f.search, &wall, 1), 1), GW_OK);
    CHECK_EQUAL(gw_costs_next(&f.search, (gw_point){1, 0}, &next), GW_UNREACHABLE);
    CHECK_EQUAL(gw_costs_next(&f.search, (gw_point){4, 0}, &next), GW_OUTSIDE);
    CHECK_EQUAL(gw_costs_at(&f.search, (gw_point){0, 1}), GW_COSTS_NONE32);
    set_cell(&f, f.goals[0], GW_WALL);
    CHECK_EQUAL(finish(&f, gw_costs_repair(&f.search, f.goals, 1), 1), GW_BLOCKED);
    tear_down(&f);
}

static void a_range_counts_the_cells_entered_on_the_way_out(void)
{
    static const uint16_t want[] = {4, 3, 2, 1, 0, 9, GW_COSTS_NONE16};
    fixture f;
    set_up(&f, map_parse(".....9."), 4, false, GW_RING_MIN);
    f.goals[0] = (gw_point){4, 0};
    f.task.query.outward = true;
    f.task.limit = 9;
    CHECK_EQUAL(run(&f), GW_OK);
    CHECK(memcmp(f.task.costs, want, sizeof want) == 0);
    CHECK(f.search.box_min.x == 0 && f.search.box_max.x == 5);
    tear_down(&f);
}

static byte_map open_map(uint16_t width, uint16_t height)
{
    byte_map map = map_alloc(width, height);
    map_generate(&map, MAP_OPEN);
    return map;
}

static void the_work_of_a_range_does_not_depend_on_the_map(void)
{
    uint32_t units[2];
    for (size_t large = 0; large < 2; large++) {
        fixture f;
        set_up(&f, open_map(large ? 400 : 20, large ? 300 : 20), 1, false, 64);
        f.goals[0] = (gw_point){10, 10};
        f.task.limit = 6;
        run(&f);
        units[large] = count_units(&f, gw_costs_restart(&f.search, &f.task.query, 6));
        tear_down(&f);
    }
    CHECK_EQUAL(units[1], units[0]);
}

static void a_star_goes_straight_across_open_ground_of_any_cost(void)
{
    for (uint16_t diagonal = 0; diagonal <= 7; diagonal += 7) {
        fixture f;
        byte_map map = open_map(100, 100);
        memset(map.cells, 3, map_area(&map));
        set_up(&f, map, 2, false, GW_RING_DEFAULT);
        f.target = (gw_point){99, 60};
        f.task.query = (gw_costs_query){.goals = f.goals,
                                        .goal_count = 1,
                                        .target = &f.target,
                                        .straight = 5,
                                        .diagonal = diagonal};
        const uint32_t unguided = count_units(&f, start(&f));
        f.task.query.route_only = true;
        CHECK(count_units(&f, start(&f)) < unguided / 4);
        check_all(&f, GW_OK);
        tear_down(&f);
    }
}

static void a_repair_is_short_when_it_can_be_and_gives_up_when_not(void)
{
    const gw_point far[] = {{60, 60}, {61, 60}};
    const gw_point round_the_goal[] = {{1, 0}, {0, 1}};
    fixture f;
    set_up(&f, open_map(64, 64), 1, false, 256);
    const uint32_t whole = count_units(&f, start(&f));
    for (size_t i = 0; i < 2; i++)
        set_cell(&f, far[i], GW_WALL);
    CHECK(count_units(&f, gw_costs_repair(&f.search, far, 2)) < whole / 20);
    for (size_t i = 0; i < 2; i++)
        set_cell(&f, round_the_goal[i], GW_WALL);
    const uint32_t sealed = count_units(&f, gw_costs_repair(&f.search, round_the_goal, 2));
    check_costs(&f.task, &f.search, GW_OK);
    CHECK(sealed < whole / 15);
    tear_down(&f);
}

/* Cells spill in many strips, and a row holds several of the repair's samples. */
static void a_wide_map_with_the_least_queue_is_searched_and_repaired(void)
{
    const gw_point changed[] = {{251, 2}, {519, 5}};
    fixture f;
    set_up(&f, open_map(520, 6), 2, false, GW_RING_MIN);
    f.goals[0] = (gw_point){250, 2};
    f.task.query.diagonal = 2;
    check_all(&f, run(&f));
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        set_cell(&f, changed[i], 3);
        check_all(&f, finish(&f, gw_costs_repair(&f.search, &changed[i], 1), 7));
    }
    tear_down(&f);
}

/* A dearer door takes the last cell past the largest cost, unless that cell is a goal too. */
static void a_repair_overflows_only_if_a_fresh_search_would(void)
{
    const gw_point door = {62, 63};
    fixture f;
    set_up(&f, open_map(64, 64), 4, false, 64);
    f.goals[1] = (gw_point){63, 63};
    f.starts[0] = GW_COSTS_MAX16 - 126;
    f.task.query.starts32 = f.starts;
    set_cell(&f, (gw_point){63, 62}, GW_WALL);
    for (uint32_t goals = 1; goals <= 2; goals++) {
        f.task.query.goal_count = goals;
        f.starts[1] = GW_COSTS_MAX16;
        set_cell(&f, door, 1);
        CHECK_EQUAL(run(&f), GW_OK);
        set_cell(&f, door, 9);
        CHECK_EQUAL(finish(&f, gw_costs_repair(&f.search, &door, 1), 5),
                    goals == 1 ? GW_OVERFLOW : GW_OK);
    }
    CHECK_EQUAL(gw_costs_at(&f.search, f.goals[1]), GW_COSTS_MAX16);
    tear_down(&f);
}

static void a_repair_beside_a_goal_keeps_the_goal(void)
{
    const gw_point gap = {62, 63};
    fixture f;
    set_up(&f, open_map(64, 64), 1, false, 64);
    f.goals[1] = (gw_point){63, 63};
    f.task.query.goal_count = 2;
    set_cell(&f, gap, GW_WALL);
    run(&f);
    set_cell(&f, gap, GW_OPEN);
    check_all(&f, finish(&f, gw_costs_repair(&f.search, &gap, 1), 5));
    CHECK_EQUAL(gw_costs_at(&f.search, gap), 1);
    tear_down(&f);
}

/* With 4 moves outward, only these two lower a cell that has a cost. */
static void outward_a_starting_value_is_beaten_and_a_repair_lowers(void)
{
    const gw_point rough = {60, 60};
    fixture f;
    set_up(&f, open_map(64, 64), 4, false, 64);
    f.task.query.outward = true;
    for (uint16_t x = 0; x < 64; x++)
        set_cell(&f, (gw_point){x, rough.y}, 9);
    check_all(&f, run(&f));
    set_cell(&f, rough, 1);
    check_all(&f, finish(&f, gw_costs_repair(&f.search, &rough, 1), 5));
    CHECK_EQUAL(gw_costs_at(&f.search, (gw_point){63, 63}), 126);

    f.goals[1] = (gw_point){2, 0};
    f.starts[0] = 0;
    f.starts[1] = 5;
    f.task.query.goal_count = 2;
    f.task.query.starts32 = f.starts;
    check_all(&f, run(&f));
    CHECK_EQUAL(gw_costs_at(&f.search, f.goals[1]), 2);
    tear_down(&f);
}

static void the_largest_cost_fits_and_one_more_overflows(void)
{
    for (uint32_t wide = 0; wide < 2; wide++) {
        const uint32_t most = wide ? GW_COSTS_MAX32 : GW_COSTS_MAX16;
        fixture f;
        set_up(&f, map_parse("..."), 1, wide, GW_RING_MIN);
        f.task.query.starts32 = f.starts;
        f.starts[0] = most - 2;
        CHECK_EQUAL(run(&f), GW_OK);
        CHECK_EQUAL(gw_costs_at(&f.search, (gw_point){2, 0}), most);
        f.starts[0]++;
        CHECK_EQUAL(run(&f), GW_OVERFLOW);
        CHECK_EQUAL(gw_costs_at(&f.search, f.goals[0]), GW_COSTS_NONE32);
        f.task.limit = most;
        CHECK_EQUAL(run(&f), GW_OK);
        tear_down(&f);
    }
}

/* A path of 3 rows that has a bend for each 2 moves. */
static void too_many_bends_overflow(void)
{
    const byte_map map = map_alloc(2 * 8192 + 3, 3);
    for (size_t i = 0; i < map_area(&map); i++)
        map.cells[i] = i % map.width % 2 == 0 || i / map.width == (i % map.width % 4 == 1 ? 2 : 0);
    fixture f;
    set_up(&f, map, 1, false, GW_RING_MIN);
    f.task.query.target = &f.target;
    for (uint32_t over = 0; over < 2; over++) {
        f.target = over ? (gw_point){2 * 8191 + 1, 0} : (gw_point){2 * 8191, 0};
        start(&f);
        CHECK_EQUAL(finish(&f, gw_costs_fewest_bends(&f.search, f.bends, array_bytes(&f)), 99),
                    over ? GW_OVERFLOW : GW_OK);
    }
    tear_down(&f);
}

static void bad_queries_are_refused(void)
{
    fixture f;
    set_up(&f, map_parse("..."), 1, false, GW_RING_MIN);
    const gw_grid masks[] = {GW_GRID_PACKED_V1(NULL, 3, 1, 1),
                             GW_GRID_PACKED_V1(f.grid.words_, 2, 1, 1),
                             GW_GRID_PACKED_V1(f.grid.words_, 3, 2, 1)};
    const gw_costs_query bad[] = {
        {f.goals, 1, .straight = 0},
        {f.goals, 1, .straight = 3, .diagonal = 2},
        {f.goals, 1, .straight = 1, .corners = (gw_corners)3},
        {f.goals, 1, f.bends, f.starts, .straight = 1},
        {.starts16 = f.task.costs, .straight = 1},
        {.starts32 = f.task.costs, .straight = 1},
        {f.goals, 1, .target_mask = &masks[0], .straight = 1},
        {f.goals, 1, .target_mask = &masks[1], .straight = 1},
        {f.goals, 1, .target_mask = &masks[2], .straight = 1},
    };
    CHECK_EQUAL(run(&f), GW_OK);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        CHECK_EQUAL(finish(&f, gw_costs_restart(&f.search, &bad[i], 9), 1), GW_BAD_ARGUMENT);
    check_all(&f, finish(&f, gw_costs_restart(&f.search, &f.task.query, GW_UNLIMITED), 1));
    CHECK_EQUAL(gw_costs_repair(&f.search, NULL, 0), GW_OK);
    CHECK_EQUAL(gw_costs_repair(&f.search, NULL, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_costs_run16(&f.search, &f.grid, &f.task.query, 9, NULL, f.workspace, f.size),
                GW_BAD_ARGUMENT);
    tear_down(&f);
}

static void the_fewest_bends_need_4_moves_memory_and_a_fresh_start(void)
{
    fixture f;
    set_up(&f, map_parse("..."), 1, false, GW_RING_MIN);
    void *const unfit[] = {NULL, f.task.costs, (uint8_t *)f.starts + 1, f.bends};
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        start(&f);
        CHECK_EQUAL(gw_costs_fewest_bends(&f.search, unfit[i], 6 - (unfit[i] == f.bends)),
                    GW_BAD_MEMORY);
    }
    run(&f);
    CHECK_EQUAL(gw_costs_fewest_bends(&f.search, f.bends, 6), GW_BAD_ARGUMENT);
    f.task.query.diagonal = 1;
    start(&f);
    CHECK_EQUAL(gw_costs_fewest_bends(&f.search, f.bends, 6), GW_BAD_ARGUMENT);
    f.task.query = (gw_costs_query){.starts32 = f.starts, .straight = 1};
    start(&f);
    CHECK_EQUAL(gw_costs_fewest_bends(&f.search, f.bends, 6), GW_BAD_ARGUMENT);
    tear_down(&f);
}

static void a_zeroed_search_refuses_every_call(void)
{
    static gw_costs search;
    const gw_point origin = {0, 0};
    const gw_costs_query query = {&origin, 1, .straight = 1};
    gw_point next;
    CHECK_EQUAL(gw_costs_step(&search, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_costs_restart(&search, &query, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_costs_repair(&search, &origin, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_costs_fewest_bends(&search, &next, sizeof next), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_costs_next(&search, origin, &next), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_costs_at(&search, origin), GW_COSTS_NONE32);
}

int main(void)
{
    RUN(searches_and_restarts_match_the_reference);
    RUN(routes_by_a_star_match_the_reference);
    RUN(a_star_goes_straight_across_open_ground_of_any_cost);
    RUN(repairs_match_the_reference);
    RUN(paths_have_the_fewest_bends_and_keep_them_after_a_repair);
    RUN(a_walk_on_a_changed_map_ends_and_arrives_only_at_a_goal);
    RUN(a_new_wall_blocks_the_way_until_the_repair);
    RUN(a_range_counts_the_cells_entered_on_the_way_out);
    RUN(the_work_of_a_range_does_not_depend_on_the_map);
    RUN(a_repair_is_short_when_it_can_be_and_gives_up_when_not);
    RUN(a_wide_map_with_the_least_queue_is_searched_and_repaired);
    RUN(a_repair_overflows_only_if_a_fresh_search_would);
    RUN(a_repair_beside_a_goal_keeps_the_goal);
    RUN(outward_a_starting_value_is_beaten_and_a_repair_lowers);
    RUN(the_largest_cost_fits_and_one_more_overflows);
    RUN(too_many_bends_overflow);
    RUN(bad_queries_are_refused);
    RUN(the_fewest_bends_need_4_moves_memory_and_a_fresh_start);
    RUN(a_zeroed_search_refuses_every_call);
    return check_finish();
}
