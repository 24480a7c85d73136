/* The counts and the box of a flood's region. */
#include "flood_parts.h"

#include "../map/plane.h"

/* Adds the word at `index`, which is in row `y`. */
GW_HOT void measure_word(gw_flood *flood, gw_index index, uint16_t y, gw_word existing,
                         bool diagonal)
{
    const gw_word cells = flood->marks_[index];
    if (!GW_TUNED || cells != existing) {
        const gw_word near =
            gw_dilate(flood->marks_, index, flood->pitch_, flood->words_, diagonal);
        flood->border += gw_count((near & existing) ^ cells);
    }
    if (cells == 0)
        return;
    flood->cells += GW_TUNED && cells == GW_ALL_CELLS ? GW_WORD_BITS : gw_count(cells);
    flood->columns_ |= cells;
    if (y < flood->box_min.y)
        flood->box_min.y = y;
    if (y > flood->box_max.y)
        flood->box_max.y = y;
}

/* Widens the box to the columns that a strip was found to have. */
static void measure_columns(gw_flood *flood, uint_fast16_t x)
{
    for (; flood->columns_ != 0; flood->columns_ = gw_left(flood->columns_), x++) {
        if ((flood->columns_ & GW_FIRST_CELL) && x < flood->box_min.x)
            flood->box_min.x = (uint16_t)x;
        if (x > flood->box_max.x)
            flood->box_max.x = (uint16_t)x;
    }
}

bool gw_flood_measure(gw_flood *flood, gw_index budget)
{
    const bool diagonal = flood->options_ & GW_FLOOD_8_MOVES;
    gw_point *const at = &flood->sweep_;
    for (; at->x < flood->region.width; at->x = (uint16_t)(at->x + GW_WORD_BITS), at->y = 0) {
        const gw_word existing = gw_strip_cells(&flood->region, at->x);
        for (gw_index index = gw_word_at(&flood->region, at->x, at->y);
             at->y < flood->region.height; at->y++) {
            if (budget-- == 0)
                return false;
            measure_word(flood, index++, at->y, existing, diagonal);
        }
        measure_columns(flood, at->x);
    }
    return true;
}
