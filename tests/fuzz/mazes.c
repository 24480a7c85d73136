/* The maze's flood, plan, proof and explorer. */
#include "../support/maze_trials.h"
#include "fuzz.h"

#include <string.h>

enum { EXPLORED_CELLS_MOST = 80 };

static maze_trial t;
static plain_costs costs;

static gw_cell take_cell(span *input)
{
    const uint8_t x = (uint8_t)take(input, t.plain.width);
    return (gw_cell){x, (uint8_t)take(input, t.plain.height)};
}

static void take_maze(span *input)
{
    const uint8_t width = (uint8_t)(1 + take(input, GW_MAZE_SIDE_MAX));
    const uint8_t height = (uint8_t)(1 + take(input, GW_MAZE_SIDE_MAX));
    const uint32_t kind = take(input, 3);
    const uint32_t amount = take(input, 64);
    if (kind == 0)
        plain_scatter(&t.plain, width, height, amount, take(input, 40));
    else if (kind == 1)
        plain_carve(&t.plain, width, height, amount);
    else
        plain_serpentine(&t.plain, width, height);
    t.course = (gw_maze_course){.goals = t.goals, .start = take_cell(input)};
    t.course.heading = (uint8_t)take(input, 4);
    t.course.cell_cost = 1 + take(input, 8);
    t.course.turn_cost = take(input, 2) ? take(input, 256) : 0;
    t.course.goal_count = 1 + take(input, COUNT_OF(t.goals));
    for (size_t i = 0; i < t.course.goal_count; i++)
        t.goals[i] = take_cell(input);
    while (input->size != 0) {
        const gw_cell cell = take_cell(input);
        const uint32_t change = take(input, 12);
        plain_set(&t.plain, cell, change % 4, (uint8_t)(GW_MAZE_UNKNOWN + change / 4));
    }
}

static void compare_maze_flood(uint8_t options, void *workspace)
{
    const gw_maze_course steps_only = {t.goals, t.course.goal_count, t.course.start, 0, 1, 0};
    const uint32_t steps = plain_solve(&t.plain, &steps_only, options & GW_MAZE_SAFE, &costs);
    gw_maze_flood flood;
    gw_status status =
        gw_maze_flood_start(&flood, &t.maze, t.course.start, t.goals, t.course.goal_count, options,
                            workspace, maze_plan_bytes(&t));
    FINISH(status, gw_maze_flood_step, &flood, t.with.budget);
    REQUIRE(steps == PLAIN_NO_WAY ? status == GW_UNREACHABLE
                                  : status == GW_OK && flood.steps == steps);
    for (uint32_t tries = 0; tries < 20; tries++) {
        const uint8_t x = (uint8_t)random_below(t.maze.width);
        const gw_cell cell = {x, (uint8_t)random_below(t.maze.height)};
        const uint32_t distance = costs.of[cell.y][cell.x][0];
        const bool covered =
            distance != PLAIN_NO_WAY && (distance <= steps || (options & GW_MAZE_WHOLE));
        REQUIRE(gw_maze_flood_distance(&flood, cell) == (covered ? distance : GW_MAZE_NO_DISTANCE));
    }
}

/* Moves the mouse by a leg that must be free of walls, and gives the leg's cost. */
static uint32_t make_leg(gw_maze_leg *mouse, gw_maze_leg leg, bool safe)
{
    mouse->heading = (uint8_t)(mouse->heading + leg.turn) & 3;
    for (uint8_t left = leg.cells; left != 0; left--) {
        REQUIRE(plain_passable(&t.plain, mouse->to, mouse->heading, safe));
        mouse->to = plain_step(mouse->to, mouse->heading);
    }
    REQUIRE(mouse->to.x == leg.to.x && mouse->to.y == leg.to.y && mouse->heading == leg.heading);
    return (uint32_t)abs(leg.turn) * t.course.turn_cost + leg.cells * t.course.cell_cost;
}

/* Gives a digest of the legs. */
static uint32_t compare_plan(bool safe, uint32_t cost, uint32_t budget, void *workspace,
                             size_t size)
{
    gw_maze_plan plan;
    gw_status status = gw_maze_plan_start(&plan, &t.maze, &t.course, safe, workspace, size);
    FINISH(status, gw_maze_plan_step, &plan, budget);
    REQUIRE(status == (cost == PLAIN_NO_WAY ? GW_UNREACHABLE : GW_OK));
    gw_maze_leg mouse = {.to = t.course.start, .heading = t.course.heading};
    uint32_t spent = 0;
    uint32_t digest = 0;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(&plan, &leg);) {
        REQUIRE(status == GW_OK && leg.cells != 0 && spent < cost);
        spent += make_leg(&mouse, leg, safe);
        digest = digest * 131 + leg.cells * 4U + leg.heading;
    }
    REQUIRE(status != GW_OK ||
            (plan.cost == cost && spent == cost && costs.of[mouse.to.y][mouse.to.x][0] == 0));
    return digest;
}

static uint32_t compare_plans(bool safe, void *workspace)
{
    static GW_MEMORY(ample, GW_MAZE_PLAN_BYTES(PLAIN_SIDE, PLAIN_SIDE, 4096));
    const uint32_t cost = plain_solve(&t.plain, &t.course, safe, &costs);
    const uint32_t digest = compare_plan(safe, cost, GW_UNLIMITED, ample, sizeof ample);
    REQUIRE(compare_plan(safe, cost, t.with.budget, workspace, maze_plan_bytes(&t)) == digest);
    return cost;
}

/* To the explorer's sensors an unknown wall is closed, so it must find the safe cost. */
static void compare_explorer(uint32_t cost, void *workspace)
{
    static plain_maze known;
    plain_fill(&known, t.maze.width, t.maze.height, GW_MAZE_UNKNOWN);
    gw_maze maze = maze_alloc(&known);
    gw_maze_explorer explorer;
    gw_status status =
        gw_maze_explorer_init(&explorer, &maze, &t.course, workspace, maze_plan_bytes(&t));
    gw_maze_leg mouse = {.to = t.course.start, .heading = t.course.heading};
    for (uint32_t moves = 0; status == GW_OK && !explorer.finished; moves++) {
        REQUIRE(moves < 100 * EXPLORED_CELLS_MOST);
        status = gw_maze_explorer_start(&explorer, plain_sense(&t.plain, mouse.to, mouse.heading));
        FINISH(status, gw_maze_explorer_step, &explorer, t.with.budget);
        if (status == GW_OK)
            make_leg(&mouse, explorer.move, true);
    }
    REQUIRE(status == (cost == PLAIN_NO_WAY ? GW_UNREACHABLE : GW_OK));
    plain_from_maze(&known, &maze);
    REQUIRE(plain_solve(&known, &t.course, true, &costs) == cost);
    REQUIRE(status != GW_OK || memcmp(&mouse.to, &t.course.start, sizeof mouse.to) == 0);
    maze_free(&maze);
}

static void compare_maze(span *input, trial with)
{
    const uint8_t options = (uint8_t)take(input, 4);
    take_maze(input);
    t.with = with;
    t.maze = maze_alloc(&t.plain);
    void *const workspace = guarded_alloc(maze_plan_bytes(&t));
    compare_maze_flood(options, workspace);
    const uint32_t hopeful = compare_plans(false, workspace);
    const uint32_t safe = compare_plans(true, workspace);

    gw_maze_proof proof;
    gw_status status =
        gw_maze_proof_start(&proof, &t.maze, &t.course, workspace, maze_plan_bytes(&t));
    FINISH(status, gw_maze_proof_step, &proof, with.budget);
    REQUIRE(status == GW_OK && proof.proven == (safe != PLAIN_NO_WAY && safe == hopeful));
    if (t.maze.width * t.maze.height <= EXPLORED_CELLS_MOST)
        compare_explorer(safe, workspace);
    guarded_free(workspace);
    maze_free(&t.maze);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    span input = {data, size};
    random_seed(take(&input, 1U << 16));
    compare_maze(&input, take_trial(&input));
    REQUIRE(check_held());
    return 0;
}
