/* A micromouse's main loop: explore, save the walls, and make the speed run.
 *
 * The first part stands for the hardware. Here it simulates a small maze; on a robot, put your
 * sensors, motors and EEPROM behind the same functions. */
#include <gridwave/maze_explorer.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 5 };

/* clang-format off */
static const char *const drawing[] = {
    "o---o---o---o---o---o",
    "|                   |",
    "o   o---o---o---o   o",
    "|   |       |       |",
    "o   o   o   o   o---o",
    "|       | G         |",
    "o   o---o---o---o   o",
    "|           |       |",
    "o   o---o   o   o   o",
    "| S |           |   |",
    "o---o---o---o---o---o",
};
/* clang-format on */
static gw_cell place = {0, SIDE - 1};
static uint8_t facing = GW_MAZE_NORTH;
static uint8_t eeprom[GW_MAZE_SAVED_BYTES(SIDE, SIDE)];

static bool wall_at(int8_t turn)
{
    const gw_cell beyond = gw_maze_neighbour((gw_cell){1, 1}, (uint8_t)(facing + turn));
    return drawing[2 * place.y + beyond.y][4 * place.x + 2 * beyond.x] != ' ';
}

static uint8_t sense_walls(void)
{
    return (uint8_t)((wall_at(-1) ? GW_SENSED_LEFT : 0) | (wall_at(0) ? GW_SENSED_FRONT : 0) |
                     (wall_at(1) ? GW_SENSED_RIGHT : 0));
}

static void drive(int8_t turn, uint8_t cells)
{
    facing = (uint8_t)(facing + turn) & 3;
    for (uint8_t i = 0; i < cells; i++) {
        if (wall_at(0))
            abort();
        place = gw_maze_neighbour(place, facing);
    }
}

/* A robot's control loop gets its turn here, between two steps of a search. */
static void tend_motors(void)
{
}

/* The mouse itself. Costs are in any one unit, here hundredths of a second. */
static const gw_cell goal = {2, 2};
static const gw_maze_course course = {.goals = &goal,
                                      .goal_count = 1,
                                      .start = {0, SIDE - 1},
                                      .heading = GW_MAZE_NORTH,
                                      .cell_cost = 10,
                                      .turn_cost = 25};
static GW_MEMORY(walls, GW_MAZE_BYTES(SIDE, SIDE));
static GW_MEMORY(workspace, GW_MAZE_PLAN_BYTES(SIDE, SIDE, GW_MAZE_RING_DEFAULT));
static gw_maze maze;

static bool explore(void)
{
    enum { BUDGET = 8 };
    gw_maze_explorer explorer;
    gw_maze_explorer_init(&explorer, &maze, &course, workspace, sizeof workspace);
    while (!explorer.finished) {
        gw_status status = gw_maze_explorer_start(&explorer, sense_walls());
        while (status == GW_RUNNING) {
            tend_motors();
            status = gw_maze_explorer_step(&explorer, BUDGET);
        }
        if (status != GW_OK)
            return false;
        drive(explorer.move.turn, explorer.move.cells);
    }
    /* Face as the course says, before the clock starts. */
    drive((int8_t)(course.heading - explorer.move.heading), 0);
    return true;
}

static bool race(void)
{
    gw_maze_plan plan;
    if (gw_maze_plan_run(&plan, &maze, &course, GW_MAZE_SAFE, workspace, sizeof workspace) != GW_OK)
        return false;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(&plan, &leg);) {
        printf("turn %d, forward %d\n", leg.turn, leg.cells);
        drive(leg.turn, leg.cells);
    }
    printf("at %d,%d after %lu\n", place.x, place.y, (unsigned long)plan.cost);
    return true;
}

int main(void)
{
    gw_maze_init(&maze, SIDE, SIDE, walls, sizeof walls);
    if (gw_maze_restore(&maze, eeprom, sizeof eeprom) != GW_OK)
        puts("no saved walls");
    if (!explore())
        return EXIT_FAILURE;
    gw_maze_save(&maze, eeprom, sizeof eeprom);
    return race() ? EXIT_SUCCESS : EXIT_FAILURE;
}
