/* The agenda holds words with marked cells whose neighbours have not been looked at. Visiting a
 * word twice does no harm, so its index is all that the ring or the spill set has to keep. */
#include "flood_parts.h"

#include "../core/agenda.h"
#include "../core/plane.h"
#include "../core/workspace.h"

enum { FLOOD_CLEARING, FLOOD_SPREADING, FLOOD_MEASURING };

static void mark_and_queue(gw_flood *flood, gw_index index, gw_word cells)
{
    cells &= gw_without(flood->map_[index], flood->marks_[index]);
    if (cells != 0) {
        flood->marks_[index] |= cells;
        gw_agenda_put(&flood->agenda_, index);
    }
}

/* Steps from an edge cell of the word at `from` to the cell `entry` of the word at `to`. */
GW_HOT void cross_strips(gw_flood *flood, gw_index from, gw_word edge, gw_index to, gw_word entry,
                         bool diagonal)
{
    const gw_word *const map = flood->map_;
    if (map[to] & entry) {
        /* Where two strips touch along several rows, the top row crosses for all of them. */
        if (!(map[from - 1] & edge) || !(map[to - 1] & entry))
            mark_and_queue(flood, to, entry);
    } else if (diagonal) {
        mark_and_queue(flood, (gw_index)(to - 1U), entry);
        mark_and_queue(flood, (gw_index)(to + 1U), entry);
    }
}

GW_HOT void leave_strip(gw_flood *flood, gw_index index, gw_word cells, bool diagonal)
{
    const gw_index pitch = gw_pitch(&flood->region);
    if ((cells & GW_FIRST_CELL) && index > pitch)
        cross_strips(flood, index, GW_FIRST_CELL, (gw_index)(index - pitch), GW_LAST_CELL,
                     diagonal);
    if ((cells & GW_LAST_CELL) && index + pitch < flood->words_)
        cross_strips(flood, index, GW_LAST_CELL, (gw_index)(index + pitch), GW_FIRST_CELL,
                     diagonal);
}

/* Floods up or down a strip from one word, and queues only the forks. Returns the budget left. */
GW_HOT uint32_t follow_strip(gw_flood *flood, gw_index index, uint32_t budget, bool diagonal)
{
    const gw_word *map = flood->map_ + index;
    gw_word *marks = flood->marks_ + index;
    gw_word cells = *marks & *map;
    do {
        if (gw_beside(cells) & *map) {
            cells = gw_slide_left(gw_slide_right(cells, *map), *map);
            *marks |= cells;
        }
        if (cells & (GW_FIRST_CELL | GW_LAST_CELL))
            leave_strip(flood, (gw_index)(map - flood->map_), cells, diagonal);
        if (diagonal)
            cells |= gw_beside(cells);
        const gw_word up = cells & gw_without(map[-1], marks[-1]);
        const gw_word down = cells & gw_without(map[1], marks[1]);
        if (down != 0) {
            if (up != 0) {
                marks[-1] |= up;
                gw_agenda_put(&flood->agenda_, (gw_index)(map - 1 - flood->map_));
            }
            cells = down;
            map++;
            marks++;
        } else if (up != 0) {
            cells = up;
            map--;
            marks--;
        } else {
            return budget - 1;
        }
        *marks |= cells;
    } while (--budget != 0);
    gw_agenda_put(&flood->agenda_, (gw_index)(map - flood->map_));
    return 0;
}

/* Returns the budget left, which is above 0 only when the region is complete. */
GW_HOT uint32_t spread(gw_flood *flood, uint32_t budget, bool diagonal)
{
    gw_index index;
    while (budget != 0 && gw_agenda_take(&flood->agenda_, &index))
        budget = follow_strip(flood, index, budget, diagonal);
    return budget;
}

static void stretch(uint16_t *least, uint16_t *most, uint16_t value)
{
    if (value < *least)
        *least = value;
    if (value > *most)
        *most = value;
}

/* Adds `rows` words of one strip to the counts and the box. */
GW_HOT void measure_rows(gw_flood *flood, gw_point at, gw_index rows, bool diagonal)
{
    const gw_index pitch = gw_pitch(&flood->region);
    const gw_word existing = gw_strip_cells(&flood->region, at.x);
    gw_index index = gw_word_at(&flood->region, at.x, at.y);
    gw_word columns = 0;
    for (; rows != 0; rows--, index++, at.y++) {
        const gw_word cells = flood->marks_[index];
        const gw_word near = gw_dilate(flood->marks_, index, pitch, flood->words_, diagonal);
        const gw_word border = gw_without(near & existing, cells);
        if (border != 0)
            flood->border += gw_count(border);
        if (cells != 0) {
            flood->cells += gw_count(cells);
            columns |= cells;
            stretch(&flood->box_min.y, &flood->box_max.y, at.y);
        }
    }
    if (columns != 0) {
        stretch(&flood->box_min.x, &flood->box_max.x, (uint16_t)(at.x + gw_first(columns)));
        stretch(&flood->box_min.x, &flood->box_max.x, (uint16_t)(at.x + gw_last(columns)));
    }
}

GW_HOT gw_status measure(gw_flood *flood, uint32_t budget, bool diagonal)
{
    gw_point *const at = &flood->sweep_;
    while (budget != 0) {
        const gw_index rows = gw_spend(&budget, (gw_index)(flood->region.height - at->y));
        measure_rows(flood, *at, rows, diagonal);
        at->y = (uint16_t)(at->y + rows - 1U);
        if (!gw_next_word(&flood->region, at))
            return GW_OK;
    }
    return GW_RUNNING;
}

GW_HOT gw_status advance_flood(gw_flood *flood, uint32_t budget, bool diagonal)
{
    if (flood->phase_ == FLOOD_SPREADING) {
        budget = spread(flood, budget, diagonal);
        if (budget == 0)
            return GW_RUNNING;
        if (flood->options_ & GW_FLOOD_REGION_ONLY)
            return GW_OK;
        flood->phase_ = FLOOD_MEASURING;
    }
    return measure(flood, budget, diagonal);
}

gw_status gw_flood_step(gw_flood *flood, uint32_t budget)
{
    if (flood->status_ != GW_RUNNING)
        return flood->status_;
    if (flood->phase_ == FLOOD_CLEARING) {
        gw_word *const workspace = flood->agenda_.sets - flood->words_;
        if (!gw_clear_some(workspace, &flood->cursor_, flood->clear_end_, &budget))
            return GW_RUNNING;
        mark_and_queue(flood, flood->seed_index_, flood->seed_);
        flood->phase_ = FLOOD_SPREADING;
    }
    flood->status_ = flood->options_ & GW_FLOOD_8_MOVES ? advance_flood(flood, budget, true)
                                                        : advance_flood(flood, budget, false);
    return flood->status_;
}

gw_status gw_flood_prepare(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                           void *workspace, size_t size)
{
    flood->words_ = gw_plane_words(map);
    flood->clear_end_ = gw_agenda_init(&flood->agenda_, workspace, size, flood->words_,
                                       flood->words_, 1, sizeof(gw_index));
    if (flood->clear_end_ == 0)
        return GW_BAD_MEMORY;
    flood->map_ = map->words_;
    flood->marks_ = workspace;
    flood->region = (gw_grid){workspace, NULL, map->width, map->height, 1};
    flood->seed_index_ = gw_word_at(map, from.x, from.y);
    flood->seed_ = gw_bit(from.x);
    flood->options_ = options;
    flood->box_min = from;
    flood->box_max = from;
    return GW_RUNNING;
}

gw_status gw_flood_start(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                         void *workspace, size_t size)
{
    const gw_grid grid = *map; /* It may be this flood's own last region. */
    *flood = (gw_flood){.status_ = GW_BAD_ARGUMENT};
    if (gw_grid_usable(&grid, 1, 1) && options <= (GW_FLOOD_8_MOVES | GW_FLOOD_REGION_ONLY))
        flood->status_ = gw_check_open(&grid, from);
    if (flood->status_ == GW_RUNNING)
        flood->status_ = gw_flood_prepare(flood, &grid, from, options, workspace, size);
    return flood->status_;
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
    return flood->agenda_.ring.usage;
}
