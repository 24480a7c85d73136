/* The chase with diagonals, wrapped sides or links, where the chessboard tells no distance.
 *
 * A cell's label is 0 until it is reached, then 1, 2, 3, 1... by distance. Neighbours are at most a
 * move apart, so that is enough to tell which is nearer. Each ring is one pass over the window, in
 * which the fresh cells with its label spread.
 *
 * A link leads one way, so its ends can be far apart. It counts only if it gave a cell its label.
 */
#include "../grid/moving.h"
#include "chase.h"

GW_HOT bool in_window(const gw_ruled_chase_ *chase, gw_point at)
{
    return (uint16_t)(at.x - chase->origin.x) < chase->size.x &&
           (uint16_t)(at.y - chase->origin.y) < chase->size.y;
}

GW_HOT gw_chase_word_ *window_word(const gw_ruled_chase_ *chase, gw_point at)
{
    const uint16_t x = (uint16_t)(at.x - chase->origin.x);
    const uint16_t y = (uint16_t)(at.y - chase->origin.y);
    GW_ASSERT(in_window(chase, at));
    return chase->window + ((size_t)(x / GW_WORD_BITS) * chase->size.y + y);
}

static uint8_t ruled_label(const gw_ruled_chase_ *chase, gw_point at)
{
    return in_window(chase, at) ? gw_two_bits(window_word(chase, at)->label, gw_bit(at.x)) : 0;
}

static uint8_t label_after(uint8_t label)
{
    return (uint8_t)(label == 3 ? 1 : label + 1);
}

static bool is_open_now(const gw_chase_ *state, uint16_t x, uint16_t y)
{
    return gw_chase_check(&state->map, (gw_point){x, y}) == GW_RUNNING;
}

/* Gives the next ring those of some open cells that are new. False if none is. */
static bool ruled_reach(gw_ruled_chase_ *chase, gw_point at, gw_word cells)
{
    if (!in_window(chase, at))
        return false;
    gw_chase_word_ *const word = window_word(chase, at);
    cells = gw_without(cells, word->label[0] | word->label[1]);
    if (cells == 0)
        return false;
    const uint8_t label = label_after(chase->label);
    word->label[0] |= cells & gw_all_if(label & 1);
    word->label[1] |= cells & gw_all_if(label & 2);
    word->fresh |= cells;
    chase->spread = true;
    return true;
}

/* Moves some cells of the word in hand left and right, into the row `y`. Each must also find its
 * new column open in the row `gate`. */
static void spread_sideways(gw_chase_ *state, uint16_t y, gw_word cells, uint16_t gate)
{
    gw_ruled_chase_ *const chase = &state->by.ruled;
    const gw_word within = gw_beside(cells) & chase->strip[y] & chase->strip[gate];
    if (within != 0)
        ruled_reach(chase, (gw_point){chase->at.x, y}, within);
    for (int8_t step = -1; step <= 1; step += 2) {
        if ((cells & (step < 0 ? GW_FIRST_CELL : chase->last_cell)) == 0)
            continue;
        const uint16_t edge = step < 0 ? chase->at.x : chase->at.x | (GW_WORD_BITS - 1);
        const uint16_t x = gw_stepped(edge, step, state->map.width, chase->rules->wrap & GW_WRAP_X);
        if (is_open_now(state, x, y) && (gate == y || is_open_now(state, x, gate)))
            ruled_reach(chase, (gw_point){x, y}, gw_bit(x));
    }
}

GW_APART void spread_word(gw_chase_ *state, gw_word cells)
{
    gw_ruled_chase_ *const chase = &state->by.ruled;
    const gw_rules *const rules = chase->rules;
    const uint16_t row = chase->at.y;
    spread_sideways(state, row, cells, row);
    for (int8_t step = -1; step <= 1; step += 2) {
        const uint16_t y = gw_stepped(row, step, state->map.height, rules->wrap & GW_WRAP_Y);
        if (y >= state->map.height)
            continue;
        const gw_word straight = cells & chase->strip[y];
        if (straight != 0)
            ruled_reach(chase, (gw_point){chase->at.x, y}, straight);
        if (!rules->diagonals)
            continue;
        /* A diagonal goes first down the column, or first along the row, or needs both ways. */
        spread_sideways(state, y, rules->corners == GW_CORNERS_ANY ? cells : straight,
                        rules->corners == GW_CORNERS_BOTH ? row : y);
        if (rules->corners == GW_CORNERS_ONE)
            spread_sideways(state, y, cells, row);
    }
}

/* False after the last. */
static bool end_ring(gw_ruled_chase_ *chase)
{
    const gw_link *link = chase->rules->links;
    uint16_t bit = 1;
    if (chase->label == 0)
        ruled_reach(chase, chase->goal, gw_bit(chase->goal.x));
    for (uint8_t left = chase->label != 0 ? (uint8_t)chase->rules->link_count : 0; left != 0;
         left--, link++, bit = (uint16_t)(bit << 1)) {
        if (ruled_label(chase, link->to) == chase->label &&
            ruled_reach(chase, link->from, gw_bit(link->from.x)))
            chase->used_links |= bit;
    }
    const bool spread = chase->spread;
    chase->spread = false;
    chase->label = label_after(chase->label);
    chase->at.x = chase->origin.x;
    return spread && chase->rings_left-- != 0;
}

/* Does that many words of the strip in hand. */
static void pass_down_strip(gw_chase_ *state, gw_index count)
{
    gw_ruled_chase_ *const chase = &state->by.ruled;
    const uint16_t end = (uint16_t)(chase->at.y + count);
    gw_chase_word_ *word = window_word(chase, chase->at);
    chase->strip = state->map.words_ + gw_word_at(&state->map, chase->at.x, 0);
    chase->last_cell = state->map.width - chase->at.x < GW_WORD_BITS ? gw_bit(state->map.width - 1U)
                                                                     : GW_LAST_CELL;
    for (; chase->label == 0 && count != 0; count--)
        *word++ = (gw_chase_word_){0};
    for (; count != 0; count--, word++) {
        if (word->fresh == 0)
            continue;
        /* A fresh cell has this ring's label or the next's, which differ in this bit. */
        const gw_word cells = word->fresh & (chase->label == 1   ? word->label[0]
                                             : chase->label == 2 ? (gw_word)~word->label[0]
                                                                 : word->label[1]);
        word->fresh ^= cells;
        chase->at.y = (uint16_t)(end - count);
        if (cells != 0)
            spread_word(state, cells);
    }
    chase->at.y = end;
}

static void advance_ruled_chase(gw_chase_ *state, gw_index budget)
{
    gw_ruled_chase_ *const chase = &state->by.ruled;
    while (budget != 0) {
        const uint16_t end = (uint16_t)(chase->origin.y + chase->size.y);
        pass_down_strip(state, gw_spend(&budget, (gw_index)(end - chase->at.y)));
        if (chase->at.y != end)
            return;
        chase->at = (gw_point){(uint16_t)(chase->at.x + GW_WORD_BITS), chase->origin.y};
        if (chase->at.x - chase->origin.x == chase->size.x && !end_ring(chase)) {
            gw_status_store(&state->status, GW_OK);
            return;
        }
    }
}

static gw_status next_in_ruled_chase(const gw_chase_ *state, gw_point at, gw_point *next)
{
    const gw_ruled_chase_ *const chase = &state->by.ruled;
    const gw_rules *const rules = chase->rules;
    const uint8_t label = ruled_label(chase, at);
    if (label == 0)
        return GW_UNREACHABLE;
    gw_point to = at;
    bool found = gw_same_point(at, chase->goal);
    for (uint8_t heading = 0;
         !found && heading < (rules->diagonals ? GW_HEADINGS : GW_STRAIGHT_HEADINGS); heading++) {
        to = gw_wrapped_move(&state->map, rules->wrap, at, heading);
        found = ruled_label(chase, to) == label_after(label_after(label)) &&
                is_open_now(state, to.x, to.y) &&
                gw_corner_allows(rules->corners, is_open_now(state, at.x, to.y),
                                 is_open_now(state, to.x, at.y));
    }
    const gw_link *link = rules->links;
    for (uint16_t used = chase->used_links; !found && used != 0; used >>= 1, link++) {
        to = link->to;
        found = (used & 1) && gw_same_point(link->from, at) && is_open_now(state, to.x, to.y);
    }
    if (found)
        *next = to;
    return found ? GW_OK : GW_BLOCKED;
}

/* Gives the words in the window. */
static uint32_t place_window(gw_ruled_chase_ *chase, const gw_grid *map)
{
    const bool local = chase->rules->wrap == 0 && chase->rules->link_count == 0;
    const uint16_t radius =
        local ? GW_LESSER_(chase->rings_left, GW_SIDE_MAX / 2 + 1U) : GW_SIDE_MAX / 2 + 1U;
    const gw_chase_window window = gw_chase_window_round(map, chase->goal, radius);
    chase->size = (gw_point){(uint16_t)(window.strips * GW_WORD_BITS), window.rows};
    chase->at = chase->origin = window.origin;
    return (uint32_t)window.strips * window.rows;
}

static gw_status ruled_prepare(gw_chase_ *state, const gw_grid *map, size_t size)
{
    gw_ruled_chase_ *const chase = &state->by.ruled;
    const gw_rules *const rules = chase->rules;
    if (!gw_grid_usable(map, 1, 1) || !gw_rules_are_sound(rules) ||
        rules->link_count > GW_CHASE_LINKS_MAX)
        return GW_BAD_ARGUMENT;
    gw_status status = gw_chase_check(map, chase->goal);
    for (uint8_t i = 0; status == GW_RUNNING && i < rules->link_count; i++) {
        status = gw_chase_check(map, rules->links[i].from);
        if (status == GW_RUNNING)
            status = gw_chase_check(map, rules->links[i].to);
    }
    const uint32_t bytes = GW_WORDS_BYTES_(3 * place_window(chase, map));
    return status != GW_RUNNING || gw_memory_holds(chase->window, size, bytes) ? status
                                                                               : GW_BAD_MEMORY;
}

gw_status gw_chase_start_with(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                              const gw_rules *rules, void *workspace, size_t size)
{
    gw_chase_ *const state = &chase->state_;
    state->map = *map;
    state->advance = advance_ruled_chase;
    state->find_next = next_in_ruled_chase;
    state->by.ruled = (gw_ruled_chase_){rules, workspace, goal, .rings_left = radius};
    return gw_status_store(&state->status, ruled_prepare(state, map, size));
}

gw_status gw_chase_run_with(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                            const gw_rules *rules, void *workspace, size_t size)
{
    gw_status status = gw_chase_start_with(chase, map, goal, radius, rules, workspace, size);
    while (status == GW_RUNNING)
        status = gw_chase_step(chase, GW_UNLIMITED);
    return status;
}
