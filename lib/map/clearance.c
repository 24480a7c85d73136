/* Meijster's exact Euclidean distance transform, one row at a time. A row takes three sweeps: to
 * find each column's gap, the rows to its nearest wall; to find which column's wall is nearest to
 * each cell, as the lower envelope of a parabola for each column; and back again to write costs. */
#include <gridwave/clearance.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "box.h"
#include "radius.h"

enum { CLEARANCE_GAPS, CLEARANCE_OWNERS, CLEARANCE_COSTS };

/* The walls of a row, in the strip in hand. Rows off the map have none. */
static gw_word clearance_walls(const gw_clearance_ *clearance, int32_t y)
{
    const gw_grid *const map = &clearance->map;
    if (y < 0 || y >= map->height)
        return 0;
    return (gw_word)~gw_open_cells(map, gw_word_at(map, clearance->x, (uint16_t)y));
}

/* From one row to the next a gap changes by 1 at most. Only a wall below can keep it from growing,
 * and there are just two places where that wall can be. */
static void clearance_gaps(gw_clearance_ *clearance)
{
    const int32_t y = clearance->y;
    const uint16_t far = clearance->far;
    const gw_word nearing = clearance_walls(clearance, y + far - 1);
    const gw_word existing = gw_strip_cells(&clearance->map, clearance->x);
    uint16_t *gap = clearance->gaps + clearance->x;
    for (gw_word cell = GW_FIRST_CELL; cell & existing; cell = gw_right(cell), gap++) {
        if (y == 1 - (int32_t)far || *gap == far)
            *gap = (uint16_t)(far - ((nearing & cell) != 0));
        else if (*gap != 0 && (clearance_walls(clearance, y + *gap - 1) & cell))
            --*gap;
        else if (!(clearance_walls(clearance, y + *gap) & cell))
            ++*gap;
    }
    clearance->x = (uint16_t)(clearance->x + GW_WORD_BITS);
    if (clearance->x < clearance->map.width)
        return;
    clearance->x = 0;
    clearance->owner_count = 0;
    if (y < 0)
        clearance->y++;
    else
        clearance->phase = CLEARANCE_OWNERS;
}

/* From cell `x` of the row to the nearest wall of a column. */
static uint32_t clearance_squared(const gw_clearance_ *clearance, uint16_t x, uint16_t column)
{
    const uint32_t across = gw_gap(x, column);
    const uint32_t down = clearance->gaps[column];
    return across * across + down * down;
}

/* Puts column `x` on the envelope if it belongs there. False if it took an owner off instead. */
static bool clearance_offer(gw_clearance_ *clearance, uint16_t x)
{
    uint32_t first = 0;
    if (clearance->owner_count != 0) {
        const gw_owner_ last = clearance->owners[clearance->owner_count - 1];
        const uint32_t theirs = clearance_squared(clearance, last.first, last.column);
        const uint32_t ours = clearance_squared(clearance, last.first, x);
        if (ours < theirs) {
            clearance->owner_count--;
            return false;
        }
        /* With each cell to the right, the difference falls by twice the columns between them. */
        first = last.first + (ours - theirs) / (2U * (uint16_t)(x - last.column)) + 1U;
    }
    GW_ASSERT(clearance->owner_count <= x);
    if (first < clearance->map.width)
        clearance->owners[clearance->owner_count++] = (gw_owner_){x, (uint16_t)first};
    return true;
}

static void clearance_owners(gw_clearance_ *clearance)
{
    const uint16_t width = clearance->map.width;
    uint16_t x = clearance->x;
    for (uint_fast8_t left = GW_WORD_BITS; left != 0 && x < width; left--) {
        if (clearance->gaps[x] == clearance->far || clearance_offer(clearance, x))
            x++;
    }
    clearance->x = x;
    if (x == width)
        clearance->phase = CLEARANCE_COSTS;
}

/* Adds a margin to some cells of a word, whose planes are `cost`, as a ripple-carry adder would. */
static void clearance_add(gw_word cost[4], uint8_t bits, gw_word cells, uint8_t extra)
{
    const uint8_t most = (uint8_t)(bits == 4 ? 14 : (1U << bits) - 1U);
    const gw_word raised = gw_without(cells & (cost[0] | cost[1] | cost[2] | cost[3]),
                                      cost[0] & cost[1] & cost[2] & cost[3]);
    gw_word carry = 0;
    for (uint8_t bit = 0; bit < bits; bit++) {
        const gw_word added = raised & gw_all_if((extra >> bit) & 1);
        const gw_word half = cost[bit] ^ added;
        const gw_word next = (cost[bit] & added) | (half & carry);
        cost[bit] = half ^ carry;
        carry = next;
    }
    const gw_word over =
        raised & (carry | gw_all_if(extra > most) | (cost[0] & cost[1] & cost[2] & cost[3]));
    for (uint8_t bit = 0; bit < bits; bit++) {
        gw_put_cells(&cost[bit], over, gw_all_if((most >> bit) & 1));
        if (extra == GW_WALL)
            cost[bit] = gw_without(cost[bit], cells);
    }
}

/* Sorts the cells of the word that ends before column `x` into their margins. */
static void clearance_sort(gw_clearance_ *clearance, gw_word cells[GW_MARGINS_MAX + 1])
{
    const gw_margin *const margins = clearance->margins;
    const uint16_t start = gw_strip_start((uint16_t)(clearance->x - 1U));
    uint_fast8_t margin = 0;
    for (uint16_t x = clearance->x; x != start && clearance->owner_count != 0;) {
        const gw_owner_ owner = clearance->owners[clearance->owner_count - 1];
        const uint32_t squared = clearance_squared(clearance, --x, owner.column);
        while (margin != 0 && squared <= margins[margin - 1].radius_squared)
            margin--;
        while (margin != clearance->margin_count && squared > margins[margin].radius_squared)
            margin++;
        cells[margin] |= gw_bit(x);
        if (x == owner.first)
            clearance->owner_count--;
    }
    clearance->x = start;
}

static void clearance_costs(gw_clearance_ *clearance)
{
    const gw_grid *const costs = &clearance->costs;
    gw_word cells[GW_MARGINS_MAX + 1] = {0};
    clearance_sort(clearance, cells);

    const gw_index index = gw_word_at(costs, clearance->x, (uint16_t)clearance->y);
    const gw_index plane_words = gw_plane_words(costs);
    gw_word cost[4] = {0};
    for (uint8_t bit = 0; bit < clearance->map.bits; bit++)
        cost[bit] = clearance->map.words_[index + bit * plane_words];
    for (uint8_t margin = 0; margin < clearance->margin_count; margin++) {
        if (cells[margin] != 0)
            clearance_add(cost, costs->bits, cells[margin], clearance->margins[margin].extra);
    }
    for (uint8_t bit = 0; bit < costs->bits; bit++)
        costs->writable_[index + bit * plane_words] = cost[bit];

    if (clearance->x != 0)
        return;
    clearance->phase = CLEARANCE_GAPS;
    if ((uint16_t)++clearance->y == costs->height)
        gw_status_store(&clearance->status, GW_OK);
}

static bool margins_allowed(const gw_margin *margins, size_t count)
{
    if (margins == NULL || count == 0 || count > GW_MARGINS_MAX)
        return false;
    while (--count != 0) {
        if (margins[count].radius_squared < margins[count - 1].radius_squared)
            return false;
    }
    return true;
}

gw_status gw_clearance_start(gw_clearance *clearance, const gw_grid *map, const gw_margin *margins,
                             size_t margin_count, gw_grid *costs, void *workspace, size_t size)
{
    gw_clearance_ *const state = &clearance->state_;
    *state = (gw_clearance_){0};
    if (costs->writable_ == NULL || costs->words_ == map->words_ || !gw_same_sides(costs, map) ||
        !gw_grid_usable(map, 1, costs->bits) || !margins_allowed(margins, margin_count))
        return GW_BAD_ARGUMENT;
    state->costs = *costs;
    if (!gw_memory_holds(workspace, size, GW_CLEARANCE_BYTES(map->width)))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    const uint16_t reach = gw_radius_within(margins[margin_count - 1].radius_squared, map->height);
    state->map = *map;
    state->margins = margins;
    state->margin_count = (uint8_t)margin_count;
    state->owners = workspace;
    state->gaps = (uint16_t *)workspace + 2U * map->width;
    state->far = (uint16_t)(reach + 1U);
    state->y = (int16_t) - (int16_t)reach;
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_clearance_step(gw_clearance *clearance, uint32_t budget)
{
    gw_clearance_ *const state = &clearance->state_;
    for (; gw_status_load(state->status) == GW_RUNNING && budget != 0; budget--) {
        if (state->phase == CLEARANCE_GAPS)
            clearance_gaps(state);
        else if (state->phase == CLEARANCE_OWNERS)
            clearance_owners(state);
        else
            clearance_costs(state);
    }
    return gw_status_load(state->status);
}

gw_status gw_clearance_run(gw_clearance *clearance, const gw_grid *map, const gw_margin *margins,
                           size_t margin_count, gw_grid *costs, void *workspace, size_t size)
{
    gw_status status =
        gw_clearance_start(clearance, map, margins, margin_count, costs, workspace, size);
    while (status == GW_RUNNING)
        status = gw_clearance_step(clearance, GW_UNLIMITED);
    return status;
}
