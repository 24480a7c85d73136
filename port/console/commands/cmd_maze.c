#include "maze_job.h"

#include "../../../lib/core/heading.h"
#include "../formats/mazes/maze_file.h"
#include "../formats/mazes/speed_run.h"
#include "../pictures/maze_picture.h"

/* Room for the draft, the maze and the largest search at the full size. */
#define MAZE_FULL_ARENA 8000U
#define MAZE_CONTEST_SIDE 16U

typedef struct {
    gw_maze_file file;
    gw_maze_picture picture;
    gw_maze_job run;
} maze_request;

static bool load_maze(gw_job *job, maze_request *request)
{
    gw_maze_file *const file = &request->file;
    const bool roomy = job->arena_size >= MAZE_FULL_ARENA;
    const uint8_t side = roomy ? GW_MAZE_SIDE_MAX : MAZE_CONTEST_SIDE;
    const uint16_t size = (uint16_t)GW_MAZE_BYTES(side, side);
    file->in = job->in;
    file->memory = gw_job_take(job, size);
    gw_maze_init(&file->draft, side, side, gw_job_take(job, size), size);
    const size_t used = job->arena_used;
    file->goal_room = roomy ? GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX : 4 * MAZE_CONTEST_SIDE;
    file->goals = gw_job_take(job, (uint16_t)(file->goal_room * sizeof(gw_cell)));
    if (job->in->failed || !(job->desktop != NULL ? job->desktop->read_maze : gw_read_maze)(file))
        return false;
    job->arena_used = used;
    return gw_job_take(job, (uint16_t)(file->course.goal_count * sizeof(gw_cell))) != NULL;
}

/* To the mouse, a wall that the file leaves unknown is closed. */
static uint8_t sense_walls(const gw_maze *maze, const gw_maze_leg *at)
{
    uint8_t sensed = 0;
    uint8_t side = gw_turn_left(at->heading);
    for (uint8_t sensor = GW_SENSED_LEFT; sensor <= (uint8_t)GW_SENSED_RIGHT; sensor *= 2) {
        if (gw_maze_wall(maze, at->to, side) != GW_MAZE_OPEN)
            sensed |= sensor;
        side = gw_turn_right(side);
    }
    return sensed;
}

/* Gives the mouse an empty maze, in the draft's place, and lets it sense the file's walls. */
static bool explore_maze(maze_request *request)
{
    gw_maze_file *const file = &request->file;
    gw_maze_job *const run = &request->run;
    const gw_maze_leg *const at = &run->explorer.move;
    gw_maze_init(&file->draft, file->maze.width, file->maze.height, file->draft.planes_, SIZE_MAX);
    gw_maze_job_explore(run, &file->draft, &file->course);
    gw_maze_explorer_trust(&run->explorer);
    do {
        gw_maze_picture_visit(&request->picture, at->to);
    } while (gw_maze_job_move(run, sense_walls(&file->maze, at)) && !run->explorer.proven);
    return gw_maze_job_explored(run);
}

static uint16_t count_visited(const gw_maze_picture *picture)
{
    uint16_t count = 0;
    for (gw_cell cell = {0, 0}; cell.y < picture->maze->height; cell.y++) {
        for (cell.x = 0; cell.x < picture->maze->width; cell.x++)
            count += gw_maze_picture_visited(picture, cell);
    }
    return count;
}

static void write_route(const gw_job *job, const gw_maze_plan *plan)
{
    gw_writer *const out = job->out;
    uint16_t steps = 0;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(plan, &leg);)
        steps = (uint16_t)(steps + leg.cells);
    gw_print(out, GW_TEXT("steps %\nmoves"), steps, 0);
    if (steps != 0)
        gw_write_char(out, ' ');
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(plan, &leg);) {
        if (leg.turn < 0)
            gw_write_char(out, 'L');
        for (int8_t turns = leg.turn; turns > 0; turns--)
            gw_write_char(out, 'R');
        for (uint8_t i = 0; i < leg.cells; i++)
            gw_write_char(out, 'F');
    }
    gw_write_char(out, '\n');
    if (job->options.maze.turn_cost.given)
        gw_print(out, GW_TEXT("cost %\n"), plan->cost, 0);
}

static void write_answer(gw_maze_job *run, const gw_maze *known, const gw_maze_course *course)
{
    gw_writer *const out = run->job->out;
    if (run->status != GW_OK) {
        gw_write_text(out, GW_TEXT("unreachable\n"));
    } else if (gw_maze_job_races(run->job)) {
        gw_write_race_time(out, &run->race->run);
        gw_write_race_motions(out, &run->race->run, known, course, run->race->profile.diagonals);
        gw_write_race_path(out, &run->race->run, known, course, run->race->profile.diagonals);
    } else {
        write_route(run->job, &run->plan);
    }
}

static gw_exit run_maze(gw_job *job)
{
    maze_request request = {0};
    gw_maze_file *const file = &request.file;
    gw_maze_job *const run = &request.run;
    gw_maze_picture *const picture = &request.picture;
    gw_exit exit = gw_maze_job_check(job);
    if (exit != GW_EXIT_OK)
        return exit;
    file->course.turn_cost = (gw_index)job->options.maze.turn_cost.value;
    if (!load_maze(job, &request) ||
        !gw_maze_picture_take(job, picture, &file->maze, &file->course))
        return GW_EXIT_FAILED;
    exit = gw_maze_job_init(run, job, &file->maze, &file->course);
    if (exit != GW_EXIT_OK)
        return exit;

    const gw_maze *known = &file->maze;
    if (job->options.maze.explore) {
        if (!explore_maze(&request))
            return GW_EXIT_FAILED;
        known = &file->draft;
    }
    if (!gw_maze_job_plan(run, known, &file->course) || !gw_begin_answer(job))
        return GW_EXIT_FAILED;
    write_answer(run, known, &file->course);
    if (job->options.maze.explore)
        gw_print(job->out, GW_TEXT("visited %\n"), count_visited(picture), 0);
    for (gw_maze_leg leg = {0}; gw_maze_job_next(run, &leg);)
        gw_maze_picture_trace(picture, &leg);
    return gw_maze_picture_show(job, picture);
}

static const GW_ROM gw_option maze_options[] = {
    GW_TURN_COST_OPTION("find the cheapest route when a cell costs 1 and a quarter turn N"),
    GW_FLAG("--explore", maze.explore,
            "start with no wall known, drive until the route is proven, and\n"
            "print how many cells that visited"),
    GW_FLAG("--draw", draw, "also draw the maze and the route"),
    GW_FLAG("--speed-run", maze.speed_run,
            "find the fastest run for a mouse that corners at speed, and print\n"
            "its time, its motions and its path"),
#if !GW_SMALL_RAM
    GW_PROFILE_OPTIONS
#endif
};

GW_COMMAND(
    maze, GW_TABLE(maze_options), " [FILE]", run_maze,
    .summary = "the best route through a micromouse maze",
    .about =
        "The input is a drawing with S and G marks, a .maz or a .num file, up to 32x32. With no\n"
        "marks the start is at the bottom left and the goal in the centre. The mouse starts\n"
        "facing north. Prints 'steps N' and the moves, or 'unreachable': F is a cell forward,\n"
        "and L and R are quarter turns on the spot.\n",
    .example =
        "Example:\n"
        "  printf 'o---o---o\\n|     G |\\no   o---o\\n| S     |\\no---o---o\\n' | gridwave maze\n");
