/* A micromouse maze: cells with walls between them, each open, closed or unknown.
 *
 * As everywhere in this library y counts from the top, so north is y - 1 and a contest's start is
 * {0, height - 1}. The outer walls are always closed. The searches are in maze_flood.h,
 * maze_plan.h, maze_speed_run.h and maze_explorer.h.
 */
#ifndef GW_MAZE_H
#define GW_MAZE_H

#include "base.h"

#define GW_MAZE_SIDE_MAX 32

/* Half the size of a gw_point, which an 8-bit CPU feels. */
typedef struct {
    uint8_t x, y;
} gw_cell;

/* Headings, and the sides of a cell. Adding 1, modulo 4, turns right. */
enum { GW_MAZE_NORTH, GW_MAZE_EAST, GW_MAZE_SOUTH, GW_MAZE_WEST };

/* What is known of a wall. The values avoid those of a bool, a grid's cell and a heading, so that
 * passing one of them by mistake is an error. */
enum { GW_MAZE_UNKNOWN = 4, GW_MAZE_OPEN, GW_MAZE_CLOSED };

/* How a search takes the unknown walls: as open, to explore, or as closed, to run. */
enum { GW_MAZE_HOPEFUL = 0, GW_MAZE_SAFE = 1 };

typedef struct {
    uint8_t *planes_;      /* The caller's memory: see detail/maze.h. */
    uint8_t octets_;       /* How many the maze has. */
    uint8_t width, height; /* Read-only. */
} gw_maze;

/* A run to be made. Searches copy it, and keep the pointer to the goals. */
typedef struct {
    const gw_cell *goals;
    size_t goal_count;
    gw_cell start;
    uint8_t heading;    /* At the start. */
    gw_index cell_cost; /* 1 or more. */
    gw_index turn_cost; /* Of a quarter turn on the spot. With 0, the run has the fewest steps. */
} gw_maze_course;

/* A turn on the spot, then a straight. */
typedef struct {
    gw_cell to;
    uint8_t heading; /* After the turn. */
    int8_t turn;     /* In quarters: -1 left, 0 none, 1 right, 2 about. */
    uint8_t cells;
} gw_maze_leg;

#define GW_MAZE_OCTETS_(width, height) ((GW_CAST_(size_t, width) + 7) / 8 * (height))
#define GW_MAZE_BYTES(width, height) (6 * GW_MAZE_OCTETS_(width, height) + 1)
#define GW_MAZE_SAVED_BYTES(width, height)                                                         \
    ((GW_CAST_(size_t, width) * (height) + 1) / 2 + (GW_CAST_(size_t, width) * (height) + 3) / 4 + \
     6)

GW_BEGIN_

/* Makes a maze, with sides from 1 to GW_MAZE_SIDE_MAX, whose inner walls are unknown.
 * Fails with GW_BAD_ARGUMENT or GW_BAD_MEMORY, and then leaves a maze that has no cells. */
gw_status gw_maze_init(gw_maze *maze, uint16_t width, uint16_t height, void *memory, size_t size);

/* A cell outside the maze, or a side above 3, reads as GW_MAZE_CLOSED. */
uint8_t gw_maze_wall(const gw_maze *maze, gw_cell cell, uint8_t side);

/* Sets a wall for both of its cells. If that changes it, the explorer no longer counts it as driven
 * through or hit. Fails with GW_OUTSIDE, GW_BAD_ARGUMENT (the side or the
 * value), or GW_BLOCKED for an outer wall and any value but GW_MAZE_CLOSED. */
gw_status gw_maze_set_wall(gw_maze *maze, gw_cell cell, uint8_t side, uint8_t wall);

/* The cell beyond a side, which is taken modulo 4. It may lie outside the maze. */
gw_cell gw_maze_neighbour(gw_cell cell, uint8_t side);

/* Writes the walls, and which were driven through or hit, as GW_MAZE_SAVED_BYTES bytes, which any
 * machine and any later version of this library can restore. `bytes` need not be aligned. Fails
 * with GW_BAD_ARGUMENT (a maze with no cells) or GW_BAD_MEMORY. */
gw_status gw_maze_save(const gw_maze *maze, uint8_t *bytes, size_t size);

/* Replaces the walls with saved ones, and ignores any bytes after those. Fails with GW_DAMAGED, or
 * GW_BAD_ARGUMENT for a sound copy of a maze of another size, and then changes nothing. */
gw_status gw_maze_restore(gw_maze *maze, const uint8_t *bytes, size_t size);

GW_END_

#endif
