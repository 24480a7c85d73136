#include "box.h"

static uint16_t lowered(uint16_t coordinate, uint16_t reach)
{
    return coordinate > reach ? (uint16_t)(coordinate - reach) : 0;
}

static uint16_t raised(uint16_t coordinate, uint16_t reach)
{
    return coordinate < UINT16_MAX - reach ? (uint16_t)(coordinate + reach) : UINT16_MAX;
}

gw_box gw_box_widen(gw_box box, uint16_t reach)
{
    if (gw_box_empty(&box))
        return box;
    return (gw_box){{lowered(box.min.x, reach), lowered(box.min.y, reach)},
                    {raised(box.max.x, reach), raised(box.max.y, reach)}};
}

gw_box gw_box_clip(const gw_grid *grid, const gw_box *box)
{
    gw_box clipped = {{0, 0}, {(uint16_t)(grid->width - 1U), (uint16_t)(grid->height - 1U)}};
    if (box != NULL) {
        clipped.min = box->min;
        if (box->max.x < clipped.max.x)
            clipped.max.x = box->max.x;
        if (box->max.y < clipped.max.y)
            clipped.max.y = box->max.y;
    }
    return clipped;
}

bool gw_box_next_strip(const gw_grid *grid, gw_box_walk *walk)
{
    gw_box *const rest = &walk->rest;
    if (gw_box_empty(rest))
        return false;
    walk->first = gw_word_at(grid, rest->min.x, rest->min.y);
    walk->end = (gw_index)(walk->first + rest->max.y - rest->min.y + 1U);
    walk->cells = gw_columns(rest->min.x, rest->max.x);
    rest->min.x = (uint16_t)(gw_strip_start(rest->min.x) + GW_WORD_BITS);
    return true;
}
