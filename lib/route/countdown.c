#include "countdown.h"

#include "../core/invariant.h"
#include "../core/worklist.h"
#include "../core/workspace.h"
#include "../grid/plane.h"

/* The words of a block that need a visit in the next tick, or have a neighbour that does. */
typedef struct {
    gw_word self, above, below;
} countdown_wakes;

/* `word` is in the lowest plane, and the planes are `words` apart. */
GW_HOT gw_word reached_in(const gw_word *word, size_t words, uint8_t bits)
{
    gw_word all = *word;
    while (--bits != 0)
        all &= *(word += words);
    return all;
}

GW_HOT gw_word waiting_in(const gw_word *word, size_t words, uint8_t bits)
{
    gw_word differing = 0;
    for (const gw_word lowest = *word; --bits != 0;)
        differing |= lowest ^ *(word += words);
    return differing;
}

static gw_word reached_at(const gw_countdown_ *wave, gw_index index)
{
    return reached_in(wave->cells + index, wave->words, wave->bits);
}

/* Subtracts 1 from `cells` across the planes, and returns those that are now reached. */
GW_HOT gw_word count_down(gw_word *word, size_t words, gw_word cells, uint8_t bits)
{
    gw_word reached = cells;
    for (uint8_t bit = 1; bit < bits; bit++)
        reached = gw_without(reached, word[bit * words]);
    gw_word borrow = cells;
    for (uint8_t bit = 0; bit < bits; bit++) {
        const gw_word after = word[bit * words] ^ borrow;
        word[bit * words] = after | reached;
        borrow &= after;
    }
    GW_ASSERT(borrow == 0);
    return reached;
}

/* Has the next tick visit some words of a block. */
static void wake_block(gw_countdown_ *wave, gw_index block, gw_word words)
{
    if (words == 0)
        return;
    if (wave->next[block] == 0) {
        /* The ring must stay sorted; a set sorts whatever it is given. */
        if (block >= wave->last_listed) {
            wave->last_listed = block;
            gw_worklist_put(&wave->ticks.next, block);
        } else {
            gw_set_add(&wave->ticks.next.spill, block);
        }
    }
    wave->next[block] |= words;
}

/* Wakes a word if one of those cells is waiting. */
static bool wake_word(gw_countdown_ *wave, gw_index index, gw_word cells)
{
    if (!(waiting_in(wave->cells + index, wave->words, wave->bits) & cells))
        return false;
    wake_block(wave, index / GW_WORD_BITS, gw_bit(index));
    return true;
}

GW_APART void wake_sides(gw_countdown_ *wave, gw_index index, gw_word reached)
{
    if ((reached & GW_FIRST_CELL) && index > wave->pitch)
        wake_word(wave, (gw_index)(index - wave->pitch), GW_LAST_CELL);
    const gw_index right = (gw_index)(index + wave->pitch);
    if ((reached & GW_LAST_CELL) && right < wave->words && wake_word(wave, right, GW_FIRST_CELL) &&
        wave->due[right / GW_WORD_BITS] != 0)
        wave->early[right / GW_WORD_BITS] |= gw_bit(right);
}

/* Visits the first run of the block's `due` words, and returns the rest. Each word hands on what
 * the next needs of it, as that stood before the tick. */
GW_HOT gw_word visit_run(gw_countdown_ *wave, gw_word due, countdown_wakes *wakes, uint8_t bits)
{
    const size_t words = wave->words;
    const size_t pitch = wave->pitch;
    const gw_word early = wave->early[wave->block];
    const size_t index = (size_t)wave->block * GW_WORD_BITS + gw_first(due);
    GW_ASSERT(index > wave->last_index);
    GW_ASSERT(index % pitch != 0);
    gw_word *word = wave->cells + index;
    gw_word word_bit = due ^ gw_drop_first(due);
    /* A run stays in one strip, since the word between two is all walls. A strip at the map's edge
     * is read as its own neighbour, and masked. */
    const gw_word from_left = index > pitch;
    const gw_word from_right = gw_carry_left(index + pitch < words);
    const size_t left = from_left != 0 ? pitch : 0;
    const size_t right = from_right != 0 ? pitch : 0;

    gw_word above = reached_in(word - 1, words, bits);
    if (wave->last_index + 1U == index)
        above ^= wave->last_reached;
    gw_word waiting_above = waiting_in(word - 1, words, bits);
    gw_word before = reached_in(word, words, bits);
    gw_word waiting = waiting_in(word, words, bits);
    gw_word reached = 0;
    /* A word's wake is settled by the word below it, so that one test serves for every cause. */
    gw_word stirred_above = 0;
    do {
        const gw_word waiting_below = waiting_in(word + 1, words, bits);
        const gw_word below = reached_in(word + 1, words, bits);
        gw_word near = above | below | gw_beside(before) |
                       (gw_carry_left(reached_in(word + right, words, bits)) & from_right);
        if (!(early & word_bit))
            near |= gw_carry_right(reached_in(word - left, words, bits)) & from_left;
        const gw_word counting = waiting & near;
        const gw_word stirred = counting | reached; /* Still the word above's. */
        reached = count_down(word, words, counting, bits);

        wakes->above |= word_bit & gw_all_if(((stirred_above | reached) & waiting_above) != 0);
        stirred_above = stirred | gw_beside(reached);
        if (reached & GW_EDGE_CELLS)
            wake_sides(wave, (gw_index)(word - wave->cells), reached);
        word++;
        word_bit = gw_right(word_bit);
        above = before;
        before = below;
        waiting_above = waiting ^ reached;
        waiting = waiting_below;
    } while (due & word_bit);
    const gw_word last_bit = word_bit != 0 ? gw_left(word_bit) : GW_LAST_CELL;
    wakes->self |= last_bit & gw_all_if((stirred_above & waiting_above) != 0);
    wakes->below |= last_bit & gw_all_if((reached & waiting) != 0);
    wave->last_index = (gw_index)(word - 1 - wave->cells);
    wave->last_reached = reached;
    return gw_without(due, (gw_word)(word_bit - 1U));
}

/* Returns the budget left. */
GW_HOT gw_index visit_block(gw_countdown_ *wave, gw_index budget, uint8_t bits)
{
    const gw_index block = wave->block;
    countdown_wakes wakes = {0, 0, 0};
    gw_word due = wave->due[block];
    gw_word postponed = 0;
    if (budget >= GW_WORD_BITS) {
        budget -= gw_count(due);
    } else {
        for (postponed = due; postponed != 0 && budget != 0; budget--)
            postponed = gw_drop_first(postponed);
    }
    for (due ^= postponed; due != 0;)
        due = visit_run(wave, due, &wakes, bits);
    wave->due[block] = postponed;
    wave->early[block] &= gw_all_if(postponed != 0);
    wake_block(wave, (gw_index)(block - 1U), gw_carry_left(wakes.above));
    wake_block(wave, block, wakes.self | gw_left(wakes.above) | gw_right(wakes.below));
    wake_block(wave, (gw_index)(block + 1U), gw_carry_right(wakes.below));
    return budget;
}

/* Moves to the lowest block that is still due, in this tick or else in the next. */
GW_APART gw_status take_block(gw_countdown_ *wave, uint32_t *cost)
{
    while (!gw_rounds_take(&wave->ticks, &wave->block)) {
        if (reached_at(wave, wave->target_index) & wave->target)
            return GW_OK;
        if (!gw_rounds_turn(&wave->ticks))
            return GW_UNREACHABLE;
        if (*cost == UINT32_MAX)
            return GW_OVERFLOW;
        ++*cost;
        gw_word *const emptied = wave->due;
        wave->due = wave->next;
        wave->next = emptied;
        wave->last_listed = 0;
        wave->last_index = 0;
        wave->last_reached = 0;
    }
    return GW_RUNNING;
}

/* Clears the workspace and wakes the words around every source. Leaves some of the budget only once
 * that is done. */
GW_APART gw_index find_sources(gw_countdown_ *wave, gw_index budget)
{
    gw_clear_some(wave->due, &wave->uncleared, &budget);
    for (; budget != 0 && wave->searched != wave->words; budget--) {
        const gw_index index = wave->searched++;
        const gw_word sources = reached_at(wave, index);
        if (sources == 0)
            continue;
        for (gw_index near = (gw_index)(index - 1U); near <= index + 1U; near++)
            wake_word(wave, near, GW_ALL_CELLS);
        wake_sides(wave, index, sources);
    }
    return budget;
}

GW_HOT gw_status run_ticks(gw_countdown_ *wave, gw_index budget, uint32_t *cost, uint8_t bits)
{
    GW_ASSERT(bits == wave->bits);
    for (budget = find_sources(wave, budget); budget != 0;) {
        const gw_status status = wave->due[wave->block] != 0 ? GW_RUNNING : take_block(wave, cost);
        if (status != GW_RUNNING)
            return status;
        budget = visit_block(wave, budget, bits);
    }
    return GW_RUNNING;
}

gw_status gw_countdown_advance(gw_countdown_ *wave, gw_index budget, uint32_t *cost)
{
    return run_ticks(wave, budget, cost, wave->bits);
}

gw_status gw_countdown_advance_2_bits(gw_countdown_ *wave, gw_index budget, uint32_t *cost)
{
    return run_ticks(wave, budget, cost, 2);
}

gw_status gw_countdown_init(gw_countdown_ *wave, gw_grid *cells, uint8_t most_bits, gw_point target,
                            void *workspace, size_t size)
{
    if (!gw_grid_usable(cells, 2, most_bits) || cells->writable_ == NULL)
        return GW_BAD_ARGUMENT;
    const gw_status status = gw_check_open(cells, target);
    if (status != GW_RUNNING)
        return status;
    wave->bits = cells->bits;
    wave->cells = cells->writable_;
    wave->words = gw_plane_words(cells);
    wave->pitch = gw_pitch(cells);
    wave->target_index = gw_word_at(cells, target.x, target.y);
    wave->target = gw_bit(target.x);

    const gw_index blocks = (gw_index)((wave->words - 1U) / GW_WORD_BITS + 1U);
    wave->uncleared = (gw_index)(3U * blocks);
    if (!gw_rounds_init(&wave->ticks, workspace, size, wave->uncleared, blocks))
        return GW_BAD_MEMORY;
    wave->due = workspace;
    wave->next = wave->due + blocks;
    wave->early = wave->next + blocks;
    return GW_RUNNING;
}
