#include "hop_field.h"

#include "hops.h"
#include "walk.h"

enum {
    HOP_FIELD_MARKING,
    HOP_FIELD_BLACK_GOALS, /* They are level 0. */
    HOP_FIELD_WHITE_GOALS, /* Their neighbours are level 1. */
    HOP_FIELD_SPREADING,
    HOP_FIELD_SEALING
};

static const gw_hop_entry *fire_labels(gw_hops_ *hops, const gw_hop_entry *entry,
                                       const gw_hop_entry *end)
{
    return gw_hops_fire(hops, entry, end, GW_HOP_FIELD);
}

static const gw_hop_entry *fire_distances(gw_hops_ *hops, const gw_hop_entry *entry,
                                          const gw_hop_entry *end)
{
    return gw_hops_fire(hops, entry, end, GW_HOP_DISTANCES);
}

gw_status gw_hop_field_start(gw_hop_field_ *field, const gw_task_ *task, void *workspace,
                             size_t size)
{
    gw_hops_ *const hops = &field->hops;
    if (!gw_hops_start(hops, &task->map, false, workspace, size))
        return GW_BAD_MEMORY;
    hops->top = 1;
    hops->distances = task->distances;
    hops->fire = task->distances != NULL ? fire_distances : fire_labels;
    field->phase = HOP_FIELD_MARKING;
    field->tile = 0;
    field->planted = 0;
    return GW_RUNNING;
}

/* After the last tile, gives false and goes back to the first. */
static bool next_tile(gw_hop_field_ *field)
{
    field->tile += GW_TILE_ROWS * GW_PLACE_ROW;
    if (gw_place_y(field->tile) < field->hops.rows)
        return true;
    const gw_index x = gw_place_x(field->tile) + GW_TILE_COLUMNS;
    field->tile = x / 2 < field->hops.pitch ? x : 0;
    return field->tile != 0;
}

static void plant_goal(gw_hop_field_ *field, const gw_task_ *task)
{
    gw_hops_ *const hops = &field->hops;
    const gw_point *const goal = task->goals + field->planted;
    const gw_place place = gw_place_by(gw_place_of(goal), 0, hops->top);
    const bool white = !gw_hop_is_black(place);
    gw_spend(&hops->budget, 1);
    if (white == (field->phase == HOP_FIELD_WHITE_GOALS) && gw_hops_plant(hops, place) && white) {
        if (hops->distances != NULL)
            *gw_hop_distance(hops, place) = 0;
        for (uint8_t heading = 0; heading < GW_STRAIGHT_HEADINGS; heading++)
            gw_hops_plant(hops, gw_place_toward(place, heading));
        gw_spend(&hops->budget, 2);
    }
    if (++field->planted == task->goal_count) {
        field->planted = 0;
        field->phase++;
        gw_hops_turn(hops);
    }
}

gw_status gw_hop_field_advance(gw_hop_field_ *field, const gw_task_ *task, gw_index budget)
{
    gw_hops_ *const hops = &field->hops;
    for (hops->budget = budget; hops->budget != 0;) {
        if (field->phase == HOP_FIELD_MARKING) {
            gw_hops_mark_walls(hops, field->tile);
            if (!next_tile(field))
                field->phase = HOP_FIELD_BLACK_GOALS;
        } else if (field->phase == HOP_FIELD_SEALING) {
            gw_hops_seal_walls(hops, field->tile);
            if (!next_tile(field))
                return GW_OK;
        } else if (field->phase != HOP_FIELD_SPREADING) {
            plant_goal(field, task);
        } else if (gw_hops_spread(hops)) {
            field->phase = HOP_FIELD_SEALING;
        }
    }
    return GW_RUNNING;
}

gw_status gw_hop_field_move(const gw_hop_field_ *field, gw_leg *leg)
{
    const gw_hops_ *const hops = &field->hops;
    const gw_place from = gw_place_by(gw_place_of(&leg->to), 0, hops->top);
    if (gw_hop_marked(hops, from, GW_MARK_OPEN))
        return GW_UNREACHABLE;
    const uint_fast8_t before = gw_hop_marked(hops, from, GW_MARK_FIRST)    ? GW_MARK_THIRD
                                : gw_hop_marked(hops, from, GW_MARK_SECOND) ? GW_MARK_FIRST
                                                                            : GW_MARK_SECOND;
    gw_status outcome = GW_OK;
    uint8_t heading = GW_EAST;
    do {
        const gw_place to = gw_place_toward(from, heading);
        if (gw_place_x(to) >= hops->width || !gw_hop_marked(hops, to, before))
            continue;
        if (gw_hop_has(hops, hops->open, to))
            return gw_walk_on(leg, heading, 1);
        outcome = GW_BLOCKED;
    } while ((heading = gw_turn_right(heading)) != GW_EAST);
    return outcome;
}
