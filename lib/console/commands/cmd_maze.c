#include "maze_job.h"

#include "../../formats/mazes/maze_file.h"
#include "../../maze/maze_parts.h"

/* Room for the draft, the maze and the largest search at the full size. */
#define MAZE_FULL_ARENA 8000U
#define MAZE_CONTEST_SIDE 16U

typedef struct {
    gw_maze_file file;
    uint8_t *cells; /* A byte a lane: those visited, and later those of the route. */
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
    request->cells = gw_job_take(job, size / 4);
    const size_t used = job->arena_used;
    file->goal_room = roomy ? GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX : 4 * MAZE_CONTEST_SIDE;
    file->goals = gw_job_take(job, (uint16_t)(file->goal_room * sizeof(gw_cell)));
    if (job->in->failed || !gw_read_maze(file))
        return false;
    job->arena_used = used;
    return gw_job_take(job, (uint16_t)(file->course.goal_count * sizeof(gw_cell))) != NULL;
}

static void forget_cells(maze_request *request)
{
    for (uint8_t lane = 0; lane < request->file.maze.lanes_; lane++)
        request->cells[lane] = 0;
}

/* True if the cell is new. */
static bool note_cell(maze_request *request, gw_cell cell)
{
    uint8_t *const lane = &request->cells[gw_maze_lane(&request->file.maze, cell)];
    const uint8_t before = *lane;
    *lane |= gw_maze_bit(cell);
    return *lane != before;
}

/* Gives the mouse an empty maze, in the draft's place, and lets it sense the file's walls. */
static uint16_t explore_maze(maze_request *request)
{
    gw_maze_file *const file = &request->file;
    gw_maze_job *const run = &request->run;
    const gw_maze_leg *const at = &run->explorer.move;
    gw_maze_init(&file->draft, file->width, file->height, file->draft.planes_, SIZE_MAX);
    gw_maze_explorer_init(&run->explorer, &file->draft, &file->course, run->workspace, run->size);
    uint16_t visited = 0;
    uint8_t sensed;
    do {
        if (note_cell(request, at->to))
            visited++;
        sensed = 0;
        for (uint8_t turn = 5; turn >= 3; turn--) {
            const uint8_t wall = gw_maze_wall(&file->maze, at->to, (at->heading + turn) & 3);
            sensed = (uint8_t)(sensed << 1 | (wall == GW_MAZE_CLOSED));
        }
    } while (gw_maze_job_move(run, sensed) && !run->explorer.proven);
    return visited;
}

static void write_route(gw_writer *out, maze_request *request)
{
    const gw_maze_plan *const plan = &request->run.plan;
    uint16_t steps = 0;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(plan, &leg);)
        steps = (uint16_t)(steps + leg.cells);
    gw_print(out, GW_TEXT("steps %\nmoves"), steps, 0);
    if (steps != 0)
        gw_write_char(out, ' ');
    gw_cell cell = request->file.course.start;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(plan, &leg);) {
        if (leg.turn < 0)
            gw_write_char(out, 'L');
        for (int8_t turns = leg.turn; turns > 0; turns--)
            gw_write_char(out, 'R');
        for (uint8_t i = 0; i < leg.cells; i++) {
            gw_write_char(out, 'F');
            cell = gw_maze_neighbour(cell, leg.heading);
            note_cell(request, cell);
        }
    }
    gw_write_char(out, '\n');
}

static gw_exit run_maze(gw_job *job)
{
    maze_request request = {0};
    gw_maze_file *const file = &request.file;
    file->course.turn_cost = (gw_index)job->options.maze.turn_cost.value;
    if (!load_maze(job, &request) ||
        !gw_maze_job_init(&request.run, job, &file->maze, &file->course))
        return GW_EXIT_FAILED;

    uint16_t visited = 0;
    if (job->options.maze.explore) {
        forget_cells(&request);
        visited = explore_maze(&request);
        gw_maze_job_explored(&request.run);
    }
    forget_cells(&request);
    if (!gw_maze_job_plan(&request.run, visited != 0 ? &file->draft : &file->maze, &file->course))
        return GW_EXIT_FAILED;

    if (request.run.status == GW_OK) {
        write_route(job->out, &request);
        if (job->options.maze.turn_cost.given)
            gw_print(job->out, GW_TEXT("cost %\n"), request.run.plan.cost, 0);
    } else {
        gw_write_text(job->out, GW_TEXT("unreachable\n"));
    }
    if (visited != 0)
        gw_print(job->out, GW_TEXT("visited %\n"), visited, 0);
    if (job->options.draw)
        gw_write_maze(job->out, &file->maze, &file->course, request.cells);
    return GW_EXIT_OK;
}

static const GW_ROM gw_option maze_options[] = {
    GW_TURN_COST_OPTION("find the cheapest route when a cell costs 1 and a quarter turn N"),
    GW_FLAG("--explore", maze.explore,
            "start with no wall known, drive until the route is proven, and\n"
            "print how many cells that visited"),
    GW_FLAG("--draw", draw, "also draw the maze and the route")};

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
