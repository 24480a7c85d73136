/* Prints the benchmark's cases as C: contest-like mazes, whole, and as a mouse knows them at evenly
 * spaced moments of its first trip to the centre. */
#include "bench.h"

#include "../support/mazes.h"
#include "../support/random.h"

#include <stdio.h>

static gw_cell goals[4];
static const gw_maze_course course = {goals, 4, {0, BENCH_SIDE - 1}, GW_MAZE_NORTH, 1, 0};
static GW_MEMORY(walls, GW_MAZE_BYTES(BENCH_SIDE, BENCH_SIDE));
static GW_MEMORY(workspace, GW_MAZE_FLOOD_BYTES(BENCH_SIDE, BENCH_SIDE, GW_MAZE_RING_DEFAULT));
static gw_maze maze;
static plain_costs costs;

static void write_case(gw_cell mouse)
{
    static plain_maze known;
    plain_from_maze(&known, &maze);
    plain_solve(&known, &course, false, &costs);
    uint8_t saved[GW_MAZE_SAVED_BYTES(BENCH_SIDE, BENCH_SIDE)];
    gw_maze_save(&maze, saved, sizeof saved);
    printf("{{");
    for (size_t i = 0; i < sizeof saved; i++)
        printf("%d,", saved[i]);
    printf("}, {%d, %d}, %d},\n", mouse.x, mouse.y, (int)costs.of[mouse.y][mouse.x][0]);
}

/* Explores for `limit` moves or up to the centre. Gives the moves made. */
static uint32_t explore(const plain_maze *truth, uint32_t limit, gw_cell *mouse)
{
    gw_maze_explorer explorer;
    gw_maze_init(&maze, BENCH_SIDE, BENCH_SIDE, walls, sizeof walls);
    gw_maze_explorer_init(&explorer, &maze, &course, workspace, sizeof workspace);
    for (uint32_t moves = 0;; moves++) {
        *mouse = explorer.move.to;
        const bool arrived = (mouse->x + 1) / 2 == 4 && (mouse->y + 1) / 2 == 4;
        const uint8_t sensed = plain_sense(truth, *mouse, explorer.move.heading);
        if (gw_maze_explorer_run(&explorer, sensed) != GW_OK || explorer.finished || arrived ||
            moves == limit)
            return moves;
    }
}

/* Contests choose mazes with long routes, which have narrow fronts and many levels. */
static void make_maze(plain_maze *made)
{
    enum { FEWEST_STEPS = 65 };
    do {
        plain_contest(made);
        plain_centre(made, goals);
    } while (plain_solve(made, &course, true, &costs) < FEWEST_STEPS);
}

int main(void)
{
    static plain_maze mazes[BENCH_MAZES];
    random_seed(1);
    printf("#include \"bench.h\"\nconst GW_ROM bench_case known_cases[] = {\n");
    for (size_t i = 0; i < BENCH_MAZES; i++) {
        make_maze(&mazes[i]);
        gw_maze_init(&maze, BENCH_SIDE, BENCH_SIDE, walls, sizeof walls);
        plain_to_maze(&mazes[i], &maze);
        write_case(course.start);
    }
    printf("};\nconst GW_ROM bench_case exploring_cases[] = {\n");
    for (size_t i = 0; i < BENCH_MAZES; i++) {
        gw_cell mouse;
        const uint32_t moves = explore(&mazes[i], UINT32_MAX, &mouse);
        for (uint32_t stage = 0; stage < BENCH_STAGES; stage++) {
            explore(&mazes[i], moves * (2 * stage + 1) / (2 * BENCH_STAGES), &mouse);
            write_case(mouse);
        }
    }
    printf("};\n");
    return 0;
}
