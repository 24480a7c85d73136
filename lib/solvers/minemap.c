/* An 8-way flood of the safe cells, those with no mine on or beside them. No mine is safe, so the
 * flood's marks share the mines' plane: a mark is a visit on a safe cell and a mine elsewhere. */
#include "minemap_word.h"

#include "../core/workspace.h"
#include "../map/plane.h"
#include "../search/flood_parts.h"

#if GW_WORD_BITS == 32
_Static_assert(GW_GRID_BYTES(301, 301, 1) + GW_MINEMAP_BYTES(301, 301, GW_RING_DEFAULT) +
                       sizeof(gw_grid) + sizeof(gw_minemap) <=
                   25600,
               "Mine Map's memory");
#endif

gw_status gw_minemap_start(gw_minemap *minemap, gw_grid *mines, void *workspace, size_t size)
{
    gw_flood *const flood = &minemap->flood_;
    const gw_point centre = {mines->width / 2U, mines->height / 2U};
    *minemap = (gw_minemap){.safe_ = workspace};
    if (!gw_grid_usable(mines, 1, 1) || mines->writable_ == NULL ||
        (mines->width & mines->height & 1U) == 0)
        flood->status_ = GW_BAD_ARGUMENT;
    else if (gw_grid_get(mines, centre.x, centre.y) != 0)
        flood->status_ = GW_BLOCKED;
    else
        flood->status_ = gw_flood_prepare(flood, mines, centre,
                                          GW_FLOOD_8_MOVES | GW_FLOOD_REGION_ONLY, workspace, size);
    /* The planes trade places: the workspace is to hold the map of safe cells. */
    flood->map_ = workspace;
    flood->marks_ = mines->writable_;
    flood->phase_ = GW_FLOOD_MERGING;
    return flood->status_;
}

GW_APART void find_safe_cells(gw_minemap *minemap, gw_index *budget)
{
    const gw_flood *const flood = &minemap->flood_;
    const gw_grid *const grid = &flood->region;
    gw_point at = minemap->sweep_;
    for (; *budget != 0 && at.x < grid->width; --*budget, gw_next_word(grid, &at)) {
        const gw_index index = gw_word_at(grid, at.x, at.y);
        const gw_word unsafe = gw_dilate(flood->marks_, index, gw_pitch(grid), flood->words_, true);
        if (at.y == 0)
            minemap->safe_[index - 1] = 0;
        minemap->safe_[index] = gw_without(gw_strip_cells(grid, at.x), unsafe);
        minemap->safe_[index + 1] = 0;
    }
    minemap->sweep_ = at;
}

gw_status gw_minemap_step(gw_minemap *minemap, uint32_t budget)
{
    gw_index units = gw_step_units(budget);
    if (minemap->flood_.status_ == GW_RUNNING)
        find_safe_cells(minemap, &units);
    return gw_flood_step(&minemap->flood_, units);
}

gw_status gw_minemap_run(gw_minemap *minemap, gw_grid *mines, void *workspace, size_t size)
{
    gw_status status = gw_minemap_start(minemap, mines, workspace, size);
    while (status == GW_RUNNING)
        status = gw_minemap_step(minemap, GW_UNLIMITED);
    return status;
}

gw_usage gw_minemap_usage(const gw_minemap *minemap)
{
    return gw_flood_usage(&minemap->flood_);
}

/* The columns that have a clear cell in the word at `index`, or just above or below it. */
static gw_word clear_columns(const gw_flood *flood, gw_index index)
{
    const gw_word *const safe = flood->map_ + index;
    const gw_word *const marks = flood->marks_ + index;
    return (safe[-1] & marks[-1]) | (safe[0] & marks[0]) | (safe[1] & marks[1]);
}

void gw_minemap_word(const gw_minemap *minemap, uint16_t x, uint16_t y, gw_word planes[2])
{
    const gw_flood *const flood = &minemap->flood_;
    const gw_index pitch = gw_pitch(&flood->region);
    const gw_index index = gw_word_at(&flood->region, x, y);
    gw_word visited = clear_columns(flood, index);
    visited |= gw_beside(visited);
    if (index > pitch)
        visited |= gw_carry_right(clear_columns(flood, (gw_index)(index - pitch)));
    if (index + pitch < flood->words_)
        visited |= gw_carry_left(clear_columns(flood, (gw_index)(index + pitch)));
    if (index == gw_word_at(&flood->region, flood->box_min.x, flood->box_min.y))
        visited |= gw_bit(flood->box_min.x); /* The centre, even if it is not clear. */
    planes[0] = flood->marks_[index];
    planes[1] = gw_without(visited | planes[0], flood->map_[index]);
}

gw_minemap_cell gw_minemap_get(const gw_minemap *minemap, uint16_t x, uint16_t y)
{
    if (minemap->flood_.status_ != GW_OK || !gw_inside(&minemap->flood_.region, (gw_point){x, y}))
        return GW_MINEMAP_UNKNOWN;
    gw_word planes[2];
    gw_minemap_word(minemap, x, y, planes);
    return (gw_minemap_cell)gw_two_bits(planes, gw_bit(x));
}
