/* The closest pair between the set cells of a plane and a list of goals, in a straight line.
 *
 * The goal's column and the cell's row meet at a corner. From there, no goal of that column is
 * nearer, nor any cell of that row, or they would make a closer pair. So it is enough to try each
 * corner with just those two, as a separable distance transform does.
 *
 * The goals come in any order, and there is no memory to sort them all. So they are sorted into a
 * batch of columns at a time, a bit for each row, and each batch takes a pass over the list and one
 * over the plane. With a bit of memory for each word of the plane there are about GW_WORD_BITS
 * batches at most, whatever the map's size, and columns with no goals are skipped.
 */
#ifndef GW_FLOOD_CLOSEST_H
#define GW_FLOOD_CLOSEST_H

#include <gridwave/detail/flood.h>

/* Touches neither the cells nor `memory`, which has at least 4 bytes and a bit for each row. */
void gw_closest_init(gw_closest_ *closest, const gw_grid *cells, const gw_point *goals,
                     size_t goal_count, void *memory, size_t size);

/* After GW_OK, starts again to set every cell of a closest pair in the plane `ties`. */
void gw_closest_again(gw_closest_ *closest, gw_word *ties);

/* Gives GW_RUNNING, GW_OUTSIDE for a goal, or GW_OK and the first such cell in reading order. */
gw_status gw_closest_advance(gw_closest_ *closest, gw_index budget, gw_point *cell);

#endif
