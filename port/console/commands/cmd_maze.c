#include "maze_job.h"

#include "../../host/tool/maze_input.h"
#include "../formats/mazes/maze_file.h"
#include "../formats/mazes/speed_run.h"
#include "../pictures/maze_picture.h"

/* Room for the draft, the maze and the largest search at the full size. */
#define MAZE_FULL_ARENA 8000U
#define MAZE_CONTEST_SIDE 16U

typedef struct {
    gw_maze_file file;
    void *draft_memory;
    uint16_t visited;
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
    request->draft_memory = gw_job_take(job, size);
    gw_maze_init(&file->draft, side, side, request->draft_memory, size);
    const size_t used = job->arena_used;
    file->goal_room = roomy ? GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX : 4 * MAZE_CONTEST_SIDE;
    file->goals = gw_job_take(job, (uint16_t)(file->goal_room * sizeof(gw_cell)));
    if (job->in->failed || !gw_read_maze(file))
        return false;
    job->arena_used = used;
    return gw_job_take(job, (uint16_t)(file->course.goal_count * sizeof(gw_cell))) != NULL;
}

static void visit(maze_request *request, gw_cell cell)
{
    if (gw_maze_picture_mark(&request->picture, cell, GW_MAZE_MARK_VISITED) == 0)
        request->visited++;
}

/* To the mouse, a wall that the file leaves unknown is closed. `turn` is in quarters. */
static bool senses_wall(const maze_request *request, const gw_maze_leg *at, uint8_t turn)
{
    return gw_maze_wall(&request->file.maze, at->to, (at->heading + turn) & 3) != GW_MAZE_OPEN;
}

#if GW_WITH_MAPS
static void explore_for_speed(maze_request *request)
{
    gw_maze_job *const run = &request->run;
    const gw_maze_leg *const at = &run->explorer.move;
    gw_maze_job_explore(run, &request->file.draft, &request->file.course);
    uint8_t sensed;
    do {
        visit(request, at->to);
        sensed = 0;
        for (uint8_t turn = 5; turn >= 3; turn--)
            sensed = (uint8_t)(sensed << 1 | senses_wall(request, at, turn));
    } while (gw_maze_job_move(run, sensed) && !run->explorer.proven);
    gw_maze_job_explored(run);
}
#endif

/* The cost of the best run that is known, or that may be; or else GW_INDEX_MAX. */
static gw_index best_cost(maze_request *request, const gw_maze_course *course, uint8_t unknown)
{
    gw_maze_job *const run = &request->run;
    return gw_maze_job_plan(run, &request->file.draft, course, unknown) && run->status == GW_OK
               ? run->plan.cost
               : GW_INDEX_MAX;
}

/* True if a wall was new. */
static bool learn_walls(maze_request *request, const gw_maze_leg *at)
{
    gw_maze *const known = &request->file.draft;
    bool learnt = false;
    for (uint8_t turn = 3; turn < 6; turn++) {
        const uint8_t side = (at->heading + turn) & 3;
        if (gw_maze_wall(known, at->to, side) == GW_MAZE_UNKNOWN)
            learnt = true;
        gw_maze_set_wall(known, at->to, side,
                         senses_wall(request, at, turn) ? GW_MAZE_CLOSED : GW_MAZE_OPEN);
    }
    return learnt;
}

static bool is_at(const gw_maze_leg *at, gw_cell cell)
{
    return at->to.x == cell.x && at->to.y == cell.y;
}

/* Shuttles between the start and the goal, by the best hopeful way, until the route is proven. The
 * Uno's image has no room for the library's explorer, and every board must give the same answer. */
static void explore_by_plans(maze_request *request)
{
    const gw_maze_course *const course = &request->file.course;
    gw_maze_leg at = {.to = course->start, .heading = course->heading};
    gw_maze_leg leg = at;
    uint16_t trips = 0; /* That have ended. After an odd number the mouse heads home. */
    for (bool stale = true;;) {
        visit(request, at.to);
        stale |= learn_walls(request, &at);
        if (!stale && is_at(&at, leg.to) && !gw_maze_plan_next(&request->run.plan, &leg)) {
            trips++;
            stale = true;
        }
        if (!stale) {
            at.heading = leg.heading;
            if (gw_maze_wall(&request->file.draft, at.to, at.heading) == GW_MAZE_OPEN)
                at.to = gw_maze_neighbour(at.to, at.heading);
            continue;
        }
        gw_maze_course trip = *course;
        /* From the start it is the course itself, heading and all, that needs to be proven. */
        if (!is_at(&at, course->start)) {
            trip.start = at.to;
            trip.heading = at.heading;
        }
        if (trips % 2 != 0) {
            trip.goals = &course->start;
            trip.goal_count = 1;
        }
        if ((trips != 0 && best_cost(request, course, GW_MAZE_SAFE) ==
                               best_cost(request, course, GW_MAZE_HOPEFUL)) ||
            best_cost(request, &trip, GW_MAZE_HOPEFUL) == GW_INDEX_MAX)
            return;
        leg = (gw_maze_leg){.to = at.to};
        stale = false;
    }
}

/* Gives the mouse an empty maze, in the draft's place, and lets it sense the file's walls. */
static void explore_maze(maze_request *request)
{
    gw_maze_file *const file = &request->file;
    gw_maze_init(&file->draft, file->maze.width, file->maze.height, request->draft_memory,
                 SIZE_MAX);
#if GW_WITH_MAPS
    if (gw_maze_job_races(request->run.job)) {
        explore_for_speed(request);
        return;
    }
#endif
    explore_by_plans(request);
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
#if GW_WITH_MAPS
        gw_write_race_time(out, &run->race);
        gw_write_race_motions(out, &run->race, known, course, run->profile.diagonals);
        gw_write_race_path(out, &run->race, known, course, run->profile.diagonals);
#else
        (void)known, (void)course;
#endif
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
        explore_maze(&request);
        known = &file->draft;
    }
    if (!gw_maze_job_plan(run, known, &file->course, GW_MAZE_SAFE) ||
        !gw_maze_picture_open(job, picture))
        return GW_EXIT_FAILED;
    write_answer(run, known, &file->course);
    if (request.visited != 0)
        gw_print(job->out, GW_TEXT("visited %\n"), request.visited, 0);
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
#if GW_TOOL
    GW_OPTION("--png FILE", png, "also write them as a picture", .parse = gw_parse_text,
              .traits = GW_HOST_ONLY),
#endif
    GW_FLAG("--speed-run", maze.speed_run,
            "find the fastest run for a mouse that corners at speed, and print\n"
            "its time, its motions and its path"),
#if GW_WITH_MAPS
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
    .repack = gw_maze_repack,
    .example =
        "Example:\n"
        "  printf 'o---o---o\\n|     G |\\no   o---o\\n| S     |\\no---o---o\\n' | gridwave maze\n");
