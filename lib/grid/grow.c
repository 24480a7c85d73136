/* Dilation by a disc. The map is copied, and then each word gathers the walls of its own strip that
 * reach its row. It starts with its own walls, and traces a quarter of the circle: each move
 * outward adds the walls of the next rows above and below, and each move inward widens what it has
 * by a cell. So the walls of a row are widened by as much as the circle is wide there. The first
 * wall to leave the word on either side goes furthest, and all that it passes is covered.
 *
 * After the copy, cells only ever become walls, and rightly so. That is why a box can be renewed
 * with no care for where the words around it spill. */
#include <gridwave/grow.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "box.h"

enum {
    GROW_COPY,   /* The box is being copied from the map. Then, for each word: */
    GROW_BEGIN,  /* it takes its own walls, */
    GROW_GATHER, /* gathers those round it, */
    GROW_COVER   /* and writes them to each word of its row that they reach. */
};

/* The walls that are `rows` above and below the word in hand. */
static gw_word walls_in_rows(const gw_grow_ *grow)
{
    const gw_grid *const map = &grow->map;
    gw_word open = GW_ALL_CELLS;
    if (grow->rows <= grow->at.y)
        open = gw_open_cells(map, grow->index - grow->rows);
    if (grow->rows < map->height - grow->at.y)
        open &= gw_open_cells(map, grow->index + grow->rows);
    return gw_without(grow->existing, open);
}

/* Sets some cells, in the word of column `x`, to the map's values if `copied` and else to walls. */
static void grow_write(const gw_grow_ *grow, uint16_t x, gw_word cells, bool copied)
{
    gw_index index = gw_word_at(&grow->map, x, grow->at.y);
    for (uint8_t bit = 0; bit < grow->map.bits; bit++, index += gw_plane_words(&grow->map))
        gw_put_cells(grow->grown + index, cells, copied ? grow->map.words_[index] : 0);
}

static void grow_next_word(gw_grow_ *grow)
{
    gw_box *const box = &grow->box;
    if (grow->at.y != box->max.y) {
        grow->at.y++;
        return;
    }
    grow->at.y = box->min.y;
    grow->at.x = (uint16_t)(gw_strip_start(grow->at.x) + GW_WORD_BITS);
    if (grow->at.x <= box->max.x && grow->at.x < grow->map.width)
        return;
    if (grow->phase != GROW_COPY) {
        gw_status_store(&grow->status, GW_OK);
        return;
    }
    /* Any wall within the radius of the copied cells may reach them. */
    grow->phase = GROW_BEGIN;
    grow->at.x = gw_strip_start(box->min.x > grow->radius ? box->min.x - grow->radius : 0);
    box->max.x = (uint16_t)(box->max.x + grow->radius);
}

static void grow_begin(gw_grow_ *grow)
{
    grow->index = gw_word_at(&grow->map, grow->at.x, grow->at.y);
    grow->existing = gw_strip_cells(&grow->map, grow->at.x);
    grow->rows = 0;
    grow->walls = walls_in_rows(grow);
    grow->across = grow->radius;
    grow->slack = grow->radius_squared - (uint32_t)grow->radius * grow->radius;
    grow->first = grow->at.x;
    grow->last = grow->at.x | (GW_WORD_BITS - 1);
    grow->phase = GROW_GATHER;
}

static void grow_widen(gw_grow_ *grow)
{
    const gw_word walls = grow->walls;
    if ((walls & GW_FIRST_CELL) && grow->first == grow->at.x)
        grow->first = grow->first > grow->across ? grow->first - grow->across : 0;
    if ((walls & GW_LAST_CELL) && grow->last == (grow->at.x | (GW_WORD_BITS - 1)))
        grow->last += grow->across;
    grow->walls |= gw_beside(walls);
    grow->across--;
    grow->slack += 2U * grow->across + 1U; /* (a + 1)² - a² */
    if (walls == GW_ALL_CELLS)
        grow->phase = GROW_COVER;
}

static void grow_gather(gw_grow_ *grow)
{
    const uint16_t price = (uint16_t)(2U * grow->rows + 1U); /* (r + 1)² - r² */
    GW_ASSERT(grow->slack + (uint32_t)grow->rows * grow->rows +
                  (uint32_t)grow->across * grow->across ==
              grow->radius_squared);
    if (grow->slack >= price && grow->rows + 1U < grow->map.height && grow->walls != GW_ALL_CELLS) {
        grow->slack -= price;
        grow->rows++;
        grow->walls |= walls_in_rows(grow);
    } else if (grow->across != 0) {
        grow_widen(grow);
    } else {
        grow->phase = GROW_COVER;
    }
}

/* Puts the walls in one word of those from `first` to `last`. */
static void grow_cover(gw_grow_ *grow)
{
    const uint16_t x = grow->first;
    GW_ASSERT(x <= grow->last);
    const gw_word cells = x == grow->at.x ? grow->walls : gw_columns(x, grow->last);
    if (cells != 0)
        grow_write(grow, x, cells, false);
    grow->first = (uint16_t)(gw_strip_start(x) + GW_WORD_BITS);
    if (grow->first > grow->last || grow->first >= grow->map.width) {
        grow->phase = GROW_BEGIN;
        grow_next_word(grow);
    }
}

gw_status gw_grow_start(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown)
{
    gw_grow_ *const state = &grow->state_;
    *state = (gw_grow_){0};
    if (grown->writable_ == NULL || grown->words_ == map->words_ || !gw_same_sides(grown, map) ||
        !gw_grid_usable(map, grown->bits, grown->bits))
        return GW_BAD_ARGUMENT;
    state->map = *map;
    state->grown = grown->writable_;
    state->radius_squared = radius_squared;
    state->radius = gw_radius_within(radius_squared, map->width);
    state->box.max = (gw_point){(uint16_t)(map->width - 1U), (uint16_t)(map->height - 1U)};
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_regrow_start(gw_grow *grow, const gw_grid *map, uint32_t radius_squared,
                          gw_grid *grown, gw_box changed)
{
    gw_grow_ *const state = &grow->state_;
    if (gw_grow_start(grow, map, radius_squared, grown) != GW_RUNNING)
        return GW_BAD_ARGUMENT;
    changed = gw_box_widen(changed, gw_radius_within(radius_squared, GW_SIDE_MAX));
    state->box = gw_box_clip(map, &changed);
    if (gw_box_empty(&state->box))
        return gw_status_store(&state->status, GW_OK);
    state->at = changed.min;
    return GW_RUNNING;
}

gw_status gw_grow_step(gw_grow *grow, uint32_t budget)
{
    gw_grow_ *const state = &grow->state_;
    for (; gw_status_load(state->status) == GW_RUNNING && budget != 0; budget--) {
        if (state->phase == GROW_GATHER) {
            grow_gather(state);
        } else if (state->phase == GROW_COVER) {
            grow_cover(state);
        } else if (state->phase == GROW_BEGIN) {
            grow_begin(state);
        } else {
            grow_write(state, state->at.x, gw_columns(state->at.x, state->box.max.x), true);
            grow_next_word(state);
        }
    }
    return gw_status_load(state->status);
}

static gw_status grow_finish(gw_grow *grow, gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_grow_step(grow, GW_UNLIMITED);
    return status;
}

gw_status gw_grow_run(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown)
{
    return grow_finish(grow, gw_grow_start(grow, map, radius_squared, grown));
}

gw_status gw_regrow_run(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown,
                        gw_box changed)
{
    return grow_finish(grow, gw_regrow_start(grow, map, radius_squared, grown, changed));
}
