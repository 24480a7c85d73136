/* Parts of a grid: the words of a box, strip by strip, and the reach of a disc. */
#ifndef GW_GRID_BOX_H
#define GW_GRID_BOX_H

#include "plane.h"

/* The first column of the strip that holds column `x`. */
static inline uint16_t gw_strip_start(uint16_t x)
{
    return (uint16_t)(x - x % GW_WORD_BITS);
}

/* The columns from `first` to `last` that share a word with `first`. 2 to 4 -> 00111000 */
static inline gw_word gw_columns(uint16_t first, uint16_t last)
{
    const gw_word onward = (gw_word)(GW_ALL_CELLS << first % GW_WORD_BITS);
    return first / GW_WORD_BITS == last / GW_WORD_BITS ? onward & gw_through(last) : onward;
}

static inline bool gw_box_empty(const gw_box *box)
{
    return box->min.x > box->max.x || box->min.y > box->max.y;
}

typedef struct {
    gw_box rest;         /* The part of the box that is still to come. */
    gw_index first, end; /* The box's words in this strip, from the top to just past the bottom. */
    gw_word cells;       /* The box's cells in each of them. */
} gw_box_walk;

/* The part of a box that is on a grid with cells. A null box is the whole grid. */
gw_box gw_box_clip(const gw_grid *grid, const gw_box *box);

/* Takes the leftmost strip off a clipped box. False when none is left. */
bool gw_box_next_strip(const gw_grid *grid, gw_box_walk *walk);

/* Gives `cells` of a word their bits of `values`, and leaves the others. */
static inline void gw_put_cells(gw_word *word, gw_word cells, gw_word values)
{
    *word ^= (*word ^ values) & cells;
}

/* The square root, rounded down, but no more than can matter along a map's `side`. */
static inline uint16_t gw_radius_within(uint32_t radius_squared, uint16_t side)
{
    uint16_t radius = 0;
    for (uint16_t bit = GW_SIDE_MAX / 2 + 1; bit != 0; bit /= 2) {
        const uint16_t more = radius | bit;
        if (more < side && (uint32_t)more * more <= radius_squared)
            radius = more;
    }
    return radius;
}

#endif
