#include "maze_job.h"

bool gw_maze_job_init(gw_maze_job *run, gw_job *job, const gw_maze *maze,
                      const gw_maze_course *course)
{
    run->job = job;
    run->size = course->turn_cost != 0 ? GW_MAZE_PLAN_BYTES(maze->width, maze->height, job->ring)
                                       : GW_MAZE_FLOOD_BYTES(maze->width, maze->height, job->ring);
    run->workspace = gw_job_workspace(job, (uint32_t)run->size);
    return run->workspace != NULL;
}

static bool maze_job_searched(gw_maze_job *run, gw_usage usage)
{
    if (run->status == GW_OVERFLOW)
        gw_fail(run->job->in, GW_TEXT("the cost passes the limit of %"), GW_MAZE_COST_MAX, 0);
    return gw_job_searched(run->job, run->status, usage);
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
    run->status =
        gw_maze_plan_start(&run->plan, maze, course, GW_MAZE_SAFE, run->workspace, run->size);
    GW_JOB_STEP(run->job, run->status, gw_maze_plan_step, &run->plan);
    return maze_job_searched(run, gw_maze_plan_usage(&run->plan));
}
