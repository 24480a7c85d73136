/* The counts and the box of a flood's region. */
#include "flood_parts.h"

#include "../core/plane.h"
#include "../core/workspace.h"

static void stretch(uint16_t *least, uint16_t *most, uint16_t value)
{
    if (value < *least)
        *least = value;
    if (value > *most)
        *most = value;
}

/* Adds `rows` words of one strip. */
GW_HOT void measure_rows(gw_flood *flood, gw_point at, gw_index rows, bool diagonal)
{
    const gw_word *const region = flood->marks_;
    const gw_index pitch = flood->pitch_;
    const gw_index words = flood->words_;
    const gw_word existing = gw_strip_cells(&flood->region, at.x);
    gw_index index = gw_word_at(&flood->region, at.x, at.y);
    gw_word columns = 0;
    for (; rows != 0; rows--, index++, at.y++) {
        const gw_word cells = region[index];
        if (cells != existing) {
            const gw_word border =
                (gw_dilate(region, index, pitch, words, diagonal) & existing) ^ cells;
            if (border != 0)
                flood->border += gw_count(border);
        }
        if (cells != 0) {
            flood->cells += cells == GW_ALL_CELLS ? GW_WORD_BITS : gw_count(cells);
            columns |= cells;
            stretch(&flood->box_min.y, &flood->box_max.y, at.y);
        }
    }
    if (columns != 0) {
        stretch(&flood->box_min.x, &flood->box_max.x, (uint16_t)(at.x + gw_first(columns)));
        stretch(&flood->box_min.x, &flood->box_max.x, (uint16_t)(at.x + gw_last(columns)));
    }
}

bool gw_flood_measure(gw_flood *flood, uint32_t budget)
{
    const bool diagonal = flood->options_ & GW_FLOOD_8_MOVES;
    gw_point *const at = &flood->sweep_;
    while (budget != 0) {
        const gw_index rows = gw_spend(&budget, (gw_index)(flood->region.height - at->y));
        if (GW_TUNED && !diagonal)
            measure_rows(flood, *at, rows, false);
        else
            measure_rows(flood, *at, rows, diagonal);
        at->y = (uint16_t)(at->y + rows - 1U);
        if (!gw_next_word(&flood->region, at))
            return true;
    }
    return false;
}
