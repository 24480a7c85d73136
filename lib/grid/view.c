/* Each quarter round the viewer is scanned in rows, outward. Walls cut the light that reaches a row
 * into beams, and each beam is followed into the next row before the scan goes on. The rows that
 * wait are a stack, one for each depth, in place of the usual recursion.
 *
 * A wall is seen if any light touches it, and an open cell only if its centre is lit. */
#include <gridwave/view.h>

#include "../core/heading.h"
#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "box.h"

/* Positive if the point so many half cells across the row in hand is past a slope. */
GW_HOT int32_t view_past(const gw_view_ *view, int32_t half_cells, gw_slope_ slope)
{
    return half_cells * slope.outward - 2 * (int32_t)view->depth * slope.across;
}

/* Follows a beam of the row in hand into the next, where it begins within a cell or two. */
static void view_enter(gw_view_ *view, const gw_view_row_ *row, int32_t across, int32_t outward)
{
    GW_ASSERT(view->depth <= view->range);
    if (view->depth == view->range)
        return;
    gw_view_row_ *const next = &view->rows[++view->depth];
    next->start.across = row->start.across;
    next->start.outward = row->start.outward;
    next->end = (gw_slope_){(int16_t)across, (int16_t)outward};
    next->column = (int16_t)(row->first - 1);
    while (view_past(view, 2 * (int32_t)next->column + 1, next->start) <= 0)
        next->column++;
    next->lit = false;
}

/* Gives whether light passes the cell. None passes the radius, as all behind is past it too. */
static bool view_look(const gw_view_ *view, const gw_view_row_ *row, int32_t column)
{
    const int32_t depth = view->depth;
    const gw_offset ahead = gw_offsets[view->quarter];
    const gw_point at = {(uint16_t)(view->from.x + ahead.dx * depth + ahead.dy * column),
                         (uint16_t)(view->from.y + ahead.dy * depth + ahead.dx * column)};
    if ((uint32_t)(depth * depth + column * column) > view->radius_squared ||
        !gw_inside(&view->map, at))
        return false;
    const gw_index word = gw_word_at(&view->map, at.x, at.y);
    const gw_word cell = gw_bit(at.x);
    const bool open = (gw_open_cells(&view->map, word) & cell) != 0;
    /* A cell that continues a beam is past its start. */
    if (!open || ((row->lit || view_past(view, 2 * column, row->start) >= 0) &&
                  view_past(view, 2 * column, row->end) <= 0))
        view->seen[word] |= cell;
    return open;
}

static void view_scan_cell(gw_view_ *view)
{
    gw_view_row_ *const row = &view->rows[view->depth];
    const int32_t left_edge = 2 * (int32_t)row->column - 1;
    const bool was_lit = row->lit;
    if (view_past(view, left_edge, row->end) >= 0) {
        row->lit = false;
        if (was_lit)
            view_enter(view, row, row->end.across, row->end.outward);
        else
            view->depth--;
        return;
    }
    row->lit = view_look(view, row, row->column);
    if (row->lit && !was_lit) {
        row->first = row->column;
        if (view_past(view, left_edge, row->start) > 0)
            row->start = (gw_slope_){(int16_t)left_edge, (int16_t)(2 * view->depth)};
    } else if (was_lit && !row->lit) {
        view_enter(view, row, left_edge, 2 * (int32_t)view->depth);
    }
    row->column++;
}

gw_status gw_view_start(gw_view *view, const gw_grid *map, gw_point from, uint32_t radius_squared,
                        gw_grid *seen, void *workspace, size_t size)
{
    gw_view_ *const state = &view->state_;
    const uint16_t range = gw_radius_within(radius_squared, GW_GREATER_(map->width, map->height));
    gw_status status = GW_BAD_ARGUMENT;
    if (gw_grid_usable(map, 1, 4) && seen->writable_ != NULL && seen->bits == 1 &&
        seen->words_ != map->words_ && gw_same_sides(seen, map) && range <= GW_VIEW_RANGE_MAX)
        status = gw_check_open(map, from);
    if (status == GW_RUNNING && !gw_memory_holds(workspace, size, (uint32_t)GW_VIEW_BYTES(range)))
        status = GW_BAD_MEMORY;
    *state = (gw_view_){
        *map,           seen->writable_, gw_plane_words(map), from,
        radius_squared, workspace,       .range = range,      .quarter = GW_STRAIGHT_HEADINGS};
    return gw_status_store(&state->status, status);
}

gw_status gw_view_step(gw_view *view, uint32_t budget)
{
    static const gw_view_row_ viewer = {.start = {-1, 1}};
    gw_view_ *const state = &view->state_;
    gw_index units = gw_step_units(budget);
    if (gw_status_load(state->status) != GW_RUNNING ||
        !gw_clear_some(state->seen, &state->uncleared, &units))
        return gw_status_load(state->status);
    for (; units != 0; units--) {
        if (state->depth != 0) {
            view_scan_cell(state);
        } else if (state->quarter-- != 0) {
            view_enter(state, &viewer, 1, 1);
        } else {
            state->seen[gw_word_at(&state->map, state->from.x, state->from.y)] |=
                gw_bit(state->from.x);
            return gw_status_store(&state->status, GW_OK);
        }
    }
    return GW_RUNNING;
}

gw_status gw_view_run(gw_view *view, const gw_grid *map, gw_point from, uint32_t radius_squared,
                      gw_grid *seen, void *workspace, size_t size)
{
    gw_status status = gw_view_start(view, map, from, radius_squared, seen, workspace, size);
    while (status == GW_RUNNING)
        status = gw_view_step(view, GW_UNLIMITED);
    return status;
}
