/* A maze's flood: the fewest steps to the nearest goal, and the way there, in two bits a cell. */
#ifndef GW_MAZE_FLOOD_H
#define GW_MAZE_FLOOD_H

#include "detail/maze.h"
#include "maze.h"

/* An option, to join with | to GW_MAZE_HOPEFUL or GW_MAZE_SAFE: flood every cell that can reach a
 * goal. Without it the flood covers the cells that are no farther from a goal than `from`. */
enum { GW_MAZE_WHOLE = 2 };

/* With this ring, a 16x16 maze and its flood take at most 320 bytes on a CPU of up to 32 bits,
 * structs included. A flood uses no more than 127 entries. */
#define GW_MAZE_RING_DEFAULT 32

#define GW_MAZE_NO_DISTANCE UINT16_MAX

typedef struct {
    uint16_t steps; /* The result, after GW_OK: from `from` to the nearest goal. */
    gw_maze_flooder_ state_;
} gw_maze_flood;

#define GW_MAZE_FLOOD_BYTES(width, height, ring) (2 * (GW_MAZE_OCTETS_(width, height) + (ring)))

GW_BEGIN_

/* The flood keeps pointers to `maze` and `goals`. A unit of work is a goal, or up to eight cells.
 * Fails with GW_BAD_ARGUMENT (the maze, the options, or no goals), GW_OUTSIDE or GW_BAD_MEMORY.
 * Ends with GW_OK, GW_UNREACHABLE, or GW_OUTSIDE for a goal. */
gw_status gw_maze_flood_start(gw_maze_flood *flood, const gw_maze *maze, gw_cell from,
                              const gw_cell *goals, size_t goal_count, uint8_t options,
                              void *workspace, size_t size);
gw_status gw_maze_flood_step(gw_maze_flood *flood, uint32_t budget);
gw_status gw_maze_flood_run(gw_maze_flood *flood, const gw_maze *maze, gw_cell from,
                            const gw_cell *goals, size_t goal_count, uint8_t options,
                            void *workspace, size_t size);
gw_usage gw_maze_flood_usage(const gw_maze_flood *flood);

/* After GW_OK or GW_UNREACHABLE, turns `*heading` toward a neighbour that is one step nearer to a
 * goal. Ties go to straight ahead, then right, then left. False, with no change, on a goal or on a
 * cell that the flood did not cover. It takes constant time. */
bool gw_maze_flood_next(const gw_maze_flood *flood, gw_cell cell, uint8_t *heading);

/* The steps from any cell that the flood covered, or else GW_MAZE_NO_DISTANCE. This is a loop over
 * gw_maze_flood_next, so its time grows with the answer. */
uint16_t gw_maze_flood_distance(const gw_maze_flood *flood, gw_cell cell);

GW_END_

#endif
