/* Each row of the result gathers the walls around it, in passes along its words. It starts with its
 * own walls, and then traces a quarter of the circle: each move outward adds the walls of the next
 * rows above and below, and each move inward widens what it has by a cell. So the walls of a row
 * are widened by as much as the circle is wide there. The last pass turns them into the map's
 * cells. */
#include <gridwave/grow.h>

#include "plane.h"

enum { PASS_BEGIN, PASS_ADD_ROWS, PASS_WIDEN, PASS_FINISH };

static gw_word walls_in_row(const gw_grow *grow, uint16_t y)
{
    const gw_grid *const map = &grow->map_;
    if (y >= map->height)
        return 0;
    return gw_without(gw_strip_cells(map, grow->at_.x),
                      gw_open_cells(map, gw_word_at(map, grow->at_.x, y)));
}

static void grow_word(gw_grow *grow)
{
    const gw_grid *const map = &grow->map_;
    const gw_point at = grow->at_;
    const gw_index index = gw_word_at(map, at.x, at.y);
    gw_word *const word = grow->grown_ + index;
    const gw_word walls = *word;
    if (grow->pass_ == PASS_BEGIN) {
        *word = walls_in_row(grow, at.y);
    } else if (grow->pass_ == PASS_ADD_ROWS) {
        *word |= walls_in_row(grow, (uint16_t)(at.y - grow->rows_)) |
                 walls_in_row(grow, (uint16_t)(at.y + grow->rows_));
    } else if (grow->pass_ == PASS_WIDEN) {
        *word |= gw_beside(walls) | grow->carry_;
        if (map->width - at.x > GW_WORD_BITS)
            *word |= gw_carry_left(word[gw_pitch(map)]);
        grow->carry_ = gw_carry_right(walls);
    } else {
        for (size_t plane = 0; plane < map->bits; plane++) {
            const size_t offset = plane * gw_plane_words(map);
            word[offset] = gw_without(map->words_[index + offset], walls);
        }
    }
    grow->open_ |= gw_without(gw_strip_cells(map, at.x), *word);
}

static gw_status next_pass(gw_grow *grow)
{
    const uint32_t further = grow->rows_ + UINT32_C(1);
    const bool all_walls = grow->open_ == 0;
    grow->at_.x = 0;
    grow->carry_ = 0;
    grow->open_ = 0;
    if (grow->pass_ == PASS_FINISH) {
        grow->pass_ = PASS_BEGIN;
        grow->rows_ = 0;
        grow->across_ = grow->radius_;
        return ++grow->at_.y == grow->map_.height ? GW_OK : GW_RUNNING;
    }
    if (!all_walls && further < grow->map_.height &&
        further * further + (uint32_t)grow->across_ * grow->across_ <= grow->radius_squared_) {
        grow->rows_++;
        grow->pass_ = PASS_ADD_ROWS;
    } else if (!all_walls && grow->across_ != 0) {
        grow->across_--;
        grow->pass_ = PASS_WIDEN;
    } else {
        grow->pass_ = PASS_FINISH;
    }
    return GW_RUNNING;
}

/* The square root, rounded down, but no more than can matter on this map. */
static uint16_t reach_across(uint32_t radius_squared, uint16_t width)
{
    uint32_t radius = 0;
    for (uint32_t bit = (GW_SIDE_MAX + UINT32_C(1)) / 2; bit != 0; bit /= 2) {
        if (radius + bit < width && (radius + bit) * (radius + bit) <= radius_squared)
            radius += bit;
    }
    return (uint16_t)radius;
}

gw_status gw_grow_start(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown)
{
    const uint16_t radius = reach_across(radius_squared, map->width);
    *grow = (gw_grow){.map_ = *map,
                      .grown_ = grown->writable_,
                      .radius_squared_ = radius_squared,
                      .radius_ = radius,
                      .across_ = radius,
                      .status_ = GW_BAD_ARGUMENT};
    if (grown->writable_ != NULL && grown->words_ != map->words_ && grown->width == map->width &&
        grown->height == map->height && gw_grid_usable(map, grown->bits, grown->bits))
        grow->status_ = GW_RUNNING;
    return grow->status_;
}

gw_status gw_grow_step(gw_grow *grow, uint32_t budget)
{
    for (; grow->status_ == GW_RUNNING && budget != 0; budget--) {
        grow_word(grow);
        grow->at_.x = (uint16_t)(grow->at_.x + GW_WORD_BITS);
        if (grow->at_.x >= grow->map_.width)
            grow->status_ = next_pass(grow);
    }
    return grow->status_;
}

gw_status gw_grow_run(gw_grow *grow, const gw_grid *map, uint32_t radius_squared, gw_grid *grown)
{
    gw_status status = gw_grow_start(grow, map, radius_squared, grown);
    while (status == GW_RUNNING)
        status = gw_grow_step(grow, GW_UNLIMITED);
    return status;
}
