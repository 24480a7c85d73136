/* Edges for paths.h, on a grid that the searches in bits cannot serve: one with wrapped sides,
 * hexagons, links or one-way cells. The cell x, y is the vertex y * width + x. A move or a link
 * costs its price times the value of the cell that it enters.
 *
 *     const gw_world world = {&map, .rules.wrap = GW_WRAP_X, .hex = GW_HEX_ODD_R, .straight = 1};
 *     gw_paths_query query;
 *     if (gw_world_query(&world, &query) == GW_OK) { ... }
 */
#ifndef GW_WORLD_H
#define GW_WORLD_H

#include "paths.h"
#include "rules.h"

/* Hexagons: the odd or the even rows are pushed right by half a cell, or the columns down. */
enum { GW_SQUARES, GW_HEX_ODD_R, GW_HEX_EVEN_R, GW_HEX_ODD_Q, GW_HEX_EVEN_Q };

/* A cell with an arrow can be left only for the next cell of its row or column, that way. */
enum { GW_NO_ARROW, GW_ARROW_UP, GW_ARROW_RIGHT, GW_ARROW_DOWN, GW_ARROW_LEFT };

typedef struct {
    const gw_grid *map;
    gw_rules rules;
    const gw_grid *arrows; /* Null, or 3 bits a cell, with the map's sides. */
    uint8_t hex;

    /* The price of a move or a link, which is at least 1; and of any diagonal, which is no less. */
    uint16_t straight, diagonal;

    /* Every edge is turned round. The sources are then goals, a cell's cost is that of the way from
     * it to one, and its parent is the next cell on that way. */
    bool backward;
} gw_world;

GW_BEGIN_

/* Makes a query for that world, with an estimate and no sources yet. Each cell looks through all
 * the links, so keep them few. A source in a wall ends the search with GW_BLOCKED.
 *
 * Fails, leaving a query that is refused, with GW_OUTSIDE or GW_BLOCKED for
 * an end of a link, or with GW_BAD_ARGUMENT: the grids, the prices, more cells than a gw_index can
 * count, hexagons with diagonals, or a wrap across an odd number of the rows or columns that are
 * pushed. */
gw_status gw_world_query(const gw_world *world, gw_paths_query *query);

GW_END_

#endif
