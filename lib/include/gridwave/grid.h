/* A grid of 1 to 4 bits a cell, over memory that the caller owns or over a const array in flash.
 *
 * As a map, a cell holds the cost to enter it, and 0 is a wall. So on a 1-bit map, 1 is open.
 */
#ifndef GW_GRID_H
#define GW_GRID_H

#include "base.h"

#define GW_SIDE_MAX 32767

enum { GW_WALL = 0, GW_OPEN = 1 };

typedef struct {
    const gw_word *words_; /* The planes, in packed format 1. */
    gw_word *writable_;    /* The same as words_, or null for a read-only grid. */
    uint16_t width, height;
    uint8_t bits;          /* A cell. */
    const uint8_t *guard_; /* Never read: see GW_GUARDED_. */
} gw_grid;

/* A rectangle of cells, with both corners in it. It is empty if `min` is past `max`. */
typedef struct {
    gw_point min, max;
} gw_box;

/* The memory for a grid. */
#define GW_GRID_BYTES(width, height, bits) \
    (GW_PLANE_WORDS_(width, height) * GW_U32_(bits) * (GW_WORD_BITS / 8))
#define GW_PLANE_WORDS_(width, height) (GW_WORDS_FOR_(width) * (GW_U32_(height) + 1) + 1)

/* Initialises a read-only grid from words in packed format 1, as `gridwave pack` writes them.
 *
 * The format has a plane for each bit of a cell, lowest first. A plane is cut into strips that are
 * one word wide, leftmost first. A strip has a word for each row, top first, with its leftmost
 * cell in bit 0. A zero word stands before each strip and after the last, and bits past the right
 * edge are zero. */
#define GW_GRID_PACKED_V1(words, width, height, bits)                          \
    {                                                                          \
        (words), NULL, (width), (height), (bits), &GW_GUARDED_(gw_grid_packed) \
    }

GW_BEGIN_

/* The guard against linking the wrong word size. Only grids, and what is worked out from them,
 * depend on it. So the two ways to make a grid each need a name that ends in the size, as in
 * `_w32`. */
#define GW_GUARDED_(name) GW_JOIN_(name##_w, GW_WORD_BITS)
#define GW_JOIN_(name, bits) GW_PASTE_(name, bits)
#define GW_PASTE_(name, bits) name##bits
#define gw_grid_init GW_GUARDED_(gw_grid_init)
extern const uint8_t GW_GUARDED_(gw_grid_packed);

/* Lays a grid over `memory` and sets every cell to 0.
 * GW_BAD_ARGUMENT: a side outside 1 to GW_SIDE_MAX, or bits outside 1 to 4.
 * GW_BAD_MEMORY: see GW_GRID_BYTES and GW_MEMORY.
 * After a failure the grid has no cells, and every search refuses it. */
gw_status gw_grid_init(gw_grid *grid, uint16_t width, uint16_t height, uint8_t bits, void *memory,
                       size_t size);

/* Sets every cell. GW_BAD_ARGUMENT: a read-only grid, or a value too large for a cell. */
gw_status gw_grid_fill(gw_grid *grid, uint8_t value);

/* Copies every cell, say from flash to RAM. `to` has at least the bits of `from`, or else one
 * bit, which keeps the walls and drops the costs.
 * GW_BAD_ARGUMENT: `to` is read-only, or has other sides or other bits than those. */
gw_status gw_grid_copy(gw_grid *to, const gw_grid *from);

/* Sets one cell. GW_BAD_ARGUMENT as for gw_grid_fill, or GW_OUTSIDE. */
gw_status gw_grid_set(gw_grid *grid, uint16_t x, uint16_t y, uint8_t value);

/* Reads one cell. Outside the grid it is 0. */
uint8_t gw_grid_get(const gw_grid *grid, uint16_t x, uint16_t y);

/* The box with `reach` more cells on each side, as far as coordinates go. Empty stays empty. */
gw_box gw_box_widen(gw_box box, uint16_t reach);

GW_END_

#endif
