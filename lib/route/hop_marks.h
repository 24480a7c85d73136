/* The marks of the search by hops (hops.h): 2 bits a cell, in a byte for each block of 2x2.
 *
 *     cells of a block     its byte
 *         a b              dd cc bb aa
 *         c d
 *
 * Blocks lie row by row, inside a border of walls. So a place here is a cell of the map, moved down
 * by `top` rows. A *tile* is 32x32 cells, whose marks are written together.
 *
 * A mark is a cell's two bits of one of the patterns below. A wall looks like a cell with the first
 * label, which stops the search just as well. Whatever must tell them apart asks the map.
 */
#ifndef GW_ROUTE_HOP_MARKS_H
#define GW_ROUTE_HOP_MARKS_H

#include "../core/place.h"

#include <gridwave/detail/route.h>

/* The first has the two middle bits of each nibble, so that two cells of the map go in as one. */
#define GW_MARK_OPEN 0x00U
#define GW_MARK_FIRST 0x66U
#define GW_MARK_SECOND 0x99U
#define GW_MARK_THIRD 0xFFU

/* A seek does without the second label. That mark is a goal that has not been reached. */
#define GW_MARK_GOAL GW_MARK_SECOND

#define GW_TILE_COLUMNS 32U
#define GW_TILE_ROWS 32U

GW_UNROLLED uint8_t *gw_hop_block(const gw_hops_ *hops, gw_place place)
{
    return hops->marks + (size_t)(gw_place_y(place) / 2) * hops->pitch + gw_place_x(place) / 2;
}

/* Where a cell's mark is in its block, and the mask of those two bits. */
GW_UNROLLED uint_fast8_t gw_hop_shift(gw_place place)
{
    return (uint_fast8_t)(gw_place_x(place) % 2 * 2 + gw_place_y(place) % 2 * 4);
}

GW_HOT uint_fast8_t gw_hop_mask(gw_place place)
{
    return (uint_fast8_t)(3U << gw_hop_shift(place));
}

/* As on a chessboard. avr-gcc 5.4 gets the parity of the sum of a place's two halves wrong. */
GW_HOT bool gw_hop_is_black(gw_place place)
{
    return gw_place_x(place) % 2 == gw_place_y(place) % 2;
}

/* Whether a cell bears a pattern. */
GW_UNROLLED bool gw_hop_marked(const gw_hops_ *hops, gw_place place, uint_fast8_t pattern)
{
    return ((*gw_hop_block(hops, place) ^ pattern) & gw_hop_mask(place)) == 0;
}

GW_HOT void gw_hop_mark(const gw_hops_ *hops, gw_place place, uint_fast8_t pattern)
{
    uint8_t *const block = gw_hop_block(hops, place);
    *block = (uint8_t)(*block ^ ((*block ^ pattern) & gw_hop_mask(place)));
}

/* Whether a plane of the map's shape has a cell, which may be one move outside it. */
GW_UNROLLED bool gw_hop_has(const gw_hops_ *hops, const gw_word *plane, gw_place place)
{
    const gw_index x = gw_place_x(place);
    const gw_index word =
        x / GW_WORD_BITS * (hops->height + 1U) + gw_place_y(place) + 1U - hops->top;
    return x < hops->width && gw_has_cell(plane[word], x);
}

/* A plane's words under a column of tiles. */
typedef struct {
    const gw_word *top; /* Those of the map's first row, */
    gw_index height;    /* and its rows: none, if the tiles have only the right border. */
    gw_index x, width;  /* The tiles' first column, and the map's width. */
} gw_tile_column;

GW_HOT gw_tile_column gw_tile_column_at(const gw_hops_ *hops, const gw_word *plane, gw_index x)
{
    return (gw_tile_column){plane + x / GW_WORD_BITS * (hops->height + 1U) + 1U,
                            x < hops->width ? hops->height : 0, x, hops->width};
}

/* Its 32 cells in a row of the map, which may be outside it. */
GW_UNROLLED uint32_t gw_tile_cells(const gw_tile_column *column, gw_index row)
{
    if (row >= column->height)
        return 0;
    const gw_word *word = column->top + row;
    uint32_t cells =
        (uint32_t)(*word >> (GW_WORD_BITS > GW_TILE_COLUMNS ? column->x % GW_WORD_BITS : 0));
    for (gw_index x = GW_WORD_BITS; x < GW_TILE_COLUMNS && column->x + x < column->width;
         x += GW_WORD_BITS)
        cells |= (uint32_t) * (word += column->height + 1U) << x;
    return cells;
}

/* These take a tile by its first place, and pay from the budget. The first marks its cells as open
 * or as walls. The second then marks the open cells of a plane as goals. */
void gw_hops_mark_walls(gw_hops_ *hops, gw_place tile);
void gw_hops_mark_goals(gw_hops_ *hops, gw_place tile, const gw_word *goals);

/* After the search, makes walls look like open cells that it did not reach. Then one that is opened
 * later cannot mislead a walk. */
void gw_hops_seal_walls(gw_hops_ *hops, gw_place tile);

#endif
