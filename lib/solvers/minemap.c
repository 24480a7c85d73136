/* An 8-way fill of the safe cells, those with no mine on or beside them. No mine is safe, so the
 * fill's marks share the mines' plane: a mark is a visit on a safe cell and a mine elsewhere. */
#include "minemap_word.h"

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../flood/fill.h"
#include "../grid/plane.h"

#if GW_WORD_BITS == 32
_Static_assert(GW_GRID_BYTES(301, 301, 1) + GW_MINEMAP_BYTES(301, 301, GW_RING_DEFAULT) +
                       sizeof(gw_grid) + sizeof(gw_minemap) <=
                   25600,
               "Mine Map's memory");
#endif

gw_status gw_minemap_start(gw_minemap *minemap, gw_grid *mines, void *workspace, size_t size)
{
    gw_minemap_ *const state = &minemap->state_;
    const gw_point centre = {mines->width / 2U, mines->height / 2U};
    *minemap = (gw_minemap){0};
    state->centre = centre;
    state->mines = *mines;
    state->safe = workspace;
    if (!gw_grid_usable(mines, 1, 1) || mines->writable_ == NULL || mines->width % 2 == 0 ||
        mines->height % 2 == 0)
        return GW_BAD_ARGUMENT;
    if (gw_grid_get(mines, centre.x, centre.y) != 0)
        return gw_status_store(&state->status, GW_BLOCKED);
    if (!gw_fill_init(&state->fill, mines, true, 1, workspace, size))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    gw_fill_in_place(&state->fill, mines);
    return gw_status_store(&state->status, GW_RUNNING);
}

/* Leaves some of the budget only once it has found them all. */
GW_APART void find_safe_cells(gw_minemap_ *state, gw_index *budget)
{
    const gw_grid *const mines = &state->mines;
    const gw_index words = gw_plane_words(mines);
    gw_point at = state->sweep;
    for (; *budget != 0 && at.x < mines->width; --*budget, gw_next_word(mines, &at)) {
        const gw_index index = gw_word_at(mines, at.x, at.y);
        const gw_word unsafe = gw_dilate(mines->words_, index, gw_pitch(mines), words, true);
        if (at.y == 0)
            state->safe[index - 1] = 0;
        state->safe[index] = gw_without(gw_strip_cells(mines, at.x), unsafe);
        state->safe[index + 1] = 0;
        GW_ASSERT((state->safe[index] & mines->words_[index]) == 0);
    }
    state->sweep = at;
}

gw_status gw_minemap_step(gw_minemap *minemap, uint32_t budget)
{
    gw_minemap_ *const state = &minemap->state_;
    gw_index units = gw_step_units(budget);
    if (gw_status_load(state->status) == GW_RUNNING) {
        find_safe_cells(state, &units);
        if (gw_fill_region(&state->fill, state->centre, &units))
            gw_status_store(&state->status, GW_OK);
    }
    return gw_status_load(state->status);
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
    return gw_fill_usage(&minemap->state_.fill);
}

/* The columns that have a clear cell in the word at `index`, or just above or below it. */
static gw_word clear_columns(const gw_minemap_ *state, gw_index index)
{
    const gw_word *const safe = state->safe + index;
    const gw_word *const marks = state->mines.words_ + index;
    return (safe[-1] & marks[-1]) | (safe[0] & marks[0]) | (safe[1] & marks[1]);
}

void gw_minemap_word(const gw_minemap *minemap, uint16_t x, uint16_t y, gw_word planes[2])
{
    const gw_minemap_ *const state = &minemap->state_;
    const gw_point centre = state->centre;
    const gw_index pitch = gw_pitch(&state->mines);
    const gw_index index = gw_word_at(&state->mines, x, y);
    gw_word visited = clear_columns(state, index);
    visited |= gw_beside(visited);
    if (x >= GW_WORD_BITS)
        visited |= gw_carry_right(clear_columns(state, (gw_index)(index - pitch)));
    if ((x | (GW_WORD_BITS - 1U)) + 1U < state->mines.width)
        visited |= gw_carry_left(clear_columns(state, (gw_index)(index + pitch)));
    if (y == centre.y && x / GW_WORD_BITS == centre.x / GW_WORD_BITS)
        visited |= gw_bit(centre.x); /* Even if it is not clear. */
    /* The low bit is for a clear cell or a mine, and the high bit for a warning or a mine. */
    planes[0] = state->mines.words_[index];
    planes[1] = gw_without(visited | planes[0], state->safe[index]);
}

gw_minemap_cell gw_minemap_get(const gw_minemap *minemap, uint16_t x, uint16_t y)
{
    const gw_minemap_ *const state = &minemap->state_;
    if (gw_status_load(state->status) != GW_OK || !gw_inside(&state->mines, (gw_point){x, y}))
        return GW_MINEMAP_UNKNOWN;
    gw_word planes[2];
    gw_minemap_word(minemap, x, y, planes);
    return (gw_minemap_cell)gw_two_bits(planes, gw_bit(x));
}
