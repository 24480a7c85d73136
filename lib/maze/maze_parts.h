/* What the maze's files share. detail/maze.h has the layout of the walls. */
#ifndef GW_MAZE_MAZE_PARTS_H
#define GW_MAZE_MAZE_PARTS_H

#include "../core/bits.h"
#include "../core/heading.h"
#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"

#include <gridwave/maze_plan.h>

_Static_assert((int)GW_MAZE_NORTH == GW_NORTH && (int)GW_MAZE_EAST == GW_EAST &&
                   (int)GW_MAZE_SOUTH == GW_SOUTH && (int)GW_MAZE_WEST == GW_WEST,
               "a maze's headings are the library's");

enum { GW_EXITS_NORTH, GW_EXITS_EAST, GW_EXITS_SOUTH };

static inline bool gw_maze_has(const gw_maze *maze, gw_cell cell)
{
    return cell.x < maze->width && cell.y < maze->height;
}

/* A cell in the terms of the planes. */
typedef struct {
    uint8_t offset; /* Twice its octet's number: its place in anything with two bytes an octet. */
    uint8_t bit;
} gw_maze_spot;

/* Index this with an offset plus a GW_EXITS_ value. */
static inline uint8_t *gw_maze_exits(const gw_maze *maze, uint8_t options)
{
    return maze->planes_ + (options & GW_MAZE_SAFE ? 2 * maze->octets_ : 0);
}

/* No size here needs the 32-bit comparisons of gw_memory_holds. */
static inline bool gw_maze_fits(const void *memory, size_t size, uint16_t needed)
{
    return size >= needed && gw_memory_holds(memory, 0, 0);
}

/* gw_maze_neighbour, for an inner loop. */
GW_HOT gw_cell gw_maze_step(gw_cell cell, uint8_t side)
{
    if (side == GW_NORTH)
        cell.y--;
    else if (side == GW_EAST)
        cell.x++;
    else if (side == GW_SOUTH)
        cell.y++;
    else
        cell.x--;
    return cell;
}

static inline bool gw_same_cell(gw_cell a, gw_cell b)
{
    return a.x == b.x && a.y == b.y;
}

/* The quarter turns from one heading to another, as in a gw_maze_leg. */
static inline int8_t gw_maze_turn(uint8_t from, uint8_t to)
{
    return (int8_t)(((to - from + 1) & 3) - 1);
}

/* The reverse: the heading after such a turn. */
static inline uint8_t gw_maze_turned(uint8_t heading, int8_t turn)
{
    return (uint8_t)(heading + turn) % GW_STRAIGHT_HEADINGS;
}

gw_maze_spot gw_maze_spot_of(const gw_maze *maze, gw_cell cell);

/* All that is known of a wall: one of the three public values, and perhaps that the mouse is sure.
 */
enum {
    GW_WALL_SURE = 8,
    GW_WALL_DRIVEN = GW_WALL_SURE | GW_MAZE_OPEN,
    GW_WALL_HIT =
        GW_WALL_SURE | GW_MAZE_CLOSED, /* An outer wall counts as one, and never changes. */
    GW_WALL_SET = 16
};

static inline uint8_t gw_wall_of(uint8_t known)
{
    return known % GW_WALL_SURE;
}

/* Takes a reading of a wall, and gives what was known of it. An unknown wall takes the reading's
 * value, and a contradicted one becomes unknown, unless it was hit. GW_MAZE_UNKNOWN is no reading.
 * With GW_WALL_SET, the reading replaces whatever was known. */
uint8_t gw_maze_read(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t reading);

static inline uint8_t gw_maze_known(const gw_maze *maze, gw_cell cell, uint8_t side)
{
    return gw_maze_read(maze, cell, side, GW_MAZE_UNKNOWN);
}

bool gw_maze_passable(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t options);

/* Checks all of a course but its costs: GW_RUNNING if it will do. */
gw_status gw_maze_check(const gw_maze *maze, const gw_maze_course *course);

bool gw_maze_is_goal(const gw_maze_course *course, gw_cell cell);

#endif
