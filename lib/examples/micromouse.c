/* A whole micromouse contest: explore, save the walls, restore them after a reset, and make the
 * speed run. It fits an Arduino Uno.
 *
 * The first part stands for the hardware. Here it simulates a maze; on a robot, put your sensors
 * and motors behind the same functions. */
#include <gridwave/maze_explorer.h>

#if __STDC_HOSTED__
#include <stdio.h>
#else
int putchar(int c);
#endif

#ifdef __FLASH
#define IN_FLASH __flash /* An AVR would otherwise copy constants into its RAM. */
#else
#define IN_FLASH
#endif

enum { SIDE = 16 };

/* A character for each cell, wall and post. */
/* clang-format off */
static const IN_FLASH char drawing[2 * SIDE + 1][2 * SIDE + 2] = {
    "+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+",
    "|             |           |     |",
    "+ + +-+-+-+-+ + +-+-+-+-+ + +-+ +",
    "| | |         | |       | | |   |",
    "+-+ + + +-+-+ + +-+ + + + + +-+-+",
    "|   | |       |   | | | | |     |",
    "+ +-+ +-+-+-+-+-+ + + + + + +-+ +",
    "|   |             | | | | |   | |",
    "+ + + +-+ +-+-+-+-+ + + + +-+-+ +",
    "| | |               |   |       |",
    "+-+ +-+ +-+-+-+-+-+ + + +-+-+-+ +",
    "|   |               | |       | |",
    "+ +-+ +-+-+-+ +-+-+-+ +-+ +-+-+ +",
    "| | |   |               | |     |",
    "+ + + + + + + +-+-+ + + + + +-+-+",
    "| | | | | |   |   | | | | | |   |",
    "+ + + + + + + + + + + + + + +-+ +",
    "| | | | | | |     |     | |     |",
    "+ + + + + + + +-+-+-+-+ + +-+-+ +",
    "| | | | | | |         | |     | |",
    "+ + + + + + +-+-+-+-+ +-+-+-+ + +",
    "| | | | | |           |       | |",
    "+ + + + + + + + +-+-+ + +-+ +-+ +",
    "| | | | |   | | |   | | |   |   |",
    "+ + + + + + + + + +-+ + + + + +-+",
    "| |     | | | | |     | | | | | |",
    "+ +-+-+ + + + + +-+-+-+ + + + + +",
    "| |     |   | |           |   | |",
    "+ + + + +-+-+-+-+ + +-+-+-+-+ + +",
    "| | |   |         |   |       | |",
    "+ + +-+-+ +-+-+-+ +-+-+ +-+-+-+ +",
    "| |             |               |",
    "+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+",
};
/* clang-format on */

/* Where the mouse truly is in the drawing, and its heading in eighths of a circle. */
static uint8_t column, row, facing;
static bool crashed;

static void put_mouse_at_start(void)
{
    column = 1;
    row = 2 * SIDE - 1;
    facing = 0;
    crashed = false;
}

static int8_t eastward(uint8_t heading)
{
    return (int8_t)(heading % 4 == 0 ? 0 : heading % 8 < 4 ? 1 : -1);
}

static bool wall_at(uint8_t heading)
{
    return drawing[row + eastward((uint8_t)(heading + 6))][column + eastward(heading)] != ' ';
}

/* The sensors see nothing in one cell, as if the sun shone into it. */
static uint8_t sense_walls(void)
{
    if (column == 1 && row == 9)
        return 0;
    return (uint8_t)((wall_at((uint8_t)(facing + 6)) ? GW_SENSED_LEFT : 0) |
                     (wall_at(facing) ? GW_SENSED_FRONT : 0) |
                     (wall_at((uint8_t)(facing + 2)) ? GW_SENSED_RIGHT : 0));
}

/* Turns by eighths of a circle, and then goes by half cells or from gap to gap. A wall stops it.
 * Gives the steps that it made. */
static uint8_t drive(int8_t turn, uint8_t steps)
{
    uint8_t made = 0;
    facing = (uint8_t)(facing + turn) % 8;
    for (; made != steps && !wall_at(facing); made++) {
        row = (uint8_t)(row + eastward((uint8_t)(facing + 6)));
        column = (uint8_t)(column + eastward(facing));
    }
    crashed = crashed || made != steps;
    return made;
}

/* A robot follows a smooth curve. This one takes the same way in straight steps. */
static void drive_motion(gw_maze_motion motion)
{
    const int8_t hand = motion.turn < 0 ? -1 : 1;
    const uint8_t kind = motion.kind;
    if (motion.turn == 0 || kind == GW_MOTION_PIVOT) {
        drive(motion.turn, motion.length);
    } else if (kind == GW_MOTION_TIGHT_90) {
        drive(hand, 1);
        drive(hand, 0);
    } else {
        const bool from_straight = facing % 2 == 0;
        drive(0, 1);
        if (from_straight)
            drive(hand, 1);
        if (kind == GW_MOTION_V90 || motion.turn * hand > 2)
            drive((int8_t)(2 * hand), 1);
        if (kind != GW_MOTION_V90 && kind != GW_MOTION_IN_45 && kind != GW_MOTION_IN_135)
            drive(hand, 1);
    }
}

/* A robot's control loop gets its turn here, between two steps of a search. */
static void tend_motors(void)
{
}

static void say(const char *text, uint32_t number)
{
    while (*text != '\0')
        putchar(*text++);
    uint32_t power = 1;
    while (number / power >= 10)
        power *= 10;
    for (; power != 0; power /= 10)
        putchar((int)('0' + number / power % 10));
    putchar('\n');
}

/* The mouse itself. No search holds up the control loop for more than a step of this budget. */
enum { BUDGET = 1 };
static const gw_cell goals[] = {{7, 7}, {8, 7}, {7, 8}, {8, 8}};
static const gw_maze_course course = {goals, 4, {0, SIDE - 1}, GW_MAZE_NORTH, 1, 0};
static const gw_maze_profile profile = GW_MAZE_PROFILE_CLASSIC;
static GW_MEMORY(walls, GW_MAZE_BYTES(SIDE, SIDE));
static GW_MEMORY(workspace, GW_MAZE_SPEED_RUN_BYTES(SIDE, SIDE));
static gw_maze maze;
static gw_maze_speed_run run;

/* With saved walls that prove the run, this ends at once. */
static bool explore(void)
{
    gw_maze_explorer explorer;
    gw_maze_explorer_init(&explorer, &maze, &course, workspace, sizeof workspace);
    gw_maze_explorer_aim(&explorer, &run, &profile, workspace, sizeof workspace);
    uint16_t cells = 0;
    uint16_t hits = 0;
    while (!explorer.finished) {
        gw_status status = gw_maze_explorer_start(&explorer, sense_walls());
        while (status == GW_RUNNING) {
            tend_motors();
            status = gw_maze_explorer_step(&explorer, BUDGET);
        }
        if (status != GW_OK)
            return false;
        gw_maze_explorer_stretch(&explorer);
        const gw_maze_leg move = explorer.move;
        const uint8_t made = drive((int8_t)(2 * move.turn), (uint8_t)(2 * move.cells)) / 2;
        cells = (uint16_t)(cells + made);
        if (made < move.cells) {
            gw_maze_explorer_blocked(&explorer, made);
            hits++;
        }
    }
    say("walls hit ", hits);
    say("cells driven ", cells);
    return true;
}

static bool race(void)
{
    gw_status status = gw_maze_speed_run_start(&run, &maze, &course, &profile, GW_MAZE_SAFE,
                                               workspace, sizeof workspace);
    while (status == GW_RUNNING) {
        tend_motors();
        status = gw_maze_speed_run_step(&run, BUDGET);
    }
    if (status != GW_OK)
        return false;
    gw_maze_motions motions;
    gw_maze_motions_init(&motions, profile.diagonals);
    gw_maze_leg leg = {0};
    for (bool more = true; more;) {
        more = gw_maze_speed_run_next(&run, &leg);
        const uint8_t count = more ? gw_maze_motions_add(&motions, leg)
                                   : gw_maze_motions_end(&motions, &maze, &course);
        for (uint8_t i = 0; i < count; i++)
            drive_motion(motions.ready[i]);
    }
    say("run in ms ", run.time);
    say("column ", column / 2U);
    say("row ", row / 2U);
    return !crashed;
}

/* All that the mouse does between two resets: explore and save, or else restore and race. The saved
 * bytes pass through the workspace. A robot copies them to its EEPROM and back; here they just
 * stay. */
static bool power_up(void)
{
    enum { SAVED_BYTES = GW_MAZE_SAVED_BYTES(SIDE, SIDE) };
    uint8_t *const saved = (uint8_t *)workspace;
    put_mouse_at_start();
    gw_maze_init(&maze, SIDE, SIDE, walls, sizeof walls);
    const bool restored = gw_maze_restore(&maze, saved, SAVED_BYTES) == GW_OK;
    say("bytes restored ", restored ? SAVED_BYTES : 0);
    if (!explore())
        return false;
    put_mouse_at_start();
    return restored ? race() : gw_maze_save(&maze, saved, SAVED_BYTES) == GW_OK;
}

int main(void)
{
    for (uint8_t resets = 0; resets < 2; resets++) {
        if (!power_up())
            return 1;
    }
    return 0;
}
