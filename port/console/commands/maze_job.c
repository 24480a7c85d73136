#include "maze_job.h"

gw_exit gw_maze_job_check(gw_job *job)
{
    const gw_maze_options *const options = &job->options.maze;
    if (GW_SMALL_RAM)
        return options->speed_run
                   ? gw_usage_error(job, GW_TEXT("no room here for --speed-run"), NULL)
                   : GW_EXIT_OK;
    bool profiled = options->no_diagonals;
    for (size_t i = 0; i < GW_MAZE_PROFILE_NUMBERS; i++)
        profiled = profiled || options->profile[i] != 0;
    if (profiled && !options->speed_run)
        return gw_usage_error(
            job,
            GW_TEXT(
                "--no-diagonals, --cell, and the speeds, accelerations and turn times need --speed-run"),
            NULL);
    if (options->speed_run && options->turn_cost.given)
        return gw_usage_error(job, GW_TEXT("--turn-cost is for turns on the spot, not --speed-run"),
                              NULL);
    return GW_EXIT_OK;
}

/* False if a top speed is below the turn speed. */
static bool make_profile(gw_maze_profile *profile, const gw_maze_options *options,
                         const gw_maze *maze)
{
    enum { CLASSIC_SIDE = 16 };
    *profile = maze->width > CLASSIC_SIDE || maze->height > CLASSIC_SIDE
                   ? (gw_maze_profile)GW_MAZE_PROFILE_HALF
                   : (gw_maze_profile)GW_MAZE_PROFILE_CLASSIC;
    uint16_t *const numbers[] = {&profile->cell,
                                 &profile->turn_speed,
                                 &profile->straight_speed,
                                 &profile->diagonal_speed,
                                 &profile->straight_acceleration,
                                 &profile->diagonal_acceleration,
                                 &profile->turn_45,
                                 &profile->turn_90,
                                 &profile->turn_135,
                                 &profile->turn_180,
                                 &profile->turn_v90,
                                 &profile->turn_tight};
    for (size_t i = 0; i < GW_MAZE_PROFILE_NUMBERS; i++) {
        if (options->profile[i] != 0)
            *numbers[i] = options->profile[i];
    }
    profile->diagonals = !options->no_diagonals;
    if (!profile->diagonals)
        profile->diagonal_speed = profile->straight_speed;
    return profile->straight_speed >= profile->turn_speed &&
           profile->diagonal_speed >= profile->turn_speed;
}

gw_exit gw_maze_job_init(gw_maze_job *run, gw_job *job, const gw_maze *maze,
                         const gw_maze_course *course)
{
    run->job = job;
    run->size = course->turn_cost != 0 ? GW_MAZE_PLAN_BYTES(maze->width, maze->height, job->ring)
                                       : GW_MAZE_FLOOD_BYTES(maze->width, maze->height, job->ring);
    /* The ring changes no answer, so it gives way on a board that has no room for it all. */
    const size_t spare = (job->ring - GW_RING_MIN) * 2U;
    if (run->size > gw_job_room(job))
        run->size = GW_GREATER_(gw_job_room(job), run->size - spare);
    if (gw_maze_job_races(job)) {
        run->race = gw_job_take(job, sizeof *run->race);
        if (run->race == NULL)
            return GW_EXIT_FAILED;
        if (!make_profile(&run->race->profile, &job->options.maze, maze))
            return gw_usage_error(
                job, GW_TEXT("--straight-speed and --diagonal-speed cannot be below --turn-speed"),
                NULL);
        size_t size = GW_MAZE_SPEED_RUN_BYTES(maze->width, maze->height);
        if (GW_MAZE_HAS_EXACT_ && size > gw_job_room(job))
            size /= 2; /* Which is enough for any run of under a minute. */
        run->size = size > run->size ? size : run->size;
    }
    run->workspace = gw_job_workspace(job, (uint32_t)run->size);
    return run->workspace != NULL ? GW_EXIT_OK : GW_EXIT_FAILED;
}

static bool maze_job_searched(gw_maze_job *run, gw_usage usage)
{
    if (run->status == GW_OVERFLOW)
        gw_fail(run->job->in, GW_TEXT("the cost passes the limit of %"), GW_MAZE_COST_MAX, 0);
    return gw_job_searched(run->job, run->status, usage);
}

void gw_maze_job_explore(gw_maze_job *run, gw_maze *maze, const gw_maze_course *course)
{
    gw_maze_explorer_init(&run->explorer, maze, course, run->workspace, run->size);
    if (gw_maze_job_races(run->job))
        gw_maze_explorer_aim(&run->explorer, &run->race->run, &run->race->profile, run->workspace,
                             run->size);
}

bool gw_maze_job_move(gw_maze_job *run, uint8_t sensed)
{
    run->status = gw_maze_explorer_start(&run->explorer, sensed);
    GW_JOB_STEP(run->job, run->status, gw_maze_explorer_step, &run->explorer);
    return run->status == GW_OK && !run->explorer.finished;
}

bool gw_maze_job_explored(gw_maze_job *run)
{
    return maze_job_searched(run, gw_maze_explorer_usage(&run->explorer));
}

bool gw_maze_job_plan(gw_maze_job *run, const gw_maze *maze, const gw_maze_course *course)
{
    if (gw_maze_job_races(run->job)) {
        run->status = gw_maze_speed_run_start(&run->race->run, maze, course, &run->race->profile,
                                              GW_MAZE_SAFE, run->workspace, run->size);
        GW_JOB_STEP(run->job, run->status, gw_maze_speed_run_step, &run->race->run);
        if (GW_MAZE_HAS_EXACT_ && run->status == GW_OK && !run->race->run.exact)
            gw_job_take(run->job, (uint32_t)run->size); /* Fails, and names the limit. */
        return maze_job_searched(run, (gw_usage){0, 0});
    }
    run->status =
        gw_maze_plan_start(&run->plan, maze, course, GW_MAZE_SAFE, run->workspace, run->size);
    GW_JOB_STEP(run->job, run->status, gw_maze_plan_step, &run->plan);
    return maze_job_searched(run, gw_maze_plan_usage(&run->plan));
}

bool gw_maze_job_next(gw_maze_job *run, gw_maze_leg *leg)
{
    if (gw_maze_job_races(run->job))
        return gw_maze_speed_run_next(&run->race->run, leg);
    return gw_maze_plan_next(&run->plan, leg);
}
