/* Fills a grid from the caller's own bytes, one for each cell, and from an AVR's program memory.
 *
 * Each call sets the cells of `box`, or of the whole grid if that is null. So a long import can be
 * paused, or fed from a stream, a few rows at a time. A call that fails changes nothing.
 */
#ifndef GW_IMPORT_H
#define GW_IMPORT_H

#include "grid.h"

/* What each byte means. Those from `first` to `last` become table[byte - first], or GW_OPEN if the
 * table is null. All others become GW_WALL.
 *
 *     {kinds, 0, 5}     six kinds of tile, each with its cost
 *     {NULL, 0, 64}     a threshold: occupancy up to 64 is open, and an int8_t's -1 is not
 *     {NULL, 200, 200}  the pixels of one shade
 */
typedef struct {
    const uint8_t *table; /* In ordinary memory, never in PROGMEM. */
    uint8_t first, last;
} gw_legend;

/* Keeps a const array out of an AVR's RAM, as PROGMEM does. Elsewhere const is enough, and the
 * _progmem calls read ordinary memory. Such arrays must be in the first 64 KB, as is usual. */
#if defined(__AVR__) && defined(__clang__)
#define GW_PROGMEM __attribute__((__section__(".progmem.data")))
#elif defined(__AVR__)
#define GW_PROGMEM __attribute__((__progmem__))
#else
#define GW_PROGMEM
#endif

/* A packed grid whose words are in program memory, as `gridwave pack --progmem` writes it. No
 * search can read it there, so it has a type of its own. */
typedef struct {
    gw_grid grid_;
} gw_progmem_grid;

#define GW_PROGMEM_GRID_V1(words, width, height, bits) \
    {                                                  \
        GW_GRID_PACKED_V1(words, width, height, bits)  \
    }

GW_BEGIN_

/* `bytes` starts with the box's top left cell and has `size` bytes. `stride` is the number of bytes
 * from the start of one row to the start of the next. The last row needs no padding.
 *
 * GW_BAD_ARGUMENT: a read-only grid, an empty box or legend, a value in the table that is too large
 * for a cell, or a stride shorter than the box's rows.
 * GW_OUTSIDE: a box that is not all on the grid. GW_BAD_MEMORY: bytes that are null or too few. */
gw_status gw_grid_import(gw_grid *grid, const void *bytes, size_t size, size_t stride,
                         const gw_legend *legend, const gw_box *box);

/* The same, from an array that is declared PROGMEM or GW_PROGMEM. */
gw_status gw_grid_import_progmem(gw_grid *grid, const void *bytes, size_t size, size_t stride,
                                 const gw_legend *legend, const gw_box *box);

/* Copies the same box of a packed grid. It fails as above for `to` and the box, and with
 * GW_BAD_ARGUMENT unless `to` has the sides of `from` and at least its bits. */
gw_status gw_grid_copy_progmem(gw_grid *to, const gw_progmem_grid *from, const gw_box *box);

GW_END_

#endif
