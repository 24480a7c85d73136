/* Finding words in a grid's planes. grid.h describes the layout: the words above and below stand at
 * -1 and +1, those to the sides at -pitch and +pitch, and zero words end each strip. */
#ifndef GW_GRID_PLANE_H
#define GW_GRID_PLANE_H

#include "../core/bits.h"

#include <gridwave/grid.h>

static inline gw_index gw_pitch(const gw_grid *grid)
{
    return (gw_index)(grid->height + 1U);
}

static inline gw_index gw_strips(const gw_grid *grid)
{
    return (gw_index)((grid->width + (GW_WORD_BITS - 1U)) / GW_WORD_BITS);
}

static inline gw_index gw_plane_words(const gw_grid *grid)
{
    return (gw_index)(gw_strips(grid) * gw_pitch(grid) + 1U);
}

/* The word of a plane that holds a cell. */
static inline gw_index gw_word_at(const gw_grid *grid, uint16_t x, uint16_t y)
{
    return (gw_index)((gw_index)(x / GW_WORD_BITS) * gw_pitch(grid) + y + 1U);
}

/* The reverse: the first cell of a word. It divides, so inner loops avoid it. */
static inline gw_point gw_word_point(const gw_grid *grid, gw_index index)
{
    const gw_index strip = index / gw_pitch(grid);
    return (gw_point){(uint16_t)(strip * GW_WORD_BITS),
                      (uint16_t)(index - strip * gw_pitch(grid) - 1U)};
}

/* The cells that exist in the strip whose first column is `x`. */
static inline gw_word gw_strip_cells(const gw_grid *grid, uint16_t x)
{
    return grid->width - x >= GW_WORD_BITS ? GW_ALL_CELLS : gw_through(grid->width - 1U);
}

gw_word gw_open_terrain(const gw_grid *map, gw_index index);

/* The cells of the word at `index` that are not walls. */
GW_HOT gw_word gw_open_cells(const gw_grid *map, gw_index index)
{
    return map->bits == 1 ? map->words_[index] : gw_open_terrain(map, index);
}

static inline bool gw_inside(const gw_grid *grid, gw_point point)
{
    return point.x < grid->width && point.y < grid->height;
}

/* For a 1-bit map. */
static inline bool gw_is_open(const gw_grid *map, gw_point at)
{
    return gw_inside(map, at) && (map->words_[gw_word_at(map, at.x, at.y)] & gw_bit(at.x)) != 0;
}

static inline bool gw_same_point(gw_point a, gw_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool gw_same_sides(const gw_grid *a, const gw_grid *b)
{
    return a->width == b->width && a->height == b->height;
}

/* Stretches one axis of a box to hold `value`. */
GW_HOT void gw_range_add(uint16_t *least, uint16_t *most, gw_index value)
{
    if (value < *least)
        *least = (uint16_t)value;
    if (value > *most)
        *most = (uint16_t)value;
}

/* Moves to the first cell of the next word, in memory order. False after the last word. */
static inline bool gw_next_word(const gw_grid *grid, gw_point *at)
{
    if (++at->y < grid->height)
        return true;
    at->y = 0;
    at->x = (uint16_t)(at->x + GW_WORD_BITS);
    return at->x < grid->width;
}

/* The cells of the word at `index` that are set in `plane`, or are one move from a cell that is. */
gw_word gw_dilate(const gw_word *plane, gw_index index, gw_index pitch, gw_index words,
                  bool diagonal);

/* Whether a grid has cells, and from `least_bits` to `most_bits` bits in each. */
bool gw_grid_usable(const gw_grid *grid, uint8_t least_bits, uint8_t most_bits);

/* GW_RUNNING if a search can start or end at `point`, or else GW_OUTSIDE or GW_BLOCKED. */
gw_status gw_check_open(const gw_grid *map, gw_point point);

#endif
