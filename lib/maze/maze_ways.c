/* Each cell has two walls, its east one and its south one. */
#include "maze_ways.h"

/* A label is one of these, or a way, or all ones if it is empty. */
enum { LABEL_CLOSED, LABEL_GOAL, LABEL_FIRST_WAY };

/* In the exact plan a label's place says what its way is, and it holds only the time. In the
 * compact plan it holds the time above these bits. */
enum {
    LABEL_BACKWARD = 1, /* It crosses northward or westward. */
    LABEL_RIGHT = 2,    /* Its line begins with a turn that way. */
    LABEL_LINE = 4,     /* Times its line, which takes two bits. */
    LABEL_TIME = 16
};
_Static_assert(GW_MAZE_COMPACT_TOO_LONG == UINT16_MAX / LABEL_TIME,
               "all shorter times fit in a label");

enum { SLOTS_EACH_WAY = GW_MAZE_EXACT_SLOTS_ / 2 };

GW_HOT uint8_t slots_a_wall(const gw_maze_ways_ *ways)
{
    return gw_maze_keeps_six(&ways->labels) ? GW_MAZE_EXACT_SLOTS_ : 1;
}

GW_HOT gw_maze_word_ empty_label(const gw_maze_ways_ *ways)
{
    return gw_maze_is_wide(&ways->labels) ? (gw_maze_word_)UINT32_MAX : UINT16_MAX;
}

static bool is_backward(uint8_t heading)
{
    return heading == GW_NORTH || heading == GW_WEST;
}

/* The first of a wall's slots. The cell may be one step outside the maze, and `side` lead in. The
 * west and north outer walls have slots that are out of range. */
static size_t first_slot(const gw_maze_ways_ *ways, gw_cell cell, uint8_t side)
{
    if (is_backward(side))
        cell = gw_maze_neighbour(cell, side);
    const bool south = side == GW_NORTH || side == GW_SOUTH;
    return cell.x < ways->width
               ? (2U * ((size_t)cell.y * ways->width + cell.x) + south) * slots_a_wall(ways)
               : ways->count;
}

static size_t slot_of(const gw_maze_ways_ *ways, const gw_maze_way_ *way)
{
    const size_t first = first_slot(ways, way->cell, way->heading);
    if (!gw_maze_keeps_six(&ways->labels))
        return first;
    return first + (is_backward(way->heading) ? SLOTS_EACH_WAY : 0) + (size_t)(way->turn + 1);
}

static gw_maze_word_ label_in(const gw_maze_ways_ *ways, size_t slot)
{
    return slot < ways->count ? gw_maze_word(&ways->labels, slot) : LABEL_CLOSED;
}

/* Where the least label of a slot's block is. */
static size_t block_of(const gw_maze_ways_ *ways, size_t slot)
{
    return ways->count + slot / GW_MAZE_BLOCK_(slots_a_wall(ways));
}

static void fill_wall(const gw_maze_ways_ *ways, size_t first, gw_maze_word_ label)
{
    for (uint8_t i = 0; i < slots_a_wall(ways); i++)
        gw_maze_put_word(&ways->labels, first + i, label);
}

void gw_maze_ways_clear_row(gw_maze_ways_ *ways, const gw_maze *maze, uint8_t y, uint8_t unknown)
{
    size_t slot = first_slot(ways, (gw_cell){0, y}, GW_EAST);
    for (gw_cell cell = {0, y}; cell.x < maze->width; cell.x++) {
        gw_maze_put_word(&ways->labels, block_of(ways, slot), empty_label(ways));
        for (uint8_t side = GW_EAST; side != GW_WEST; side++, slot += slots_a_wall(ways))
            fill_wall(ways, slot,
                      gw_maze_passable(maze, cell, side, unknown) ? empty_label(ways)
                                                                  : LABEL_CLOSED);
    }
    ways->taken_label = 0;
    ways->overflowed = false;
}

bool gw_maze_ways_mark_goal(const gw_maze_ways_ *ways, gw_cell cell, uint8_t side)
{
    const size_t first = first_slot(ways, cell, side);
    if (label_in(ways, first) == LABEL_CLOSED)
        return false;
    fill_wall(ways, first, LABEL_GOAL);
    return true;
}

bool gw_maze_ways_bar(const gw_maze_ways_ *ways, const gw_maze_way_ *way)
{
    return label_in(ways, first_slot(ways, way->cell, way->heading)) < LABEL_FIRST_WAY;
}

static gw_maze_word_ pack_label(const gw_maze_ways_ *ways, const gw_maze_way_ *way)
{
    if (gw_maze_keeps_six(&ways->labels))
        return (gw_maze_word_)way->time + LABEL_FIRST_WAY;
    return (gw_maze_word_)((gw_maze_word_)way->time * LABEL_TIME +
                           (uint8_t)(way->line * LABEL_LINE + (way->turn > 0 ? LABEL_RIGHT : 0) +
                                     (is_backward(way->heading) ? LABEL_BACKWARD : 0)));
}

/* In the exact plan, the way has its turn already. */
static void unpack_label(const gw_maze_ways_ *ways, gw_maze_word_ label, gw_maze_way_ *way)
{
    if (label == LABEL_GOAL) {
        *way = (gw_maze_way_){way->cell, way->heading, GW_LINE_GOAL, 0, 0};
    } else if (gw_maze_keeps_six(&ways->labels)) {
        way->time = (gw_maze_time_)(label - LABEL_FIRST_WAY);
        way->line = way->turn == 0 ? GW_LINE_STRAIGHT : GW_LINE_STAIRCASE;
    } else {
        way->time = (gw_maze_time_)(label / LABEL_TIME);
        way->line = (uint8_t)(label % LABEL_TIME / LABEL_LINE);
        way->turn = (int8_t)(way->line == GW_LINE_STRAIGHT ? 0
                             : (label & LABEL_RIGHT) != 0  ? 1
                                                           : -1);
    }
}

/* Whether a label that is not closed holds a way in the other direction. */
static bool opposes(const gw_maze_ways_ *ways, gw_maze_word_ label, const gw_maze_way_ *way)
{
    return !gw_maze_keeps_six(&ways->labels) && label != LABEL_GOAL && label != UINT16_MAX &&
           ((label & LABEL_BACKWARD) != 0) != is_backward(way->heading);
}

uint8_t gw_maze_ways_offer(gw_maze_ways_ *ways, const gw_maze_way_ *way, bool may_oppose)
{
    const size_t slot = slot_of(ways, way);
    const gw_maze_word_ old = label_in(ways, slot);
    if (old < LABEL_FIRST_WAY)
        return GW_WAY_BARRED;
    if (gw_maze_ways_omit(ways, way->line))
        return GW_WAY_COVERED;
    const bool opposed = opposes(ways, old, way);
    const bool fits = way->time < gw_maze_too_long(&ways->labels);
    const gw_maze_word_ label = fits ? pack_label(ways, way) : empty_label(ways);
    ways->overflowed = ways->overflowed || !fits;
    GW_ASSERT(label > ways->taken_label);
    if (gw_maze_keeps_six(&ways->labels) && label > old &&
        label - old > (gw_maze_word_)ways->margin && fits)
        return GW_WAY_BARRED;
    if (label >= old || (opposed && !may_oppose))
        return opposed ? GW_WAY_OPPOSED : GW_WAY_COVERED;
    gw_maze_put_word(&ways->labels, slot, label);
    const size_t block = block_of(ways, slot);
    if (label < gw_maze_word(&ways->labels, block))
        gw_maze_put_word(&ways->labels, block, label);
    return GW_WAY_COVERED;
}

bool gw_maze_ways_read(const gw_maze_ways_ *ways, gw_maze_way_ *way)
{
    const gw_maze_word_ label = label_in(ways, slot_of(ways, way));
    if (label == LABEL_CLOSED || label == empty_label(ways) || opposes(ways, label, way))
        return false;
    unpack_label(ways, label, way);
    return true;
}

/* Takes the first slot of a block that has the block's least label, and gives the next least. */
GW_HOT gw_maze_word_ take_from_block(gw_maze_ways_ *ways, const gw_maze_words_ labels,
                                     gw_maze_word_ level, size_t first)
{
    const size_t untaken = level == ways->taken_label ? ways->taken_slot + 1U : 0;
    const size_t end = GW_LESSER_(first + GW_MAZE_BLOCK_(slots_a_wall(ways)), (size_t)ways->count);
    bool found = false;
    gw_maze_word_ next = empty_label(ways);
    for (size_t slot = first; slot != end; slot++) {
        const gw_maze_word_ label = gw_maze_word(&labels, slot);
        if (label < level || label >= next || (label == level && slot < untaken))
            continue;
        if (label == level && !found) {
            found = true;
            ways->taken_slot = (uint16_t)slot;
        } else {
            next = label;
        }
    }
    GW_ASSERT(found);
    ways->taken_label = level;
    return next;
}

/* `wide` is a constant, so that each width has its own loops. */
GW_HOT bool take_least(gw_maze_ways_ *ways, bool wide)
{
    const gw_maze_words_ labels = {ways->labels.first, wide, ways->labels.six_a_wall};
    const size_t last = block_of(ways, ways->count - 1U);
    size_t least = 0;
    gw_maze_word_ level = empty_label(ways);
    for (size_t block = ways->count; block <= last; block++) {
        if (gw_maze_word(&labels, block) < level) {
            level = gw_maze_word(&labels, block);
            least = block;
        }
    }
    if (least != 0)
        gw_maze_put_word(
            &labels, least,
            take_from_block(ways, labels, level,
                            (least - ways->count) * GW_MAZE_BLOCK_(slots_a_wall(ways))));
    return least != 0;
}

bool gw_maze_ways_take(gw_maze_ways_ *ways, gw_maze_way_ *way)
{
    if (!(gw_maze_is_wide(&ways->labels) ? take_least(ways, true) : take_least(ways, false)))
        return false;
    const uint16_t wall = (uint16_t)(ways->taken_slot / slots_a_wall(ways));
    const uint8_t place = (uint8_t)(ways->taken_slot % slots_a_wall(ways));
    way->cell = (gw_cell){(uint8_t)(wall / 2 % ways->width), (uint8_t)(wall / 2 / ways->width)};
    way->heading = wall % 2 == 0 ? GW_EAST : GW_SOUTH;
    way->turn = (int8_t)(place % SLOTS_EACH_WAY - 1);
    if (gw_maze_keeps_six(&ways->labels) ? place >= SLOTS_EACH_WAY
                                         : (ways->taken_label & LABEL_BACKWARD) != 0) {
        way->cell = gw_maze_neighbour(way->cell, way->heading);
        way->heading = gw_turn_back(way->heading);
    }
    unpack_label(ways, ways->taken_label, way);
    return true;
}
