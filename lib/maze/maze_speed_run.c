/* The public speed run: the engine's search, and then the exact time of the run that it found. */
#include "maze_fastest.h"

#define SPEED_RUN_BYTES(side) (sizeof(gw_maze_speed_run) + GW_MAZE_COMPACT_RUN_BYTES(side, side))
_Static_assert(sizeof(void *) > 4 || (SPEED_RUN_BYTES(16) <= 1450 && SPEED_RUN_BYTES(32) <= 4750),
               "a compact run and its workspace fit in 1,450 bytes, or 4,750 for 32x32");

gw_status gw_maze_speed_run_start(gw_maze_speed_run *run, const gw_maze *maze,
                                  const gw_maze_course *course, const gw_maze_profile *profile,
                                  uint8_t unknown, void *workspace, size_t size)
{
    gw_maze_racer_ *const state = &run->state_;
    run->time = 0;
    run->exact = false;
    state->timing = false;
    state->leg = (gw_maze_leg){0};
    const gw_status status =
        gw_maze_fastest_init(&state->engine, maze, course, profile, unknown, workspace, size);
    if (status == GW_RUNNING) {
        gw_maze_fastest_start(&state->engine);
        gw_maze_motions_init(&run->motions_, profile->diagonals);
    }
    return gw_status_store(&state->status, status);
}

static bool speed_run_leg(gw_maze_racer_ *state, gw_maze_leg *leg)
{
    if (leg->cells == 0)
        state->place = state->engine.first;
    const uint8_t before = leg->cells == 0 ? state->engine.course.heading : leg->heading;
    const uint8_t heading = state->place.side;
    const uint8_t cells = gw_maze_fastest_leg(&state->engine, &state->place);
    if (cells != 0)
        *leg = (gw_maze_leg){state->place.cell, heading, gw_maze_turn(before, heading), cells};
    return cells != 0;
}

/* Adds the time of a leg's motions. GW_OK after the last. */
static gw_status speed_run_time_leg(gw_maze_speed_run *run)
{
    gw_maze_racer_ *const state = &run->state_;
    gw_maze_motions *const motions = &run->motions_;
    const bool more = speed_run_leg(state, &state->leg);
    const uint8_t count =
        more ? gw_maze_motions_add(motions, state->leg) : gw_maze_motions_end(motions, NULL, NULL);
    for (uint8_t i = 0; i < count; i++)
        run->time += gw_maze_motion_time(state->engine.profile, motions->ready[i]);
    return more ? GW_RUNNING : GW_OK;
}

gw_status gw_maze_speed_run_step(gw_maze_speed_run *run, uint32_t budget)
{
    gw_maze_racer_ *const state = &run->state_;
    gw_status status = gw_status_load(state->status);
    gw_index left = gw_step_units(budget);
    if (status == GW_RUNNING && !state->timing) {
        status = gw_maze_fastest_step(&state->engine, &left);
        state->timing = status == GW_OK;
        run->exact =
            state->timing && state->engine.times.lines.six_a_wall && state->engine.times.unit == 1;
        if (state->timing)
            status = GW_RUNNING;
    }
    for (; left != 0 && status == GW_RUNNING; left--)
        status = speed_run_time_leg(run);
    return gw_status_store(&state->status, status);
}

gw_status gw_maze_speed_run_run(gw_maze_speed_run *run, const gw_maze *maze,
                                const gw_maze_course *course, const gw_maze_profile *profile,
                                uint8_t unknown, void *workspace, size_t size)
{
    gw_status status =
        gw_maze_speed_run_start(run, maze, course, profile, unknown, workspace, size);
    while (status == GW_RUNNING)
        status = gw_maze_speed_run_step(run, GW_UNLIMITED);
    return status;
}

bool gw_maze_speed_run_next(gw_maze_speed_run *run, gw_maze_leg *leg)
{
    return gw_status_load(run->state_.status) == GW_OK && speed_run_leg(&run->state_, leg);
}
