#include "jump.h"

#include "../core/invariant.h"
#include "../core/workspace.h"

/* The cells of a row that are open while the one behind them is not. `behind` is the word that the
 * scan comes from. Rightward: 00111011 -> 00100010 */
GW_HOT gw_word openings(gw_word row, gw_word behind, bool rightward)
{
    return gw_without(row, rightward ? gw_right(row) | gw_carry_right(behind)
                                     : gw_left(row) | gw_carry_left(behind));
}

static gw_jump_result jump_across(const gw_grid *map, gw_point *at, gw_point target,
                                  gw_index *budget, bool rightward)
{
    const uint16_t x = (uint16_t)(rightward ? at->x + 1 : at->x - 1);
    if (x >= map->width) {
        gw_spend(budget, 1);
        return GW_JUMP_WALL;
    }
    const ptrdiff_t stride = rightward ? (ptrdiff_t)gw_pitch(map) : -(ptrdiff_t)gw_pitch(map);
    const gw_word *const goal =
        target.y == at->y ? map->words_ + gw_word_at(map, target.x, target.y) : NULL;
    const gw_word *word = map->words_ + gw_word_at(map, x, at->y);
    /* Where `behind` is this same word, its carry lands on a cell that is not ahead. */
    const gw_word *behind = map->words_ + gw_word_at(map, at->x, at->y);
    gw_word ahead = rightward ? (gw_word)~gw_left(gw_through(x)) : gw_through(x);
    const gw_index strips = rightward ? (gw_index)(gw_strips(map) - x / GW_WORD_BITS)
                                      : (gw_index)(x / GW_WORD_BITS + 1U);
    const gw_index most = *budget < strips ? (gw_index)*budget : strips;
    GW_ASSERT(most != 0);

    gw_index passed = 0;
    gw_word stops;
    for (;; behind = word, word += stride, ahead = GW_ALL_CELLS) {
        stops = (gw_word)~word[0] | openings(word[-1], behind[-1], rightward) |
                openings(word[1], behind[1], rightward);
        stops = (word == goal ? stops | gw_bit(target.x) : stops) & ahead;
        if (stops != 0 || passed + 1U == most)
            break;
        passed++;
    }
    *budget -= passed + 1U;
    const uint16_t first =
        (uint16_t)((rightward ? x / GW_WORD_BITS + passed : x / GW_WORD_BITS - passed) *
                   GW_WORD_BITS);
    if (stops == 0) {
        at->x = (uint16_t)(rightward ? first + GW_WORD_BITS - 1 : first);
        return most == strips ? GW_JUMP_WALL : GW_JUMP_PAUSED;
    }
    at->x = (uint16_t)(first + (rightward ? gw_first(stops) : gw_last(stops)));
    return (word[0] & gw_bit(at->x)) != 0 ? GW_JUMP_FOUND : GW_JUMP_WALL;
}

/* The three cells around a column: two or three of them in its own word, and at the edge of a
 * strip one in the next, which is shown at the far end of the word. */
typedef struct {
    gw_word own, other;
    ptrdiff_t other_offset;
} column_window;

static column_window window_at(const gw_grid *map, uint16_t x)
{
    const gw_word centre = gw_bit(x);
    column_window window = {centre | gw_beside(centre), 0, 0};
    if (centre == GW_FIRST_CELL && x != 0) {
        window.other = GW_LAST_CELL;
        window.other_offset = -(ptrdiff_t)gw_pitch(map);
    } else if (centre == GW_LAST_CELL && x + 1U < map->width) {
        window.other = GW_FIRST_CELL;
        window.other_offset = (ptrdiff_t)gw_pitch(map);
    }
    return window;
}

GW_HOT gw_word look_through(const column_window *window, const gw_word *word)
{
    return (*word & window->own) | (word[window->other_offset] & window->other);
}

static gw_jump_result jump_along(const gw_grid *map, gw_point *at, gw_point target,
                                 gw_index *budget, ptrdiff_t way)
{
    const bool meets_target = target.x == at->x && (way > 0 ? target.y > at->y : target.y < at->y);
    const uint16_t to_edge = (uint16_t)(way > 0 ? map->height - at->y : at->y + 1);
    const uint16_t rows = meets_target ? gw_gap(target.y, at->y) : to_edge;
    const column_window window = window_at(map, at->x);
    const gw_word centre = gw_bit(at->x);
    const gw_word *const start = map->words_ + gw_word_at(map, at->x, at->y);
    const gw_word *const end = start + way * (ptrdiff_t)(*budget < rows ? *budget : rows);
    const gw_word *word = start;
    gw_word row = look_through(&window, word);
    gw_jump_result result = GW_JUMP_PAUSED;
    while (word != end && result == GW_JUMP_PAUSED) {
        const gw_word behind = row;
        do
            row = look_through(&window, word += way);
        while (row == behind && word != end);
        if (!(row & centre))
            result = GW_JUMP_WALL;
        else if (gw_without(row, behind) != 0)
            result = GW_JUMP_FOUND;
    }
    *budget -= (gw_index)(way * (word - start));
    at->y = (uint16_t)(at->y + (word - start));
    return result == GW_JUMP_PAUSED && meets_target && at->y == target.y ? GW_JUMP_FOUND : result;
}

bool gw_may_move(const gw_grid *map, gw_point from, uint8_t heading)
{
    const gw_point to = gw_move(from, heading);
    return gw_is_open(map, to) &&
           (!gw_is_diagonal(heading) || (gw_is_open(map, (gw_point){from.x, to.y}) &&
                                         gw_is_open(map, (gw_point){to.x, from.y})));
}

gw_jump_result gw_jump(const gw_grid *map, gw_point *at, uint8_t heading, gw_point target,
                       gw_index *budget)
{
    if (gw_offsets[heading].dy == 0)
        return jump_across(map, at, target, budget, heading == GW_EAST);
    return jump_along(map, at, target, budget, gw_offsets[heading].dy);
}
