/* mms_standin FILE TURN_COST RESET_AT: plays the mms simulator on stdin and stdout, and presses
 * reset after that many moves, unless it is 0. It succeeds if the mouse never crashes, draws only
 * true walls, and ends with a cheapest run from the start to the centre, if there is one. */
#include "../support/maze_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static plain_file file;
static plain_costs costs;
static gw_cell cell;
static uint8_t heading;
static unsigned long moves, reset_at, faults;
static uint32_t run_cost; /* Since the mouse last stood at the start facing north. */
static bool reset_pressed, reset_taken;

static bool is_open(uint8_t turn)
{
    return plain_passable(&file.maze, cell, (heading + turn) & 3, true);
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static const char *arrive(uint32_t cost)
{
    const bool ready = cell.x == 0 && cell.y == file.course.start.y && heading == GW_MAZE_NORTH;
    run_cost = ready ? 0 : run_cost + cost;
    return "ack";
}

static const char *turn(uint8_t quarters)
{
    heading = (heading + quarters) & 3;
    return arrive(file.course.turn_cost);
}

static const char *move_forward(const char *argument)
{
    const long cells = *argument == '\0' ? 1 : strtol(argument, NULL, 10);
    long done = 0;
    for (; done < cells && is_open(0); done++)
        cell = plain_step(cell, heading);
    if (++moves == reset_at)
        reset_pressed = true;
    if (cells > 0 && done == cells)
        return arrive((uint32_t)cells);
    faults++;
    return "crash";
}

static const char *take_reset(void)
{
    faults += !reset_pressed;
    reset_pressed = false;
    reset_taken = true;
    cell = file.course.start;
    heading = GW_MAZE_NORTH;
    return arrive(0);
}

static void check_drawn_wall(char *arguments)
{
    static const char sides[] = "nesw";
    const uint8_t x = (uint8_t)strtol(arguments, &arguments, 10);
    const gw_cell at = {x, (uint8_t)(file.course.start.y - strtol(arguments, &arguments, 10))};
    const char *const side = strlen(arguments) == 2 ? strchr(sides, arguments[1]) : NULL;
    faults += side == NULL || !plain_has(&file.maze, at) ||
              plain_passable(&file.maze, at, (uint8_t)(side - sides), true);
}

/* Null if the command has no reply. */
static const char *reply_to(char *line)
{
    if (strcmp(line, "mazeWidth") == 0 || strcmp(line, "mazeHeight") == 0) {
        static char number[4];
        snprintf(number, sizeof number, "%d", line[4] == 'W' ? file.maze.width : file.maze.height);
        return number;
    }
    static const char *const walls[] = {"wallFront", "wallRight", "wallBack", "wallLeft"};
    for (uint8_t side = 0; side < 4; side++) {
        if (strcmp(line, walls[side]) == 0)
            return truth(!is_open(side));
    }
    if (strcmp(line, "turnLeft") == 0 || strcmp(line, "turnRight") == 0)
        return turn(line[4] == 'R' ? 1 : 3);
    if (strncmp(line, "moveForward", 11) == 0)
        return move_forward(line + 11);
    if (strcmp(line, "wasReset") == 0)
        return truth(reset_pressed);
    if (strcmp(line, "ackReset") == 0)
        return take_reset();
    if (strncmp(line, "setWall ", 8) == 0)
        check_drawn_wall(line + 8);
    else
        faults++;
    return NULL;
}

int main(int argc, char **argv)
{
    if (argc != 4 || !plain_read(&file, argv[1]))
        return 2;
    file.course.turn_cost = (gw_index)strtoul(argv[2], NULL, 10);
    reset_at = strtoul(argv[3], NULL, 10);
    file.course.start = cell = (gw_cell){0, (uint8_t)(file.maze.height - 1)};
    file.course.goal_count = plain_centre(&file.maze, file.goals);
    char line[64];
    while (faults < 10 && moves < 100000 && fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        const char *const reply = reply_to(line);
        if (reply != NULL && (puts(reply) < 0 || fflush(stdout) != 0))
            return 2;
    }
    const uint32_t best = plain_solve(&file.maze, &file.course, true, &costs);
    const bool won = best == PLAIN_NO_WAY || (costs.of[cell.y][cell.x][0] == 0 && run_cost == best);
    fprintf(stderr, "%lu moves, %lu faults, best run %s\n", moves, faults, truth(won));
    return !(won && faults == 0 && reset_taken == (reset_at != 0));
}
