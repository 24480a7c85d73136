/* Programs for micromice, as version 0.1.0's manual shows them. They never change. */
#include "steps.h"

/*  o---o---o---o
 *  |         G |
 *  o   o---o---o
 *  | S         |
 *  o---o---o---o */
enum { W = 3, H = 2, RING = GW_MAZE_RING_DEFAULT };

static const gw_cell goal = {2, 0};
static const gw_maze_course course = {&goal, 1, {0, 1}, GW_MAZE_NORTH, 1, 2};
static const gw_maze_profile profile = GW_MAZE_PROFILE_HALF;

static GW_MEMORY(walls, GW_MAZE_BYTES(W, H));
static GW_MEMORY(work, GW_MAZE_PLAN_BYTES(W, H, RING) + GW_MAZE_SPEED_RUN_BYTES(W, H));
static gw_maze truth;

static void set_up(void)
{
    CHECK_EQUAL(gw_maze_init(&truth, W, H, walls, sizeof walls), GW_OK);
    for (uint8_t x = 0; x < truth.width; x++) {
        gw_maze_set_wall(&truth, (gw_cell){x, 0}, GW_MAZE_SOUTH,
                         x == 0 ? GW_MAZE_OPEN : GW_MAZE_CLOSED);
        gw_maze_set_wall(&truth, (gw_cell){x, 0}, GW_MAZE_EAST, GW_MAZE_OPEN);
        gw_maze_set_wall(&truth, (gw_cell){x, 1}, GW_MAZE_EAST, GW_MAZE_OPEN);
    }
}

static void floods_plans_and_proofs(void)
{
    set_up();
    gw_maze_flood flood;
    uint8_t heading = GW_MAZE_EAST;
    STEPS(gw_maze_flood_start(&flood, &truth, course.start, &goal, 1, GW_MAZE_HOPEFUL,
                              WORK(GW_MAZE_FLOOD_BYTES(W, H, RING))),
          gw_maze_flood_step, &flood);
    CHECK(flood.steps == 3 && gw_maze_flood_next(&flood, course.start, &heading) &&
          gw_maze_neighbour(course.start, heading).y == 0);
    CHECK_EQUAL(gw_maze_flood_distance(&flood, (gw_cell){2, 1}), GW_MAZE_NO_DISTANCE);
    CHECK_EQUAL(gw_maze_flood_run(&flood, &truth, goal, &goal, 1, GW_MAZE_SAFE | GW_MAZE_WHOLE,
                                  work, sizeof work),
                GW_OK);
    CHECK(gw_maze_flood_distance(&flood, (gw_cell){2, 1}) == 5 &&
          gw_maze_flood_usage(&flood).ring_overflows == 0);

    gw_maze_plan plan;
    gw_maze_leg leg = {0};
    STEPS(gw_maze_plan_start(&plan, &truth, &course, GW_MAZE_SAFE,
                             WORK(GW_MAZE_PLAN_BYTES(W, H, RING))),
          gw_maze_plan_step, &plan);
    CHECK(gw_maze_plan_next(&plan, &leg) && gw_maze_plan_next(&plan, &leg) && leg.turn == 1 &&
          leg.cells == 2 && leg.to.x == 2);
    CHECK(gw_maze_plan_run(&plan, &truth, &course, GW_MAZE_HOPEFUL, work, sizeof work) == GW_OK &&
          plan.cost == 5);
    CHECK_EQUAL(gw_maze_plan_usage(&plan).ring_overflows, 0);

    gw_maze_proof proof;
    STEPS(gw_maze_proof_start(&proof, &truth, &course, work, sizeof work), gw_maze_proof_step,
          &proof);
    CHECK(proof.proven && gw_maze_proof_usage(&proof).ring_overflows == 0);
    gw_maze_set_wall(&truth, course.start, GW_MAZE_NORTH, GW_MAZE_UNKNOWN);
    CHECK(gw_maze_proof_run(&proof, &truth, &course, work, sizeof work) == GW_OK && !proof.proven);
}

static void speed_runs(void)
{
    set_up();
    gw_maze_speed_run run;
    gw_maze_motions motions;
    STEPS(gw_maze_speed_run_start(&run, &truth, &course, &profile, GW_MAZE_SAFE,
                                  WORK(GW_MAZE_SPEED_RUN_BYTES(W, H))),
          gw_maze_speed_run_step, &run);
    gw_maze_motions_init(&motions, true);
    uint32_t time = 0;
    gw_maze_leg leg = {0};
    for (bool more = true; more;) {
        more = gw_maze_speed_run_next(&run, &leg);
        const uint8_t count = more ? gw_maze_motions_add(&motions, leg)
                                   : gw_maze_motions_end(&motions, &truth, &course);
        for (uint8_t i = 0; i < count; i++)
            time += gw_maze_motion_time(&profile, motions.ready[i]);
    }
    CHECK(time == 530 && run.time == time);
    const gw_maze_profile classic = GW_MAZE_PROFILE_CLASSIC;
    CHECK(gw_maze_speed_run_run(&run, &truth, &course, &classic, GW_MAZE_HOPEFUL, work,
                                sizeof work) == GW_OK &&
          run.time == time);
}

static uint8_t sense(const gw_maze_leg *at)
{
    const bool left = gw_maze_wall(&truth, at->to, (at->heading + 3U) % 4) == GW_MAZE_CLOSED;
    const bool front = gw_maze_wall(&truth, at->to, at->heading) == GW_MAZE_CLOSED;
    const bool right = gw_maze_wall(&truth, at->to, (at->heading + 1U) % 4) == GW_MAZE_CLOSED;
    return (uint8_t)(left * GW_SENSED_LEFT | front * GW_SENSED_FRONT | right * GW_SENSED_RIGHT);
}

static void exploring_saving_and_restoring(void)
{
    static GW_MEMORY(known_walls, GW_MAZE_BYTES(W, H));
    uint8_t saved[GW_MAZE_SAVED_BYTES(W, H)];
    gw_maze known;
    gw_maze_explorer explorer;
    gw_maze_speed_run run;
    set_up();
    gw_maze_init(&known, W, H, known_walls, sizeof known_walls);
    CHECK_EQUAL(gw_maze_explorer_init(&explorer, &known, &course,
                                      WORK(GW_MAZE_PLAN_BYTES(W, H, GW_MAZE_RING_EXPLORER))),
                GW_OK);
    STEPS(gw_maze_explorer_start(&explorer, sense(&explorer.move)), gw_maze_explorer_step,
          &explorer);
    CHECK(explorer.move.cells == 1 && gw_maze_explorer_undo(&explorer, GW_MAZE_UNDO_MAX) == GW_OK &&
          explorer.move.to.y == 1);
    CHECK_EQUAL(gw_maze_explorer_aim(&explorer, &run, &profile, work, sizeof work), GW_OK);
    for (uint8_t moves = 0;
         moves < 20 && gw_maze_explorer_run(&explorer, sense(&explorer.move)) == GW_OK &&
         !explorer.finished;
         moves++)
        gw_maze_explorer_stretch(&explorer);
    CHECK(explorer.finished && explorer.proven &&
          gw_maze_explorer_usage(&explorer).ring_overflows == 0);

    CHECK_EQUAL(gw_maze_save(&known, saved, sizeof saved), GW_OK);
    gw_maze_init(&known, W, H, known_walls, sizeof known_walls);
    CHECK_EQUAL(gw_maze_restore(&known, saved, sizeof saved), GW_OK);
    gw_maze_explorer_init(&explorer, &known, &course, work, sizeof work);
    CHECK(gw_maze_explorer_run(&explorer, sense(&explorer.move)) == GW_OK && explorer.finished);
}

int main(void)
{
    RUN(floods_plans_and_proofs);
    RUN(speed_runs);
    RUN(exploring_saving_and_restoring);
    return check_finish();
}
