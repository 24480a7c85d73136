/* What the maze's files share.
 *
 * A lane is a byte that holds eight cells of a row, with bit 0 leftmost. Lanes are numbered down
 * each strip of eight columns, so the lanes above and below are always -1 and +1. They are bytes at
 * every word size, because wider words would leave most of a 16-cell row empty.
 *
 * The planes are a zero byte, then two bytes for each lane that say which cells a hopeful mouse can
 * leave to the east and to the south, then the same for a safe one. The byte before a lane's pair
 * thus says which cells can be left to the north, and is zero in the top row.
 */
#ifndef GW_SEARCH_MAZE_PARTS_H
#define GW_SEARCH_MAZE_PARTS_H

#include "../core/workspace.h"

#include <gridwave/maze_plan.h>

enum { GW_EXITS_NORTH, GW_EXITS_EAST, GW_EXITS_SOUTH };

static inline bool gw_maze_has(const gw_maze *maze, gw_cell cell)
{
    return cell.x < maze->width && cell.y < maze->height;
}

static inline uint8_t gw_maze_lane(const gw_maze *maze, gw_cell cell)
{
    return (uint8_t)(cell.x / 8 * maze->height + cell.y);
}

static inline uint8_t gw_maze_bit(gw_cell cell)
{
    return (uint8_t)(1U << (cell.x % 8));
}

/* Index this with twice a lane plus a GW_EXITS_ value. */
static inline uint8_t *gw_maze_exits(const gw_maze *maze, uint8_t options)
{
    return maze->planes_ + (options & GW_MAZE_SAFE ? 2 * maze->lanes_ : 0);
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

/* The headings in the order that breaks ties: 0 ahead, 1 right, 2 left, 3 behind. */
static inline uint8_t gw_maze_choice(uint8_t heading, uint8_t rank)
{
    return (uint8_t)((heading + (rank ^ (rank >> 1))) & 3);
}

#define gw_maze_passable GW_LINK_(gw_maze_passable)
#define gw_maze_check GW_LINK_(gw_maze_check)
#define gw_maze_costs_start GW_LINK_(gw_maze_costs_start)
#define gw_maze_costs_step GW_LINK_(gw_maze_costs_step)
#define gw_maze_costs_leg GW_LINK_(gw_maze_costs_leg)
#define gw_maze_proof_replan GW_LINK_(gw_maze_proof_replan)

bool gw_maze_passable(const gw_maze *maze, gw_cell cell, uint8_t side, uint8_t options);

/* Checks what every search is given: GW_RUNNING if it will do. */
gw_status gw_maze_check(const gw_maze *maze, gw_cell from, const gw_cell *goals, size_t goal_count);

/* A plan whose turns cost something. `leg` comes with the place and heading to go on from, and
 * with no cells, which it keeps on a goal. */
gw_status gw_maze_costs_start(gw_maze_plan *plan, void *workspace, size_t size);
gw_status gw_maze_costs_step(gw_maze_plan *plan, uint32_t budget);
void gw_maze_costs_leg(const gw_maze_plan *plan, gw_maze_leg *leg);

/* Starts another search with a proof's plan, maze and workspace, and keeps the tally of usage. */
gw_status gw_maze_proof_replan(gw_maze_proof *proof, const gw_maze_course *course, uint8_t unknown);

#endif
