#include "dial.h"

#include "../core/invariant.h"
#include "../core/workspace.h"
#include "../grid/plane.h"
#include "walk.h"

/* In their order. */
enum {
    DIAL_COPYING, /* The map into the tiles. It also clears the tree. */
    DIAL_SEEDING,
    DIAL_SEARCHING,
    DIAL_SEALING, /* Marks the walls, */
    DIAL_MARKING, /* and the goals. */
    DIAL_DONE
};

enum { NIBBLE = 15, LABELS = 32, BLOCK_CELLS = 64, BLOCK_WORDS = BLOCK_CELLS / GW_WORD_BITS };

/* The tree is a heap: the children of node n are TREE_WAYS * n + 1 and those after it. */
enum { TREE_WAYS = 4 };

/* The first cell of each nibble. 10001000 */
#define NIBBLE_STARTS ((gw_word)(GW_ALL_CELLS / NIBBLE))

static gw_index cell_number(const gw_dial_ *dial, const gw_point *at)
{
    return (gw_index)(at->x / GW_WORD_BITS * dial->across + (at->y + 1U) * GW_WORD_BITS +
                      at->x % GW_WORD_BITS);
}

GW_HOT gw_tile_ *tile_of(const gw_dial_ *dial, gw_index cell)
{
    return dial->tiles + cell / GW_WORD_BITS;
}

GW_HOT uint_fast8_t nibble_shift(gw_index cell)
{
    return cell & (GW_WORD_BITS - 4U);
}

GW_HOT bool is_unseen(const gw_dial_ *dial, gw_index cell)
{
    return (tile_of(dial, cell)->unseen & gw_bit(cell)) != 0;
}

/* With room for the siblings of the last leaf. */
static gw_index tree_nodes(const gw_dial_ *dial)
{
    return (gw_index)(dial->branches + dial->cells / BLOCK_CELLS + TREE_WAYS);
}

gw_status gw_dial_start(gw_dial_ *dial, const gw_task_ *task, void *workspace, size_t size)
{
    const gw_index words = gw_plane_words(&task->map);
    const uint32_t fixed = GW_DIAL_BYTES_((uint32_t)words, 0);
    if (!gw_memory_holds(workspace, size, fixed + GW_RING_MIN * (uint32_t)sizeof(gw_index)))
        return GW_BAD_MEMORY;
    *dial = (gw_dial_){.tiles = workspace,
                       .across = (gw_index)(gw_pitch(&task->map) * GW_WORD_BITS),
                       .cells = (gw_index)(words * GW_WORD_BITS),
                       .ring_bytes = size - (size_t)fixed};
    dial->target = task->stops ? cell_number(dial, &task->pivot) : 0;
    dial->tree = (void *)(dial->tiles + words);
    dial->branches = (gw_index)(dial->cells / BLOCK_CELLS / (TREE_WAYS - 1) + 1U);

    /* The nodes take the ring, and what the tree leaves of the seventh plane. */
    const size_t taken =
        (size_t)GW_ALIGNED_BYTES_(words * sizeof(gw_tile_) + tree_nodes(dial) * sizeof(uint16_t));
    GW_ASSERT(taken <= size);
    const size_t nodes = (size - taken) / sizeof(gw_node_);
    dial->nodes = (void *)((uint8_t *)workspace + taken);
    dial->node_count = nodes < dial->cells ? (gw_index)nodes : dial->cells;
    return GW_RUNNING;
}

/* Exchanges the cells of `other` under `mask` with those of `one` that are `shift` to the right. */
GW_HOT void swap_cells(gw_word *one, gw_word *other, uint_fast8_t shift, gw_word mask)
{
    const gw_word differ = (gw_word)((*one >> shift ^ *other) & mask);
    *other ^= differ;
    *one ^= (gw_word)(differ << shift);
}

/* Turns a word of each plane into nibbles, by transposing squares of 4 by 4 bits. False if a cell
 * holds more than GW_COST_MAX. */
static bool copy_tile(gw_dial_ *dial, const gw_grid *map, gw_index word)
{
    const size_t words = dial->cells / GW_WORD_BITS;
    const gw_word *const from = map->words_ + word;
    gw_word first = from[0];
    gw_word second = from[words];
    gw_word third = map->bits > 2 ? from[2 * words] : 0;
    gw_word fourth = map->bits > 3 ? from[3 * words] : 0;
    if ((first & second & third & fourth) != 0)
        return false;
    const gw_word open = first | second | third | fourth;
    swap_cells(&first, &third, 2, GW_EVEN_PAIRS);
    swap_cells(&second, &fourth, 2, GW_EVEN_PAIRS);
    swap_cells(&first, &second, 1, GW_EVEN_CELLS);
    swap_cells(&third, &fourth, 1, GW_EVEN_CELLS);
    dial->tiles[word] = (gw_tile_){open, 0, {first, second, third, fourth}};
    return true;
}

GW_APART void spill_tick(gw_dial_ *dial, gw_index cell, uint_fast8_t bucket)
{
    const uint16_t tick = (uint16_t)(1U << bucket);
    uint16_t *const tree = dial->tree;
    gw_count_overflow(&dial->overflows);
    for (gw_index node = dial->branches + cell / BLOCK_CELLS; (tree[node] & tick) == 0;) {
        tree[node] |= tick;
        if (node != 0)
            node = (node - 1U) / TREE_WAYS;
    }
}

/* Takes a block that spilled for this tick out of the tree, to be looked through. */
GW_APART void unspill_tick(gw_dial_ *dial, uint16_t tick)
{
    uint16_t *const tree = dial->tree;
    GW_ASSERT((tree[0] & tick) != 0);
    gw_index node = 0;
    while (node < dial->branches) {
        for (node = node * TREE_WAYS + 1U; (tree[node] & tick) == 0;)
            node++;
    }
    const gw_index words = dial->cells / GW_WORD_BITS;
    dial->rescan = (node - dial->branches) * BLOCK_WORDS;
    dial->rescan_end = words - dial->rescan < BLOCK_WORDS ? words : dial->rescan + BLOCK_WORDS;
    for (tree[node] ^= tick; node != 0; tree[node] ^= tick) {
        node = (node - 1U) / TREE_WAYS;
        const uint16_t *const children = tree + (size_t)node * TREE_WAYS + 1;
        if (((children[0] | children[1] | children[2] | children[3]) & tick) != 0)
            break;
    }
}

/* Finds the cells of a word that have this tick's label. */
GW_APART void rescan_word(gw_dial_ *dial, const gw_grid *map)
{
    const gw_index word = dial->rescan++;
    const gw_tile_ *const tile = dial->tiles + word;
    const gw_word wanted = (gw_word)((dial->now & NIBBLE) * NIBBLE_STARTS);
    gw_word others = 0;
    for (uint_fast8_t column = 4; column-- != 0;) {
        gw_word differ = tile->nibbles[column] ^ wanted;
        differ |= differ >> 1;
        others = gw_right(others) | ((differ | differ >> 2) & NIBBLE_STARTS);
    }
    others |= tile->unseen | (tile->high ^ gw_all_if((dial->now & GW_TICKS_) != 0));
    /* Walls look as if they had the label 0. */
    dial->due =
        gw_without(dial->now % LABELS == 0 ? gw_open_cells(map, word) : GW_ALL_CELLS, others);
    dial->due_at = (gw_index)(word * GW_WORD_BITS);
}

GW_APART void record_distance(const gw_dial_ *dial, gw_index cell)
{
    const gw_task_ *const task = dial->recording;
    const gw_point first = gw_word_point(&task->map, cell / GW_WORD_BITS);
    task->distances[(size_t)first.y * task->map.width + first.x + cell % GW_WORD_BITS] = dial->now;
}

GW_APART void claim_cell(gw_dial_ *dial, gw_index cell, gw_tile_ *tile, gw_word bit)
{
    GW_ASSERT(tile == tile_of(dial, cell));
    GW_ASSERT(bit == gw_bit(cell));
    GW_ASSERT((tile->unseen & bit) != 0);
    tile->unseen ^= bit;
    gw_word *const nibbles = tile->nibbles + cell % 4;
    const uint_fast8_t cost = (*nibbles >> nibble_shift(cell)) & NIBBLE;
    GW_ASSERT(cost != GW_WALL);
    const uint_fast8_t label = (uint_fast8_t)(dial->now + cost);
    if ((label & GW_TICKS_) != 0)
        tile->high |= bit;
    const uint_fast8_t bucket = label & NIBBLE;
    *nibbles ^= (gw_word)((gw_word)(cost ^ bucket) << nibble_shift(cell));

    gw_node_ *node = dial->free;
    if (node != NULL)
        dial->free = node->next;
    else if (dial->used != dial->node_count)
        node = dial->nodes + dial->used++;
    if (node != NULL) {
        *node = (gw_node_){dial->buckets[bucket], cell};
        dial->buckets[bucket] = node;
    } else {
        spill_tick(dial, cell, bucket);
    }
    if (dial->recording != NULL)
        record_distance(dial, cell);
}

GW_APART void claim_if_unseen(gw_dial_ *dial, gw_index cell)
{
    if (is_unseen(dial, cell))
        claim_cell(dial, cell, tile_of(dial, cell), gw_bit(cell));
}

/* The neighbour, in the next strip, of a word's first or last cell. Off the map it is 0, a wall. */
GW_HOT gw_index cell_across(const gw_dial_ *dial, gw_index cell)
{
    if (cell % GW_WORD_BITS == 0)
        return cell < dial->across ? 0 : (gw_index)(cell - dial->across + (GW_WORD_BITS - 1U));
    return dial->cells - cell <= dial->across
               ? 0
               : (gw_index)(cell + dial->across - (GW_WORD_BITS - 1U));
}

GW_HOT void fire_cell(gw_dial_ *dial, gw_index cell)
{
    GW_ASSERT(!is_unseen(dial, cell));
    gw_tile_ *const tile = tile_of(dial, cell);
    const gw_word bit = gw_bit(cell);
    if ((tile[1].unseen & bit) != 0)
        claim_cell(dial, cell + GW_WORD_BITS, tile + 1, bit);
    if ((tile[-1].unseen & bit) != 0)
        claim_cell(dial, cell - GW_WORD_BITS, tile - 1, bit);
    if ((tile->unseen & gw_right(bit)) != 0)
        claim_cell(dial, cell + 1U, tile, gw_right(bit));
    if ((tile->unseen & gw_left(bit)) != 0)
        claim_cell(dial, cell - 1U, tile, gw_left(bit));
    if ((bit & GW_EDGE_CELLS) != 0)
        claim_if_unseen(dial, cell_across(dial, cell));
}

/* With no cell at hand: looks for this tick's spilled ones, or else goes on to the next tick. */
GW_APART gw_status refill_tick(gw_dial_ *dial, const gw_grid *map)
{
    const uint16_t tick = (uint16_t)(1U << (dial->now & NIBBLE));
    if (dial->rescan == dial->rescan_end && (dial->tree[0] & tick) != 0)
        unspill_tick(dial, tick);
    if (dial->rescan != dial->rescan_end) {
        rescan_word(dial, map);
        dial->busy = dial->now;
        return GW_RUNNING;
    }
    if (dial->target != 0 && !is_unseen(dial, dial->target))
        return GW_OK;
    if (dial->now - dial->busy == GW_TICKS_)
        return GW_UNREACHABLE;
    if (++dial->now == UINT32_MAX)
        return GW_OVERFLOW;
    if (dial->buckets[dial->now & NIBBLE] != NULL)
        dial->busy = dial->now;
    return GW_RUNNING;
}

GW_APART gw_status fire_ticks(gw_dial_ *dial, const gw_grid *map, gw_index *units)
{
    gw_status status = GW_RUNNING;
    gw_index budget = *units;
    gw_node_ **bucket = dial->buckets + (dial->now & NIBBLE);
    for (; budget != 0; budget--) {
        gw_node_ *const node = *bucket;
        gw_index cell;
        if (node != NULL) {
            cell = node->cell;
            *bucket = node->next;
            node->next = dial->free;
            dial->free = node;
        } else if (dial->due != 0) {
            cell = dial->due_at + gw_first(dial->due);
            dial->due = gw_drop_first(dial->due);
        } else {
            status = refill_tick(dial, map);
            if (status != GW_RUNNING)
                break;
            bucket = dial->buckets + (dial->now & NIBBLE);
            continue;
        }
        fire_cell(dial, cell);
    }
    *units = budget;
    return status;
}

/* Does one unit of a pass before or after the search. Gives the units in the pass, or 0 for a bad
 * cost. */
static size_t pass_unit(gw_dial_ *dial, const gw_task_ *task, size_t index)
{
    const gw_index words = dial->cells / GW_WORD_BITS;
    if (dial->phase == DIAL_COPYING) {
        if (index < tree_nodes(dial))
            dial->tree[index] = 0;
        if (index < words && !copy_tile(dial, &task->map, (gw_index)index))
            return 0;
        return words > tree_nodes(dial) ? words : tree_nodes(dial);
    }
    if (dial->phase == DIAL_SEALING) {
        dial->tiles[index].unseen |= (gw_word)~gw_open_cells(&task->map, (gw_index)index);
        return words;
    }
    const gw_index goal = cell_number(dial, task->goals + index);
    if (dial->phase == DIAL_SEEDING) {
        claim_if_unseen(dial, goal);
    } else {
        tile_of(dial, goal)->unseen |= gw_bit(goal);
        tile_of(dial, goal)->high |= gw_bit(goal);
    }
    return task->goal_count;
}

gw_status gw_dial_advance(gw_dial_ *dial, gw_task_ *task, gw_index budget)
{
    dial->recording = task->distances != NULL ? task : NULL;
    while (dial->phase != DIAL_DONE) {
        if (budget == 0)
            return GW_RUNNING;
        if (dial->phase == DIAL_SEARCHING) {
            const gw_status status = fire_ticks(dial, &task->map, &budget);
            if (status != GW_OK && (status != GW_UNREACHABLE || task->stops))
                return status;
            dial->phase++;
            continue;
        }
        const size_t units = pass_unit(dial, task, dial->cursor);
        if (units == 0)
            return GW_BAD_ARGUMENT;
        budget--;
        if (++dial->cursor == units) {
            dial->cursor = 0;
            dial->phase++;
        }
    }
    task->length = dial->now;
    return GW_OK;
}

gw_usage gw_dial_usage(const gw_dial_ *dial)
{
    const size_t used = dial->used * sizeof(gw_node_);
    const size_t held = dial->overflows == 0 && used < dial->ring_bytes ? used : dial->ring_bytes;
    return (gw_usage){(gw_index)(held / sizeof(gw_index)), dial->overflows};
}

enum { GOAL_FLAG = LABELS, NO_LABEL = 2 * LABELS };

/* A cell's label, or NO_LABEL. A goal's is its cost, which is below 16, and GOAL_FLAG. */
GW_APART uint_fast8_t label_of(const gw_dial_ *dial, gw_index cell)
{
    const gw_tile_ *const tile = tile_of(dial, cell);
    const uint_fast8_t nibble = (tile->nibbles[cell % 4] >> nibble_shift(cell)) & NIBBLE;
    const bool high = (tile->high & gw_bit(cell)) != 0;
    if ((tile->unseen & gw_bit(cell)) != 0)
        return high ? nibble + GOAL_FLAG : NO_LABEL;
    return high ? nibble + GW_TICKS_ : nibble;
}

GW_HOT gw_index cell_toward(const gw_dial_ *dial, gw_index cell, uint8_t heading)
{
    const gw_offset *const move = &gw_offsets[heading];
    if (move->dx == 0)
        return (gw_index)(cell + (gw_index)move->dy * GW_WORD_BITS);
    const gw_index next = (gw_index)(move->dx > 0 ? cell + 1U : cell - 1U);
    return next / GW_WORD_BITS == cell / GW_WORD_BITS ? next : cell_across(dial, cell);
}

/* The heading of a neighbour that fired first and is still open, or GW_NO_HEADING. */
GW_APART uint8_t way_down(const gw_dial_ *dial, const gw_grid *map, gw_index cell)
{
    static const uint8_t preferred[] = {GW_EAST, GW_WEST, GW_SOUTH, GW_NORTH};
    const uint_fast8_t here = label_of(dial, cell);
    uint8_t way = GW_NO_HEADING;
    uint_fast8_t steepest = 1;
    for (uint_fast8_t rank = 0; here < GOAL_FLAG && rank < GW_STRAIGHT_HEADINGS; rank++) {
        const gw_index next = cell_toward(dial, cell, preferred[rank]);
        const uint_fast8_t there = label_of(dial, next);
        const uint_fast8_t drop = (uint_fast8_t)(here - there) % LABELS;
        if (there == NO_LABEL || drop >= GW_TICKS_ || drop < steepest ||
            (drop == steepest && way != GW_NO_HEADING))
            continue;
        steepest = drop;
        const bool open = (gw_open_cells(map, next / GW_WORD_BITS) & gw_bit(next)) != 0;
        way = open ? preferred[rank] : GW_NO_HEADING;
    }
    return way;
}

gw_status gw_dial_walk(const gw_dial_ *dial, const gw_grid *map, gw_index most, gw_leg *leg)
{
    gw_index cell = cell_number(dial, &leg->to);
    const uint8_t heading = way_down(dial, map, cell);
    if (heading == GW_NO_HEADING) {
        const uint_fast8_t here = label_of(dial, cell);
        return here == NO_LABEL ? GW_UNREACHABLE : here >= GOAL_FLAG ? GW_OK : GW_BLOCKED;
    }
    gw_index moves = 0;
    do
        cell = cell_toward(dial, cell, heading);
    while (++moves < most && way_down(dial, map, cell) == heading);
    return gw_walk_on(leg, heading, moves);
}
