/* maze_judge FILE TURN_COST <ANSWER: succeeds if ANSWER, from `gridwave maze`, is a legal route
 * that is as cheap as the naive search's, or rightly says that there is none. With a TURN_COST of
 * `diagonals` or `tight` it must be a speed run, with the default profile, within 2% of the best.
 */
#include "../support/maze_files.h"
#include "../support/maze_races.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static plain_file file;
static plain_costs costs;
static char answer[8192];

static long number_after(const char *word)
{
    const char *const found = strstr(answer, word);
    return found != NULL ? strtol(found + strlen(word), NULL, 10) : -1;
}

static uint8_t turn_named(char initial, bool wide)
{
    switch (initial) {
    case 'i':
        return wide ? GW_MOTION_IN_135 : GW_MOTION_IN_45;
    case 'o':
        return wide ? GW_MOTION_OUT_135 : GW_MOTION_OUT_45;
    case 'v':
        return GW_MOTION_V90;
    case 't':
        return GW_MOTION_TIGHT_90;
    case 'p':
        return GW_MOTION_PIVOT;
    default:
        return wide ? GW_MOTION_180 : GW_MOTION_90;
    }
}

static gw_maze_motion read_motion(const char *word)
{
    char *name;
    const double number = strtod(word + (*word == 's' ? strlen("stop") : 1), &name);
    if (*word == 'D')
        return (gw_maze_motion){GW_MOTION_DIAGONAL, 0, (uint8_t)number};
    if (*word != 'L' && *word != 'R')
        return (gw_maze_motion){*word == 'F' ? GW_MOTION_STRAIGHT : GW_MOTION_RUN_OUT, 0,
                                (uint8_t)(2 * number)};
    return (gw_maze_motion){turn_named(*name, number > 90),
                            (int8_t)(number / (*word == 'L' ? -45 : 45)), 0};
}

static const char *race_fault(bool diagonals)
{
    gw_maze_profile profile = GW_MAZE_PROFILE_HALF;
    profile.diagonals = diagonals;
    const char *word = strstr(answer, "\nrun ");
    if (word == NULL || strncmp(answer, "time ", 5) != 0)
        return "there is a run";
    plain_pose pose = plain_pose_in(file.course.start, GW_MAZE_NORTH);
    double time = 0;
    for (word += strlen("\nrun"); *word == ' '; word += 1 + strcspn(word + 1, " \n")) {
        const gw_maze_motion motion = read_motion(word + 1);
        if (!plain_move(&file.maze, &file.course, &pose, motion))
            return "a motion is not legal";
        time += plain_motion_time(&profile, motion);
    }
    if (!plain_on_goal(&file.course, pose))
        return "the motions do not end on a goal";
    if (fabs(1000 * strtod(answer + 5, NULL) - time) > 0.002 * time)
        return "the time is not that of the motions";
    return time <= 1.02 * plain_fastest(&file.maze, &file.course, &profile) ? NULL
                                                                            : "the run is slow";
}

static const char *fault(const char *kind)
{
    const uint32_t best = plain_solve(&file.maze, &file.course, true, &costs);
    if (best == PLAIN_NO_WAY)
        return strncmp(answer, "unreachable\n", 12) == 0 ? NULL : "there is no route";
    if (*kind == 'd' || *kind == 't')
        return race_fault(*kind == 'd');
    const char *move = strstr(answer, "\nmoves");
    if (move == NULL)
        return "there is a route";
    gw_cell cell = file.course.start;
    uint8_t heading = GW_MAZE_NORTH;
    long steps = 0;
    long turns = 0;
    for (move += strlen("\nmoves"), move += *move == ' '; *move != '\n'; move++) {
        if (*move == 'L' || *move == 'R') {
            heading = (heading + (*move == 'R' ? 1 : 3)) & 3;
            turns++;
        } else if (*move == 'F' && plain_passable(&file.maze, cell, heading, true)) {
            cell = plain_step(cell, heading);
            steps++;
        } else {
            return "a move is not legal";
        }
    }
    if (costs.of[cell.y][cell.x][0] != 0)
        return "the moves do not end on a goal";
    if (steps != number_after("steps ") || steps + turns * file.course.turn_cost != best)
        return "the steps are wrong, or the route is not the cheapest";
    return number_after("cost ") == (file.course.turn_cost != 0 ? (long)best : -1)
               ? NULL
               : "the cost is wrong";
}

int main(int argc, char **argv)
{
    if (argc != 3 || !plain_read(&file, argv[1]) || fread(answer, 1, sizeof answer - 1, stdin) == 0)
        return 2;
    file.course.turn_cost = (gw_index)strtoul(argv[2], NULL, 10);
    const char *const problem = fault(argv[2]);
    if (problem != NULL)
        printf("%s: %s:\n%s", argv[1], problem, answer);
    return problem != NULL;
}
