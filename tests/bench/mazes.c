/* How well the mouse does in the contests' mazes: its moves, its runs, and with bad readings.
 * cpus: host */
#include "../support/maze_files.h"
#include "../support/maze_mice.h"
#include "../support/random.h"
#include "harness/bench.h"

#include <glob.h>
#include <stdio.h>

enum { NOISY_RUNS = 12, MADE_UP_MAZES = 4 };

#define ROW(name) CELL("Contest mazes", name, "Result")

static const gw_maze_profile half = GW_MAZE_PROFILE_HALF;
static plain_file file;
static struct {
    uint64_t mazes, moves, trusting_moves, shuttle_moves;
    uint64_t exact_ms, by_steps_ms;
} sum;

static struct {
    const char *name;
    uint32_t false_walls, false_openings, unseen_walls;
    uint64_t runs, finished, driven, best, crashes;
} faults[] = {{"False walls", .false_walls = 200},
              {"Missed walls", .false_openings = 100, .unseen_walls = 3},
              {"Both", .false_walls = 200, .false_openings = 100, .unseen_walls = 3}};

/* Of the run that is planned in `known`. */
static uint64_t race_ms(const gw_maze *known, bool compact)
{
    /* cppcheck-suppress [duplicateExpression, duplicateExpressionTernary] */
    static GW_MEMORY(workspace, GW_MAZE_SPEED_RUN_BYTES(PLAIN_SIDE, PLAIN_SIDE));
    gw_maze_speed_run run;
    CHECK_EQUAL(gw_maze_speed_run_run(&run, known, &file.course, &half, GW_MAZE_SAFE, workspace,
                                      compact
                                          ? GW_MAZE_COMPACT_RUN_BYTES(known->width, known->height)
                                          : sizeof workspace),
                GW_OK);
    CHECK(plain_race(&file.maze, &file.course, &half, &run) > 0);
    return run.time;
}

static void measure_runs(void)
{
    plain_mouse mouse = {&file.maze, &file.course, .aim = NULL};
    CHECK(plain_explore(&mouse) == GW_OK && mouse.entered && !mouse.astray);
    sum.moves += mouse.moves;
    sum.by_steps_ms += race_ms(&mouse.maze, false);
    mouse = (plain_mouse){&file.maze, &file.course, .trusts = true};
    CHECK(plain_explore(&mouse) == GW_OK);
    sum.trusting_moves += mouse.moves;
    sum.shuttle_moves += plain_shuttle(&file.maze, &file.course);

    mouse = (plain_mouse){&file.maze, &file.course, .aim = &half};
    CHECK(plain_explore(&mouse) == GW_OK && mouse.entered && !mouse.astray);
    const uint64_t exact = race_ms(&mouse.maze, false);
    sum.exact_ms += exact;
    plain_to_maze(&file.maze, &mouse.maze);
    CHECK_EQUAL(race_ms(&mouse.maze, false), exact);
    bench_ratio(ROW("Compact speed run over the exact one: worst, %"),
                100 * (race_ms(&mouse.maze, true) - exact), exact);
}

/* A third of the runs have each aim. */
static void explore_with_fault(size_t fault, uint32_t round)
{
    static plain_costs costs;
    gw_maze_course course = file.course;
    course.turn_cost = round % 3 == 1 ? 3 : 0;
    plain_mouse mouse = {&file.maze,
                         &course,
                         round % 3 == 2 ? &half : NULL,
                         .false_walls = faults[fault].false_walls,
                         .false_openings = faults[fault].false_openings,
                         .unseen_walls = faults[fault].unseen_walls,
                         .stretches = round % 2 == 0};
    faults[fault].runs++;
    if (plain_explore(&mouse) != GW_OK || !mouse.entered || mouse.astray)
        return;
    faults[fault].finished++;
    faults[fault].crashes += mouse.crashes;
    faults[fault].driven += plain_drove_its_run(&mouse);
    if (mouse.aim == NULL) {
        faults[fault].best += plain_planned_cost(&file.maze, &mouse.maze, &course) ==
                              plain_solve(&file.maze, &course, true, &costs);
    } else {
        const uint64_t time = race_ms(&mouse.maze, false);
        plain_to_maze(&file.maze, &mouse.maze);
        faults[fault].best += time == race_ms(&mouse.maze, false);
    }
}

static void measure_maze(void)
{
    static plain_costs costs;
    if (plain_solve(&file.maze, &file.course, true, &costs) == PLAIN_NO_WAY)
        return;
    sum.mazes++;
    measure_runs();
    for (uint32_t i = 0; i < NOISY_RUNS * COUNT_OF(faults); i++)
        explore_with_fault(i / NOISY_RUNS, i);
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
    bench_ratio(ROW("Moves to explore with trust, over a mouse that shuttles"), sum.trusting_moves,
                sum.shuttle_moves);
    bench_count(ROW("More moves a maze, to drive the run"),
                (sum.moves - sum.trusting_moves) / sum.mazes);
    bench_ratio(ROW("Speed run after exploring by fewest steps, % slow"),
                100 * (sum.by_steps_ms - sum.exact_ms), sum.exact_ms);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        bench_count(CELL("Bad readings", faults[i].name, "Explorations"), faults[i].runs);
        bench_count(CELL("Bad readings", faults[i].name, "Finished"), faults[i].finished);
        bench_count(CELL("Bad readings", faults[i].name, "Run hits no wall"), faults[i].driven);
        bench_count(CELL("Bad readings", faults[i].name, "Run is the best"), faults[i].best);
        bench_ratio(CELL("Bad readings", faults[i].name, "Walls hit in each"), faults[i].crashes,
                    faults[i].runs);
    }
}
