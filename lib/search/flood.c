/* The flood copies the map and removes each cell that it reaches from the copy, so that one load
 * tells what is still to do. At the end, what is missing from the copy is the region.
 *
 * The agenda holds words with reached cells whose neighbours have not been looked at. Visiting a
 * word twice does no harm, so its index is all that the ring or the spill set has to keep.
 */
#include "flood_parts.h"

#include "../core/agenda.h"
#include "../map/plane.h"

static void reach_and_queue(gw_flood *flood, gw_index index, gw_word cells)
{
    cells &= flood->marks_[index];
    if (cells != 0) {
        flood->marks_[index] ^= cells;
        gw_agenda_put(&flood->agenda_, index);
    }
}

/* Steps from an edge cell of the word at `from` to the cell `entry` of the word at `to`. */
GW_HOT void cross_strips(gw_flood *flood, gw_index from, gw_word edge, gw_index to, gw_word entry,
                         bool diagonal)
{
    const gw_word *const map = flood->map_;
    if (flood->marks_[to] & entry) {
        /* Where two strips touch along several rows, the top row crosses for all of them. */
        if (!(map[from - 1] & edge) || !(map[to - 1] & entry))
            reach_and_queue(flood, to, entry);
    } else if (diagonal) {
        reach_and_queue(flood, (gw_index)(to - 1U), entry);
        reach_and_queue(flood, (gw_index)(to + 1U), entry);
    }
}

GW_HOT void leave_strip(gw_flood *flood, const gw_word *todo, gw_word cells, bool diagonal)
{
    const gw_index index = (gw_index)(todo - flood->marks_);
    const gw_index pitch = flood->pitch_;
    if ((cells & GW_FIRST_CELL) && index > pitch)
        cross_strips(flood, index, GW_FIRST_CELL, (gw_index)(index - pitch), GW_LAST_CELL,
                     diagonal);
    if ((cells & GW_LAST_CELL) && index + pitch < flood->words_)
        cross_strips(flood, index, GW_LAST_CELL, (gw_index)(index + pitch), GW_FIRST_CELL,
                     diagonal);
}

/* Goes on from a visited word, down if `way` is 1 or up if it is -1, through the rows that look
 * just as it did, there and in the strips that its cells touch. They can add nothing, so only the
 * last needs a visit. Returns how many it filled, which is at least the first. */
GW_COLD gw_index fill_alike_rows(const gw_flood *flood, gw_word *todo, gw_word cells, ptrdiff_t way,
                                 gw_index most)
{
    const gw_word after = *todo;
    const gw_word before = after | cells;
    gw_index left = most;
    if (cells & GW_EDGE_CELLS) {
        const gw_index index = (gw_index)(todo - flood->marks_);
        const gw_index pitch = flood->pitch_;
        const gw_word *west =
            flood->map_ + index - ((cells & GW_FIRST_CELL) && index > pitch ? pitch : 0);
        const gw_word *east = flood->map_ + index +
                              ((cells & GW_LAST_CELL) && index + pitch < flood->words_ ? pitch : 0);
        /* A row is passed over only if it is like the rows on both sides of it. */
        const gw_word west_open = *west;
        const gw_word east_open = *east;
        const bool alike = *(west += way) == west_open && *(east += way) == east_open;
        do {
            todo += way;
            *todo = after;
        } while (--left != 0 && alike && todo[way] == before && *(west += way) == west_open &&
                 *(east += way) == east_open);
    } else {
        do {
            todo += way;
            *todo = after;
        } while (--left != 0 && todo[way] == before);
    }
    return most - left;
}

/* Takes `cells` in the next row, and perhaps in more. Returns the word to visit next. */
GW_HOT gw_word *move_on(const gw_flood *flood, gw_word *todo, gw_word cells, ptrdiff_t way,
                        gw_index *budget, bool diagonal)
{
    const gw_word ahead = todo[way];
    if (GW_TUNED && !diagonal && ahead == todo[2 * way] && (ahead ^ cells) == *todo) {
        const gw_index rows = fill_alike_rows(flood, todo, cells, way, *budget);
        *budget -= rows - 1;
        return todo + way * (ptrdiff_t)rows;
    }
    todo[way] = ahead ^ cells;
    return todo + way;
}

/* Floods up or down a strip from one word, and queues only the forks. Returns the budget left. */
GW_HOT gw_index follow_strip(gw_flood *flood, gw_index index, gw_index budget, bool diagonal)
{
    gw_word *todo = flood->marks_ + index;
    gw_word cells = gw_without(flood->map_[index], *todo);
    do {
        if (gw_beside(cells) & *todo) {
            const gw_word open = *todo | cells;
            cells = GW_TUNED && open == GW_ALL_CELLS
                        ? open
                        : gw_slide_left(gw_slide_right(cells, open), open);
            *todo = open ^ cells;
        }
        if (cells & GW_EDGE_CELLS)
            leave_strip(flood, todo, cells, diagonal);
        if (diagonal)
            cells |= gw_beside(cells);
        const gw_word up = cells & todo[-1];
        cells &= todo[1];
        if (cells != 0) {
            if (up != 0) {
                todo[-1] ^= up;
                gw_agenda_put(&flood->agenda_, (gw_index)(todo - 1 - flood->marks_));
            }
            todo = move_on(flood, todo, cells, 1, &budget, diagonal);
        } else if (up != 0) {
            cells = up;
            todo = move_on(flood, todo, cells, -1, &budget, diagonal);
        } else {
            return budget - 1;
        }
    } while (--budget != 0);
    gw_agenda_put(&flood->agenda_, (gw_index)(todo - flood->marks_));
    return 0;
}

GW_HOT gw_index spread_by(gw_flood *flood, gw_index budget, bool diagonal)
{
    gw_index index;
    while (budget != 0 && gw_agenda_take(&flood->agenda_, &index))
        budget = follow_strip(flood, index, budget, diagonal);
    return budget;
}

/* Returns the budget left, which is above 0 only when nothing more can be reached. */
GW_COLD gw_index spread(gw_flood *flood, gw_index budget)
{
    const bool diagonal = flood->options_ & GW_FLOOD_8_MOVES;
    return GW_TUNED && !diagonal ? spread_by(flood, budget, false)
                                 : spread_by(flood, budget, diagonal);
}

/* Copies the map's words, or else leaves just the difference from them. True when all are done. */
static bool pass_over_map(gw_flood *flood, gw_index *budget)
{
    const gw_index count = gw_spend(budget, (gw_index)(flood->words_ - flood->cursor_));
    const gw_word *map = flood->map_ + flood->cursor_;
    gw_word *marks = flood->marks_ + flood->cursor_;
    const gw_word *const end = map + count;
    const gw_word kept = gw_all_if(flood->phase_ != GW_FLOOD_COPYING);
    if (GW_TUNED && kept == 0) {
        GW_UNROLL
        while (map != end)
            *marks++ = *map++;
    }
    GW_UNROLL
    for (; map != end; map++, marks++)
        *marks = *map ^ (GW_TUNED ? *marks : *marks & kept);
    flood->cursor_ = (gw_index)(flood->cursor_ + count);
    return flood->cursor_ == flood->words_;
}

static gw_status advance_flood(gw_flood *flood, gw_index budget)
{
    if (flood->phase_ < GW_FLOOD_CLEARING && pass_over_map(flood, &budget))
        flood->phase_ = GW_FLOOD_CLEARING;
    if (flood->phase_ == GW_FLOOD_CLEARING && gw_agenda_clear(&flood->agenda_, &budget)) {
        reach_and_queue(flood, gw_word_at(&flood->region, flood->box_min.x, flood->box_min.y),
                        gw_bit(flood->box_min.x));
        flood->cursor_ = 0;
        flood->phase_ = GW_FLOOD_SPREADING;
    }
    if (flood->phase_ == GW_FLOOD_SPREADING && (budget = spread(flood, budget)) != 0)
        flood->phase_ = GW_FLOOD_INVERTING;
    if (flood->phase_ != GW_FLOOD_INVERTING || !pass_over_map(flood, &budget))
        return GW_RUNNING;
    return (flood->options_ & GW_FLOOD_REGION_ONLY) || gw_flood_measure(flood, budget) ? GW_OK
                                                                                       : GW_RUNNING;
}

gw_status gw_flood_step(gw_flood *flood, uint32_t budget)
{
    if (flood->status_ == GW_RUNNING)
        flood->status_ = advance_flood(flood, gw_step_units(budget));
    return flood->status_;
}

gw_status gw_flood_prepare(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                           void *workspace, size_t size)
{
    const gw_index words = gw_plane_words(map);
    if (gw_agenda_init(&flood->agenda_, workspace, size, words, words, 1) != GW_RUNNING)
        return GW_BAD_MEMORY;
    flood->words_ = words;
    flood->pitch_ = gw_pitch(map);
    flood->map_ = map->words_;
    flood->marks_ = workspace;
    flood->region = (gw_grid){workspace, NULL, map->width, map->height, 1};
    flood->options_ = options;
    flood->box_min = from;
    flood->box_max = from;
    return GW_RUNNING;
}

gw_status gw_flood_start(gw_flood *flood, const gw_grid *map, gw_point from, uint8_t options,
                         void *workspace, size_t size)
{
    *flood = (gw_flood){.status_ = GW_BAD_ARGUMENT};
    if (!gw_grid_usable(map, 1, 1) || options > (GW_FLOOD_8_MOVES | GW_FLOOD_REGION_ONLY))
        return GW_BAD_ARGUMENT;
    if (!gw_inside(map, from))
        flood->status_ = GW_OUTSIDE;
    else if (!gw_is_open(map, from))
        flood->status_ = GW_BLOCKED;
    else
        flood->status_ = gw_flood_prepare(flood, map, from, options, workspace, size);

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
