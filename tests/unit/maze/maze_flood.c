#include "../../support/maze_trials.h"

static plain_costs want;
static uint32_t overflows, unreachable;

/* The heading that the header promises: the first of ahead, right, left and behind that is nearer.
 */
static uint8_t wanted_heading(const plain_maze *maze, gw_cell cell, uint8_t heading, bool safe)
{
    static const uint8_t turns[] = {0, 1, 3};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        const uint8_t side = (heading + turns[i]) & 3;
        const gw_cell next = plain_step(cell, side);
        if (plain_passable(maze, cell, side, safe) &&
            want.of[next.y][next.x][0] < want.of[cell.y][cell.x][0])
            return side;
    }
    return (heading + 2) & 3;
}

static void check_cell(const maze_trial *t, const gw_maze_flood *flood, gw_cell cell, bool safe,
                       uint32_t reach)
{
    const uint32_t distance = want.of[cell.y][cell.x][0];
    const bool covered = distance != PLAIN_NO_WAY && distance <= reach;
    const uint8_t before = (uint8_t)random_below(4);
    uint8_t heading = before;
    const bool moves = gw_maze_flood_next(flood, cell, &heading);
    CHECK_EQUAL(moves, covered && distance != 0);
    CHECK_EQUAL(heading, moves ? wanted_heading(&t->plain, cell, before, safe) : before);
    if (!moves || random_percent(3))
        CHECK_EQUAL(gw_maze_flood_distance(flood, cell), covered ? distance : GW_MAZE_NO_DISTANCE);
}

static void flood_and_compare(maze_trial *t)
{
    const uint8_t options = (uint8_t)random_below(4);
    const bool safe = (options & GW_MAZE_SAFE) != 0;
    t->course.cell_cost = 1;
    t->course.turn_cost = 0;
    const uint32_t steps = plain_solve(&t->plain, &t->course, safe, &want);

    const size_t size = maze_plan_bytes(t);
    void *const workspace = guarded_alloc(size);
    gw_maze_flood flood;
    gw_status status = gw_maze_flood_start(&flood, &t->maze, t->course.start, t->goals,
                                           t->course.goal_count, options, workspace, size);
    CHECK_EQUAL(gw_maze_flood_step(&flood, 0), GW_RUNNING);
    FINISH(status, gw_maze_flood_step, &flood, t->with.budget);
    CHECK_EQUAL(status, steps == PLAIN_NO_WAY ? GW_UNREACHABLE : GW_OK);
    CHECK(status != GW_OK || flood.steps == steps);
    for (uint8_t y = 0; y < t->maze.height; y++) {
        for (uint8_t x = 0; x < t->maze.width; x++)
            check_cell(t, &flood, (gw_cell){x, y}, safe,
                       (options & GW_MAZE_WHOLE) ? PLAIN_NO_WAY : steps);
    }
    const gw_usage usage = gw_maze_flood_usage(&flood);
    CHECK(usage.ring_peak >= 1 && usage.ring_peak <= t->with.ring);
    CHECK(usage.ring_overflows == 0 ||
          usage.ring_peak == (t->with.ring < 127 ? t->with.ring : 127));
    overflows += usage.ring_overflows != 0;
    unreachable += status == GW_UNREACHABLE;
    guarded_free(workspace);
}

static void floods_match_the_reference(void)
{
    try_mazes(flood_and_compare, 150, GW_MAZE_SIDE_MAX, true);
    try_mazes(flood_and_compare, 300, 10, true);
    CHECK(overflows > 50);
    CHECK(unreachable > 10);
}

static void long_distances_do_not_wrap_and_keep_to_the_budget(void)
{
    static plain_maze plain;
    plain_serpentine(&plain, 32, 32);
    gw_maze maze = maze_alloc(&plain);
    GW_MEMORY(workspace, GW_MAZE_FLOOD_BYTES(32, 32, GW_RING_MIN));
    const gw_cell goal = {0, 0};
    gw_maze_flood flood;
    gw_status status = gw_maze_flood_start(&flood, &maze, (gw_cell){0, 31}, &goal, 1, GW_MAZE_SAFE,
                                           workspace, sizeof workspace);
    uint32_t calls = 0;
    for (; status == GW_RUNNING; calls++) {
        CHECK_EQUAL(gw_maze_flood_distance(&flood, goal), GW_MAZE_NO_DISTANCE);
        status = gw_maze_flood_step(&flood, 1);
    }
    CHECK_EQUAL(flood.steps, 1023);
    CHECK_EQUAL(gw_maze_flood_distance(&flood, (gw_cell){0, 31}), 1023);
    CHECK_EQUAL(gw_maze_flood_distance(&flood, (gw_cell){32, 0}), GW_MAZE_NO_DISTANCE);
    CHECK(calls >= 1023 + 1024 / 8 && calls < 3 * 1024);
    maze_free(&maze);
}

static void bad_arguments_are_refused(void)
{
    static plain_maze plain;
    plain_fill(&plain, 9, 2, GW_MAZE_OPEN);
    gw_maze maze = maze_alloc(&plain);
    const gw_maze none = {0};
    const size_t size = GW_MAZE_FLOOD_BYTES(9, 2, GW_RING_MIN);
    GW_MEMORY(memory, GW_MAZE_FLOOD_BYTES(9, 2, GW_RING_MIN) + 1);
    const gw_cell in = {0, 0};
    const gw_cell goals[] = {{8, 1}, {8, 2}};
    const struct {
        const gw_maze *maze;
        const gw_cell *goals;
        void *workspace;
        size_t goal_count, size;
        gw_cell from;
        uint8_t options;
        gw_status status;
    } cases[] = {
        {&maze, goals, memory, 1, size, in, 0, GW_OK},
        {&none, goals, memory, 1, size, in, 0, GW_BAD_ARGUMENT},
        {&maze, NULL, memory, 1, size, in, 0, GW_BAD_ARGUMENT},
        {&maze, goals, memory, 0, size, in, 0, GW_BAD_ARGUMENT},
        {&maze, goals, memory, 1, size, in, 4, GW_BAD_ARGUMENT},
        {&maze, goals, memory, 1, size, {9, 0}, 0, GW_OUTSIDE},
        {&maze, goals, memory, 2, size, in, 0, GW_OUTSIDE},
        {&maze, goals, NULL, 1, size, in, 0, GW_BAD_MEMORY},
        {&maze, goals, memory, 1, size - 1, in, 0, GW_BAD_MEMORY},
        {&maze, goals, (uint8_t *)memory + 1, 1, size, in, 0, GW_BAD_MEMORY},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        gw_maze_flood flood;
        CHECK_EQUAL(gw_maze_flood_run(&flood, cases[i].maze, cases[i].from, cases[i].goals,
                                      cases[i].goal_count, cases[i].options, cases[i].workspace,
                                      cases[i].size),
                    cases[i].status);
        CHECK_EQUAL(gw_maze_flood_step(&flood, 1), cases[i].status);
        CHECK_EQUAL(gw_maze_flood_distance(&flood, in), i == 0 ? 9 : GW_MAZE_NO_DISTANCE);
    }
    maze_free(&maze);
}

/* The labels repeat every three steps, so six cells can lead round and round. */
static void a_wall_opened_later_cannot_make_a_walk_endless(void)
{
    static plain_maze plain;
    plain_serpentine(&plain, 3, 3);
    gw_maze maze = maze_alloc(&plain);
    GW_MEMORY(memory, GW_MAZE_FLOOD_BYTES(3, 3, GW_RING_MIN));
    const gw_cell goal = {0, 0};
    const gw_cell end = {2, 2};
    gw_maze_flood flood;
    CHECK_EQUAL(gw_maze_flood_run(&flood, &maze, end, &goal, 1, 0, memory, sizeof memory), GW_OK);
    CHECK_EQUAL(gw_maze_flood_distance(&flood, end), 8);
    gw_maze_set_wall(&maze, end, GW_MAZE_NORTH, GW_MAZE_OPEN);
    gw_maze_set_wall(&maze, (gw_cell){2, 1}, GW_MAZE_NORTH, GW_MAZE_CLOSED);
    CHECK_EQUAL(gw_maze_flood_distance(&flood, end), GW_MAZE_NO_DISTANCE);
    maze_free(&maze);
}

int main(void)
{
    RUN(floods_match_the_reference);
    RUN(long_distances_do_not_wrap_and_keep_to_the_budget);
    RUN(bad_arguments_are_refused);
    RUN(a_wall_opened_later_cannot_make_a_walk_endless);
    return check_finish();
}
