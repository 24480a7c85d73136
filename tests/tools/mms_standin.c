/* mms_standin FILE TURN_COST RESET_AT: plays the mms simulator on stdin and stdout, and presses
 * reset after that many moves, unless it is 0. It succeeds if the mouse never crashes, draws only
 * true walls, and ends with a cheapest run from the start to the centre, if there is one. With a
 * TURN_COST of `diagonals` it also knows half steps, and prints the last run as a `path` line. If
 * BLIND is set, its sensors miss each inner wall of every third column, and the mouse may hit each
 * once. */
#include "../support/maze_files.h"
#include "../support/maze_races.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static plain_file file;
static plain_costs costs;
static plain_pose pose;
static bool diagonals, blind;
static bool hit[PLAIN_SIDE][PLAIN_SIDE][4];
static char path[8192]; /* Since the mouse last stood at the start. */
static unsigned long moves, reset_at, faults;
static uint32_t run_cost; /* Since the mouse last stood at the start facing north. */
static bool reset_pressed, reset_taken;

static bool is_open(uint8_t turn)
{
    return plain_passable(&file.maze, (gw_cell){pose.x / 2, pose.y / 2},
                          (pose.heading / 2 + turn) & 3, true);
}

static bool is_missed(uint8_t turn)
{
    const gw_cell cell = {pose.x / 2, pose.y / 2};
    return blind && cell.x % 3 == 1 &&
           plain_has(&file.maze, plain_step(cell, (pose.heading / 2 + turn) & 3));
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static const char *arrive(uint32_t cost)
{
    const bool home = pose.x == 1 && pose.y == 2 * file.course.start.y + 1;
    run_cost = home && pose.heading == 0 ? 0 : run_cost + cost;
    if (home)
        path[0] = '\0';
    return "ack";
}

static const char *turn(uint8_t eighths)
{
    pose.heading = (pose.heading + eighths) % 8;
    return arrive(file.course.turn_cost);
}

static const char *move_forward(const char *argument, long halves_each)
{
    const long count = *argument == '\0' ? 1 : strtol(argument, NULL, 10);
    const size_t used = strlen(path);
    snprintf(path + used, sizeof path - used, " %g,%g", (pose.x - 1) / 2.0,
             file.course.start.y - (pose.y - 1) / 2.0);
    long done = 0;
    for (gw_cell crossed;
         done < count * halves_each && plain_half_step(&file.maze, &pose, &crossed);)
        done++;
    if (++moves == reset_at)
        reset_pressed = true;
    if (count > 0 && done == count * halves_each)
        return arrive((uint32_t)count);
    bool *const before = &hit[pose.y / 2][pose.x / 2][pose.heading / 2];
    faults += !blind || *before;
    *before = true;
    return "crash";
}

static const char *take_reset(void)
{
    faults += !reset_pressed;
    reset_pressed = false;
    reset_taken = true;
    pose = plain_pose_in(file.course.start, GW_MAZE_NORTH);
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
            return truth(!is_open(side) && !is_missed(side));
    }
    if (strcmp(line, "turnLeft") == 0 || strcmp(line, "turnRight") == 0)
        return turn(line[4] == 'R' ? 2 : 6);
    if (diagonals && (strcmp(line, "turnLeft45") == 0 || strcmp(line, "turnRight45") == 0))
        return turn(line[4] == 'R' ? 1 : 7);
    if (diagonals && strncmp(line, "moveForwardHalf", 15) == 0)
        return move_forward(line + 15, 1);
    if (strncmp(line, "moveForward", 11) == 0)
        return move_forward(line + 11, 2);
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
    blind = getenv("BLIND") != NULL;
    diagonals = strcmp(argv[2], "diagonals") == 0;
    file.course.start = (gw_cell){0, (uint8_t)(file.maze.height - 1)};
    pose = plain_pose_in(file.course.start, GW_MAZE_NORTH);
    file.course.goal_count = plain_centre(&file.maze, file.goals);
    char line[64];
    while (faults < 10 && moves < 100000 && fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        const char *const reply = reply_to(line);
        if (reply != NULL && (puts(reply) < 0 || fflush(stdout) != 0))
            return 2;
    }
    const uint32_t best = plain_solve(&file.maze, &file.course, true, &costs);
    const bool won = best == PLAIN_NO_WAY ||
                     (plain_on_goal(&file.course, pose) && (diagonals || run_cost == best));
    fprintf(stderr, "%lu moves, %lu faults, best run %s\n", moves, faults, truth(won));
    if (diagonals)
        fprintf(stderr, "path%s\n", path);
    return !(won && faults == 0 && reset_taken == (reset_at != 0));
}
