/* Tricks on one word of cells. Bit 0 is the leftmost cell, so << moves cells to the right. The
 * examples show eight cells as they stand on the map, with bit 0 first. */
#ifndef GW_CORE_BITS_H
#define GW_CORE_BITS_H

#include <gridwave/base.h>

#define GW_ALL_CELLS ((gw_word) ~(gw_word)0)
#define GW_FIRST_CELL ((gw_word)1)
#define GW_LAST_CELL ((gw_word)(GW_FIRST_CELL << (GW_WORD_BITS - 1)))
#define GW_EDGE_CELLS ((gw_word)(GW_FIRST_CELL | GW_LAST_CELL))

#define GW_EVEN_CELLS ((gw_word)(GW_ALL_CELLS / 3))    /* 10101010 */
#define GW_EVEN_PAIRS ((gw_word)(GW_ALL_CELLS / 5))    /* 11001100 */
#define GW_EVEN_NIBBLES ((gw_word)(GW_ALL_CELLS / 17)) /* 11110000 */

/* GW_HOT melts a piece into its inner loop, which -Os would not do. GW_APART keeps a function's
 * locals out of its caller's registers and frame. */
#ifdef __GNUC__
#define GW_HOT static inline __attribute__((always_inline))
#define GW_APART static __attribute__((noinline))
#else
#define GW_HOT static inline
#define GW_APART static
#endif

/* GW_HOT for a piece that is copied many times over. A CPU with 16-bit addresses lacks the flash.
 */
#if SIZE_MAX > 0xFFFF
#define GW_UNROLLED GW_HOT
#elif defined(__GNUC__)
#define GW_UNROLLED static __attribute__((noinline, unused))
#else
#define GW_UNROLLED static inline
#endif

/* A Cortex-M0 has eight registers for most work, and GCC fills them with constants and addresses
 * that it could work out again. GW_PIN makes no code, but hides from it where a value came from. */
#if defined(__GNUC__) && defined(__thumb__) && !defined(__thumb2__)
#define GW_FEW_REGISTERS 1
#define GW_PIN(value) __asm__ volatile("" : "+l"(value))
#else
#define GW_FEW_REGISTERS 0
#define GW_PIN(value) (void)(value)
#endif

/* Elsewhere the builtins would pull in library routines with tables. */
#if defined(__GNUC__) && GW_WORD_BITS == 64 && (defined(__x86_64__) || defined(__aarch64__))
#define GW_HAS_BIT_SCAN 1
#else
#define GW_HAS_BIT_SCAN 0
#endif

/* The cell of column `x` in its word. */
static inline gw_word gw_bit(gw_index x)
{
    return (gw_word)(GW_FIRST_CELL << (x % GW_WORD_BITS));
}

/* How far apart two columns or rows are. */
GW_HOT gw_index gw_gap(gw_index a, gw_index b)
{
    return (gw_index)(a > b ? a - b : b - a);
}

/* Whether a word has the cell of column `x`. */
GW_HOT bool gw_has_cell(gw_word cells, gw_index x)
{
    return (gw_word)(cells >> (x % GW_WORD_BITS)) % 2 != 0;
}

/* Column `x` and those left of it in its word. 2 -> 11100000 */
static inline gw_word gw_through(gw_index x)
{
    return (gw_word)(GW_ALL_CELLS >> (GW_WORD_BITS - 1 - x % GW_WORD_BITS));
}

/* 01110100 without 00100110 -> 01010000 */
static inline gw_word gw_without(gw_word cells, gw_word others)
{
    return (gw_word)(cells & ~others);
}

/* All cells if `condition` holds, or else none, with no branch. */
static inline gw_word gw_all_if(bool condition)
{
    return (gw_word)((gw_word)0 - (gw_word)condition);
}

/* The value of one cell, whose low and high bits are in two words. */
static inline uint8_t gw_two_bits(const gw_word planes[2], gw_word cell)
{
    return (uint8_t)(((planes[0] & cell) != 0) + 2 * ((planes[1] & cell) != 0));
}

/* 00100001 -> 00010000 */
static inline gw_word gw_right(gw_word cells)
{
    return (gw_word)(cells << 1);
}

/* 10000100 -> 00001000 */
static inline gw_word gw_left(gw_word cells)
{
    return (gw_word)(cells >> 1);
}

/* 00100001 -> 01010010 */
static inline gw_word gw_beside(gw_word cells)
{
    return gw_left(cells) | gw_right(cells);
}

/* What a move to the right carries into the next word. 00100001 -> 10000000 */
static inline gw_word gw_carry_right(gw_word cells)
{
    return (gw_word)(cells >> (GW_WORD_BITS - 1));
}

/* What a move to the left carries into the word before. 10000100 -> 00000001 */
static inline gw_word gw_carry_left(gw_word cells)
{
    return (gw_word)(cells << (GW_WORD_BITS - 1));
}

/* Subtracting 1 borrows from the first cell. 00101100 -> 00001100 */
static inline gw_word gw_drop_first(gw_word cells)
{
    return (gw_word)(cells & (cells - 1U));
}

/* 00101100 -> 00100000 */
GW_HOT gw_word gw_only_first(gw_word cells)
{
    return (gw_word)(cells & (0U - cells));
}

/* Slides `cells`, which are open, to the right up to a wall. The carry of one addition runs along
 * each stretch of open cells. 00100000 in 01111011 -> 00111000 */
static inline gw_word gw_slide_right(gw_word cells, gw_word open)
{
    return (gw_word)((((open + cells) ^ open) & open) | cells);
}

/* The same to the left, where no carry runs: by 1, 2, 4... cells until nothing is gained.
 * 00010000 in 01111011 -> 01110000 */
static inline gw_word gw_slide_left(gw_word cells, gw_word open)
{
    for (uint_fast8_t shift = 1; shift < GW_WORD_BITS; shift = (uint_fast8_t)(shift * 2U)) {
        const gw_word wider = (gw_word)(cells | ((cells >> shift) & open));
        if (wider == cells)
            break;
        cells = wider;
        open = (gw_word)(open & (open >> shift));
    }
    return cells;
}

/* Adds neighbouring bits, then pairs, then nibbles; the product sums the bytes. 01101000 -> 3 */
GW_HOT uint_fast8_t gw_count_hot(gw_word cells)
{
    cells = (gw_word)(cells - ((cells >> 1) & GW_EVEN_CELLS));
    cells = (gw_word)((cells & GW_EVEN_PAIRS) + ((cells >> 2) & GW_EVEN_PAIRS));
    cells = (gw_word)((cells + (cells >> 4)) & GW_EVEN_NIBBLES);
    return (uint_fast8_t)((gw_word)(cells * (GW_ALL_CELLS / 255U)) >> (GW_WORD_BITS - 8));
}

/* Each five bits in a row of this de Bruijn sequence differ. A single cell shifts it by its column,
 * so the top five bits of their product tell that. */
#define GW_DE_BRUIJN UINT32_C(0x077CB531)
extern const uint8_t gw_de_bruijn_columns[32];

/* The column of the leftmost cell; there must be one. 00101100 -> 2 */
GW_HOT uint_fast8_t gw_first_hot(gw_word cells)
{
#if GW_HAS_BIT_SCAN
    return (uint_fast8_t)__builtin_ctzll(cells);
#elif GW_WORD_BITS == 32
    return gw_de_bruijn_columns[(uint32_t)(gw_only_first(cells) * GW_DE_BRUIJN) >> 27];
#else
    return gw_count_hot(gw_without((gw_word)(cells - 1U), cells));
#endif
}

/* That of the rightmost. All left of it are set, and then cleared. 00101100 -> 5 */
GW_HOT uint_fast8_t gw_last_hot(gw_word cells)
{
#if GW_HAS_BIT_SCAN
    return (uint_fast8_t)(63 - __builtin_clzll(cells));
#else
    cells |= cells >> 1;
    cells |= cells >> 2;
    cells |= cells >> 4;
    cells |= cells >> 8 % GW_WORD_BITS;
    cells |= cells >> 16 % GW_WORD_BITS;
    cells |= cells >> 32 % GW_WORD_BITS;
    return gw_first_hot(cells ^ gw_left(cells));
#endif
}

/* The same three, for where a call will do. */
static inline uint_fast8_t gw_count(gw_word cells)
{
    return gw_count_hot(cells);
}

static inline uint_fast8_t gw_first(gw_word cells)
{
    return gw_first_hot(cells);
}

static inline uint_fast8_t gw_last(gw_word cells)
{
    return gw_last_hot(cells);
}

#endif
