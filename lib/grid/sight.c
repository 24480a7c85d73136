/* The supercover of a segment, by Amanatides and Woo's traversal in integers. If the whole segment
 * is 2 x across x down long, it meets columns at the odd multiples of `down` and rows at those of
 * `across`. The error is the next of the former less the next of the latter. */
#include <gridwave/sight.h>

#include "../core/invariant.h"
#include "plane.h"

void gw_line_start(gw_line *line, gw_point from, gw_point to)
{
    gw_line_ *const state = &line->state_;
    state->to = to;
    state->across = (uint16_t)gw_gap(from.x, to.x);
    state->down = (uint16_t)gw_gap(from.y, to.y);
    state->error = (int32_t)state->down - (int32_t)state->across;
    state->dx = to.x < from.x ? -1 : 1;
    state->dy = to.y < from.y ? -1 : 1;
    state->second = false;
    line->at = from;
    line->corner = false;
}

bool gw_line_next(gw_line *line)
{
    gw_line_ *const state = &line->state_;
    if (gw_same_point(line->at, state->to))
        return false;
    /* The next column and the next row are never more than a cell's length apart. */
    GW_ASSERT(state->error >= -2 * (int32_t)state->across);
    GW_ASSERT(state->error <= 2 * (int32_t)state->down);
    if (line->corner && !state->second) {
        /* Back out of the new column, so as to go round the corner the other way as well. */
        line->at.x = (uint16_t)(line->at.x - state->dx);
        state->error -= 2 * (int32_t)state->down;
        state->second = true;
    } else if (state->error <= 0) {
        line->corner = state->error == 0;
        line->at.x = (uint16_t)(line->at.x + state->dx);
        state->error += 2 * (int32_t)state->down;
        state->second = false;
        return true;
    }
    line->at.y = (uint16_t)(line->at.y + state->dy);
    state->error -= 2 * (int32_t)state->across;
    return true;
}

gw_status gw_sight(const gw_grid *map, gw_point from, gw_point to, gw_point *wall)
{
    if (!gw_grid_usable(map, 1, 4))
        return GW_BAD_ARGUMENT;
    if (!gw_inside(map, from) || !gw_inside(map, to))
        return GW_OUTSIDE;
    gw_line line;
    gw_line_start(&line, from, to);
    while (gw_open_cells(map, gw_word_at(map, line.at.x, line.at.y)) & gw_bit(line.at.x)) {
        if (!gw_line_next(&line))
            return GW_OK;
    }
    if (wall != NULL)
        *wall = line.at;
    return GW_BLOCKED;
}
