/* A flood from the start, and then a pass over its region for each goal. */
#include <gridwave/nearest.h>

#include "../core/workspace.h"
#include "../map/plane.h"

static void consider_cell(gw_nearest *nearest, uint_fast8_t column)
{
    const gw_point at = {(uint16_t)(nearest->sweep_.x + column), nearest->sweep_.y};
    const uint32_t across = gw_gap(at.x, nearest->goals_->x);
    const uint32_t along = gw_gap(at.y, nearest->goals_->y);
    const uint32_t squared = across * across + along * along;
    const gw_point best = nearest->point;
    if (squared < nearest->squared_ ||
        (squared == nearest->squared_ && (at.y != best.y ? at.y < best.y : at.x < best.x))) {
        nearest->squared_ = squared;
        nearest->point = at;
    }
}

/* Only the closest cell on each side of the goal can win. */
GW_APART void consider_word(gw_nearest *nearest)
{
    const gw_grid *const region = &nearest->flood_.region;
    const gw_point at = nearest->sweep_;
    const uint16_t goal_x = nearest->goals_->x;
    const gw_word cells = region->words_[gw_word_at(region, at.x, at.y)];
    const gw_word left =
        cells & (goal_x / GW_WORD_BITS == at.x / GW_WORD_BITS ? gw_through(goal_x)
                                                              : gw_all_if(goal_x > at.x));
    if (left != 0)
        consider_cell(nearest, gw_last(left));
    if (left != cells)
        consider_cell(nearest, gw_first(cells ^ left));
}

static gw_status advance_nearest(gw_nearest *nearest, gw_index budget)
{
    const gw_grid *const region = &nearest->flood_.region;
    if (nearest->flood_.status_ == GW_RUNNING) {
        gw_flood_step(&nearest->flood_, budget);
        return GW_RUNNING;
    }
    for (; budget != 0; budget--) {
        if (!gw_inside(region, *nearest->goals_))
            return GW_OUTSIDE;
        consider_word(nearest);
        if (gw_next_word(region, &nearest->sweep_))
            continue;
        if (--nearest->goals_left_ == 0)
            return GW_OK;
        nearest->goals_++;
        nearest->sweep_.x = 0;
    }
    return GW_RUNNING;
}

gw_status gw_nearest_start(gw_nearest *nearest, const gw_grid *map, gw_point from,
                           const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    *nearest = (gw_nearest){.goals_ = goals,
                            .goals_left_ = goal_count,
                            .squared_ = UINT32_MAX,
                            .status_ = GW_BAD_ARGUMENT};
    if (goals != NULL && goal_count != 0)
        nearest->status_ =
            gw_flood_start(&nearest->flood_, map, from, GW_FLOOD_REGION_ONLY, workspace, size);
    return nearest->status_;
}

gw_status gw_nearest_step(gw_nearest *nearest, uint32_t budget)
{
    if (nearest->status_ == GW_RUNNING)
        nearest->status_ = advance_nearest(nearest, gw_step_units(budget));
    return nearest->status_;
}

gw_status gw_nearest_run(gw_nearest *nearest, const gw_grid *map, gw_point from,
                         const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    gw_status status = gw_nearest_start(nearest, map, from, goals, goal_count, workspace, size);
    while (status == GW_RUNNING)
        status = gw_nearest_step(nearest, GW_UNLIMITED);
    return status;
}

gw_usage gw_nearest_usage(const gw_nearest *nearest)
{
    return gw_flood_usage(&nearest->flood_);
}
