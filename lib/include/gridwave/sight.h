/* Straight lines between the centres of two cells.
 *
 * A line touches each cell whose square it meets, even if only at a corner. So it touches the same
 * cells from either end, and never slips between two walls that meet at a corner.
 */
#ifndef GW_SIGHT_H
#define GW_SIGHT_H

#include "detail/grid.h"
#include "grid.h"

typedef struct {
    gw_line_ state_;

    gw_point at; /* The cell that the line has come to. */
    bool corner; /* Whether it touches no more of that cell than a corner. */
} gw_line;

GW_BEGIN_

/* GW_OK if the line touches no wall, GW_OUTSIDE if an end is off the map, and GW_BAD_ARGUMENT for a
 * map with no cells. Otherwise it gives GW_BLOCKED, and sets `wall`, unless that is null, to the
 * first wall on the way. The ends count, so a wall that can be seen is its own first wall. */
gw_status gw_sight(const gw_grid *map, gw_point from, gw_point to, gw_point *wall);

/* Walks a line cell by cell: to draw it, to mark what a sensor saw, or to pause a long test. Of the
 * two cells beside a corner, the one on the same row comes first. `next` is false at the end.
 *
 *     gw_line_start(&line, from, to);
 *     do
 *         visit(line.at);
 *     while (gw_line_next(&line));
 */
void gw_line_start(gw_line *line, gw_point from, gw_point to);
bool gw_line_next(gw_line *line);

GW_END_

#endif
