/* The cost of a move over whole explorations: 16x16 on AVR and 32x32 on Cortex-M0.
 * cpus: avr m0 */
#include "harness/bench.h"
#include "maze/courses.h"

#include <gridwave/maze_explorer.h>

#include <string.h>

enum { SIDE = COURSE_SIDE, CELLS = SIDE * SIDE, HOME = CELLS - SIDE };

#if COURSE_SIDE == 16
typedef uint8_t plain_index;
#define COLUMN "16x16, @ cycles"
#define PROFILE GW_MAZE_PROFILE_CLASSIC
#define RING GW_MAZE_RING_EXPLORER
#else
typedef uint16_t plain_index;
#define COLUMN "32x32, @ instructions"
#define PROFILE GW_MAZE_PROFILE_HALF
#define RING GW_MAZE_RING_DEFAULT
#endif
#define ROW(name) CELL("Micromouse", name, COLUMN)

typedef struct {
    uint64_t cost;
    uint32_t moves, worst;
} tally;

static bench_course given;
static gw_maze truth, maze;
static GW_MEMORY(true_walls, GW_MAZE_BYTES(SIDE, SIDE));
static GW_MEMORY(walls, GW_MAZE_BYTES(SIDE, SIDE));
static GW_MEMORY(workspace, GW_MAZE_SPEED_RUN_BYTES(SIDE, SIDE));

static bool is_closed(gw_cell cell, uint8_t side)
{
    return gw_maze_wall(&truth, cell, side % 4) == GW_MAZE_CLOSED;
}

/* ---- The plain mouse, as tight as C allows: a byte for each cell's walls, a distance for each, a
 * queue that cannot fill, and the size built in. It shuttles until a trip finds no new wall. ----
 */

#define UNREACHED ((plain_index)-1)
static const int8_t offsets[] = {-SIDE, 1, SIDE, -1};
static uint8_t plain_walls[CELLS];
static plain_index queue[CELLS], distances[CELLS];

static inline __attribute__((always_inline)) plain_index *visit(plain_index *tail, plain_index cell,
                                                                plain_index steps)
{
    if (distances[cell] == UNREACHED) {
        distances[cell] = steps;
        *tail++ = cell;
    }
    return tail;
}

static inline __attribute__((always_inline)) void flood(bool homeward, bool stops,
                                                        plain_index mouse)
{
    memset(distances, UINT8_MAX, sizeof distances);
    plain_index *tail = homeward ? visit(queue, HOME, 0) : queue;
    for (uint8_t i = 0; i < given.goal_count && !homeward; i++)
        tail = visit(tail, (plain_index)(given.goals[i].y * SIDE + given.goals[i].x), 0);
    for (const plain_index *head = queue; head != tail;) {
        const plain_index cell = *head++;
        if (stops && cell == mouse)
            return;
        const uint8_t closed = plain_walls[cell];
        const plain_index steps = (plain_index)(distances[cell] + 1);
        if (!(closed & 1 << GW_MAZE_NORTH))
            tail = visit(tail, (plain_index)(cell - SIDE), steps);
        if (!(closed & 1 << GW_MAZE_EAST))
            tail = visit(tail, (plain_index)(cell + 1), steps);
        if (!(closed & 1 << GW_MAZE_SOUTH))
            tail = visit(tail, (plain_index)(cell + SIDE), steps);
        if (!(closed & 1 << GW_MAZE_WEST))
            tail = visit(tail, (plain_index)(cell - 1), steps);
    }
}

static bool downhill(plain_index cell, uint8_t *heading)
{
    for (uint8_t tries = 0, side = *heading; tries < 4; side = (uint8_t)(side + ++tries) % 4) {
        if (!(plain_walls[cell] & 1 << side) && distances[cell + offsets[side]] < distances[cell]) {
            *heading = side;
            return true;
        }
    }
    return false;
}

/* One that `skips` floods only when it is stuck, and only as far as itself. */
static __attribute__((noinline)) bool choose(bool homeward, bool skips, plain_index cell,
                                             uint8_t *heading)
{
    if (!skips)
        flood(homeward, false, cell);
    else if (downhill(cell, heading))
        return true;
    else
        flood(homeward, true, cell);
    return downhill(cell, heading);
}

static gw_cell cell_at(uint16_t index)
{
    return (gw_cell){(uint8_t)(index % SIDE), (uint8_t)(index / SIDE)};
}

static void explore_plainly(bool skips, tally *sum)
{
    for (uint16_t i = 0; i < (uint16_t)CELLS; i++) {
        const gw_cell cell = cell_at(i);
        plain_walls[i] = (uint8_t)((cell.y == 0) | (cell.x == SIDE - 1) << 1 |
                                   (cell.y == SIDE - 1) << 2 | (cell.x == 0) << 3);
    }
    plain_index cell = HOME;
    uint8_t heading = GW_MAZE_NORTH;
    for (bool homeward = false, learnt = true; learnt || homeward; homeward = !homeward) {
        learnt = false;
        memset(distances, UINT8_MAX, sizeof distances);
        for (;; sum->moves++) {
            for (uint8_t side = 0; side < 4; side++) {
                if (is_closed(cell_at(cell), side) && !(plain_walls[cell] & 1 << side)) {
                    plain_walls[cell] |= (uint8_t)(1 << side);
                    plain_walls[cell + offsets[side]] |= (uint8_t)(1 << (side ^ 2));
                    learnt = true;
                }
            }
            bench_begin();
            const bool moves = choose(homeward, skips, cell, &heading);
            sum->cost += bench_end();
            if (!moves)
                break;
            cell = (plain_index)(cell + offsets[heading]);
        }
    }
    CHECK_EQUAL(cell, HOME);
}

/* ---- Ours ---- */

static uint32_t longest_step;

static gw_status move_by_steps(gw_maze_explorer *explorer, uint8_t sensed)
{
    gw_status status = gw_maze_explorer_start(explorer, sensed);
    while (status == GW_RUNNING) {
        bench_begin();
        status = gw_maze_explorer_step(explorer, 1);
        const uint32_t cost = (uint32_t)bench_end();
        longest_step = cost > longest_step ? cost : longest_step;
    }
    return status;
}

/* With no `sum`, it measures each step in place of each move. */
static void explore(gw_index turn_cost, const gw_maze_profile *aim, bool trusts, tally *sum)
{
    const gw_maze_course course = {given.goals, given.goal_count, {0, SIDE - 1}, 0, 1, turn_cost};
    const size_t size = turn_cost != 0 ? GW_MAZE_PLAN_BYTES(SIDE, SIDE, GW_MAZE_RING_DEFAULT)
                                       : GW_MAZE_FLOOD_BYTES(SIDE, SIDE, RING);
    gw_maze_explorer explorer;
    gw_maze_speed_run run;
    gw_maze_init(&maze, SIDE, SIDE, walls, sizeof walls);
    gw_status status = gw_maze_explorer_init(&explorer, &maze, &course, workspace, size);
    if (aim != NULL)
        status = gw_maze_explorer_aim(&explorer, &run, aim, workspace, sizeof workspace);
    if (trusts)
        gw_maze_explorer_trust(&explorer);
    while (status == GW_OK && !explorer.finished) {
        const gw_maze_leg at = explorer.move;
        const uint8_t sensed = (uint8_t)(is_closed(at.to, at.heading + 3) * GW_SENSED_LEFT |
                                         is_closed(at.to, at.heading) * GW_SENSED_FRONT |
                                         is_closed(at.to, at.heading + 1) * GW_SENSED_RIGHT);
        if (sum == NULL) {
            status = move_by_steps(&explorer, sensed);
            continue;
        }
        bench_begin();
        status = gw_maze_explorer_run(&explorer, sensed);
        const uint32_t cost = (uint32_t)bench_end();
        sum->moves++;
        sum->cost += cost;
        if (cost > sum->worst)
            sum->worst = cost;
    }
    CHECK_EQUAL(status, given.steps != 0 ? GW_OK : GW_UNREACHABLE);
    if (turn_cost == 0 && aim == NULL && status == GW_OK) {
        gw_maze_plan plan;
        gw_maze_plan_run(&plan, &maze, &course, GW_MAZE_SAFE, workspace, size);
        CHECK_EQUAL(plan.cost, given.steps);
    }
}

static void plan_speed_run(const gw_maze_profile *profile, tally *sum)
{
    const gw_maze_course course = {given.goals, given.goal_count, {0, SIDE - 1}, 0, 1, 0};
    gw_maze_speed_run run;
    bench_begin();
    const gw_status status = gw_maze_speed_run_run(&run, &truth, &course, profile, GW_MAZE_SAFE,
                                                   workspace, sizeof workspace);
    sum->cost += bench_end();
    sum->moves++;
    CHECK_EQUAL(status, given.steps != 0 ? GW_OK : GW_UNREACHABLE);
}

static uint32_t mean(const tally *sum)
{
    return sum->moves == 0 ? 0 : (uint32_t)(sum->cost / sum->moves);
}

void bench_main(void)
{
    static const gw_maze_profile profile = PROFILE;
    tally every_move = {0}, skipping = {0}, by_steps = {0}, by_turns = {0}, by_speed = {0};
    tally trusting = {0}, plans = {0};
    gw_maze_init(&truth, SIDE, SIDE, true_walls, sizeof true_walls);
    for (size_t i = 0; i < (bench_quick ? 1U : bench_course_count); i++) {
        given = bench_courses[i];
        CHECK_EQUAL(gw_maze_restore(&truth, given.saved, sizeof given.saved), GW_OK);
        explore(0, NULL, false, &by_steps);
        explore(0, NULL, true, &trusting);
        explore_plainly(true, &skipping);
        explore_plainly(false, &every_move);
        explore(3, NULL, false, &by_turns);
        explore(0, &profile, false, &by_speed);
        if (i % 8 == 0)
            explore(0, &profile, false, NULL);
        plan_speed_run(&profile, &plans);
    }
    bench_count(ROW("Mean move, by fewest steps"), mean(&by_steps));
    bench_count(ROW("The same, trusting the sensors"), mean(&trusting));
    bench_count(ROW("Worst move, by fewest steps"), by_steps.worst);
    bench_speed(ROW("Speed against a plain flood on every move"), mean(&every_move),
                mean(&by_steps));
    bench_speed(ROW("Speed against a plain flood that stops and skips"), mean(&skipping),
                mean(&by_steps));
    bench_count(ROW("Mean move, with a turn cost"), mean(&by_turns));
    bench_count(ROW("Worst move, with a turn cost"), by_turns.worst);
    bench_count(ROW("Mean move, aiming at the fastest run"), mean(&by_speed));
    bench_count(ROW("Worst move, aiming at the fastest run"), by_speed.worst);
    bench_count(ROW("Longest step of that, with a budget of 1"), longest_step);
    bench_count(ROW("Planning a speed run in a known maze"), mean(&plans));
}
