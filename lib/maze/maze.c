/* The walls. Each is stored once, as the east or south side of a cell. */
#include "maze_parts.h"

gw_cell gw_maze_neighbour(gw_cell cell, uint8_t side)
{
    const uint8_t step = (side + 1) & 2 ? 1 : UINT8_MAX;
    if (side & 1)
        cell.x = (uint8_t)(cell.x + step);
    else
        cell.y = (uint8_t)(cell.y + step);
    return cell;
}

/* The hopeful byte that holds a wall, and its bit there. Null unless it is an inner wall. */
static uint8_t *find_inner_wall(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t *bit)
{
    const gw_cell beyond = gw_maze_neighbour(cell, side);
    if (side > GW_MAZE_WEST || !gw_maze_has(maze, cell) || !gw_maze_has(maze, beyond))
        return NULL;
    if (side == GW_MAZE_NORTH || side == GW_MAZE_WEST)
        cell = beyond;
    *bit = gw_maze_bit(cell);
    return gw_maze_exits(maze, GW_MAZE_HOPEFUL) + 2 * gw_maze_lane(maze, cell) +
           (side & 1 ? GW_EXITS_EAST : GW_EXITS_SOUTH);
}

uint8_t gw_maze_wall(const gw_maze *maze, gw_cell cell, uint8_t side)
{
    uint8_t bit;
    const uint8_t *const hopeful = find_inner_wall(maze, cell, side, &bit);
    if (hopeful == NULL || !(*hopeful & bit))
        return GW_MAZE_CLOSED;
    return (hopeful[2 * maze->lanes_] & bit) ? GW_MAZE_OPEN : GW_MAZE_UNKNOWN;
}

gw_status gw_maze_set_wall(gw_maze *maze, gw_cell cell, uint8_t side, uint8_t wall)
{
    if (side > GW_MAZE_WEST || wall < GW_MAZE_UNKNOWN || wall > GW_MAZE_CLOSED)
        return GW_BAD_ARGUMENT;
    if (!gw_maze_has(maze, cell))
        return GW_OUTSIDE;
    uint8_t bit;
    uint8_t *const hopeful = find_inner_wall(maze, cell, side, &bit);
    if (hopeful == NULL)
        return wall == GW_MAZE_CLOSED ? GW_OK : GW_BLOCKED;
    uint8_t *const safe = hopeful + 2 * maze->lanes_;
    *hopeful = (uint8_t)(wall == GW_MAZE_CLOSED ? *hopeful & ~bit : *hopeful | bit);
    *safe = (uint8_t)(wall == GW_MAZE_OPEN ? *safe | bit : *safe & ~bit);
    return GW_OK;
}

gw_status gw_maze_init(gw_maze *maze, uint16_t width, uint16_t height, void *memory, size_t size)
{
    *maze = (gw_maze){0};
    if (width == 0 || width > GW_MAZE_SIDE_MAX || height == 0 || height > GW_MAZE_SIDE_MAX)
        return GW_BAD_ARGUMENT;
    const uint8_t lanes = (uint8_t)GW_MAZE_LANES_(width, height);
    const uint16_t bytes = (uint16_t)GW_MAZE_BYTES(8, lanes);
    if (!gw_memory_holds(memory, size, bytes))
        return GW_BAD_MEMORY;
    *maze = (gw_maze){memory, lanes, (uint8_t)width, (uint8_t)height};
    for (uint16_t i = 0; i < bytes; i++)
        maze->planes_[i] = 0;
    for (uint8_t y = 0; y < maze->height; y++) {
        for (uint8_t x = 0; x < maze->width; x++) {
            gw_maze_set_wall(maze, (gw_cell){x, y}, GW_MAZE_EAST, GW_MAZE_UNKNOWN);
            gw_maze_set_wall(maze, (gw_cell){x, y}, GW_MAZE_SOUTH, GW_MAZE_UNKNOWN);
        }
    }
    return GW_OK;
}

bool gw_maze_passable(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t options)
{
    const uint8_t wall = gw_maze_wall(maze, cell, side);
    return options & GW_MAZE_SAFE ? wall == GW_MAZE_OPEN : wall != GW_MAZE_CLOSED;
}

gw_status gw_maze_check(const gw_maze *maze, gw_cell from, const gw_cell *goals, size_t goal_count)
{
    if (maze->planes_ == NULL || goals == NULL || goal_count == 0)
        return GW_BAD_ARGUMENT;
    return gw_maze_has(maze, from) ? GW_RUNNING : GW_OUTSIDE;
}
