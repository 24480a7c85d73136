/* Where the fastest run's search (maze_fastest.h) keeps its ways: in labels.
 *
 * In the exact plan a wall has six: for each direction, one for a straight and one for a staircase
 * that begins with each turn. In the compact plan it has one, for its quickest way of any kind.
 *
 * There is no queue. Each block of labels knows its least that has not been taken, and they are
 * taken in the order of their values and then of their numbers.
 */
#ifndef GW_MAZE_MAZE_WAYS_H
#define GW_MAZE_MAZE_WAYS_H

#include "maze_times.h"

/* What became of a way that was offered to its wall. */
enum {
    GW_WAY_BARRED,  /* The wall is closed, the way would leave a goal, or it is beaten for good. */
    GW_WAY_COVERED, /* The wall has this way or a quicker one in the same direction, or has none. */
    GW_WAY_OPPOSED  /* It keeps one in the other direction. */
};

/* Empties the labels of a row's walls, and notes which are closed. Each row must be, from the top.
 */
void gw_maze_ways_clear_row(gw_maze_ways_ *ways, const gw_maze *maze, uint8_t y, uint8_t unknown);

/* Marks a side of a goal. False if it is closed. */
bool gw_maze_ways_mark_goal(const gw_maze_ways_ *ways, gw_cell cell, uint8_t side);

/* Whether no label is for a way of this line, so that it must be worked out where it is needed. */
static inline bool gw_maze_ways_omit(const gw_maze_ways_ *ways, uint8_t line)
{
    return gw_maze_keeps_six(&ways->labels) && (line == GW_LINE_CORNER || line == GW_LINE_HAIRPIN);
}

/* Whether a way's wall is closed, or a goal's. */
bool gw_maze_ways_bar(const gw_maze_ways_ *ways, const gw_maze_way_ *way);

/* Unless `may_oppose`, it does not take the place of a way in the other direction. */
uint8_t gw_maze_ways_offer(gw_maze_ways_ *ways, const gw_maze_way_ *way, bool may_oppose);

/* Gives the quickest way that has not been taken. False if there is none. */
bool gw_maze_ways_take(gw_maze_ways_ *ways, gw_maze_way_ *way);

/* Given the cell, the heading and the turn of a way, fills in the rest from its label. False if
 * that has none in this direction. The compact plan's label may hold a way with another turn. */
bool gw_maze_ways_read(const gw_maze_ways_ *ways, gw_maze_way_ *way);

#endif
