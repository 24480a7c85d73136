#include <gridwave/import.h>

#include "box.h"

/* An AVR's program memory has addresses of its own, and only one instruction reads it. */
static inline uint8_t import_next_byte(const uint8_t **address, bool progmem)
{
#ifdef __AVR__
    if (progmem) {
        uint8_t byte;
        __asm__("lpm %0, Z+" : "=r"(byte), "+z"(*address));
        return byte;
    }
#endif
    (void)progmem;
    return *(*address)++;
}

static gw_status import_begin(const gw_grid *grid, const gw_box *box, gw_box_walk *walk)
{
    if (grid->writable_ == NULL || (box != NULL && gw_box_empty(box)))
        return GW_BAD_ARGUMENT;
    walk->rest = gw_box_clip(grid, box);
    return box == NULL || gw_inside(grid, box->max) ? GW_OK : GW_OUTSIDE;
}

static bool legend_allowed(const gw_legend *legend, uint8_t bits)
{
    if (legend->first > legend->last)
        return false;
    uint8_t used = 0;
    for (size_t i = 0; legend->table != NULL && i <= (uint8_t)(legend->last - legend->first); i++)
        used |= legend->table[i];
    return used >> bits == 0;
}

/* One plane's bit of each of `cells`, which are next to each other, from as many bytes. */
GW_APART gw_word import_word(const uint8_t *bytes, gw_word cells, const gw_legend *legend,
                             uint8_t plane_bit, bool progmem)
{
    const uint8_t *const table = legend->table;
    const uint8_t first = legend->first;
    const uint8_t range = (uint8_t)(legend->last - first);
    gw_word word = 0;
    gw_word cell = gw_without(cells, gw_right(cells));
    do {
        const uint8_t kind = (uint8_t)(import_next_byte(&bytes, progmem) - first);
        if (kind <= range) {
            uint8_t value = GW_OPEN;
            if (table != NULL)
                value = table[kind];
            if ((uint8_t)(value & plane_bit) != 0)
                word |= cell;
        }
        cell = gw_right(cell);
    } while (cell & cells);
    return word;
}

static gw_status import_bytes(gw_grid *grid, const uint8_t *bytes, size_t size, size_t stride,
                              const gw_legend *legend, const gw_box *box, bool progmem)
{
    gw_box_walk walk;
    const gw_status status = import_begin(grid, box, &walk);
    if (status != GW_OK)
        return status;
    const uint16_t left = walk.rest.min.x;
    const size_t width = (size_t)(walk.rest.max.x - left) + 1U;
    if (stride < width || !legend_allowed(legend, grid->bits))
        return GW_BAD_ARGUMENT;
    /* Dividing cannot overflow, as the product of the stride and the rows could. */
    if (bytes == NULL || size < width ||
        (size - width) / stride < (size_t)(walk.rest.max.y - walk.rest.min.y))
        return GW_BAD_MEMORY;

    for (uint16_t x = left; gw_box_next_strip(grid, &walk); x = walk.rest.min.x) {
        gw_word *plane = grid->writable_;
        for (uint8_t bit = 0; bit < grid->bits; bit++, plane += gw_plane_words(grid)) {
            const uint8_t plane_bit = (uint8_t)(1U << bit);
            size_t offset = (size_t)(x - left);
            for (gw_word *word = plane + walk.first; word != plane + walk.end; word++) {
                *word = gw_without(*word, walk.cells) |
                        import_word(bytes + offset, walk.cells, legend, plane_bit, progmem);
                offset += stride;
            }
        }
    }
    return GW_OK;
}

gw_status gw_grid_import(gw_grid *grid, const void *bytes, size_t size, size_t stride,
                         const gw_legend *legend, const gw_box *box)
{
    return import_bytes(grid, bytes, size, stride, legend, box, false);
}

gw_status gw_grid_import_progmem(gw_grid *grid, const void *bytes, size_t size, size_t stride,
                                 const gw_legend *legend, const gw_box *box)
{
    return import_bytes(grid, bytes, size, stride, legend, box, true);
}

static gw_word progmem_word(const gw_word *address)
{
    const uint8_t *bytes = (const uint8_t *)address;
    gw_word word = 0;
    for (size_t i = 0; i < sizeof word; i++)
        ((uint8_t *)&word)[i] = import_next_byte(&bytes, true);
    return word;
}

gw_status gw_grid_copy_progmem(gw_grid *to, const gw_progmem_grid *from, const gw_box *box)
{
    const gw_grid *const packed = &from->grid_;
    gw_box_walk walk;
    const gw_status status = import_begin(to, box, &walk);
    if (status != GW_OK)
        return status;
    if (!gw_grid_usable(packed, 1, to->bits) || !gw_same_sides(to, packed))
        return GW_BAD_ARGUMENT;
    while (gw_box_next_strip(to, &walk)) {
        for (uint8_t bit = 0; bit < to->bits; bit++) {
            const gw_index plane = (gw_index)(bit * gw_plane_words(to));
            for (gw_index i = plane + walk.first; i != plane + walk.end; i++)
                gw_put_cells(to->writable_ + i, walk.cells,
                             bit < packed->bits ? progmem_word(packed->words_ + i) : 0);
        }
    }
    return GW_OK;
}
