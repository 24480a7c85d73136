#include "hadlock.h"

#include "../grid/box.h"
#include "detours.h"

enum {
    HADLOCK_STARTING,
    HADLOCK_MEASURING, /* Finds the levels at which the goals join. */
    HADLOCK_COPYING,   /* These three are a pass. */
    HADLOCK_MARKING,
    HADLOCK_SEARCHING,
    HADLOCK_SEALING
};

/* Above every level, with room for one more. */
#define NO_LEVEL (GW_INDEX_MAX - 1U)

GW_APART uint_fast16_t moves_from_pivot(const gw_levels_ *levels, const gw_point *cell)
{
    return (uint_fast16_t)gw_gap(cell->x, levels->origin.x) +
           (uint_fast16_t)gw_gap(cell->y, levels->origin.y);
}

/* ---- Goals join the search ---- */

/* The cells at one Manhattan distance form a diamond, which has at most two in each column, and in
 * each row. */
GW_APART gw_index diamond_size(const gw_grid *map)
{
    return (gw_index)(2U * (map->width < map->height ? map->width : map->height));
}

static bool goals_are_marked(const gw_task_ *task)
{
    return task->goal_count > diamond_size(&task->map);
}

/* Sets `cell` to the round's candidate on this level's diamond. False if that is off the map. */
static bool diamond_cell(const gw_levels_ *levels, const gw_grid *map, gw_point *cell)
{
    const gw_hadlock_ *const hadlock = &levels->hadlock;
    const bool by_columns = map->width < map->height;
    uint16_t *const line = by_columns ? &cell->x : &cell->y;
    uint16_t *const along = by_columns ? &cell->y : &cell->x;
    cell->x = levels->origin.x;
    cell->y = levels->origin.y;
    *line = (uint16_t)(hadlock->candidate / 2);
    const uint32_t radius = 2 * (uint32_t)hadlock->level + levels->colour;
    const uint32_t rest = radius - (uint32_t)moves_from_pivot(levels, cell);
    *along = (uint16_t)(hadlock->candidate % 2 == 0 ? *along + rest : *along - rest);
    return rest <= GW_SIDE_MAX && gw_inside(map, *cell);
}

static void mark_goal(const gw_levels_ *levels, const gw_point *goal)
{
    gw_pair_ *const at = gw_levels_pair(levels, goal);
    if (moves_from_pivot(levels, goal) % 2 == levels->colour)
        at->high = gw_without(at->high, gw_bit(goal->x));
}

/* True if the cell was marked. */
static bool unmark_goal(const gw_levels_ *levels, const gw_point *cell)
{
    gw_pair_ *const at = gw_levels_pair(levels, cell);
    const gw_word marked = gw_without(at->low, at->high) & gw_bit(cell->x);
    at->high |= marked;
    return marked != 0;
}

static void join_goal(gw_levels_ *levels, const gw_point *goal)
{
    gw_box *const box = &levels->hadlock.box;
    gw_pair_ *const at = gw_levels_pair(levels, goal);
    gw_detours_enter(levels, at, gw_bit(goal->x), at - goal->y + levels->origin.y);
    gw_range_add(&box->min.x, &box->max.x, goal->x);
    gw_range_add(&box->min.y, &box->max.y, goal->y);
}

/* Looks at the round's next candidate. Gives a later level that needs a round, or NO_LEVEL. */
static gw_index try_candidate(gw_levels_ *levels, const gw_task_ *task)
{
    const gw_hadlock_ *const hadlock = &levels->hadlock;
    if (goals_are_marked(task)) {
        gw_point cell;
        if (diamond_cell(levels, &task->map, &cell) && unmark_goal(levels, &cell))
            join_goal(levels, &cell);
        return hadlock->level < hadlock->farthest ? hadlock->level + 1U : NO_LEVEL;
    }
    const gw_point *const goal = task->goals + hadlock->candidate;
    const uint_fast16_t moves = moves_from_pivot(levels, goal);
    if (moves % 2 != levels->colour)
        return NO_LEVEL;
    if (moves / 2 == hadlock->level)
        join_goal(levels, goal);
    return moves / 2 > hadlock->level ? (gw_index)(moves / 2) : NO_LEVEL;
}

static void step_round(gw_levels_ *levels, const gw_task_ *task)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    GW_ASSERT(hadlock->level == hadlock->event);
    GW_ASSERT(hadlock->level < hadlock->limit);
    const gw_index later = try_candidate(levels, task);
    if (later < hadlock->next_event)
        hadlock->next_event = later;
    hadlock->candidate++;
    if (hadlock->candidate == task->goal_count || hadlock->candidate == diamond_size(&task->map)) {
        hadlock->candidate = 0;
        hadlock->event = hadlock->next_event;
        hadlock->next_event = hadlock->limit;
    }
}

/* ---- Passes ---- */

static void begin_measuring(gw_levels_ *levels, const gw_task_ *task)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    levels->origin.x = hadlock->box.min.x = hadlock->box.max.x = task->pivot.x;
    levels->origin.y = hadlock->box.min.y = hadlock->box.max.y = task->pivot.y;
    gw_detours_aim(levels, !task->stops);
    hadlock->nearest[0] = hadlock->nearest[1] = NO_LEVEL;
    hadlock->farthest = 0;
    hadlock->goals_left = task->goal_count;
    levels->phase = HADLOCK_MEASURING;
}

/* It gives up at the level `limit`. The other colour cannot reach the pivot before `rival`. */
GW_APART void begin_pass(gw_levels_ *levels, uint8_t colour, gw_index limit, gw_index rival)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    gw_levels_restart(levels);
    levels->colour = colour;
    levels->phase = HADLOCK_COPYING;
    hadlock->level = hadlock->event = hadlock->nearest[colour];
    hadlock->limit = hadlock->next_event = limit;
    hadlock->rival = rival;
    hadlock->candidate = 0;
    hadlock->crossed_left = hadlock->crossed_right = NULL;
}

static void measure_goal(gw_levels_ *levels, const gw_task_ *task)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    const uint_fast16_t moves = moves_from_pivot(levels, task->goals + --hadlock->goals_left);
    const gw_index level = (gw_index)(moves / 2);
    if (level < hadlock->nearest[moves % 2])
        hadlock->nearest[moves % 2] = level;
    if (level > hadlock->farthest)
        hadlock->farthest = level;
    if (hadlock->goals_left == 0) {
        const uint8_t colour = hadlock->nearest[1] < hadlock->nearest[0] ? 1 : 0;
        begin_pass(levels, colour, NO_LEVEL, hadlock->nearest[1 - colour]);
    }
}

GW_APART void pad_range(uint16_t *least, uint16_t *most, gw_index margin, uint16_t side)
{
    *least = margin < *least ? (uint16_t)(*least - margin) : 0;
    *most = (uint16_t)(margin < (gw_index)(side - *most) ? *most + margin : side - 1U);
}

/* Each detour takes a path at most one cell further out of the box of its ends, and a walk looks
 * one cell beyond that. A field ends at NO_LEVEL, which takes in the whole map. */
static void begin_sealing(gw_levels_ *levels, const gw_grid *map, gw_index last_level)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    const gw_index margin = (gw_index)(last_level - hadlock->nearest[levels->colour] + 1U);
    pad_range(&hadlock->box.min.x, &hadlock->box.max.x, margin, map->width);
    pad_range(&hadlock->box.min.y, &hadlock->box.max.y, margin, map->height);
    hadlock->unsealed.x = hadlock->box.min.x;
    hadlock->unsealed.y = hadlock->box.min.y;
    levels->phase = HADLOCK_SEALING;
}

/* `reached` is the level at which the pass reached the pivot, or NO_LEVEL. */
static gw_status end_pass(gw_levels_ *levels, gw_task_ *task, gw_index reached)
{
    const gw_index rival = levels->hadlock.rival;
    const bool failed = reached == NO_LEVEL;
    /* At the same level, the even colour's route is the shorter. */
    if (failed ? rival != NO_LEVEL : reached + levels->colour > rival) {
        begin_pass(levels, (uint8_t)(1 - levels->colour), failed ? NO_LEVEL : reached + 1U,
                   reached);
        return GW_RUNNING;
    }
    if (failed && task->stops)
        return GW_UNREACHABLE;
    task->length = 2 * (uint32_t)reached + levels->colour;
    begin_sealing(levels, &task->map, reached);
    return GW_RUNNING;
}

static gw_status search_levels(gw_levels_ *levels, gw_task_ *task, gw_index *budget)
{
    const gw_hadlock_ *const hadlock = &levels->hadlock;
    *budget = gw_detours_flood(levels, *budget);
    if (*budget == 0)
        return GW_RUNNING;
    if (hadlock->level != hadlock->event)
        return end_pass(levels, task, hadlock->level);
    if (hadlock->level == hadlock->limit)
        return end_pass(levels, task, NO_LEVEL);
    step_round(levels, task);
    --*budget;
    return GW_RUNNING;
}

/* Seals some of one strip of the box, from the word above it to the word below. */
static gw_status seal_strip(gw_levels_ *levels, gw_index *budget)
{
    const gw_box *const box = &levels->hadlock.box;
    gw_point *const next = &levels->hadlock.unsealed;
    const gw_index rows = (gw_index)(box->max.y + 3U - next->y);
    const gw_index count = gw_spend(budget, rows);
    gw_pair_ *at = gw_levels_pair(levels, next) - 1;
    const gw_word *open = levels->open + (at - levels->pairs);
    const gw_word *const end = open + count;
    do
        at++->low |= (gw_word) ~*open++;
    while (open != end);
    next->y = (uint16_t)(next->y + count);
    if (count != rows)
        return GW_RUNNING;
    next->y = box->min.y;
    next->x = (uint16_t)(gw_strip_start(next->x) + GW_WORD_BITS);
    return next->x > box->max.x ? GW_OK : GW_RUNNING;
}

gw_status gw_hadlock_advance(gw_levels_ *levels, gw_task_ *task, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->hadlock;
    gw_status status = GW_RUNNING;
    while (status == GW_RUNNING && budget != 0) {
        if (levels->phase == HADLOCK_SEARCHING) {
            status = search_levels(levels, task, &budget);
        } else if (levels->phase == HADLOCK_SEALING) {
            status = seal_strip(levels, &budget);
        } else if (levels->phase == HADLOCK_STARTING) {
            begin_measuring(levels, task);
        } else if (levels->phase == HADLOCK_MEASURING) {
            budget--;
            measure_goal(levels, task);
        } else if (levels->phase == HADLOCK_COPYING) {
            budget = gw_levels_copy(levels, budget);
            hadlock->goals_left = goals_are_marked(task) ? task->goal_count : 0;
            if (budget != 0)
                levels->phase = HADLOCK_MARKING;
        } else if (hadlock->goals_left != 0) {
            budget--;
            mark_goal(levels, task->goals + --hadlock->goals_left);
        } else {
            levels->phase = HADLOCK_SEARCHING;
        }
    }
    return status;
}
