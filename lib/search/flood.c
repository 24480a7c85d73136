/* A seed fill, and then a pass over its region for the counts and the box. */
#include <gridwave/flood.h>

#include "../core/status.h"
#include "../core/workspace.h"
#include "../engine/fill.h"
#include "../map/plane.h"

/* Measures the next `rows` words of a strip. */
static void measure_rows(gw_flood *flood, gw_index rows)
{
    gw_flood_ *const state = &flood->state_;
    const gw_grid *const region = &flood->region;
    const gw_index pitch = gw_pitch(region);
    const gw_index words = gw_plane_words(region);
    const gw_word existing = gw_strip_cells(region, state->sweep.x);
    gw_index index = gw_word_at(region, state->sweep.x, state->sweep.y);
    for (; rows != 0; rows--, index++) {
        const uint16_t y = state->sweep.y++;
        const gw_word cells = region->words_[index];
        if (cells != existing) {
            const gw_word near = gw_dilate(region->words_, index, pitch, words, state->diagonal);
            if (near == 0)
                continue;
            flood->border += gw_count((near & existing) ^ cells);
            if (cells == 0)
                continue;
        }
        flood->cells += gw_count(cells);
        state->columns |= cells;
        if (y < flood->box_min.y)
            flood->box_min.y = y;
        if (y > flood->box_max.y)
            flood->box_max.y = y;
    }
}

/* Widens the box to the columns that a strip was found to have. */
static void measure_columns(gw_flood *flood)
{
    const gw_word columns = flood->state_.columns;
    if (columns == 0)
        return;
    const uint16_t first = (uint16_t)(flood->state_.sweep.x + gw_first(columns));
    if (first < flood->box_min.x)
        flood->box_min.x = first;
    flood->box_max.x = (uint16_t)(flood->state_.sweep.x + gw_last(columns));
    flood->state_.columns = 0;
}

/* True when the counts and the box are complete. */
static bool measure_region(gw_flood *flood, gw_index budget)
{
    gw_point *const at = &flood->state_.sweep;
    for (; at->x < flood->region.width; *at = (gw_point){(uint16_t)(at->x + GW_WORD_BITS), 0}) {
        measure_rows(flood, gw_spend(&budget, (gw_index)(flood->region.height - at->y)));
        if (at->y < flood->region.height)
            return false;
        measure_columns(flood);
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
    if (!gw_is_open(map, from))
        return gw_status_store(&state->status, gw_inside(map, from) ? GW_BLOCKED : GW_OUTSIDE);
    state->measures = !(options & GW_FLOOD_REGION_ONLY);
    state->diagonal = options & GW_FLOOD_8_MOVES;
    if (!gw_fill_init(&state->fill, map, state->diagonal, 1, workspace, size))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    flood->region = (gw_grid){workspace, NULL, map->width, map->height, 1};
    flood->box_min = from;
    flood->box_max = from;
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_flood_step(gw_flood *flood, uint32_t budget)
{
    gw_flood_ *const state = &flood->state_;
    gw_index units = gw_step_units(budget);
    /* The box is the start alone until the region is known. */
    if (gw_status_load(state->status) == GW_RUNNING &&
        gw_fill_region(&state->fill, flood->box_min, &units) &&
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
