#include "hop_marks.h"

#include "../core/workspace.h"

enum { TILE_BLOCKS = GW_TILE_COLUMNS / 2, TILE_UNITS = 12 };

/* Each is compiled apart. */
typedef enum { MARKING_WALLS, SEALING_WALLS, MARKING_GOALS } tile_job;

#define EACH_BYTE(bits) ((bits)*UINT32_C(0x01010101))

/* Makes the marks of four blocks, from bytes that have their cells where GW_MARK_FIRST does. */
GW_UNROLLED uint32_t marks_for(uint32_t cells, tile_job job)
{
    if (job == MARKING_GOALS) /* These have the other bit of each mark. */
        return (cells & EACH_BYTE(0x22U)) >> 1 | (cells & EACH_BYTE(0x44U)) << 1;
    return cells & EACH_BYTE(GW_MARK_FIRST);
}

GW_HOT void put_block(uint8_t *block, uint32_t marks, tile_job job)
{
    *block = (uint8_t)(job == MARKING_WALLS ? marks : *block ^ marks);
}

GW_HOT void put_every_fourth(uint8_t *blocks, uint32_t cells, tile_job job)
{
    uint32_t marks = marks_for(cells, job);
    put_block(blocks, marks, job);
    put_block(blocks + 4, marks >>= 8, job);
    put_block(blocks + 8, marks >>= 8, job);
    put_block(blocks + 12, marks >> 8, job);
}

/* Four cells of the upper row and the four below them make a byte, which holds two blocks. The even
 * fours go to `upper`, and the odd ones to `lower`. */
GW_HOT void pair_rows(uint32_t *upper, uint32_t *lower)
{
    const uint32_t swapped = (*upper >> 4 ^ *lower) & EACH_BYTE(0x0FU);
    *upper ^= swapped << 4;
    *lower ^= swapped;
}

GW_HOT void put_tile_row(uint8_t *blocks, uint32_t upper, uint32_t lower, tile_job job)
{
    pair_rows(&upper, &lower);
    put_every_fourth(blocks, upper << 1, job);
    put_every_fourth(blocks + 1, upper >> 1, job);
    put_every_fourth(blocks + 2, lower << 1, job);
    put_every_fourth(blocks + 3, lower >> 1, job);
}

/* The same up to `end`: for the map's right edge, and for a CPU with narrow registers. */
GW_UNROLLED void put_short_row(uint8_t *block, const uint8_t *end, uint32_t upper, uint32_t lower,
                               tile_job job)
{
    pair_rows(&upper, &lower);
    do {
        put_block(block++, marks_for(upper << 1, job), job);
        if (block == end)
            break;
        put_block(block++, marks_for(upper >> 1, job), job);
        const uint32_t later = upper >> 8;
        upper = lower;
        lower = later;
    } while (block != end);
}

/* The cells of a row that a job is about. A goal that is in a wall does not count. */
GW_UNROLLED uint32_t cells_for(const gw_tile_column *open, const gw_tile_column *goals,
                               gw_index row, tile_job job)
{
    if (job != MARKING_GOALS)
        return ~gw_tile_cells(open, row);
    const uint32_t cells = gw_tile_cells(goals, row);
    return cells != 0 ? cells & gw_tile_cells(open, row) : 0;
}

GW_UNROLLED void put_tile(gw_hops_ *hops, gw_place tile, const gw_word *plane, tile_job job)
{
    const gw_tile_column open = gw_tile_column_at(hops, hops->open, gw_place_x(tile));
    const gw_tile_column goals = gw_tile_column_at(hops, plane, gw_place_x(tile));
    const size_t columns = hops->pitch - gw_place_x(tile) / 2;
    /* These are rows of the map, which wrap if they are above it. */
    const gw_index end =
        (gw_index)(GW_LESSER_(gw_place_y(tile) + GW_TILE_ROWS, hops->rows) - hops->top);
    gw_index row = (gw_index)(gw_place_y(tile) - hops->top);
    uint8_t *blocks = gw_hop_block(hops, tile);
    gw_spend(&hops->budget, TILE_UNITS);
    do {
        const uint32_t upper = cells_for(&open, &goals, row, job);
        const uint32_t lower = cells_for(&open, &goals, row + 1U, job);
        if (job == MARKING_WALLS || (upper | lower) != 0) {
            if (columns >= TILE_BLOCKS && sizeof(size_t) >= sizeof upper)
                put_tile_row(blocks, upper, lower, job);
            else
                put_short_row(blocks, blocks + GW_LESSER_(columns, TILE_BLOCKS), upper, lower, job);
        }
        blocks += hops->pitch;
    } while ((row += 2) != end);
}

void gw_hops_mark_walls(gw_hops_ *hops, gw_place tile)
{
    put_tile(hops, tile, hops->open, MARKING_WALLS);
}

void gw_hops_mark_goals(gw_hops_ *hops, gw_place tile, const gw_word *goals)
{
    put_tile(hops, tile, goals, MARKING_GOALS);
}

void gw_hops_seal_walls(gw_hops_ *hops, gw_place tile)
{
    if (gw_place_x(tile) < hops->width)
        put_tile(hops, tile, hops->open, SEALING_WALLS);
}
