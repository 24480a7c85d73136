/* Lays out a search's workspace, and chooses its engine. */
#include "maze_search.h"

/* So that a byte can count the bytes of the ring. */
enum { SEARCH_RING_MAX = 127 };

gw_status gw_maze_search_init(gw_maze_search_ *search, const gw_maze *maze,
                              const gw_maze_course *course, void *workspace, size_t size)
{
    search->maze = maze;
    search->memory = workspace;
    const gw_status status = course->cell_cost == 0 ? GW_BAD_ARGUMENT : gw_maze_check(maze, course);
    if (status != GW_RUNNING)
        return status;
    const bool flood = course->turn_cost == 0;
    const uint8_t entry = flood ? 2 : sizeof(gw_index);
    const uint16_t fixed = (uint16_t)(flood ? maze->octets_ : maze->width * maze->height);
    if (!gw_maze_fits(workspace, size, (uint16_t)((fixed + GW_RING_MIN) * entry)))
        return GW_BAD_MEMORY;
    const size_t entries = (flood ? size / 2 : size / sizeof(gw_index)) - fixed;
    search->capacity = (uint8_t)(entries < SEARCH_RING_MAX ? entries : SEARCH_RING_MAX);
    search->peak = 1;
    return GW_RUNNING;
}

void gw_maze_search_start(gw_maze_search_ *search, const gw_maze_course *course)
{
    if (course->turn_cost != 0)
        gw_maze_costs_start(search, course);
    else
        gw_maze_levels_start(search, course->start, course->heading, course->goal_count);
}

gw_status gw_maze_search_step(gw_maze_search_ *search, const gw_maze_course *course, uint8_t budget,
                              gw_index *cost)
{
    if (course->turn_cost != 0)
        return gw_maze_costs_step(search, course, budget, cost);
    const gw_status status = gw_maze_levels_step(search, course->goals, budget);
    if (status != GW_OK)
        return status;
    if (search->walker.steps > GW_MAZE_COST_MAX / course->cell_cost)
        return GW_OVERFLOW;
    *cost = (gw_index)(search->walker.steps * course->cell_cost);
    return GW_OK;
}
