/* Characters to cells and back, a word at a time. */
#ifndef GW_FORMATS_SYMBOLS_H
#define GW_FORMATS_SYMBOLS_H

#include "../../../../lib/core/bits.h"
#include "../io/machine.h"

#define GW_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (uint8_t)(byte))

/* The first byte lands lowest on any machine. Compilers make one load or store of these. */
static inline uint64_t gw_load_bytes(const uint8_t *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

static inline void gw_store_bytes(uint8_t *b, uint64_t bytes)
{
    b[0] = (uint8_t)bytes;
    b[1] = (uint8_t)(bytes >> 8);
    b[2] = (uint8_t)(bytes >> 16);
    b[3] = (uint8_t)(bytes >> 24);
    b[4] = (uint8_t)(bytes >> 32);
    b[5] = (uint8_t)(bytes >> 40);
    b[6] = (uint8_t)(bytes >> 48);
    b[7] = (uint8_t)(bytes >> 56);
}

/* 1 in each byte that is not 0. Adding 127 carries any of the low seven bits to the top one. */
static inline uint64_t gw_nonzero_bytes(uint64_t bytes)
{
    return ((((bytes & GW_EACH_BYTE(0x7F)) + GW_EACH_BYTE(0x7F)) | bytes) >> 7) & GW_EACH_BYTE(1);
}

/* Bit i becomes byte i: copy to every byte, and keep another bit in each. 01100000 -> 0 1 1 0 0 0 0
 * 0 */
static inline uint64_t gw_bits_to_bytes(uint8_t bits)
{
    return gw_nonzero_bytes(GW_EACH_BYTE(bits) & UINT64_C(0x8040201008040201));
}

/* The reverse: the product shifts each byte's bit to its own place in the top byte. */
static inline uint8_t gw_bytes_to_bits(uint64_t bytes)
{
    return (uint8_t)((bytes * UINT64_C(0x0102040810204080)) >> 56);
}

static inline gw_word gw_match_portable(const uint8_t *text, char symbol)
{
    gw_word others = 0;
    for (uint_fast8_t i = 0; i < GW_WORD_BITS; i += 8) {
        const uint64_t differing = gw_nonzero_bytes(gw_load_bytes(text + i) ^ GW_EACH_BYTE(symbol));
        others |= (gw_word)((gw_word)gw_bytes_to_bits(differing) << i);
    }
    return (gw_word)~others;
}

/* Which of GW_WORD_BITS characters are `symbol`. "..#.##.." and '#' -> 00101100 */
static inline gw_word gw_match(const uint8_t *text, char symbol)
{
#if GW_HAS_MATCH_16 && GW_WORD_BITS >= 16
    gw_word cells = 0;
#pragma GCC unroll 4
    for (uint_fast8_t i = 0; i < GW_WORD_BITS; i += 16)
        cells |= (gw_word)((gw_word)gw_match_16(text + i, symbol) << i);
    return cells;
#else
    return gw_match_portable(text, symbol);
#endif
}

/* Writes GW_WORD_BITS characters: symbols[v] for a cell whose two planes hold v. */
static inline void gw_expand(uint8_t *text, const gw_word planes[2], const uint8_t symbols[4])
{
    const uint8_t for_low = symbols[0] ^ symbols[1];
    const uint8_t for_high = symbols[0] ^ symbols[2];
    const uint8_t for_both = for_low ^ symbols[2] ^ symbols[3];
    const uint64_t blank = GW_EACH_BYTE(symbols[0]);
    const gw_word low_plane = planes[0];
    const gw_word high_plane = planes[1];
#pragma GCC unroll 8
    for (uint_fast8_t i = 0; i < GW_WORD_BITS; i += 8) {
        const uint64_t low = gw_bits_to_bytes((uint8_t)(low_plane >> i));
        const uint64_t high = gw_bits_to_bytes((uint8_t)(high_plane >> i));
        gw_store_bytes(text + i,
                       blank ^ (low * for_low) ^ (high * for_high) ^ ((low & high) * for_both));
    }
}

#endif
