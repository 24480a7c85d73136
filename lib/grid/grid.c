#include "../core/workspace.h"
#include "plane.h"

const uint8_t GW_GUARDED_(gw_grid_packed) = GW_WORD_BITS;

static bool shape_allowed(const gw_grid *grid, uint8_t least_bits, uint8_t most_bits)
{
    return grid->width >= 1 && grid->width <= GW_SIDE_MAX && grid->height >= 1 &&
           grid->height <= GW_SIDE_MAX && grid->bits >= least_bits && grid->bits <= most_bits;
}

/* GW_GRID_BYTES for a shape that is allowed, in the narrowest arithmetic that holds it. */
static uint32_t grid_bytes(const gw_grid *grid)
{
    return ((uint32_t)gw_strips(grid) * gw_pitch(grid) + 1U) *
           (uint8_t)(grid->bits * sizeof(gw_word));
}

gw_word gw_open_terrain(const gw_grid *map, gw_index index)
{
    const gw_index plane_words = gw_plane_words(map);
    gw_word open = 0;
    for (uint8_t bit = 0; bit < map->bits; bit++, index += plane_words)
        open |= map->words_[index];
    return open;
}

bool gw_grid_usable(const gw_grid *grid, uint8_t least_bits, uint8_t most_bits)
{
    /* A packed grid can claim more than a 16-bit machine holds, and its indexes would wrap. */
    return grid->words_ != NULL && shape_allowed(grid, least_bits, most_bits) &&
           (GW_INDEX_MAX > UINT16_MAX || grid_bytes(grid) <= INT16_MAX);
}

gw_status gw_check_open(const gw_grid *map, gw_point point)
{
    if (!gw_inside(map, point))
        return GW_OUTSIDE;
    return gw_grid_get(map, point.x, point.y) == GW_WALL ? GW_BLOCKED : GW_RUNNING;
}

gw_status gw_grid_init(gw_grid *grid, uint16_t width, uint16_t height, uint8_t bits, void *memory,
                       size_t size)
{
    const gw_grid wanted = {memory, memory, width, height, bits, NULL};
    *grid = (gw_grid){0};
    if (!shape_allowed(&wanted, 1, 4))
        return GW_BAD_ARGUMENT;
    const uint32_t bytes = grid_bytes(&wanted);
    if (!gw_memory_holds(memory, size, bytes))
        return GW_BAD_MEMORY;
    *grid = wanted;
    gw_word *const words = memory;
    for (size_t i = 0; i < (size_t)bytes / sizeof(gw_word); i++)
        words[i] = 0;
    return GW_OK;
}

static bool can_store(const gw_grid *grid, uint8_t value)
{
    return grid->writable_ != NULL && value >> grid->bits == 0;
}

gw_status gw_grid_fill(gw_grid *grid, uint8_t value)
{
    if (!can_store(grid, value))
        return GW_BAD_ARGUMENT;
    gw_word *plane = grid->writable_;
    for (uint8_t bit = 0; bit < grid->bits; bit++, plane += gw_plane_words(grid)) {
        const gw_word cells = gw_all_if((value >> bit) & 1);
        gw_point at = {0, 0};
        do
            plane[gw_word_at(grid, at.x, at.y)] = cells & gw_strip_cells(grid, at.x);
        while (gw_next_word(grid, &at));
    }
    return GW_OK;
}

gw_status gw_grid_copy(gw_grid *to, const gw_grid *from)
{
    if (to->writable_ == NULL || !gw_grid_usable(from, 1, to->bits == 1 ? 4 : to->bits) ||
        to->width != from->width || to->height != from->height)
        return GW_BAD_ARGUMENT;
    const gw_index words = gw_plane_words(to);
    for (gw_index i = 0; i < words * to->bits; i++) {
        if (to->bits == 1)
            to->writable_[i] = gw_open_cells(from, i);
        else
            to->writable_[i] = i < words * from->bits ? from->words_[i] : 0;
    }
    return GW_OK;
}

gw_status gw_grid_set(gw_grid *grid, uint16_t x, uint16_t y, uint8_t value)
{
    if (!can_store(grid, value))
        return GW_BAD_ARGUMENT;
    if (!gw_inside(grid, (gw_point){x, y}))
        return GW_OUTSIDE;
    const gw_word cell = gw_bit(x);
    gw_index index = gw_word_at(grid, x, y);
    for (uint8_t bits = grid->bits; bits != 0; bits--, value /= 2) {
        gw_word *const word = &grid->writable_[index];
        *word = value & 1 ? *word | cell : gw_without(*word, cell);
        index += gw_plane_words(grid);
    }
    return GW_OK;
}

uint8_t gw_grid_get(const gw_grid *grid, uint16_t x, uint16_t y)
{
    if (!gw_inside(grid, (gw_point){x, y}))
        return 0;
    const gw_word cell = gw_bit(x);
    gw_index index = gw_word_at(grid, x, y);
    uint8_t value = 0;
    for (uint8_t bits = grid->bits, weight = 1; bits != 0; bits--, weight *= 2) {
        if (grid->words_[index] & cell)
            value |= weight;
        index += gw_plane_words(grid);
    }
    return value;
}
