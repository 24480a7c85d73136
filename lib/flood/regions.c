/* Connected-component labelling by repeated seed fills.
 *
 * A scan in reading order finds a cell that is not yet filled, and a fill removes its region from
 * one copy of the map. The region is then the difference from a second copy. It is counted by
 * following that difference from word to word, and not by sweeping its box, since boxes can overlap
 * without limit.
 */
#include <gridwave/regions.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/worklist.h"
#include "../core/workspace.h"
#include "../grid/plane.h"
#include "fill.h"

enum { REGIONS_COPYING, REGIONS_SCANNING, REGIONS_FILLING, REGIONS_COUNTING };

/* Gives the present count to some cells of the word that begins at `at`. Returns the units of work,
 * which are one for each eight columns. */
static gw_index label_cells(const gw_regions *regions, gw_point at, gw_word cells)
{
    const gw_regions_ *const state = &regions->state_;
    if (state->labels == NULL)
        return 0;
    uint32_t *const labels = state->labels + (size_t)at.y * state->map.width + at.x;
    gw_index column = 0;
    for (; cells != 0; cells = gw_left(cells), column++) {
        if (cells & GW_FIRST_CELL)
            labels[column] = regions->count;
    }
    return column / 8U;
}

/* Returns the further units of work that its labels took, as count_region_word does. */
static gw_index copy_map_word(gw_regions *regions)
{
    gw_regions_ *const state = &regions->state_;
    const gw_point at = state->sweep;
    const gw_index index = gw_word_at(&state->map, at.x, at.y);
    if (at.y == 0)
        state->unfilled[index - 1] = state->uncounted[index - 1] = 0;
    state->unfilled[index] = state->uncounted[index] = state->map.words_[index];
    state->unfilled[index + 1] = state->uncounted[index + 1] = 0;
    if (!gw_next_word(&state->map, &state->sweep)) {
        state->sweep.x = 0;
        state->phase = REGIONS_SCANNING;
    }
    return label_cells(regions, at, gw_strip_cells(&state->map, at.x));
}

static void scan_for_region(gw_regions *regions)
{
    gw_regions_ *const state = &regions->state_;
    gw_point *const at = &state->sweep;
    const gw_index index = gw_word_at(&state->map, at->x, at->y);
    GW_ASSERT(state->unfilled[index] == state->uncounted[index]);
    if (state->unfilled[index] != 0) {
        const gw_point first = {(uint16_t)(at->x + gw_first(state->unfilled[index])), at->y};
        regions->first = regions->box.min = regions->box.max = first;
        regions->cells = 0;
        regions->count++;
        gw_fill_seed(&state->fill, index, gw_bit(first.x));
        state->phase = REGIONS_FILLING;
    } else if (state->map.width - at->x > GW_WORD_BITS) {
        at->x = (uint16_t)(at->x + GW_WORD_BITS);
    } else {
        *at = (gw_point){0, (uint16_t)(at->y + 1U)};
        if (at->y == state->map.height)
            gw_status_store(&state->status, GW_OK);
    }
}

/* Lists the word at `middle`, and those above and below it, if they have cells to count. */
static void list_uncounted(gw_regions_ *state, gw_index middle)
{
    for (gw_index index = (gw_index)(middle - 1U); index <= middle + 1U; index++) {
        if (state->uncounted[index] != state->unfilled[index])
            gw_worklist_put(gw_fill_worklist(&state->fill), index);
    }
}

static gw_index count_region_word(gw_regions *regions, gw_index index)
{
    gw_regions_ *const state = &regions->state_;
    GW_ASSERT(gw_without(state->unfilled[index], state->uncounted[index]) == 0);
    const gw_word cells = state->uncounted[index] ^ state->unfilled[index];
    if (cells == 0)
        return 0;
    state->uncounted[index] ^= cells;
    regions->cells += gw_count(cells);

    const gw_point at = gw_word_point(&state->map, index);
    const uint16_t left = (uint16_t)(at.x + gw_first(cells));
    const uint16_t right = (uint16_t)(at.x + gw_last(cells));
    GW_ASSERT(at.y >= regions->box.min.y);
    if (left < regions->box.min.x)
        regions->box.min.x = left;
    if (right > regions->box.max.x)
        regions->box.max.x = right;
    if (at.y > regions->box.max.y)
        regions->box.max.y = at.y;

    list_uncounted(state, index);
    if ((cells & GW_FIRST_CELL) && at.x != 0)
        list_uncounted(state, (gw_index)(index - gw_pitch(&state->map)));
    if ((cells & GW_LAST_CELL) && state->map.width - at.x > GW_WORD_BITS)
        list_uncounted(state, (gw_index)(index + gw_pitch(&state->map)));
    return label_cells(regions, at, cells);
}

gw_status gw_regions_start(gw_regions *regions, const gw_grid *map, uint8_t moves, uint32_t *labels,
                           void *workspace, size_t size)
{
    gw_regions_ *const state = &regions->state_;
    *regions = (gw_regions){0};
    if (!gw_grid_usable(map, 1, 1) || moves > GW_FLOOD_8_MOVES)
        return GW_BAD_ARGUMENT;
    if (!gw_fill_init(&state->fill, map, moves == GW_FLOOD_8_MOVES, 2, workspace, size))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->map = *map;
    state->labels = labels;
    state->unfilled = workspace;
    state->uncounted = state->unfilled + gw_plane_words(map);
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_regions_step(gw_regions *regions, uint32_t budget)
{
    gw_regions_ *const state = &regions->state_;
    gw_index units = gw_step_units(budget);
    regions->found = false;
    while (units != 0 && !regions->found && gw_status_load(state->status) == GW_RUNNING) {
        gw_index spent = 1;
        gw_index index;
        if (state->phase == REGIONS_COPYING) {
            spent = (gw_index)(spent + copy_map_word(regions));
        } else if (state->phase == REGIONS_SCANNING) {
            scan_for_region(regions);
        } else if (state->phase == REGIONS_FILLING) {
            if (gw_fill_spread(&state->fill, &units)) {
                list_uncounted(state, gw_word_at(&state->map, state->sweep.x, state->sweep.y));
                state->phase = REGIONS_COUNTING;
            }
        } else if (gw_worklist_take(gw_fill_worklist(&state->fill), &index)) {
            spent = (gw_index)(spent + count_region_word(regions, index));
        } else {
            regions->found = true;
            state->phase = REGIONS_SCANNING;
        }
        gw_spend(&units, spent);
    }
    return gw_status_load(state->status);
}

gw_status gw_regions_run(gw_regions *regions, const gw_grid *map, uint8_t moves, uint32_t *labels,
                         void *workspace, size_t size)
{
    gw_status status = gw_regions_start(regions, map, moves, labels, workspace, size);
    while (status == GW_RUNNING)
        status = gw_regions_step(regions, GW_UNLIMITED);
    return status;
}

gw_usage gw_regions_usage(const gw_regions *regions)
{
    return gw_fill_usage(&regions->state_.fill);
}
