/* Dilation by a disc in time that is independent of its radius, once for each margin from the
 * outermost in. A column's gap is the number of rows to its nearest wall. Only that wall matters in
 * the column, and it covers a span of the row whose length depends on the gap alone, and so comes
 * from a table. One sweep covers the right halves of all the spans, and another the left. */
#include <gridwave/clearance.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "box.h"

enum {
    CLEARANCE_TABLE,     /* The margin's spans are being worked out. */
    CLEARANCE_SEEKING,   /* A word's columns are looking down for their next walls, */
    CLEARANCE_RIGHTWARD, /* and then the word is swept. */
    CLEARANCE_LEFTWARD   /* The row is being swept back. */
};

static void clearance_begin_margin(gw_clearance_ *clearance)
{
    const uint32_t radius_squared = clearance->margins[--clearance->margin].radius_squared;
    clearance->far = (uint16_t)(gw_radius_within(radius_squared, clearance->map.height) + 1U);
    clearance->spans[0] = 0;
    clearance->tabled = 0;
    clearance->y = 0;
    clearance->phase = CLEARANCE_TABLE;
}

/* Begins a word of the row. The columns whose next wall has just been passed need another. */
static void clearance_begin_word(gw_clearance_ *clearance, uint16_t x)
{
    const gw_grid *const map = &clearance->map;
    const gw_word passed =
        clearance->y == 0 ? GW_ALL_CELLS
                          : (gw_word)~gw_open_cells(map, gw_word_at(map, x, clearance->y) - 1U);
    clearance->seeking = passed & gw_strip_cells(map, x);
    clearance->ahead = clearance->y;
    clearance->x = x;
    clearance->phase = clearance->seeking != 0 ? CLEARANCE_SEEKING : CLEARANCE_RIGHTWARD;
}

/* Fills in one entry. The nth span has at least n cells, so a row's width of them is enough. */
static void clearance_table(gw_clearance_ *clearance)
{
    const uint16_t entry = ++clearance->tabled;
    const uint32_t gap = (uint32_t)clearance->far - entry;
    const uint32_t rest = clearance->margins[clearance->margin].radius_squared - gap * gap;
    clearance->spans[entry] = (uint16_t)(gw_radius_within(rest, clearance->map.width) + 1U);
    GW_ASSERT(clearance->spans[entry] >= entry);
    if (entry == clearance->far || entry == clearance->map.width)
        clearance_begin_word(clearance, 0);
}

/* Looks a few rows down the strip for those walls. No cell is sought twice for one margin. */
static void clearance_seek(gw_clearance_ *clearance)
{
    const gw_grid *const map = &clearance->map;
    uint16_t *const next_walls = clearance->next_walls + clearance->x;
    const gw_index top = gw_word_at(map, clearance->x, 0);
    gw_word seeking = clearance->seeking;
    uint16_t y = clearance->ahead;
    /* The zero word that ends a strip stops every search. */
    for (uint_fast8_t left = GW_WORD_BITS; left != 0 && seeking != 0; left--, y++) {
        gw_word found = gw_without(seeking, gw_open_cells(map, top + y));
        for (seeking ^= found; found != 0; found = gw_drop_first(found))
            next_walls[gw_first(found)] = y < map->height ? y : UINT16_MAX;
    }
    clearance->seeking = seeking;
    clearance->ahead = y;
    if (seeking == 0)
        clearance->phase = CLEARANCE_RIGHTWARD;
}

/* A gap is one more than in the row above, unless the next wall is nearer. */
static void clearance_gaps(const gw_clearance_ *clearance, uint_fast8_t columns)
{
    const uint_fast16_t y = clearance->y;
    const uint_fast16_t far = clearance->far;
    const uint16_t *const next_walls = clearance->next_walls + clearance->x;
    uint16_t *const gaps = clearance->gaps + clearance->x;
    for (uint_fast8_t i = 0; i < columns; i++) {
        GW_ASSERT(next_walls[i] >= y);
        const uint_fast16_t up = y == 0 ? far : gaps[i] + 1U;
        const uint_fast16_t down = next_walls[i] - y;
        const uint_fast16_t gap = up < down ? up : down;
        gaps[i] = (uint16_t)(gap < far ? gap : far);
    }
}

/* The cells of the word that are covered, going one way along the row. Each is shifted in. */
GW_HOT gw_word clearance_sweep(gw_clearance_ *clearance, uint_fast8_t columns, bool leftward)
{
    const uint16_t *const gaps = clearance->gaps + clearance->x;
    const uint16_t *const spans = clearance->spans;
    const uint_fast16_t far = clearance->far;
    const uint_fast16_t width = clearance->map.width;
    uint_fast16_t end = clearance->covered;
    gw_word cells = 0;
    for (uint_fast8_t done = 0; done < columns; done++) {
        const uint_fast8_t column = (uint_fast8_t)(leftward ? columns - 1U - done : done);
        const uint_fast16_t entry = far - gaps[column];
        const uint_fast16_t reached = done + (uint_fast16_t)spans[entry < width ? entry : width];
        end = reached > end ? reached : end;
        const gw_word cell = end > done;
        cells = leftward ? gw_right(cells) | cell : gw_left(cells) | gw_carry_left(cell);
    }
    clearance->covered = (uint16_t)(end > columns ? end - columns : 0);
    return cells;
}

/* The cells that cost 15, which no sum may reach, nor lower. */
static gw_word clearance_dearest(const gw_word cost[4])
{
    return cost[0] & cost[1] & cost[2] & cost[3];
}

/* Adds `extra` to the open cells of a word, whose planes are `cost`, by a ripple of carries. */
static void clearance_add(gw_word cost[4], uint8_t bits, uint8_t extra)
{
    const uint8_t most = (uint8_t)(bits == 4 ? 14 : (1U << bits) - 1U);
    const gw_word raised =
        gw_without(cost[0] | cost[1] | cost[2] | cost[3], clearance_dearest(cost));
    gw_word carry = 0;
    for (uint8_t bit = 0; bit < bits; bit++) {
        const gw_word added = raised & gw_all_if((extra >> bit) & 1);
        const gw_word half = cost[bit] ^ added;
        const gw_word next = (cost[bit] & added) | (half & carry);
        cost[bit] = half ^ carry;
        carry = next;
    }
    const gw_word over = raised & (carry | gw_all_if(extra > most) | clearance_dearest(cost));
    for (uint8_t bit = 0; bit < bits; bit++)
        gw_put_cells(&cost[bit], over, gw_all_if((most >> bit) & 1));
}

/* Gives those cells of the word this margin's costs. The first visit copies the others. */
static void clearance_write(const gw_clearance_ *clearance, gw_word cells, bool first_visit)
{
    const gw_grid *const costs = &clearance->costs;
    const gw_index index = gw_word_at(costs, clearance->x, clearance->y);
    const gw_index plane_words = gw_plane_words(costs);
    const uint8_t extra = clearance->margins[clearance->margin].extra;
    gw_word cost[4] = {0};
    for (uint8_t bit = 0; bit < clearance->map.bits; bit++)
        cost[bit] = clearance->map.words_[index + bit * plane_words];
    for (uint8_t bit = 0; first_visit && bit < costs->bits; bit++)
        costs->writable_[index + bit * plane_words] = cost[bit];
    clearance_add(cost, costs->bits, extra);
    for (uint8_t bit = 0; bit < costs->bits; bit++)
        gw_put_cells(costs->writable_ + index + bit * plane_words, cells,
                     extra != GW_WALL ? cost[bit] : 0);
}

static void clearance_word(gw_clearance_ *clearance)
{
    const uint16_t rest = (uint16_t)(clearance->map.width - clearance->x);
    const uint_fast8_t columns = (uint_fast8_t)(rest < GW_WORD_BITS ? rest : GW_WORD_BITS);
    const bool leftward = clearance->phase == CLEARANCE_LEFTWARD;
    const bool first_visit = !leftward && clearance->margin + 1U == clearance->margin_count;
    gw_word cells;
    if (leftward) {
        cells = clearance_sweep(clearance, columns, true);
    } else {
        clearance_gaps(clearance, columns);
        cells = clearance_sweep(clearance, columns, false);
        for (uint_fast8_t missing = columns; missing < GW_WORD_BITS; missing++)
            cells = gw_left(cells);
    }
    if (cells != 0 || first_visit)
        clearance_write(clearance, cells, first_visit);

    if (!leftward && rest > GW_WORD_BITS) {
        clearance_begin_word(clearance, (uint16_t)(clearance->x + GW_WORD_BITS));
    } else if (leftward && clearance->x != 0) {
        clearance->x = (uint16_t)(clearance->x - GW_WORD_BITS);
    } else {
        clearance->covered = 0;
        if (!leftward)
            clearance->phase = CLEARANCE_LEFTWARD;
        else if (++clearance->y != clearance->map.height)
            clearance_begin_word(clearance, 0);
        else if (clearance->margin != 0)
            clearance_begin_margin(clearance);
        else
            gw_status_store(&clearance->status, GW_OK);
    }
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
    if (!gw_memory_holds(workspace, size, GW_CLEARANCE_BYTES(map->width)))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->map = *map;
    state->costs = *costs;
    state->margins = margins;
    state->margin_count = (uint8_t)margin_count;
    state->margin = (uint8_t)margin_count;
    state->gaps = workspace;
    state->next_walls = state->gaps + map->width;
    state->spans = state->next_walls + map->width;
    clearance_begin_margin(state);
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_clearance_step(gw_clearance *clearance, uint32_t budget)
{
    gw_clearance_ *const state = &clearance->state_;
    for (; gw_status_load(state->status) == GW_RUNNING && budget != 0; budget--) {
        if (state->phase == CLEARANCE_TABLE)
            clearance_table(state);
        else if (state->phase == CLEARANCE_SEEKING)
            clearance_seek(state);
        else
            clearance_word(state);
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
