/* Eight cells of a row as one byte, with the leftmost in bit 0. `x` is a multiple of 8. */
#ifndef GW_GRID_OCTETS_H
#define GW_GRID_OCTETS_H

#include "plane.h"

/* Swaps the halves, then the pairs, then the neighbours. 11010000 -> 00001011 */
static inline uint8_t gw_mirror(uint8_t bits)
{
    bits = (uint8_t)(bits << 4 | bits >> 4);
    bits = (uint8_t)((bits & 0x33) << 2 | (bits >> 2 & 0x33));
    return (uint8_t)((bits & 0x55) << 1 | (bits >> 1 & 0x55));
}

/* A bit for each of the next 8 places, of which only `left` may exist. 3 -> 11100000 */
static inline uint8_t gw_octet_mask(uint16_t left)
{
    return (uint8_t)(left >= 8 ? 0xFFU : (1U << left) - 1U);
}

/* The cells that are not walls. */
static inline uint8_t gw_open_octet(const gw_grid *grid, uint16_t x, uint16_t y)
{
    return (uint8_t)(gw_open_cells(grid, gw_word_at(grid, x, y)) >> (x % GW_WORD_BITS));
}

/* Sets cells of a 1-bit grid, and drops those past its edge. A row must be set from the left, since
 * the first octet of each word clears the others. */
static inline void gw_append_octet(gw_grid *grid, uint16_t x, uint16_t y, uint8_t cells)
{
    gw_word *const word = grid->writable_ + gw_word_at(grid, x, y);
    const gw_word kept = cells & gw_octet_mask((uint16_t)(grid->width - x));
    *word = (gw_word)(x % GW_WORD_BITS == 0 ? kept : *word | kept << (x % GW_WORD_BITS));
}

#endif
