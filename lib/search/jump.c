#include "jump.h"

/* The cells of a row that are open while the one behind them is not. `behind` is the word that the
 * scan comes from. Rightward: 00111011 -> 00100010 */
GW_HOT gw_word openings(gw_word row, gw_word behind, bool rightward)
{
    return gw_without(row, rightward ? gw_right(row) | gw_carry_right(behind)
                                     : gw_left(row) | gw_carry_left(behind));
}

GW_HOT gw_jump_result jump_across(const gw_grid *map, gw_point *at, gw_point target,
                                  uint32_t *budget, bool rightward)
{
    const gw_word *behind = map->words_ + gw_word_at(map, at->x, at->y);
    while (*budget != 0) {
        --*budget;
        const uint16_t x = (uint16_t)(rightward ? at->x + 1 : at->x - 1);
        if (x >= map->width)
            return GW_JUMP_WALL;
        /* Where `behind` is this same word, its carry lands on a cell that is not ahead. */
        const gw_word *const word = map->words_ + gw_word_at(map, x, at->y);
        gw_word stops = (gw_word)~word[0] | openings(word[-1], behind[-1], rightward) |
                        openings(word[1], behind[1], rightward);
        if (target.y == at->y && target.x / GW_WORD_BITS == x / GW_WORD_BITS)
            stops |= gw_bit(target.x);
        stops = rightward ? gw_without(stops, gw_left(gw_through(x))) : stops & gw_through(x);
        const uint16_t first = (uint16_t)(x - x % GW_WORD_BITS);
        if (stops != 0) {
            at->x = (uint16_t)(first + (rightward ? gw_first(stops) : gw_last(stops)));
            return (word[0] & gw_bit(at->x)) != 0 ? GW_JUMP_FOUND : GW_JUMP_WALL;
        }
        at->x = (uint16_t)(rightward ? first + GW_WORD_BITS - 1 : first);
        behind = word;
    }
    return GW_JUMP_PAUSED;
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
                                 uint32_t *budget, int8_t dy)
{
    const bool meets_target = target.x == at->x && (dy > 0 ? target.y > at->y : target.y < at->y);
    uint32_t most = meets_target ? gw_gap(target.y, at->y) : UINT32_MAX;
    if (most > *budget)
        most = *budget;

    const column_window window = window_at(map, at->x);
    const gw_word centre = gw_bit(at->x);
    const gw_word *word = map->words_ + gw_word_at(map, at->x, at->y);
    gw_word behind = look_through(&window, word);
    gw_jump_result result = GW_JUMP_PAUSED;
    uint32_t moves = 0;
    while (moves != most) {
        moves++;
        word += dy;
        const gw_word row = look_through(&window, word);
        if (row == behind)
            continue;
        if (!(row & centre) || gw_without(row, behind) != 0) {
            result = (row & centre) != 0 ? GW_JUMP_FOUND : GW_JUMP_WALL;
            break;
        }
        behind = row;
    }
    *budget -= moves;
    at->y = (uint16_t)(dy > 0 ? at->y + moves : at->y - moves);
    return result == GW_JUMP_PAUSED && meets_target && at->y == target.y ? GW_JUMP_FOUND : result;
}

gw_jump_result gw_jump(const gw_grid *map, gw_point *at, uint8_t heading, gw_point target,
                       uint32_t *budget)
{
    if (heading == GW_RIGHT)
        return jump_across(map, at, target, budget, true);
    if (heading == GW_LEFT)
        return jump_across(map, at, target, budget, false);
    return jump_along(map, at, target, budget, heading == GW_DOWN ? 1 : -1);
}
