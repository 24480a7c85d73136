/* A seed fill, and then a pass over its region for the counts and the box. */
#include <gridwave/flood.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/plane.h"
#include "fill.h"

/* Rows often repeat, so a count of cells is kept until it meets another word. */
typedef struct {
    gw_word cells;
    uint_fast8_t count;
} flood_tally;

GW_HOT uint_fast8_t tally_cells(flood_tally *tally, gw_word cells)
{
    if (cells != tally->cells)
        *tally = (flood_tally){cells, gw_count(cells)};
    return tally->count;
}

/* These two measure `rows` words of a strip, from the sweep on. */
GW_APART void measure_border(gw_flood *flood, gw_index index, gw_index rows)
{
    const gw_word *const region = flood->region.words_;
    const gw_word existing = gw_strip_cells(&flood->region, flood->state_.sweep.x);
    const gw_index pitch = gw_pitch(&flood->region);
    const gw_index words = gw_plane_words(&flood->region);
    flood_tally tally = {0, 0};
    for (const gw_index end = (gw_index)(index + rows); index != end; index++) {
        GW_ASSERT(gw_without(region[index], existing) == 0);
        const gw_word others = region[index] ^ existing;
        if (others != 0)
            flood->border += tally_cells(&tally, others & gw_dilate(region, index, pitch, words,
                                                                    flood->state_.fill.diagonal));
    }
}

GW_APART void measure_cells(gw_flood *flood, const gw_word *word, gw_index rows)
{
    gw_point at = flood->state_.sweep;
    for (; rows != 0 && *word == 0; rows--, word++)
        at.y++;
    if (rows == 0)
        return;
    while (word[rows - 1] == 0)
        rows--;
    if (at.y < flood->box_min.y)
        flood->box_min.y = at.y;
    if (at.y + rows > flood->box_max.y)
        flood->box_max.y = (uint16_t)(at.y + rows - 1U);

    flood_tally tally = {0, 0};
    gw_word columns = 0;
    for (const gw_word *const end = word + rows; word != end; word++) {
        columns |= *word;
        flood->cells += tally_cells(&tally, *word);
    }
    const uint16_t left = (uint16_t)(at.x + gw_first(columns));
    const uint16_t right = (uint16_t)(at.x + gw_last(columns));
    if (left < flood->box_min.x)
        flood->box_min.x = left;
    if (right > flood->box_max.x)
        flood->box_max.x = right;
}

/* True when the counts and the box are complete. */
static bool measure_region(gw_flood *flood, gw_index budget)
{
    const gw_grid *const region = &flood->region;
    gw_point *const at = &flood->state_.sweep;
    for (; at->x < region->width; *at = (gw_point){(uint16_t)(at->x + GW_WORD_BITS), 0}) {
        const gw_index index = gw_word_at(region, at->x, at->y);
        const gw_index rows = gw_spend(&budget, (gw_index)(region->height - at->y));
        measure_border(flood, index, rows);
        measure_cells(flood, region->words_ + index, rows);
        at->y = (uint16_t)(at->y + rows);
        if (at->y < region->height)
            return false;
    }
    return true;
}

gw_status gw_flood_start(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                         void *workspace, size_t size)
{
    gw_flood_ *const state = &flood->state_;
    *flood = (gw_flood){0};
    if (!gw_grid_usable(map, 1, 1) || options > (GW_FLOOD_8_MOVES | GW_FLOOD_REGION_ONLY))
        return GW_BAD_ARGUMENT;
    state->measures = !(options & GW_FLOOD_REGION_ONLY);
    state->from = from;
    gw_status status = gw_check_open(map, from);
    if (status == GW_RUNNING &&
        !gw_fill_init(&state->fill, map, options & GW_FLOOD_8_MOVES, 1, workspace, size))
        status = GW_BAD_MEMORY;
    if (status != GW_RUNNING)
        return gw_status_store(&state->status, status);
    flood->region = (gw_grid){workspace, NULL, map->width, map->height, 1, NULL};
    flood->box_min = from;
    flood->box_max = from;
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_flood_step(gw_flood *flood, uint32_t budget)
{
    gw_flood_ *const state = &flood->state_;
    gw_index units = gw_step_units(budget);
    if (gw_status_load(state->status) == GW_RUNNING &&
        gw_fill_region(&state->fill, state->from, &units) &&
        (!state->measures || measure_region(flood, units)))
        gw_status_store(&state->status, GW_OK);
    return gw_status_load(state->status);
}

gw_status gw_flood_run(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                       void *workspace, size_t size)
{
    gw_status status = gw_flood_start(flood, map, from, options, workspace, size);
    while (status == GW_RUNNING)
        status = gw_flood_step(flood, GW_UNLIMITED);
    return status;
}

gw_usage gw_flood_usage(const gw_flood *flood)
{
    return gw_fill_usage(&flood->state_.fill);
}
