#include "../../support/maze_mice.h"
#include "../../support/maze_trials.h"

static plain_costs costs;
static uint32_t overflows, unreachable, saved_moves, undriven, crashes;
static gw_cell centre[4];
static const gw_maze_course contest = {centre, 4, {0, 15}, GW_MAZE_NORTH, 1, 0};

static void explore_and_compare(maze_trial *t)
{
    const uint32_t want = plain_solve(&t->plain, &t->course, true, &costs);
    plain_mouse mouse = {&t->plain, &t->course, .ring = t->with.ring, .budget = t->with.budget};
    const gw_status status = plain_explore(&mouse);
    CHECK_EQUAL(status, want == PLAIN_NO_WAY ? GW_UNREACHABLE : GW_OK);
    CHECK(!mouse.astray && mouse.crashes == 0 && mouse.entered == (status == GW_OK));
    CHECK_EQUAL(plain_planned_cost(&t->plain, &mouse.maze, &t->course), want);
    CHECK(status != GW_OK || plain_drove_its_run(&mouse));
    overflows += mouse.usage.ring_overflows != 0;
    unreachable += status != GW_OK;

    /* Neither the ring, nor the budget, nor stretches change the way that it takes. */
    plain_mouse other = {&t->plain, &t->course, .stretches = true};
    CHECK_EQUAL(plain_explore(&other), status);
    CHECK(!other.astray && other.digest == mouse.digest);
    saved_moves += mouse.moves - other.moves;

    other = (plain_mouse){&t->plain, &t->course, .trusts = true};
    CHECK(plain_explore(&other) == status && !other.astray);
    CHECK_EQUAL(plain_planned_cost(&t->plain, &other.maze, &t->course), want);
    undriven += status == GW_OK && !plain_drove_its_run(&other);
}

static void it_enters_a_goal_proves_the_best_run_and_comes_home(void)
{
    try_mazes(explore_and_compare, 12, 20, false);
    try_mazes(explore_and_compare, 300, 6, false);
    CHECK(overflows > 20 && unreachable > 5 && saved_moves > 100 && undriven > 10);
}

/* Such a run is inspected a move later than it is found. */
static void it_proves_a_long_run(void)
{
    static maze_trial t = {.goals = {{11, 0}}, .course = {t.goals, 1, {0, 11}, 0, 1, 0}};
    for (uint32_t loops = 0; loops < 8; loops++) {
        plain_serpentine(&t.plain, 12, 12);
        for (uint32_t i = 0; i < loops; i++) {
            const uint8_t y = (uint8_t)random_below(11);
            plain_set(&t.plain, (gw_cell){y % 2 == 0 ? 9 : 2, y}, GW_MAZE_SOUTH, GW_MAZE_OPEN);
        }
        explore_and_compare(&t);
    }
}

/* With false walls, with missed ones and with both, for each aim. */
static void it_survives_bad_readings(void)
{
    static const gw_maze_profile profile = GW_MAZE_PROFILE_CLASSIC;
    static plain_maze truth;
    for (uint32_t i = 0; i < 90; i++) {
        plain_contest(&truth);
        plain_centre(&truth, centre);
        gw_maze_course course = contest;
        course.turn_cost = i % 5 == 1 ? 3 : 0;
        plain_mouse mouse = {&truth,
                             &course,
                             i % 10 == 2 ? &profile : NULL,
                             .false_walls = i % 3 != 0 ? 200 : 0,
                             .false_openings = i % 3 != 1 ? 100 : 0,
                             .unseen_walls = i % 3 != 1 ? 3 : 0,
                             .stretches = i % 4 == 0};
        CHECK(plain_explore(&mouse) == GW_OK && mouse.entered && !mouse.astray &&
              plain_drove_its_run(&mouse));
        crashes += mouse.crashes;
    }
    CHECK(crashes > 30);
}

static void explore_half_blind(maze_trial *t)
{
    /* Its quick wide turns make runs that cross their own track. */
    static const gw_maze_profile looping = {90,   9000, 9000, 9000, 1, 1,   900,
                                            9000, 1,    1,    1,    1, true};
    const bool lost = random_percent(20);
    plain_mouse mouse = {&t->plain,
                         &t->course,
                         random_percent(30) ? &looping : NULL,
                         .false_walls = 30,
                         .false_openings = 30,
                         .unseen_walls = lost ? 0 : random_below(9),
                         .stretches = random_percent(50),
                         .gets_lost = lost};
    const gw_status status = plain_explore(&mouse);
    CHECK(!mouse.astray &&
          (status == GW_OK ? plain_drove_its_run(&mouse) : status == GW_UNREACHABLE));
}

static void it_ends_however_bad_they_are(void)
{
    try_mazes(explore_half_blind, 600, 7, false);
}

/* A corridor of four cells that leads east, with the mouse at its west end. */
enum { SIDES = GW_SENSED_LEFT | GW_SENSED_RIGHT, DEAD_END = SIDES | GW_SENSED_FRONT };
static gw_maze maze;
static gw_maze_explorer explorer;

static void enter_corridor(bool afresh)
{
    static GW_MEMORY(walls, GW_MAZE_BYTES(4, 1));
    static GW_MEMORY(workspace, GW_MAZE_FLOOD_BYTES(4, 1, GW_RING_MIN));
    static const gw_cell goal = {3, 0};
    const gw_maze_course course = {&goal, 1, {0, 0}, GW_MAZE_EAST, 1, 0};
    if (afresh)
        gw_maze_init(&maze, 4, 1, walls, sizeof walls);
    CHECK_EQUAL(gw_maze_explorer_init(&explorer, &maze, &course, workspace, sizeof workspace),
                GW_OK);
}

static uint8_t east_of(uint8_t x)
{
    return gw_maze_wall(&maze, (gw_cell){x, 0}, GW_MAZE_EAST);
}

static bool goes(uint8_t sensed, uint8_t cells)
{
    return gw_maze_explorer_run(&explorer, sensed) == GW_OK && explorer.move.cells == cells;
}

static void it_looks_again_before_it_gives_up(void)
{
    enter_corridor(true);
    CHECK(goes(DEAD_END, 0) && east_of(0) == GW_MAZE_UNKNOWN);
    /* A gap that is misread three times is still found. A wall is believed the fourth time. */
    CHECK(goes(DEAD_END, 0) && goes(DEAD_END, 0) && goes(SIDES, 1));
    CHECK(goes(DEAD_END, 0) && goes(DEAD_END, 0) && goes(DEAD_END, 0));
    CHECK_EQUAL(gw_maze_explorer_run(&explorer, DEAD_END), GW_UNREACHABLE);
    CHECK_EQUAL(gw_maze_explorer_run(&explorer, SIDES), GW_UNREACHABLE);
    CHECK_EQUAL(gw_maze_explorer_undo(&explorer, 1), GW_UNREACHABLE);
    CHECK_EQUAL(east_of(1), GW_MAZE_CLOSED);

    /* Saved walls can be wrong too, and more than one deep. */
    gw_maze_set_wall(&maze, (gw_cell){2, 0}, GW_MAZE_EAST, GW_MAZE_CLOSED);
    enter_corridor(false);
    for (uint8_t i = 0; i < 6 && explorer.move.to.x != 3; i++)
        CHECK_EQUAL(gw_maze_explorer_run(&explorer, SIDES), GW_OK);
    CHECK_EQUAL(explorer.move.to.x, 3);
}

static void a_contradicted_wall_is_read_again(void)
{
    enter_corridor(true);
    CHECK(goes(SIDES, 1) && goes(SIDES, 1) && goes(SIDES, 1) && goes(DEAD_END, 1));
    CHECK(explorer.proven && goes(DEAD_END, 0));
    CHECK(!explorer.proven && east_of(1) == GW_MAZE_UNKNOWN);
    CHECK(goes(SIDES, 1) && east_of(1) == GW_MAZE_OPEN);
}

static void a_wall_that_was_hit_stays_closed(void)
{
    enter_corridor(true);
    CHECK_EQUAL(gw_maze_explorer_blocked(&explorer, 0), GW_BAD_ARGUMENT);
    CHECK(goes(SIDES, 1) && gw_maze_explorer_blocked(&explorer, 1) == GW_BAD_ARGUMENT);
    CHECK(goes(SIDES, 1) && gw_maze_explorer_blocked(&explorer, 0) == GW_OK);
    CHECK(explorer.move.to.x == 1 && explorer.move.heading == GW_MAZE_EAST &&
          east_of(1) == GW_MAZE_CLOSED);

    /* Even after a reset. Another wall is doubted first, and then this one, once. */
    uint8_t saved[GW_MAZE_SAVED_BYTES(4, 1)];
    CHECK(gw_maze_explorer_undo(&explorer, 1) == GW_OK &&
          gw_maze_save(&maze, saved, sizeof saved) == GW_OK);
    enter_corridor(true);
    CHECK_EQUAL(gw_maze_restore(&maze, saved, sizeof saved), GW_OK);
    gw_maze_set_wall(&maze, (gw_cell){2, 0}, GW_MAZE_EAST, GW_MAZE_CLOSED);
    CHECK(goes(SIDES, 0) && east_of(2) == GW_MAZE_UNKNOWN && east_of(1) == GW_MAZE_CLOSED);
    CHECK(goes(SIDES, 0) && east_of(1) == GW_MAZE_UNKNOWN);
    CHECK(goes(SIDES, 1) && goes(SIDES, 1) && gw_maze_explorer_blocked(&explorer, 0) == GW_OK);
    CHECK_EQUAL(gw_maze_explorer_run(&explorer, SIDES), GW_UNREACHABLE);
    CHECK_EQUAL(gw_maze_explorer_blocked(&explorer, 0), GW_UNREACHABLE);
}

static void walls_that_were_given_are_driven_first(void)
{
    for (uint8_t trusts = 0; trusts < 2; trusts++) {
        enter_corridor(true);
        for (uint8_t x = 0; x < 3; x++)
            gw_maze_set_wall(&maze, (gw_cell){x, 0}, GW_MAZE_EAST, GW_MAZE_OPEN);
        if (trusts)
            gw_maze_explorer_trust(&explorer);
        CHECK(goes(SIDES, !trusts) && explorer.finished == trusts);
    }
}

static void known_walls_give_a_stretch_or_the_end(void)
{
    enter_corridor(true);
    CHECK(goes(SIDES, 1) && goes(SIDES, 1) && goes(SIDES, 1) && goes(DEAD_END, 1));
    gw_maze_explorer_stretch(&explorer);
    CHECK(explorer.move.turn == 2 && explorer.move.cells == 3 && explorer.move.to.x == 0);
    CHECK(goes(DEAD_END, 0) && explorer.finished);
    enter_corridor(false);
    CHECK(goes(SIDES, 0) && explorer.finished);
}

/* So many goals overflow the ring before the flood has begun. */
static void a_whole_row_can_be_the_goal(void)
{
    static maze_trial t = {.with.ring = GW_RING_MIN};
    gw_cell row[PLAIN_SIDE];
    for (uint32_t x = 0; x < PLAIN_SIDE; x++)
        row[x] = (gw_cell){(uint8_t)x, 0};
    t.course = (gw_maze_course){row, PLAIN_SIDE, {9, 5}, GW_MAZE_NORTH, 1, 0};
    plain_carve(&t.plain, PLAIN_SIDE, 6, 10);
    explore_and_compare(&t);
}

static void readings_can_be_taken_back(void)
{
    enter_corridor(true);
    CHECK(goes(SIDES, 1) && goes(SIDES, 1) && goes(SIDES, 1));
    CHECK_EQUAL(gw_maze_explorer_undo(&explorer, GW_MAZE_UNDO_MAX + 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(east_of(2), GW_MAZE_OPEN);
    CHECK_EQUAL(gw_maze_explorer_undo(&explorer, 2), GW_OK);
    CHECK(east_of(0) == GW_MAZE_OPEN && east_of(1) == GW_MAZE_UNKNOWN &&
          east_of(2) == GW_MAZE_UNKNOWN);
    CHECK(explorer.move.to.x == 0 && explorer.move.heading == GW_MAZE_EAST);
    CHECK_EQUAL(gw_maze_explorer_undo(&explorer, GW_MAZE_UNDO_MAX), GW_OK);
    CHECK_EQUAL(east_of(0), GW_MAZE_OPEN);

    /* A search that is abandoned leaves the mouse where it was. */
    CHECK_EQUAL(gw_maze_explorer_start(&explorer, SIDES), GW_RUNNING);
    CHECK(goes(SIDES, 1) && explorer.move.to.x == 1);
}

int main(void)
{
    RUN(it_enters_a_goal_proves_the_best_run_and_comes_home);
    RUN(it_proves_a_long_run);
    RUN(it_survives_bad_readings);
    RUN(it_ends_however_bad_they_are);
    RUN(a_wall_that_was_hit_stays_closed);
    RUN(walls_that_were_given_are_driven_first);
    RUN(it_looks_again_before_it_gives_up);
    RUN(a_contradicted_wall_is_read_again);
    RUN(known_walls_give_a_stretch_or_the_end);
    RUN(a_whole_row_can_be_the_goal);
    RUN(readings_can_be_taken_back);
    return check_finish();
}
