#include "../../../console/commands/maze_job.h"

#include "../../../console/formats/mazes/maze_file.h"
#include "../../../console/formats/mazes/speed_run.h"
#include "../../formats/mazes/mms.h"

typedef struct {
    gw_mms mms;
    gw_maze maze;
    gw_cell goals[4];
    gw_maze_course course;
    gw_maze_job run;
    bool was_reset;
} mms_mouse;

/* After a move. False after an error, or once the simulator has put the mouse back at the start. */
static bool mouse_goes_on(mms_mouse *mouse)
{
    if (gw_mms_ask(&mouse->mms, GW_TEXT("wasReset")))
        mouse->was_reset = gw_mms_do(&mouse->mms, GW_TEXT("ackReset"));
    return !mouse->was_reset && gw_job_continues(mouse->run.job);
}

static bool mouse_drives(mms_mouse *mouse, gw_maze_leg leg)
{
    return gw_mms_drive(&mouse->mms, leg) && mouse_goes_on(mouse);
}

/* Moves are never stretched, since a crash does not say how far the mouse got. */
static bool mouse_tries_move(mms_mouse *mouse)
{
    gw_maze_explorer *const explorer = &mouse->run.explorer;
    if (gw_mms_drive(&mouse->mms, (gw_maze_leg){.turn = explorer->move.turn}) &&
        explorer->move.cells != 0 && !gw_mms_try_cell(&mouse->mms))
        gw_maze_explorer_blocked(explorer, 0);
    return mouse_goes_on(mouse);
}

/* True if the mouse is back at the start, facing north, or has found that there is no way. */
static bool mouse_explores(mms_mouse *mouse)
{
    gw_maze_job *const run = &mouse->run;
    const gw_maze_leg *const move = &run->explorer.move;
    gw_maze_job_explore(run, &mouse->maze, &mouse->course);
    bool moves;
    do {
        const gw_cell cell = move->to;
        uint8_t sensed = gw_mms_ask(&mouse->mms, GW_TEXT("wallLeft")) ? GW_SENSED_LEFT : 0;
        sensed |= gw_mms_ask(&mouse->mms, GW_TEXT("wallFront")) ? GW_SENSED_FRONT : 0;
        sensed |= gw_mms_ask(&mouse->mms, GW_TEXT("wallRight")) ? GW_SENSED_RIGHT : 0;
        moves = gw_maze_job_move(run, sensed);
        gw_mms_show_walls(&mouse->mms, &mouse->maze, cell);
    } while (moves && mouse_tries_move(mouse));
    static const GW_ROM int8_t turn_to_north[] = {0, -1, 2, 1};
    return gw_maze_job_explored(run) && !mouse->was_reset &&
           mouse_drives(mouse, (gw_maze_leg){.turn = turn_to_north[move->heading]});
}

static bool mouse_cuts_corners(mms_mouse *mouse)
{
    gw_race_lines lines;
    gw_race_lines_init(&lines, &mouse->run.race->run, true);
    uint8_t heading = 2 * GW_MAZE_NORTH;
    for (gw_race_line line; gw_race_lines_next(&lines, &line); heading = line.heading) {
        if (!gw_mms_drive_halves(&mouse->mms, (uint8_t)(line.heading - heading) % 8, line.steps) ||
            !mouse_goes_on(mouse))
            return false;
    }
    return true;
}

static void mouse_races(mms_mouse *mouse)
{
    gw_maze_job *const run = &mouse->run;
    if (!gw_maze_job_plan(run, &mouse->maze, &mouse->course))
        return;
    const bool timed = gw_maze_job_races(run->job);
    uint32_t steps = 0;
    if (timed && run->race->profile.diagonals) {
        if (!mouse_cuts_corners(mouse))
            return;
    } else {
        for (gw_maze_leg leg = {0}; gw_maze_job_next(run, &leg); steps += leg.cells) {
            if (!mouse_drives(mouse, leg))
                return;
        }
    }
    if (run->status != GW_OK)
        gw_write_text(run->job->log, GW_TEXT("unreachable\n"));
    else if (timed)
        gw_write_race_time(run->job->log, &run->race->run);
    else
        gw_print(run->job->log, GW_TEXT("steps %\ncost %\n"), steps, run->plan.cost);
}

static gw_exit run_mouse(gw_job *job)
{
    mms_mouse mouse = {.mms = {job->in, job->out}, .course = {.cell_cost = 1, .turn_cost = 1}};
    gw_exit exit = gw_maze_job_check(job);
    if (exit != GW_EXIT_OK)
        return exit;
    if (job->options.maze.turn_cost.given)
        mouse.course.turn_cost = (gw_index)job->options.maze.turn_cost.value;
    uint16_t width;
    uint16_t height;
    if (!gw_mms_side(&mouse.mms, GW_TEXT("mazeWidth"), &width) ||
        !gw_mms_side(&mouse.mms, GW_TEXT("mazeHeight"), &height))
        return GW_EXIT_FAILED;
    const size_t size = GW_MAZE_BYTES(width, height);
    if (gw_maze_init(&mouse.maze, width, height, gw_job_take(job, (uint32_t)size), size) != GW_OK)
        return GW_EXIT_FAILED;
    exit = gw_maze_job_init(&mouse.run, job, &mouse.maze, &mouse.course);
    if (exit != GW_EXIT_OK)
        return exit;
    mouse.course.start = (gw_cell){0, (uint8_t)(height - 1)};
    gw_aim_at_centre(&mouse.maze, &mouse.course, mouse.goals);

    do {
        mouse.was_reset = false;
        if (mouse_explores(&mouse))
            mouse_races(&mouse);
    } while (mouse.was_reset);
    return gw_job_continues(job) ? GW_EXIT_OK : GW_EXIT_FAILED;
}

static const GW_ROM gw_option mouse_options[] = {
    GW_TURN_COST_OPTION("the cost of a quarter turn when a cell costs 1; by default 1"),
    GW_FLAG("--speed-run", maze.speed_run,
            "explore for the fastest run, drive it, and report its time. Its\n"
            "diagonals need an mms that has moveForwardHalf"),
    GW_PROFILE_OPTIONS};

GW_COMMAND(
    mouse, GW_TABLE(mouse_options), "", run_mouse,
    .summary = "play a micromouse in the mms simulator",
    .about =
        "Writes the simulator's commands to stdout and reads its replies from stdin. It\n"
        "explores until the best run is proven and driven, returns, makes that run, and reports its\n"
        "steps and cost on stderr. After a reset it goes on with the walls that it knows.\n",
    .example = "Example, as a mouse's run command in mms:\n"
               "  gridwave mouse --turn-cost 2\n");
