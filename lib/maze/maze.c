/* The walls. Each is stored once, as the east or south side of a cell. */
#include "maze_parts.h"

gw_cell gw_maze_neighbour(gw_cell cell, uint8_t side)
{
    return gw_maze_step(cell, side % GW_STRAIGHT_HEADINGS);
}

gw_maze_spot gw_maze_spot_of(const gw_maze *maze, gw_cell cell)
{
    return (gw_maze_spot){(uint8_t)(2 * (cell.x / 8 * maze->height + cell.y)),
                          (uint8_t)(1U << (cell.x % 8))};
}

static void put_bit(uint8_t *byte, uint8_t bit, bool set)
{
    *byte = (uint8_t)(set ? *byte | bit : *byte & ~bit);
}

uint8_t gw_maze_read(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t reading)
{
    /* Each wall belongs to the cell that has it to the east or south, if that is not the last. */
    const bool south = side == GW_NORTH || side == GW_SOUTH;
    if (side == GW_MAZE_WEST)
        cell.x--;
    if (side == GW_MAZE_NORTH)
        cell.y--;
    if (!gw_maze_has(maze, cell) ||
        (south ? cell.y + 1 == maze->height : cell.x + 1 == maze->width))
        return GW_WALL_HIT;
    const gw_maze_spot spot = gw_maze_spot_of(maze, cell);
    uint8_t *const hopeful = maze->planes_ + spot.offset + (south ? GW_EXITS_SOUTH : GW_EXITS_EAST);
    uint8_t *const safe = hopeful + 2 * maze->octets_;
    uint8_t *const sure = safe + 2 * maze->octets_;
    GW_ASSERT((*safe & ~*hopeful) == 0);
    uint8_t known = (*safe & spot.bit)      ? GW_MAZE_OPEN
                    : (*hopeful & spot.bit) ? GW_MAZE_UNKNOWN
                                            : GW_MAZE_CLOSED;
    if (*sure & spot.bit)
        known |= GW_WALL_SURE;
    if (!(reading & GW_WALL_SET)) {
        if (reading == GW_MAZE_UNKNOWN || reading == gw_wall_of(known) || known == GW_WALL_HIT)
            return known;
        reading = known == GW_MAZE_UNKNOWN ? reading : GW_MAZE_UNKNOWN;
    }
    put_bit(hopeful, spot.bit, gw_wall_of(reading) != GW_MAZE_CLOSED);
    put_bit(safe, spot.bit, gw_wall_of(reading) == GW_MAZE_OPEN);
    put_bit(sure, spot.bit, reading & GW_WALL_SURE);
    return known;
}

uint8_t gw_maze_wall(const gw_maze *maze, gw_cell cell, uint8_t side)
{
    return side > GW_MAZE_WEST ? GW_MAZE_CLOSED : gw_wall_of(gw_maze_known(maze, cell, side));
}

gw_status gw_maze_set_wall(gw_maze *maze, gw_cell cell, uint8_t side, uint8_t wall)
{
    if (side > GW_MAZE_WEST || wall < GW_MAZE_UNKNOWN || wall > GW_MAZE_CLOSED)
        return GW_BAD_ARGUMENT;
    if (!gw_maze_has(maze, cell))
        return GW_OUTSIDE;
    if (gw_maze_wall(maze, cell, side) != wall)
        gw_maze_read(maze, cell, side, GW_WALL_SET | wall);
    return gw_maze_wall(maze, cell, side) == wall ? GW_OK : GW_BLOCKED;
}

gw_status gw_maze_init(gw_maze *maze, uint16_t width, uint16_t height, void *memory, size_t size)
{
    *maze = (gw_maze){0};
    if (width == 0 || width > GW_MAZE_SIDE_MAX || height == 0 || height > GW_MAZE_SIDE_MAX)
        return GW_BAD_ARGUMENT;
    const uint8_t octets = (uint8_t)GW_MAZE_OCTETS_((uint8_t)width, (uint8_t)height);
    const uint16_t bytes = (uint16_t)GW_MAZE_BYTES(8, octets);
    if (!gw_maze_fits(memory, size, bytes))
        return GW_BAD_MEMORY;
    *maze = (gw_maze){memory, octets, (uint8_t)width, (uint8_t)height};
    /* All walls begin closed, and are then contradicted. */
    for (uint8_t *byte = maze->planes_ + bytes; byte != memory;)
        *--byte = 0;
    for (gw_cell cell = {0, 0}; cell.y < maze->height; cell.y++) {
        for (cell.x = 0; cell.x < maze->width; cell.x++) {
            gw_maze_read(maze, cell, GW_MAZE_EAST, GW_MAZE_OPEN);
            gw_maze_read(maze, cell, GW_MAZE_SOUTH, GW_MAZE_OPEN);
        }
    }
    return GW_OK;
}

bool gw_maze_passable(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t options)
{
    const uint8_t wall = gw_maze_wall(maze, cell, side);
    return options & GW_MAZE_SAFE ? wall == GW_MAZE_OPEN : wall != GW_MAZE_CLOSED;
}

gw_status gw_maze_check(const gw_maze *maze, const gw_maze_course *course)
{
    if (maze->planes_ == NULL || course->goals == NULL || course->goal_count == 0 ||
        course->heading > GW_MAZE_WEST)
        return GW_BAD_ARGUMENT;
    return gw_maze_has(maze, course->start) ? GW_RUNNING : GW_OUTSIDE;
}

bool gw_maze_is_goal(const gw_maze_course *course, gw_cell cell)
{
    for (size_t i = 0; i < course->goal_count; i++) {
        if (gw_same_cell(course->goals[i], cell))
            return true;
    }
    return false;
}
