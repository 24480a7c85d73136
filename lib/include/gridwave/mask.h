/* Grids as sets of cells. A cell is set if it is not 0, so a map is the set of its open cells.
 *
 * Each call works a word at a time on the cells of `box` that the grid has, and changes no others.
 * A null box is the whole grid. The time goes with the box, so to pause a long pass, give it a few
 * rows at a time:
 *
 *     for (gw_box rows = {{0, 0}, {WIDTH - 1, 7}}; rows.min.y < HEIGHT;
 *          rows.min.y += 8, rows.max.y += 8) {
 *         gw_grid_combine(&goals, &goals, GW_AND_NOT, &visited, &rows);
 *         serve_motors();
 *     }
 *
 * A call that gives GW_BAD_ARGUMENT has changed nothing. The causes are a grid with no cells, grids
 * whose sides differ, a read-only grid to write to, and those named below.
 */
#ifndef GW_MASK_H
#define GW_MASK_H

#include "grid.h"

typedef enum { GW_AND, GW_OR, GW_AND_NOT } gw_operation;

GW_BEGIN_

/* Sets `to`, which must have 1 bit a cell, to `a` and `b`, `a` or `b`, or `a` and not `b`. It may
 * be either of them. */
gw_status gw_grid_combine(gw_grid *to, const gw_grid *a, gw_operation operation, const gw_grid *b,
                          const gw_box *box);

/* Sets `to` to the frontier of `region`: those of its cells that share a side with a cell of the
 * grid that is not in it. Both must have 1 bit a cell, and memory of their own. */
gw_status gw_grid_frontier(gw_grid *to, const gw_grid *region, const gw_box *box);

/* Gives `value`, which must fit in a cell, to each cell that is set in `mask`. The mask may be the
 * grid itself. With a null mask, this fills the box. */
gw_status gw_grid_paint(gw_grid *grid, const gw_grid *mask, uint8_t value, const gw_box *box);

/* How many cells are set. */
uint32_t gw_grid_count(const gw_grid *grid, const gw_box *box);

/* Moves `at` to the first set cell that is not before it in reading order. False if there is none.
 *
 *     for (gw_point at = {0, 0}; gw_grid_find(&grid, &at, NULL); at.x++)
 *         visit(at);
 */
bool gw_grid_find(const gw_grid *grid, gw_point *at, const gw_box *box);

GW_END_

#endif
