/* A mouse that explores a 16x16 maze by fewest steps. The RAM includes the maze and the goals.
 * row: Micromouse explorer */
#include <gridwave/maze_explorer.h>

enum { SIDE = 16 };

static const gw_cell goals[] = {{7, 7}, {8, 7}, {7, 8}, {8, 8}};
static gw_maze maze;
static gw_maze_explorer explorer;
static GW_MEMORY(walls, GW_MAZE_BYTES(SIDE, SIDE));
static GW_MEMORY(workspace, GW_MAZE_FLOOD_BYTES(SIDE, SIDE, GW_MAZE_RING_EXPLORER));

int main(void)
{
    gw_maze_init(&maze, SIDE, SIDE, walls, sizeof walls);
    const gw_maze_course course = {goals, 4, {0, (uint8_t)(maze.height - 1)}, GW_MAZE_NORTH, 1, 0};
    gw_maze_explorer_init(&explorer, &maze, &course, workspace, sizeof workspace);
    while (gw_maze_explorer_run(&explorer, explorer.move.heading) == GW_OK && !explorer.finished) {
        if (explorer.move.turn == 2)
            gw_maze_explorer_blocked(&explorer, 0);
    }
    return explorer.proven;
}
