/* Erosion by a rectangle, by doubling. If each cell stands for the n cells from it on, then with
 * the cell up to n further it stands for up to 2n. A pass reads only ahead of itself, so it works
 * in place. */
#include <gridwave/grow.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "plane.h"

/* How far the next pass looks along one axis. */
static uint16_t rect_stride(uint16_t covered, uint16_t side)
{
    return GW_LESSER_(covered, (uint16_t)(side - covered));
}

static gw_word rect_open_word(const gw_grid *grid, uint32_t x, uint32_t y)
{
    return x < grid->width && y < grid->height
               ? gw_open_cells(grid, gw_word_at(grid, (uint16_t)x, (uint16_t)y))
               : 0;
}

/* The open cells of a row from any column on. */
static gw_word rect_open_cells(const gw_grid *grid, uint32_t x, uint32_t y)
{
    const uint8_t shift = x % GW_WORD_BITS;
    const gw_word first = (gw_word)(rect_open_word(grid, x, y) >> shift);
    if (shift == 0)
        return first;
    const gw_word second = rect_open_word(grid, x - shift + GW_WORD_BITS, y);
    return (gw_word)(first | second << (GW_WORD_BITS - shift));
}

static void rect_do_word(gw_grow_rect_ *rect)
{
    const bool copying = rect->covered.x == 0;
    const uint16_t across = rect_stride(rect->covered.x, rect->size.x);
    const uint16_t down = across != 0 ? 0 : rect_stride(rect->covered.y, rect->size.y);
    GW_ASSERT(copying || across != 0 || down != 0);
    const gw_word kept = copying ? GW_ALL_CELLS
                                 : rect_open_cells(&rect->grown, (uint32_t)rect->at.x + across,
                                                   (uint32_t)rect->at.y + down);
    const gw_word *const source = copying ? rect->map.words_ : rect->grown.words_;
    gw_index index = gw_word_at(&rect->map, rect->at.x, rect->at.y);
    for (uint8_t bit = 0; bit < rect->map.bits; bit++, index += gw_plane_words(&rect->map))
        rect->grown.writable_[index] = source[index] & kept;
    if (gw_next_word(&rect->map, &rect->at))
        return;
    rect->at.x = 0;
    rect->covered = copying ? (gw_point){1, 1}
                            : (gw_point){(uint16_t)(rect->covered.x + across),
                                         (uint16_t)(rect->covered.y + down)};
    if (gw_same_point(rect->covered, rect->size))
        gw_status_store(&rect->status, GW_OK);
}

gw_status gw_grow_rect_start(gw_grow_rect *grow, const gw_grid *map, uint16_t width,
                             uint16_t height, gw_grid *grown)
{
    const bool sound = width != 0 && height != 0 && grown->writable_ != NULL &&
                       grown->words_ != map->words_ && gw_same_sides(grown, map) &&
                       gw_grid_usable(map, grown->bits, grown->bits);
    grow->state_ = (gw_grow_rect_){*map, *grown, .size = {width, height}};
    return gw_status_store(&grow->state_.status, sound ? GW_RUNNING : GW_BAD_ARGUMENT);
}

gw_status gw_grow_rect_step(gw_grow_rect *grow, uint32_t budget)
{
    for (; gw_status_load(grow->state_.status) == GW_RUNNING && budget != 0; budget--)
        rect_do_word(&grow->state_);
    return gw_status_load(grow->state_.status);
}

gw_status gw_grow_rect_run(gw_grow_rect *grow, const gw_grid *map, uint16_t width, uint16_t height,
                           gw_grid *grown)
{
    gw_status status = gw_grow_rect_start(grow, map, width, height, grown);
    while (status == GW_RUNNING)
        status = gw_grow_rect_step(grow, GW_UNLIMITED);
    return status;
}
