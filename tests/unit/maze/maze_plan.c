/* Plans and proofs. */
#include "../../support/maze_trials.h"

static plain_costs costs;
static uint32_t overflows, proven, unproven;

/* Makes a leg in the true maze. Gives its cost. */
static uint32_t drive(const maze_trial *t, gw_maze_leg *at, gw_maze_leg leg, bool safe)
{
    CHECK(leg.turn >= -1 && leg.turn <= 2);
    at->heading = (uint8_t)(at->heading + 4 + leg.turn) % 4;
    for (uint8_t i = 0; i < leg.cells; i++) {
        if (CHECK(plain_passable(&t->plain, at->to, at->heading, safe)))
            at->to = plain_step(at->to, at->heading);
    }
    CHECK(leg.to.x == at->to.x && leg.to.y == at->to.y && leg.heading == at->heading);
    return leg.cells * t->course.cell_cost +
           (uint32_t)(leg.turn < 0 ? 1 : leg.turn) * t->course.turn_cost;
}

static gw_maze_leg at_start(const maze_trial *t)
{
    return (gw_maze_leg){.to = t->course.start, .heading = t->course.heading};
}

static void plan_and_compare(maze_trial *t)
{
    const bool safe = random_percent(50);
    const uint32_t want = plain_solve(&t->plain, &t->course, safe, &costs);
    const size_t size = maze_plan_bytes(t);
    void *const workspace = guarded_alloc(size);
    gw_maze_plan plan;
    gw_status status = gw_maze_plan_start(&plan, &t->maze, &t->course,
                                          safe ? GW_MAZE_SAFE : GW_MAZE_HOPEFUL, workspace, size);
    FINISH(status, gw_maze_plan_step, &plan, t->with.budget);
    CHECK_EQUAL(status, want == PLAIN_NO_WAY ? GW_UNREACHABLE : GW_OK);

    gw_maze_leg at = at_start(t);
    uint32_t spent = 0;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(&plan, &leg) && CHECK(spent < want);) {
        CHECK(status == GW_OK && leg.cells != 0 && (spent == 0 || leg.turn != 0));
        spent += drive(t, &at, leg, safe);
    }
    if (status == GW_OK) {
        CHECK_EQUAL(plan.cost, want);
        CHECK_EQUAL(spent, want);
        CHECK_EQUAL(costs.of[at.to.y][at.to.x][0], 0);
    }
    overflows += t->course.turn_cost != 0 && gw_maze_plan_usage(&plan).ring_overflows != 0;
    guarded_free(workspace);
}

static void plans_are_the_cheapest(void)
{
    try_mazes(plan_and_compare, 50, GW_MAZE_SIDE_MAX, true);
    try_mazes(plan_and_compare, 900, 7, true);
    CHECK(overflows > 50);
}

static bool is_proven(const plain_maze *maze, const gw_maze_course *course)
{
    const uint32_t safe = plain_solve(maze, course, true, &costs);
    return safe != PLAIN_NO_WAY && safe == plain_solve(maze, course, false, &costs);
}

static void prove_and_compare(maze_trial *t)
{
    const size_t size = maze_plan_bytes(t);
    void *const workspace = guarded_alloc(size);
    gw_maze_proof proof;
    gw_status status = gw_maze_proof_start(&proof, &t->maze, &t->course, workspace, size);
    FINISH(status, gw_maze_proof_step, &proof, t->with.budget);
    CHECK_EQUAL(status, GW_OK);
    CHECK_EQUAL(proof.proven, is_proven(&t->plain, &t->course));
    CHECK(gw_maze_proof_usage(&proof).ring_peak != 0);
    ++*(proof.proven ? &proven : &unproven);
    guarded_free(workspace);
}

static void a_run_is_proven_when_the_costs_agree(void)
{
    try_mazes(prove_and_compare, 200, 10, true);
    CHECK(proven > 30 && unproven > 30);
}

static void bad_courses_and_huge_costs_are_refused(void)
{
    static plain_maze plain;
    plain_fill(&plain, 2, 2, GW_MAZE_OPEN);
    gw_maze maze = maze_alloc(&plain);
    GW_MEMORY(memory, GW_MAZE_PLAN_BYTES(2, 2, GW_RING_MIN));
    const gw_cell goals[] = {{1, 0}, {2, 0}};
    const gw_index most = GW_MAZE_COST_MAX;
    const struct {
        gw_maze_course course;
        size_t size;
        gw_status status;
    } cases[] = {
        {{goals, 1, {0, 1}, 0, 1, most - 2}, sizeof memory, GW_OK},
        {{goals, 1, {0, 1}, 0, most / 2, 0}, sizeof memory, GW_OK},
        {{goals, 1, {0, 1}, 0, 1, most - 1}, sizeof memory, GW_OVERFLOW},
        {{goals, 1, {0, 1}, 0, most / 2 + 1, 0}, sizeof memory, GW_OVERFLOW},
        {{goals, 1, {0, 1}, 2, GW_INDEX_MAX, GW_INDEX_MAX}, sizeof memory, GW_OVERFLOW},
        {{goals, 1, {0, 1}, 0, 0, 1}, sizeof memory, GW_BAD_ARGUMENT},
        {{goals, 1, {0, 1}, 4, 1, 0}, sizeof memory, GW_BAD_ARGUMENT},
        {{goals, 0, {0, 1}, 0, 1, 1}, sizeof memory, GW_BAD_ARGUMENT},
        {{goals, 1, {0, 2}, 0, 1, 1}, sizeof memory, GW_OUTSIDE},
        {{goals, 2, {0, 1}, 0, 1, 1}, sizeof memory, GW_OUTSIDE},
        {{goals, 1, {0, 1}, 0, 1, 1}, sizeof memory - 1, GW_BAD_MEMORY},
        {{goals, 1, {0, 1}, 0, 1, 0}, GW_MAZE_FLOOD_BYTES(2, 2, GW_RING_MIN) - 1, GW_BAD_MEMORY},
    };
    gw_maze_plan plan;
    gw_maze_explorer explorer;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const gw_maze_course *const course = &cases[i].course;
        const gw_status want = cases[i].status;
        gw_maze_leg leg = {0};
        CHECK_EQUAL(gw_maze_plan_run(&plan, &maze, course, GW_MAZE_SAFE, memory, cases[i].size),
                    want);
        CHECK_EQUAL(gw_maze_plan_next(&plan, &leg), want == GW_OK);
        CHECK(want != GW_OK || plan.cost == most);
        leg = (gw_maze_leg){.to = {200, 200}, .cells = 1};
        CHECK(!gw_maze_plan_next(&plan, &leg));
        gw_maze_proof proof;
        CHECK_EQUAL(gw_maze_proof_run(&proof, &maze, course, memory, cases[i].size), want);
        CHECK_EQUAL(proof.proven, want == GW_OK);
        gw_maze_explorer_init(&explorer, &maze, course, memory, cases[i].size);
        CHECK_EQUAL(gw_maze_explorer_run(&explorer, 0), want);
    }
    CHECK_EQUAL(gw_maze_plan_run(&plan, &maze, &cases[1].course, 2, memory, sizeof memory),
                GW_BAD_ARGUMENT);
    gw_maze_explorer_init(&explorer, &maze, &cases[0].course, memory, sizeof memory);
    CHECK_EQUAL(gw_maze_explorer_run(&explorer, 8), GW_BAD_ARGUMENT);
    maze_free(&maze);
}

static void no_leg_follows_one_that_is_cut_off(void)
{
    static plain_maze plain;
    plain_fill(&plain, 3, 1, GW_MAZE_OPEN);
    plain_set(&plain, (gw_cell){1, 0}, GW_MAZE_EAST, GW_MAZE_CLOSED);
    gw_maze maze = maze_alloc(&plain);
    GW_MEMORY(memory, GW_MAZE_PLAN_BYTES(3, 1, GW_RING_MIN));
    for (gw_index turn_cost = 0; turn_cost < 2; turn_cost++) {
        const gw_maze_course course = {&(gw_cell){1, 0}, 1, {0, 0}, GW_MAZE_EAST, 1, turn_cost};
        gw_maze_plan plan;
        CHECK_EQUAL(gw_maze_plan_run(&plan, &maze, &course, GW_MAZE_SAFE, memory, sizeof memory),
                    GW_OK);
        gw_maze_leg leg = {.to = {2, 0}, .cells = 1};
        CHECK(!gw_maze_plan_next(&plan, &leg) && leg.to.x == 2);
    }
    maze_free(&maze);
}

int main(void)
{
    RUN(plans_are_the_cheapest);
    RUN(a_run_is_proven_when_the_costs_agree);
    RUN(bad_courses_and_huge_costs_are_refused);
    RUN(no_leg_follows_one_that_is_cut_off);
    return check_finish();
}
