/* Breadth-first search from the goals, a level at a time, and the ways down it.
 *
 * A cell's label is 0 until it is reached, then 1, 2, 3, 1... by distance. Neighbours are at most a
 * step apart, so that is enough to tell which is nearer. An octet's labels are two bytes, the low
 * bits and the high bits, so one offset finds both its labels and its exits.
 *
 * The queue holds only offsets: an octet's cells of this level are those with its label. Older
 * cells with that label have no unlabelled neighbours, so they do no harm. For the same reason, a
 * level that did not fit in the queue can simply sweep all the octets.
 *
 *     memory:  due ->      <- next | labels
 */
#include "maze_search.h"

/* A byte's value in a whole register, which spares a 32-bit CPU from masking it. */
typedef uint_fast8_t levels_byte;

/* A label in all eight cells of an octet. */
typedef struct {
    levels_byte low, high;
} levels_label;

enum { LEVELS_ALL = UINT8_MAX, LEVELS_FIRST = 0x01, LEVELS_LAST = 0x80 };

GW_HOT levels_label levels_spread_label(uint8_t label)
{
    return (levels_label){label & 1 ? LEVELS_ALL : 0, label & 2 ? LEVELS_ALL : 0};
}

GW_HOT uint8_t levels_pack_label(levels_label label)
{
    return (uint8_t)((label.low & 1) | (label.high & 2));
}

GW_HOT levels_label levels_after(levels_label label)
{
    return (levels_label){label.high, label.low ^ label.high};
}

GW_HOT levels_label levels_before(levels_label label)
{
    return (levels_label){label.low ^ label.high, label.low};
}

/* The cells of an octet whose label is another. */
GW_HOT levels_byte levels_others(const uint8_t *pair, levels_label label)
{
    return (levels_byte)((pair[0] ^ label.low) | (pair[1] ^ label.high));
}

GW_HOT levels_byte levels_reached(const uint8_t *pair)
{
    return (levels_byte)(pair[0] | pair[1]);
}

GW_HOT uint8_t *levels_labels(const gw_maze_search_ *search)
{
    return search->memory + (uint8_t)(2 * search->capacity);
}

/* What the inner loop keeps in registers. */
typedef struct {
    uint8_t *due, *next; /* As in gw_maze_levels_. */
    bool full;
    levels_label label; /* Of the next level. */
} levels_front;

GW_HOT void levels_reach(levels_front *front, uint8_t *pair, levels_byte offset, levels_byte cells)
{
    if (cells == 0)
        return;
    const levels_byte low = pair[0];
    const levels_byte high = pair[1];
    cells = (cells | low | high) ^ (low | high);
    if (cells == 0)
        return;
    pair[0] = (uint8_t)(low | (cells & front->label.low));
    pair[1] = (uint8_t)(high | (cells & front->label.high));
    if (front->next == front->due)
        front->full = true;
    else
        *--front->next = (uint8_t)offset;
}

GW_HOT void levels_expand(levels_front *front, uint8_t *labels, const uint8_t *all_exits,
                          levels_byte offset, levels_byte strip)
{
    /* The labels of the octet above, since an AVR can only index upward. */
    uint8_t *const above = labels + offset - 2;
    const levels_byte cells = levels_others(above + 2, levels_before(front->label)) ^ LEVELS_ALL;
    if (cells == 0)
        return;
    const uint8_t *exits = all_exits + offset;
    levels_reach(front, above, (levels_byte)(offset - 2), cells & *exits++);
    const levels_byte sideways = *exits++;
    levels_reach(front, above + 4, (levels_byte)(offset + 2), cells & *exits);
    const levels_byte east = cells & sideways;
    levels_reach(front, above + 2, offset, (uint8_t)(east + east) | (cells >> 1 & sideways));
    if (east & LEVELS_LAST) {
        const levels_byte beside = (levels_byte)(offset + strip);
        levels_reach(front, labels + beside, beside, LEVELS_FIRST);
    }
    if ((cells & LEVELS_FIRST) && offset >= strip) {
        const levels_byte beside = (levels_byte)(offset - strip);
        levels_reach(front, labels + beside, beside,
                     all_exits[beside + GW_EXITS_EAST] & LEVELS_LAST);
    }
}

/* Spreads until the budget ends, or a level does that needs levels_note. True for the latter. */
GW_APART bool levels_spread(gw_maze_search_ *search, levels_byte budget, const uint8_t *end_pair,
                            levels_byte end_bit)
{
    gw_maze_levels_ *const levels = &search->by.levels;
    uint8_t *const queue = search->memory;
    uint8_t *const labels = levels_labels(search);
    const uint8_t *const exits = gw_maze_exits(search->maze, search->options);
    const levels_byte strip = (levels_byte)(2 * search->maze->height);
    levels_front front = {queue + levels->due, queue + levels->next, levels->full,
                          levels_spread_label(search->walker.label)};
    levels_byte sweep = levels->sweep;
    levels_byte steps = 0;
    do {
        levels_byte offset;
        if (front.due != queue) {
            offset = *--front.due;
        } else if (sweep != 0) {
            sweep--;
            offset = (levels_byte)(2 * sweep);
        } else if (front.full || front.next == labels ||
                   (uint8_t)(labels - front.next) > levels->usual ||
                   (levels_reached(end_pair) & end_bit)) {
            break;
        } else {
            steps++;
            front.label = levels_after(front.label);
            for (offset = *front.next++; front.next != labels; offset = *front.next++)
                *front.due++ = (uint8_t)offset;
        }
        GW_ASSERT(front.due <= front.next);
        GW_ASSERT(offset < 2 * search->maze->octets_);
        levels_expand(&front, labels, exits, offset, strip);
    } while (--budget != 0);
    levels->due = (uint8_t)(front.due - queue);
    levels->next = (uint8_t)(front.next - queue);
    levels->full = front.full;
    levels->sweep = (uint8_t)sweep;
    search->walker.label = levels_pack_label(front.label);
    search->walker.steps = (uint16_t)(search->walker.steps + steps);
    return budget != 0;
}

static uint8_t levels_next_label(uint8_t label)
{
    return (uint8_t)(label == 3 ? 1 : label + 1);
}

/* The level that has just been labelled is the last, or the widest so far, or did not fit. */
static gw_status levels_note(gw_maze_search_ *search, bool found)
{
    gw_maze_levels_ *const levels = &search->by.levels;
    const uint8_t size = (uint8_t)(2 * search->capacity);
    const bool full = levels->full;
    const uint8_t count = (uint8_t)(full ? size : size - levels->next);
    if (count > search->peak)
        search->peak = count;
    if (found || count == 0)
        return found ? GW_OK : GW_UNREACHABLE;
    levels->usual = search->peak;
    if (full) {
        gw_maze_search_overflow(search);
        levels->full = false;
        levels->next = size;
        levels->sweep = search->maze->octets_;
        search->walker.label = levels_next_label(search->walker.label);
        search->walker.steps++;
    }
    return GW_RUNNING;
}

void gw_maze_levels_start(gw_maze_search_ *search, gw_cell from, uint8_t heading, size_t goal_count)
{
    search->goals_left = goal_count;
    search->walker = (gw_maze_walker_){from, heading, 1, 0};
    search->by.levels = (gw_maze_levels_){.uncleared = search->maze->octets_,
                                          .next = (uint8_t)(2 * search->capacity),
                                          .usual = search->peak};
}

/* The two bytes that hold a cell's label, and its bit in them. */
typedef struct {
    uint8_t *pair;
    gw_maze_spot spot;
} levels_cell;

GW_APART levels_cell levels_find(const gw_maze_search_ *search, gw_cell cell)
{
    const gw_maze_spot spot = gw_maze_spot_of(search->maze, cell);
    return (levels_cell){levels_labels(search) + spot.offset, spot};
}

static gw_status levels_seed(gw_maze_search_ *search, gw_cell goal)
{
    gw_maze_levels_ *const levels = &search->by.levels;
    if (!gw_maze_has(search->maze, goal))
        return GW_OUTSIDE;
    const levels_cell seed = levels_find(search, goal);
    *seed.pair |= seed.spot.bit;
    if (levels->next == 0)
        levels->full = true;
    else
        search->memory[--levels->next] = seed.spot.offset;
    return GW_RUNNING;
}

gw_status gw_maze_levels_step(gw_maze_search_ *search, const gw_cell *goals, uint8_t budget)
{
    gw_maze_levels_ *const levels = &search->by.levels;
    uint8_t uncleared = levels->uncleared;
    for (uint8_t *pair = levels_labels(search) + 2 * uncleared; uncleared != 0 && budget != 0;
         uncleared--, budget--) {
        *--pair = 0;
        *--pair = 0;
    }
    levels->uncleared = uncleared;
    for (; budget != 0; budget--) {
        if (search->goals_left == 0) {
            levels_cell end = levels_find(search, search->walker.cell);
            if (search->options & GW_MAZE_WHOLE)
                end.spot.bit = 0;
            if (levels_spread(search, budget, end.pair, end.spot.bit))
                return levels_note(search, (levels_reached(end.pair) & end.spot.bit) != 0);
            break;
        }
        if (levels_seed(search, goals[--search->goals_left]) != GW_RUNNING)
            return GW_OUTSIDE;
    }
    return GW_RUNNING;
}

uint8_t gw_maze_levels_label(const gw_maze_search_ *search, gw_cell cell)
{
    const levels_cell at = levels_find(search, cell);
    return (uint8_t)(((at.pair[0] & at.spot.bit) ? 1 : 0) | ((at.pair[1] & at.spot.bit) ? 2 : 0));
}

/* A gw_maze_spot in whole registers. */
typedef struct {
    levels_byte offset, bit;
} levels_place;

/* Moves a place through a side. False if that is no exit, and the place is then of no use. */
GW_HOT bool levels_cross(levels_place *place, levels_byte side, const uint8_t *exits,
                         levels_byte strip)
{
    const uint8_t *const here = exits + place->offset;
    if (side == GW_NORTH) {
        place->offset = (levels_byte)(place->offset - 2);
        return (levels_byte)(here[GW_EXITS_NORTH] & place->bit) != 0;
    }
    if (side == GW_SOUTH) {
        place->offset = (levels_byte)(place->offset + 2);
        return (levels_byte)(here[GW_EXITS_SOUTH] & place->bit) != 0;
    }
    if (side == GW_EAST) {
        if (!(here[GW_EXITS_EAST] & place->bit))
            return false;
        place->bit = (uint8_t)(place->bit + place->bit);
        if (place->bit == 0)
            *place = (levels_place){(levels_byte)(place->offset + strip), LEVELS_FIRST};
        return true;
    }
    place->bit >>= 1;
    if (place->bit == 0) {
        if (place->offset < strip)
            return false;
        *place = (levels_place){(levels_byte)(place->offset - strip), LEVELS_LAST};
    }
    return (exits[place->offset + GW_EXITS_EAST] & place->bit) != 0;
}

bool gw_maze_levels_descend(const gw_maze_search_ *search, gw_maze_walker_ *walker, uint8_t options,
                            uint8_t most)
{
    const gw_maze_spot spot = gw_maze_spot_of(search->maze, walker->cell);
    const uint8_t *const labels = levels_labels(search);
    const uint8_t *const exits = gw_maze_exits(search->maze, options);
    const levels_byte strip = (levels_byte)(2 * search->maze->height);
    levels_place place = {spot.offset, spot.bit};
    levels_label wanted = levels_before(levels_spread_label(walker->label));
    levels_byte left = most;
    for (uint8_t rank = 0; rank < GW_STRAIGHT_HEADINGS && left != 0;) {
        const uint8_t side = gw_heading_by_rank(walker->heading, rank++);
        levels_place next = place;
        if (levels_cross(&next, side, exits, strip) &&
            (levels_others(labels + next.offset, wanted) & next.bit) == 0) {
            walker->cell = gw_maze_step(walker->cell, side);
            walker->heading = side;
            wanted = levels_before(wanted);
            place = next;
            rank = 0;
            left--;
        }
    }
    walker->label = levels_pack_label(levels_after(wanted));
    walker->steps = (uint16_t)(walker->steps - (uint8_t)(most - left));
    return left == 0;
}

bool gw_maze_levels_sidestep(gw_maze_search_ *search)
{
    gw_maze_walker_ *const walker = &search->walker;
    const gw_cell cell = walker->cell;
    const levels_cell at = levels_find(search, cell);
    if (!(levels_reached(at.pair) & at.spot.bit))
        return false;
    at.pair[0] &= (uint8_t)~at.spot.bit;
    at.pair[1] &= (uint8_t)~at.spot.bit;
    /* Seen from one level up, the cells of its own level are the way down. */
    const uint8_t above = levels_next_label(walker->label);
    walker->label = above;
    walker->steps++;
    if (gw_maze_levels_descend(search, walker, GW_MAZE_HOPEFUL, 1))
        return true;
    for (uint8_t rank = 0; rank < GW_STRAIGHT_HEADINGS; rank++) {
        const uint8_t side = gw_heading_by_rank(walker->heading, rank);
        if (gw_maze_wall(search->maze, cell, side) == GW_MAZE_CLOSED)
            continue;
        const gw_cell beside = walker->cell = gw_maze_neighbour(cell, side);
        if (gw_maze_levels_descend(search, walker, GW_MAZE_HOPEFUL, 1)) {
            *walker = (gw_maze_walker_){beside, side, above, (uint16_t)(walker->steps + 1)};
            return true;
        }
    }
    return false;
}

/* Makes those of some walls unknown that are closed and were hit, or else that were not. */
static bool levels_forget(const gw_maze *maze, uint8_t *exits, uint8_t walls, bool hits)
{
    uint8_t *const sure = exits + 4 * maze->octets_;
    walls &= (uint8_t)(~*exits & (hits ? *sure : ~*sure));
    *exits |= walls;
    *sure &= (uint8_t)~walls;
    return walls != 0;
}

bool gw_maze_levels_doubt(const gw_maze_search_ *search, gw_cell *cell, bool hits, bool *forgot)
{
    const gw_maze *const maze = search->maze;
    const levels_cell at = levels_find(search, *cell);
    const uint8_t *const pair = at.pair;
    uint8_t *const exits = gw_maze_exits(maze, GW_MAZE_HOPEFUL) + at.spot.offset;
    const levels_byte reached = levels_reached(pair);
    const uint8_t columns = (uint8_t)(maze->width - cell->x);
    /* A wall lies on the border if just one of its cells was reached. */
    uint8_t border = (uint8_t)(reached ^ reached >> 1);
    if (columns <= 8)
        border &= (uint8_t)((1U << (columns - 1)) - 1);
    else if (levels_reached(pair + (uint8_t)(2 * maze->height)) & LEVELS_FIRST)
        border ^= LEVELS_LAST;
    *forgot |= levels_forget(maze, exits + GW_EXITS_EAST, border, hits);
    if (++cell->y != maze->height) {
        *forgot |= levels_forget(maze, exits + GW_EXITS_SOUTH,
                                 (uint8_t)(reached ^ levels_reached(pair + 2)), hits);
        return false;
    }
    *cell = (gw_cell){(uint8_t)(cell->x + 8), 0};
    return columns <= 8;
}
