/* Where the fastest run's search (maze_fastest.h) keeps its ways: in a label for each wall.
 *
 * There is no queue. Each block of labels knows its least that has not been taken, and they are
 * taken in the order of their values and then of their numbers.
 */
#ifndef GW_MAZE_MAZE_WAYS_H
#define GW_MAZE_MAZE_WAYS_H

#include "maze_times.h"

/* What became of a way that was offered to its wall. */
enum {
    GW_WAY_BARRED,  /* The wall is closed, or the way would leave a goal. */
    GW_WAY_COVERED, /* The wall has this way or a quicker one in the same direction, or has none. */
    GW_WAY_OPPOSED  /* It keeps one in the other direction. */
};

/* Empties the labels of a row's walls, and notes which are closed. Each row must be, from the top.
 */
void gw_maze_ways_clear_row(gw_maze_ways_ *ways, const gw_maze *maze, uint8_t y, uint8_t unknown);

/* Marks a side of a goal. False if it is closed. */
bool gw_maze_ways_mark_goal(const gw_maze_ways_ *ways, gw_cell cell, uint8_t side);

/* Unless `may_oppose`, it does not take the place of a way in the other direction. */
uint8_t gw_maze_ways_offer(gw_maze_ways_ *ways, const gw_maze_way_ *way, bool may_oppose);

/* Gives the quickest way that has not been taken. False if there is none. */
bool gw_maze_ways_take(gw_maze_ways_ *ways, gw_maze_way_ *way);

/* Given the cell and the heading of a way, fills in the rest from its wall. False if that has none
 * in this direction. */
bool gw_maze_ways_read(const gw_maze_ways_ *ways, gw_maze_way_ *way);

#endif
