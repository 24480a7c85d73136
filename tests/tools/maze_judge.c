/* maze_judge FILE TURN_COST <ANSWER: succeeds if ANSWER, from `gridwave maze`, is a legal route
 * that is as cheap as the naive search's, or rightly says that there is none. */
#include "../support/maze_files.h"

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

static const char *fault(void)
{
    const uint32_t best = plain_solve(&file.maze, &file.course, true, &costs);
    if (best == PLAIN_NO_WAY)
        return strncmp(answer, "unreachable\n", 12) == 0 ? NULL : "there is no route";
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
    const char *const problem = fault();
    if (problem != NULL)
        printf("%s: %s:\n%s", argv[1], problem, answer);
    return problem != NULL;
}
