/* Motions, their times, and the fastest run. */
#include "../../support/maze_mice.h"
#include "../../support/maze_trials.h"

#include <math.h>

static const gw_maze_profile half = GW_MAZE_PROFILE_HALF;
static GW_MEMORY(ample, GW_MAZE_SPEED_RUN_BYTES(PLAIN_SIDE, PLAIN_SIDE));
static uint32_t kinds_made, unreachable, compact_losses;

static void drive(const plain_maze *maze, plain_pose *pose, const gw_maze_motions *motions,
                  uint8_t count)
{
    for (uint8_t i = 0; i < count; i++) {
        CHECK(plain_move(maze, NULL, pose, motions->ready[i]));
        kinds_made |= UINT32_C(1) << motions->ready[i].kind;
    }
}

/* A random walk, which may go back, circle a post or stand and turn. Only its own walls are open.
 */
static void any_route_becomes_motions(void)
{
    static plain_maze maze;
    for (uint32_t walk = 0; walk < 400; walk++) {
        plain_fill(&maze, 9, 9, GW_MAZE_CLOSED);
        gw_maze_leg at = {.to = {4, 4}};
        plain_pose pose = plain_pose_in(at.to, at.heading);
        gw_maze_motions motions;
        gw_maze_motions_init(&motions, walk % 4 != 0);
        for (uint32_t legs = random_below(30); legs != 0; legs--) {
            at.turn = (int8_t)(random_percent(80) ? 2 * (int8_t)random_below(2) - 1
                                                  : 2 * (int8_t)random_below(2));
            at.heading = (uint8_t)(at.heading + at.turn) & 3;
            at.cells = 0;
            for (uint32_t left = random_percent(70) ? 1 : random_below(4);
                 left != 0 && plain_has(&maze, plain_step(at.to, at.heading)); left--, at.cells++) {
                plain_set(&maze, at.to, at.heading, GW_MAZE_OPEN);
                at.to = plain_step(at.to, at.heading);
            }
            drive(&maze, &pose, &motions, gw_maze_motions_add(&motions, at));
        }
        const uint8_t count = gw_maze_motions_end(&motions, NULL, NULL);
        drive(&maze, &pose, &motions, count);
        CHECK_EQUAL(motions.ready[count - 1].kind, GW_MOTION_RUN_OUT);
        CHECK(pose.x == 2 * at.to.x + 1 && pose.y == 2 * at.to.y + 1);
    }
    CHECK_EQUAL(kinds_made, (2U << GW_MOTION_RUN_OUT) - 1);
}

static void the_run_out_stays_in_the_goal(void)
{
    static plain_maze plain;
    plain_fill(&plain, 5, 1, GW_MAZE_OPEN);
    gw_maze maze = maze_alloc(&plain);
    const gw_cell goals[] = {{1, 0}, {2, 0}, {3, 0}};
    const gw_maze_course course = {goals, 3, {0, 0}, GW_MAZE_EAST, 1, 0};
    gw_maze_motions motions;
    gw_maze_motions_init(&motions, true);
    for (uint8_t length = 4; length >= 2; length /= 2) {
        gw_maze_motions_add(&motions, (gw_maze_leg){goals[0], GW_MAZE_EAST, 0, 1});
        CHECK_EQUAL(gw_maze_motions_end(&motions, &maze, &course), 2);
        CHECK_EQUAL(motions.ready[1].length, length);
        gw_maze_set_wall(&maze, goals[1], GW_MAZE_EAST, GW_MAZE_UNKNOWN);
    }
    maze_free(&maze);
}

/* From 1 to 65,535, with all orders of size alike. */
static uint16_t any_number(void)
{
    return (uint16_t)(1 + random_below((2U << random_below(16)) - 1));
}

static gw_maze_profile any_profile(void)
{
    gw_maze_profile profile = {.cell = (uint16_t)(1 + random_below(GW_MAZE_CELL_MAX)),
                               .diagonals = random_percent(80)};
    uint16_t *const numbers[] = {&profile.turn_speed,
                                 &profile.straight_speed,
                                 &profile.diagonal_speed,
                                 &profile.straight_acceleration,
                                 &profile.diagonal_acceleration,
                                 &profile.turn_45,
                                 &profile.turn_90,
                                 &profile.turn_135,
                                 &profile.turn_180,
                                 &profile.turn_v90,
                                 &profile.turn_tight};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        *numbers[i] = 0;
        CHECK_EQUAL(gw_maze_motion_time(&profile, (gw_maze_motion){GW_MOTION_STRAIGHT, 0, 9}), 0);
        do {
            *numbers[i] = any_number();
        } while (i <= 2 && *numbers[i] < profile.turn_speed);
    }
    return profile;
}

static void times_are_those_of_the_model(void)
{
    for (uint32_t i = 0; i < 3000; i++) {
        const gw_maze_profile profile = i % 2 ? half : any_profile();
        const uint8_t kind = (uint8_t)random_below(random_percent(50) ? 2 : GW_MOTION_RUN_OUT + 1);
        const gw_maze_motion motion = {kind, 0, (uint8_t)random_below(256)};
        const double want = plain_motion_time(&profile, motion);
        /* Speeds are whole mm/s, which a crawling mouse feels. */
        CHECK(fabs(gw_maze_motion_time(&profile, motion) - want) <=
              0.51 + want * (0.0002 + 0.5 / profile.turn_speed));
    }
}

/* How much slower than the best the planned run is, as a fraction. */
static double loss(const plain_maze *plain, const gw_maze *known, const gw_maze_course *course,
                   const gw_maze_profile *profile, bool compact)
{
    gw_maze_speed_run run;
    const size_t size = compact ? GW_MAZE_COMPACT_RUN_BYTES(plain->width, plain->height)
                                : GW_MAZE_SPEED_RUN_BYTES(plain->width, plain->height) / 2;
    CHECK_EQUAL(gw_maze_speed_run_run(&run, known, course, profile, GW_MAZE_SAFE, ample, size),
                GW_OK);
    const double time = plain_race(plain, course, profile, &run);
    const double best = plain_fastest(plain, course, profile);
    CHECK(time > best - 0.01 && fabs(run.time - time) <= 0.002 * time);
    CHECK(run.exact == !compact);
    return time / best - 1;
}

static void runs_are_close_to_the_fastest(void)
{
    static const gw_maze_profile profiles[] = {
        GW_MAZE_PROFILE_CLASSIC,
        {90, 420, 1500, 1200, 4200, 3600, 257, 375, 465, 563, 388, 287, false},
        {180, 500, 500, 500, 1000, 1000, 400, 600, 750, 900, 600, 300, true},
        {180, 1500, 5000, 4000, 20000, 15000, 140, 200, 240, 300, 200, 110, true}};
    enum { MAZES = 24 };
    static plain_maze plain;
    gw_cell goals[4];
    double sum = 0;
    for (uint32_t i = 0; i < MAZES; i++) {
        if (i == 0)
            plain_carve(&plain, 32, 32, 200);
        else
            plain_contest(&plain);
        const size_t goal_count = plain_centre(&plain, goals);
        const gw_maze_course course = {goals, goal_count, {0, (uint8_t)(plain.height - 1)},
                                       0,     1,          0};
        gw_maze maze = maze_alloc(&plain);
        plain_mouse mouse = {&plain, &course, &profiles[i % COUNT_OF(profiles)], .budget = 100};
        const bool explores = i % 5 == 4;
        CHECK(!explores || (plain_explore(&mouse) == GW_OK && mouse.entered && !mouse.astray));
        /* The reference does not round each motion to a millisecond. */
        CHECK(loss(&plain, explores ? &mouse.maze : &maze, &course, mouse.aim, false) <= 0.0005);
        const double lost = loss(&plain, &maze, &course, mouse.aim, true);
        CHECK(lost <= 0.02);
        sum += lost;
        maze_free(&maze);
    }
    CHECK(sum / MAZES <= 0.005);
}

static void plan_with_any_profile(maze_trial *t)
{
    static plain_costs costs;
    const gw_maze_profile profile = any_profile();
    const size_t sizes[] = {GW_MAZE_SPEED_RUN_BYTES(t->maze.width, t->maze.height),
                            GW_MAZE_SPEED_RUN_BYTES(t->maze.width, t->maze.height) / 2,
                            GW_MAZE_COMPACT_RUN_BYTES(t->maze.width, t->maze.height)};
    const size_t size = sizes[random_below(COUNT_OF(sizes))];
    void *const workspace = guarded_alloc(size);
    gw_maze_speed_run run;
    gw_status status = gw_maze_speed_run_start(&run, &t->maze, &t->course, &profile, GW_MAZE_SAFE,
                                               workspace, size);
    FINISH(status, gw_maze_speed_run_step, &run, t->with.budget);
    const bool way = plain_solve(&t->plain, &t->course, true, &costs) != PLAIN_NO_WAY;
    CHECK_EQUAL(status, way ? GW_OK : GW_UNREACHABLE);
    CHECK_EQUAL(plain_race(&t->plain, &t->course, &profile, &run) >= 0, way);
    unreachable += !way;
    guarded_free(workspace);
}

static void any_profile_gives_a_run_that_can_be_driven(void)
{
    try_mazes(plan_with_any_profile, 8, GW_MAZE_SIDE_MAX, true);
    try_mazes(plan_with_any_profile, 500, 8, true);
    CHECK(unreachable > 10);
}

/* Every route that makes no pivot after its start, and is not yet slower than the best. A route may
 * come back to a cell, but a fastest one never crosses a gap the same way over twice. */
typedef struct {
    const maze_trial *trial;
    const gw_maze_profile *profile;
    uint8_t crossings[PLAIN_SIDE][PLAIN_SIDE][4];
    uint32_t best;
} route_search;

static uint32_t add_times(const route_search *search, const gw_maze_motions *motions, uint8_t count,
                          uint32_t time)
{
    for (uint8_t i = 0; i < count && time != UINT32_MAX; i++)
        time = motions->ready[i].kind == GW_MOTION_PIVOT
                   ? UINT32_MAX
                   : time + gw_maze_motion_time(search->profile, motions->ready[i]);
    return time;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void try_routes(route_search *search, gw_maze_motions motions, gw_maze_leg at, uint32_t time)
{
    if (plain_is_goal(&search->trial->course, at.to)) {
        time = add_times(search, &motions, gw_maze_motions_end(&motions, NULL, NULL), time);
        search->best = time < search->best ? time : search->best;
        return;
    }
    for (uint8_t side = 0; side < 4 && time < search->best; side++) {
        uint8_t *const crossings = &search->crossings[at.to.y][at.to.x][side];
        const int8_t turn = (int8_t)(at.cells == 0 ? 0 : (side + 5 - at.heading) % 4 - 1);
        if (turn == 2 || *crossings == 2 ||
            !plain_passable(&search->trial->plain, at.to, side, true))
            continue;
        gw_maze_motions longer = motions;
        const gw_maze_leg leg = {plain_step(at.to, side), side, turn, 1};
        const uint32_t so_far = add_times(search, &longer, gw_maze_motions_add(&longer, leg), time);
        ++*crossings;
        try_routes(search, longer, leg, so_far);
        --*crossings;
    }
}

static void compare_with_every_route(maze_trial *t)
{
    gw_maze_profile profile = random_percent(30) ? any_profile() : half;
    uint16_t *const turns[] = {&profile.turn_45, &profile.turn_90, &profile.turn_135,
                               &profile.turn_180, &profile.turn_v90};
    for (size_t i = 0; i < COUNT_OF(turns) && profile.cell == half.cell; i++)
        *turns[i] = (uint16_t)(50 + random_below(700));
    gw_maze_speed_run run;
    if (gw_maze_speed_run_run(&run, &t->maze, &t->course, &profile, GW_MAZE_SAFE, ample,
                              GW_MAZE_SPEED_RUN_BYTES(t->maze.width, t->maze.height)) != GW_OK)
        return;
    route_search search = {t, &profile, .best = run.time + 1};
    gw_maze_motions motions;
    gw_maze_motions_init(&motions, profile.diagonals);
    try_routes(&search, motions, (gw_maze_leg){.to = t->course.start}, 0);
    CHECK(run.exact);
    CHECK_EQUAL(run.time, search.best);
    gw_maze_speed_run_run(&run, &t->maze, &t->course, &profile, GW_MAZE_SAFE, ample,
                          GW_MAZE_COMPACT_RUN_BYTES(t->maze.width, t->maze.height));
    compact_losses += run.time > search.best;
}

static void no_route_is_faster(void)
{
    try_mazes(compare_with_every_route, 4000, 5, true);
    CHECK(compact_losses > 0);
}

static void bad_arguments_are_refused(void)
{
    static plain_maze plain;
    plain_fill(&plain, 2, 2, GW_MAZE_OPEN);
    gw_maze maze = maze_alloc(&plain);
    const gw_maze_course course = {&(gw_cell){1, 0}, 1, {0, 1}, GW_MAZE_NORTH, 1, 0};
    gw_maze_speed_run run;
    gw_maze_explorer explorer;
    gw_maze_profile bad[] = {half, half, half, half};
    bad[0].cell = 0;
    bad[1].cell = GW_MAZE_CELL_MAX + 1;
    bad[2].straight_speed = bad[3].diagonal_speed = 419;
    for (size_t i = 0; i <= COUNT_OF(bad); i++) {
        const gw_maze_profile *const profile = i < COUNT_OF(bad) ? &bad[i] : NULL;
        CHECK_EQUAL(
            gw_maze_speed_run_run(&run, &maze, &course, profile, GW_MAZE_SAFE, ample, sizeof ample),
            GW_BAD_ARGUMENT);
        gw_maze_explorer_init(&explorer, &maze, &course, ample, sizeof ample);
        CHECK_EQUAL(gw_maze_explorer_aim(&explorer, &run, profile, ample, sizeof ample),
                    GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_maze_explorer_aim(&explorer, &run, &half, ample, sizeof ample),
                    GW_BAD_ARGUMENT);
    }
    CHECK_EQUAL(gw_maze_speed_run_run(&run, &maze, &course, &half, 2, ample, sizeof ample),
                GW_BAD_ARGUMENT);
    /* cppcheck-suppress [duplicateExpression, duplicateValueTernary] */
    CHECK(GW_MAZE_COMPACT_RUN_BYTES(16, 16) == 1180 && GW_MAZE_SPEED_RUN_BYTES(16, 16) == 12664);
    maze_free(&maze);
}

int main(void)
{
    RUN(any_route_becomes_motions);
    RUN(the_run_out_stays_in_the_goal);
    RUN(times_are_those_of_the_model);
    RUN(runs_are_close_to_the_fastest);
    RUN(any_profile_gives_a_run_that_can_be_driven);
    RUN(no_route_is_faster);
    RUN(bad_arguments_are_refused);
    return check_finish();
}
