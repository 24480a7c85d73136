#include <gridwave/mask.h>

#include "box.h"

/* Whether `from`, of up to `most_bits`, can be read to write `to`. */
static bool mask_fits(const gw_grid *to, const gw_grid *from, uint8_t most_bits)
{
    return to->writable_ != NULL && gw_grid_usable(from, 1, most_bits) && gw_same_sides(to, from);
}

gw_status gw_grid_combine(gw_grid *to, const gw_grid *a, gw_operation operation, const gw_grid *b,
                          const gw_box *box)
{
    if (to->bits != 1 || !mask_fits(to, a, 4) || !mask_fits(to, b, 4) ||
        (operation != GW_AND && operation != GW_OR && operation != GW_AND_NOT))
        return GW_BAD_ARGUMENT;
    const gw_word negation = gw_all_if(operation == GW_AND_NOT);
    for (gw_box_walk walk = {.rest = gw_box_clip(to, box)}; gw_box_next_strip(to, &walk);) {
        for (gw_index i = walk.first; i != walk.end; i++) {
            const gw_word first = gw_open_cells(a, i);
            const gw_word second = gw_open_cells(b, i) ^ negation;
            gw_put_cells(to->writable_ + i, walk.cells,
                         operation == GW_OR ? first | second : first & second);
        }
    }
    return GW_OK;
}

gw_status gw_grid_frontier(gw_grid *to, const gw_grid *region, const gw_box *box)
{
    if (to->bits != 1 || !mask_fits(to, region, 1) || to->words_ == region->words_)
        return GW_BAD_ARGUMENT;
    const gw_index pitch = gw_pitch(to);
    for (gw_box_walk walk = {.rest = gw_box_clip(to, box)}; gw_box_next_strip(to, &walk);) {
        const uint16_t x = (uint16_t)(walk.rest.min.x - GW_WORD_BITS);
        const gw_word existing = gw_strip_cells(to, x);
        const gw_word *const top = region->words_ + gw_word_at(to, x, 0);
        const gw_word *const bottom = top + to->height - 1;
        for (gw_index i = walk.first; i != walk.end; i++) {
            const gw_word *const word = region->words_ + i;
            gw_word exposed = gw_beside(gw_without(existing, *word));
            if (word != top)
                exposed |= (gw_word)~word[-1];
            if (word != bottom)
                exposed |= (gw_word)~word[1];
            if (x != 0)
                exposed |= gw_carry_right((gw_word) ~*(word - pitch));
            if (walk.rest.min.x < to->width)
                exposed |= gw_carry_left((gw_word)~word[pitch]);
            gw_put_cells(to->writable_ + i, walk.cells, *word & exposed);
        }
    }
    return GW_OK;
}

gw_status gw_grid_paint(gw_grid *grid, const gw_grid *mask, uint8_t value, const gw_box *box)
{
    if (!mask_fits(grid, mask != NULL ? mask : grid, 4) || value >> grid->bits != 0)
        return GW_BAD_ARGUMENT;
    const gw_index plane_words = gw_plane_words(grid);
    for (gw_box_walk walk = {.rest = gw_box_clip(grid, box)}; gw_box_next_strip(grid, &walk);) {
        for (gw_index i = walk.first; i != walk.end; i++) {
            const gw_word cells = mask != NULL ? walk.cells & gw_open_cells(mask, i) : walk.cells;
            for (uint8_t bit = 0; bit < grid->bits; bit++)
                gw_put_cells(grid->writable_ + i + bit * plane_words, cells,
                             gw_all_if((value >> bit) & 1));
        }
    }
    return GW_OK;
}

uint32_t gw_grid_count(const gw_grid *grid, const gw_box *box)
{
    if (!gw_grid_usable(grid, 1, 4))
        return 0;
    uint32_t count = 0;
    for (gw_box_walk walk = {.rest = gw_box_clip(grid, box)}; gw_box_next_strip(grid, &walk);) {
        for (gw_index i = walk.first; i != walk.end; i++)
            count += gw_count(gw_open_cells(grid, i) & walk.cells);
    }
    return count;
}

bool gw_grid_find(const gw_grid *grid, gw_point *at, const gw_box *box)
{
    if (!gw_grid_usable(grid, 1, 4))
        return false;
    const gw_box within = gw_box_clip(grid, box);
    gw_point next = at->y < within.min.y ? within.min : *at;
    if (next.x < within.min.x)
        next.x = within.min.x;
    for (; next.y <= within.max.y; next.y++, next.x = within.min.x) {
        while (next.x <= within.max.x) {
            const gw_word cells = gw_open_cells(grid, gw_word_at(grid, next.x, next.y)) &
                                  gw_columns(next.x, within.max.x);
            next.x = gw_strip_start(next.x);
            if (cells != 0) {
                *at = (gw_point){(uint16_t)(next.x + gw_first(cells)), next.y};
                return true;
            }
            next.x = (uint16_t)(next.x + GW_WORD_BITS);
        }
    }
    return false;
}
