#include "hop_marks.h"

#include "../core/workspace.h"

enum { TILE_BLOCKS = GW_TILE_COLUMNS / 2, TILE_UNITS = 12 };

#define EACH_BYTE(bits) ((bits)*UINT32_C(0x01010101))

/* `walls` has GW_MARK_FIRST for each wall. To seal is to take that off again. */
GW_HOT void put_block(uint8_t *block, uint32_t walls, bool seal)
{
    *block = (uint8_t)(seal ? *block ^ walls : walls);
}

GW_HOT void put_every_fourth(uint8_t *blocks, uint32_t walls, bool seal)
{
    walls &= EACH_BYTE(GW_MARK_FIRST);
    put_block(blocks, walls, seal);
    put_block(blocks + 4, walls >>= 8, seal);
    put_block(blocks + 8, walls >>= 8, seal);
    put_block(blocks + 12, walls >> 8, seal);
}

/* Four cells of the upper row and the four below them make a byte, which holds two blocks. The even
 * fours go to `upper`, and the odd ones to `lower`. */
GW_HOT void pair_rows(uint32_t *upper, uint32_t *lower)
{
    const uint32_t swapped = (*upper >> 4 ^ *lower) & EACH_BYTE(0x0FU);
    *upper ^= swapped << 4;
    *lower ^= swapped;
}

GW_HOT void put_tile_row(uint8_t *blocks, uint32_t upper, uint32_t lower, bool seal)
{
    pair_rows(&upper, &lower);
    put_every_fourth(blocks, upper << 1, seal);
    put_every_fourth(blocks + 1, upper >> 1, seal);
    put_every_fourth(blocks + 2, lower << 1, seal);
    put_every_fourth(blocks + 3, lower >> 1, seal);
}

/* The same at the map's right edge, up to `end`. */
GW_HOT void put_short_row(uint8_t *block, const uint8_t *end, uint32_t upper, uint32_t lower,
                          bool seal)
{
    pair_rows(&upper, &lower);
    do {
        put_block(block++, upper << 1 & GW_MARK_FIRST, seal);
        if (block == end)
            break;
        put_block(block++, upper >> 1 & GW_MARK_FIRST, seal);
        const uint32_t later = upper >> 8;
        upper = lower;
        lower = later;
    } while (block != end);
}

/* The map's row at a tile's top, which wraps if it is above the map, and the one below the tile. */
GW_HOT gw_index first_row(const gw_hops_ *hops, gw_place tile)
{
    return (gw_index)(gw_place_y(tile) - hops->top);
}

GW_HOT gw_index end_row(const gw_hops_ *hops, gw_place tile)
{
    const gw_index y = gw_place_y(tile) + GW_TILE_ROWS;
    return (gw_index)((y < hops->rows ? y : hops->rows) - hops->top);
}

GW_HOT void put_tile(gw_hops_ *hops, gw_place tile, bool seal)
{
    const gw_tile_column open = gw_tile_column_at(hops, hops->open, gw_place_x(tile));
    const size_t columns = hops->pitch - gw_place_x(tile) / 2;
    const gw_index end = end_row(hops, tile);
    gw_index row = first_row(hops, tile);
    uint8_t *blocks = gw_hop_block(hops, tile);
    gw_spend(&hops->budget, TILE_UNITS);
    if (columns >= TILE_BLOCKS) {
        do {
            const uint32_t upper = ~gw_tile_cells(&open, row);
            const uint32_t lower = ~gw_tile_cells(&open, row + 1U);
            if (!seal || (upper | lower) != 0)
                put_tile_row(blocks, upper, lower, seal);
            blocks += hops->pitch;
        } while ((row += 2) != end);
        return;
    }
    do {
        put_short_row(blocks, blocks + columns, ~gw_tile_cells(&open, row),
                      ~gw_tile_cells(&open, row + 1U), seal);
        blocks += hops->pitch;
    } while ((row += 2) != end);
}

void gw_hops_mark_walls(gw_hops_ *hops, gw_place tile)
{
    put_tile(hops, tile, false);
}

void gw_hops_seal_walls(gw_hops_ *hops, gw_place tile)
{
    if (gw_place_x(tile) < hops->width)
        put_tile(hops, tile, true);
}

/* A goal that is in a wall leaves the wall's mark alone. */
GW_APART void mark_row_of_goals(gw_hops_ *hops, gw_place place, uint32_t goals)
{
    uint8_t *block = gw_hop_block(hops, place);
    const uint_fast8_t shift = gw_hop_shift(place);
    for (; goals != 0; goals >>= 2, block++) {
        if (goals % 4 == 0)
            continue;
        /* GW_MARK_GOAL has the other bit of each mark. */
        const uint32_t open = goals % 4 << 1 << shift & ~(uint32_t)*block;
        *block |= (uint8_t)((open & 0x22U) >> 1 | (open & 0x44U) << 1);
    }
    gw_spend(&hops->budget, 1);
}

void gw_hops_mark_goals(gw_hops_ *hops, gw_place tile, const gw_word *goals)
{
    const gw_tile_column column = gw_tile_column_at(hops, goals, gw_place_x(tile));
    const gw_index end = end_row(hops, tile);
    gw_index row = first_row(hops, tile);
    do {
        const uint32_t cells = gw_tile_cells(&column, row);
        if (cells != 0)
            mark_row_of_goals(hops, gw_place_by(column.x, 0, (int32_t)row + hops->top), cells);
    } while (++row != end);
}
