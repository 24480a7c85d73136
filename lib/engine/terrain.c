/* Fields over terrain: the wave runs on a copy of the map, and a trail of 3 bits a cell notes which
 * neighbour touched each cell first. The tick of that touch gives the cell's distance. */
#include "../search/field_parts.h"
#include "../search/wave_parts.h"

#include "../core/workspace.h"
#include "../map/plane.h"

enum { TERRAIN_BITS = 4, TRAIL_BITS = 3 };

/* 0 is untouched. The top bit marks a heading, which the others then hold. */
enum { TRAIL_GOAL = 1, TRAIL_HEADING = 4 };

_Static_assert(GW_COST_MAX == GW_WAVE_SOURCE(TERRAIN_BITS) - 1, "all ones is not a cost");

gw_status gw_terrain_prepare(gw_field *field, void *workspace, size_t size)
{
    gw_terrain_ *const terrain = &field->by_.terrain;
    const gw_grid *const map = &field->map_;
    const uint32_t planes = GW_TERRAIN_PLANES_BYTES_(map->width, map->height);
    *terrain = (gw_terrain_){0};
    if (!gw_memory_holds(workspace, size, planes))
        return GW_BAD_MEMORY;
    const gw_grid cells = {workspace, workspace, map->width, map->height, TERRAIN_BITS};
    gw_word *const trail = cells.writable_ + TERRAIN_BITS * gw_plane_words(map);
    terrain->trail = (gw_grid){trail, trail, map->width, map->height, TRAIL_BITS};
    if (field->stops_) {
        terrain->wave.target_index_ = gw_word_at(map, field->pivot_.x, field->pivot_.y);
        terrain->wave.target_ = gw_bit(field->pivot_.x);
    }
    return gw_wave_prepare(&terrain->wave, &cells, (uint8_t *)workspace + planes,
                           size - (size_t)planes);
}

GW_APART gw_status copy_terrain(gw_field *field, gw_index *budget)
{
    gw_wave *const wave = &field->by_.terrain.wave;
    const size_t words = wave->words_;
    for (; *budget != 0 && field->cursor_ < words; --*budget, field->cursor_++) {
        gw_word too_costly = GW_ALL_CELLS;
        for (size_t plane = 0; plane < TERRAIN_BITS + TRAIL_BITS; plane++) {
            const size_t index = plane * words + field->cursor_;
            wave->cells_[index] = plane < field->map_.bits ? field->map_.words_[index] : 0;
            if (plane < TERRAIN_BITS)
                too_costly &= wave->cells_[index];
        }
        if (too_costly != 0)
            return GW_BAD_ARGUMENT;
    }
    if (gw_wave_clear(wave, budget))
        gw_field_enter(field, GW_SEEDING);
    return GW_RUNNING;
}

GW_APART void seed_terrain(gw_field *field)
{
    const gw_point goal = field->goals_[field->cursor_];
    gw_grid_set(&field->by_.terrain.trail, goal.x, goal.y, TRAIL_GOAL);
    gw_wave_wake(&field->by_.terrain.wave, gw_word_at(&field->map_, goal.x, goal.y));
    if (field->distances_ != NULL)
        field->distances_[(size_t)goal.y * field->map_.width + goal.x] = 0;
    if (++field->cursor_ == field->goal_count_)
        gw_field_enter(field, GW_SEARCHING);
}

static void note_distances(const gw_field *field, gw_index index, gw_word cells)
{
    const gw_point first = gw_word_point(&field->map_, index);
    uint32_t *const distances = field->distances_ + (size_t)first.y * field->map_.width + first.x;
    for (; cells != 0; cells = gw_drop_first(cells))
        distances[gw_first(cells)] = field->by_.terrain.wave.cost - 1;
}

static gw_word leave_trail(gw_wave *wave, gw_index index, gw_word waiting,
                           const gw_wave_sides *reached)
{
    const gw_field *const field = (void *)((uint8_t *)wave - offsetof(gw_field, by_.terrain.wave));
    const size_t words = field->by_.terrain.wave.words_;
    gw_word *const trail = field->by_.terrain.trail.writable_ + index;
    const gw_word touched = trail[0] | trail[2 * words];
    const gw_word fresh = gw_without(waiting, touched);
    const gw_word right = fresh & reached->right;
    const gw_word left = gw_without(fresh & reached->left, right);
    const gw_word down = gw_without(fresh & reached->below, right | left);
    const gw_word up = gw_without(fresh & reached->above, right | left | down);
    const gw_word any = right | down | left | up;
    trail[0] |= down | up;
    trail[words] |= left | up;
    trail[2 * words] |= any;
    if (any != 0 && field->distances_ != NULL)
        note_distances(field, index, any);
    return waiting & (touched | any);
}

gw_status gw_terrain_advance(gw_field *field, gw_index budget)
{
    if (field->phase_ == GW_COPYING_MAP && copy_terrain(field, &budget) != GW_RUNNING)
        return GW_BAD_ARGUMENT;
    for (; field->phase_ == GW_SEEDING && budget != 0; budget--)
        seed_terrain(field);
    gw_wave *const wave = &field->by_.terrain.wave;
    const gw_status status = gw_wave_advance(wave, budget, leave_trail);
    /* The wave has paid for the start's cell, which a route does not enter. */
    if (status == GW_OK)
        field->length_ = wave->cost - gw_grid_get(&field->map_, field->pivot_.x, field->pivot_.y);
    return status;
}

uint8_t gw_terrain_heading(const gw_field *field, gw_point at)
{
    const uint8_t trail = gw_grid_get(&field->by_.terrain.trail, at.x, at.y);
    if (trail >= TRAIL_HEADING)
        return (uint8_t)((trail - TRAIL_HEADING) * 2);
    return trail == TRAIL_GOAL ? GW_AT_GOAL : GW_NOT_REACHED;
}
