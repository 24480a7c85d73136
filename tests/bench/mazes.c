/* How well the mouse does in the contests' mazes: its moves, its runs, and with bad readings.
 * cpus: host */
#include "../support/maze_files.h"
#include "../support/maze_mice.h"
#include "../support/random.h"
#include "harness/bench.h"

#include <glob.h>
#include <stdio.h>

enum { NOISY_RUNS = 10, FALSE_WALL_ODDS = 200, MADE_UP_MAZES = 4 };

#define ROW(name) CELL("Contest mazes", name, "Result")

static plain_file file;
static struct {
    uint64_t mazes, moves, shuttle_moves;
    uint64_t noisy_runs, open_runs, best_runs;
    uint64_t planned_ms, exact_ms, by_steps_ms;
} sum;

/* Of the run that is planned in `known`. */
static uint64_t race_ms(const gw_maze *known, const gw_maze_profile *profile)
{
    /* cppcheck-suppress [duplicateExpression, duplicateExpressionTernary] */
    static GW_MEMORY(workspace, GW_MAZE_SPEED_RUN_BYTES(PLAIN_SIDE, PLAIN_SIDE));
    gw_maze_speed_run run;
    CHECK_EQUAL(gw_maze_speed_run_run(&run, known, &file.course, profile, GW_MAZE_SAFE, workspace,
                                      sizeof workspace),
                GW_OK);
    const double ms = plain_race(&file.maze, &file.course, profile, &run);
    CHECK(ms > 0);
    return (uint64_t)(ms + 0.5);
}

static void measure_runs(void)
{
    static const gw_maze_profile profile = GW_MAZE_PROFILE_HALF;
    plain_mouse mouse = {&file.maze, &file.course, .aim = NULL};
    CHECK(plain_explore(&mouse) == GW_OK && mouse.entered && !mouse.astray);
    sum.moves += mouse.moves;
    sum.by_steps_ms += race_ms(&mouse.maze, &profile);
    sum.shuttle_moves += plain_shuttle(&file.maze, &file.course);

    mouse = (plain_mouse){&file.maze, &file.course, .aim = &profile};
    CHECK(plain_explore(&mouse) == GW_OK && mouse.entered && !mouse.astray);
    const uint64_t planned = race_ms(&mouse.maze, &profile);
    const uint64_t exact = (uint64_t)(plain_fastest(&file.maze, &file.course, &profile) + 0.5);
    sum.planned_ms += planned;
    sum.exact_ms += exact;
    bench_ratio(ROW("Speed run over the exact best: worst, %"), 100 * (planned - exact), exact);
}

static void measure_maze(void)
{
    static plain_costs costs;
    const uint32_t steps = plain_solve(&file.maze, &file.course, true, &costs);
    if (steps == PLAIN_NO_WAY)
        return;
    sum.mazes++;
    measure_runs();
    for (uint32_t i = 0; i < NOISY_RUNS; i++, sum.noisy_runs++) {
        plain_mouse mouse = {&file.maze, &file.course, .false_walls = FALSE_WALL_ODDS};
        if (plain_explore(&mouse) != GW_OK || !mouse.entered)
            continue;
        const uint32_t cost = plain_planned_cost(&file.maze, &mouse.maze, &file.course);
        sum.open_runs += cost != PLAIN_NO_WAY;
        sum.best_runs += cost == steps;
    }
}

void bench_main(void)
{
    char pattern[512];
    snprintf(pattern, sizeof pattern, "%s/mazes/*/*.txt", bench_corpus);
    glob_t found = {0};
    const bool real = !bench_quick && bench_corpus[0] != '\0' && !glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < (real ? found.gl_pathc : MADE_UP_MAZES); i++) {
        if (real) {
            CHECK(plain_read(&file, found.gl_pathv[i]));
        } else {
            plain_contest(&file.maze);
            const size_t goal_count = plain_centre(&file.maze, file.goals);
            file.course = (gw_maze_course){file.goals, goal_count, {0, 15}, GW_MAZE_NORTH, 1, 0};
        }
        measure_maze();
    }
    globfree(&found);
    bench_count(ROW("Mazes that have a route"), sum.mazes);
    bench_ratio(ROW("Moves to explore, over a mouse that shuttles"), sum.moves, sum.shuttle_moves);
    bench_ratio(ROW("Speed run over the exact best: mean, %"),
                100 * (sum.planned_ms - sum.exact_ms), sum.exact_ms);
    bench_ratio(ROW("The same after exploring by fewest steps, %"),
                100 * (sum.by_steps_ms - sum.exact_ms), sum.exact_ms);
    bench_count(ROW("Runs with bad readings"), sum.noisy_runs);
    bench_count(ROW("Those that end with a route that is open"), sum.open_runs);
    bench_count(ROW("Those that end with the best route"), sum.best_runs);
}
