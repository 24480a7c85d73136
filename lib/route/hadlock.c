#include "hadlock.h"

#include "detours.h"

enum { HADLOCK_STARTING, HADLOCK_MEASURING, HADLOCK_SEARCHING, HADLOCK_SEALING };

/* Above every level, with room for one more. */
#define NO_LEVEL (GW_INDEX_MAX - 1U)

GW_APART uint_fast16_t moves_from_pivot(const gw_levels_ *levels, const gw_point *cell)
{
    return (uint_fast16_t)gw_gap(cell->x, levels->origin.x) + gw_gap(cell->y, levels->origin.y);
}

/* The cells of the map at one Manhattan distance are at most two in each column, or in each row. */
GW_APART gw_index diamond_cells(const gw_grid *map)
{
    return (gw_index)(2U * (map->width < map->height ? map->width : map->height));
}

/* Sets `cell` to the round's next cell that is at this level's Manhattan distance. True if it is a
 * marked goal, which is then unmarked. */
static bool take_marked_goal(gw_levels_ *levels, const gw_grid *map, gw_point *cell)
{
    const gw_hadlock_ *const hadlock = &levels->by.hadlock;
    const bool by_columns = map->width < map->height;
    cell->x = cell->y = (uint16_t)(hadlock->candidate / 2);
    uint16_t *const other = by_columns ? &cell->y : &cell->x;
    *other = by_columns ? levels->origin.y : levels->origin.x;
    const uint_fast16_t wanted =
        (uint_fast16_t)(2 * (uint_fast16_t)hadlock->level + levels->colour);
    const uint_fast16_t rest = wanted - moves_from_pivot(levels, cell);
    *other = (uint16_t)(hadlock->candidate % 2 == 0 ? *other + rest : *other - rest);
    if (rest > wanted || rest > GW_SIDE_MAX || !gw_inside(map, *cell))
        return false;
    gw_pair_ *const at = gw_levels_pair(levels, cell);
    const gw_word marked = gw_without(at->low, at->high) & gw_bit(cell->x);
    at->high |= marked;
    return marked != 0;
}

GW_HOT void widen_range(uint16_t *least, uint16_t *most, uint16_t value)
{
    if (value < *least)
        *least = value;
    if (value > *most)
        *most = value;
}

/* Looks at one goal or cell, in a round of them all. */
static void join_goal(gw_levels_ *levels, const gw_task_ *task)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    GW_ASSERT(hadlock->level == hadlock->event);
    GW_ASSERT(hadlock->level < hadlock->limit);
    gw_index round = diamond_cells(&task->map);
    gw_point cell;
    const gw_point *goal = &cell;
    gw_index later = NO_LEVEL;
    bool joins = false;
    if (task->goal_count > round) {
        joins = take_marked_goal(levels, &task->map, &cell);
        if (hadlock->level < hadlock->farthest)
            later = hadlock->level + 1U;
    } else {
        round = (gw_index)task->goal_count;
        goal = task->goals + hadlock->candidate;
        const uint_fast16_t moves = moves_from_pivot(levels, goal);
        if (moves % 2 == levels->colour && moves / 2 >= hadlock->level) {
            joins = moves / 2 == hadlock->level;
            later = joins ? NO_LEVEL : (gw_index)(moves / 2);
        }
    }
    if (later < hadlock->next_event)
        hadlock->next_event = later;
    if (++hadlock->candidate == round) {
        hadlock->candidate = 0;
        hadlock->event = hadlock->next_event;
        hadlock->next_event = hadlock->limit;
    }
    if (joins) {
        gw_pair_ *const at = gw_levels_pair(levels, goal);
        gw_detours_enter(levels, at, gw_bit(goal->x), at - goal->y + levels->origin.y);
        widen_range(&hadlock->least.x, &hadlock->most.x, goal->x);
        widen_range(&hadlock->least.y, &hadlock->most.y, goal->y);
    }
}

/* Runs a pass until it has reached the pivot or its limit, and gives what is left of the budget. If
 * that is nothing, the pass may not be over. */
static gw_index run_pass(gw_levels_ *levels, const gw_task_ *task, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    while ((budget = gw_detours_flood(levels, budget)) != 0 && hadlock->level == hadlock->event) {
        if (hadlock->level == hadlock->limit) {
            hadlock->level = NO_LEVEL;
            break;
        }
        join_goal(levels, task);
        budget--;
    }
    return budget;
}

static void aim_at_pivot(gw_levels_ *levels, const gw_task_ *task)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    const gw_word away = gw_all_if(!task->stops);
    const gw_word pivot_cell = gw_bit(task->pivot.x);
    levels->away = !task->stops;
    levels->origin.x = hadlock->least.x = hadlock->most.x = task->pivot.x;
    levels->origin.y = hadlock->least.y = hadlock->most.y = task->pivot.y;
    hadlock->pivot = gw_levels_pair(levels, &task->pivot);
    hadlock->pivot_cell = gw_without(pivot_cell, away);
    hadlock->down = task->stops ? -(ptrdiff_t)sizeof(gw_pair_) : (ptrdiff_t)sizeof(gw_pair_);
    hadlock->rightward[0] = (gw_word)~away;
    hadlock->rightward[1] = (gw_word)(pivot_cell - 1U) ^ away;
    hadlock->rightward[2] = away;
    hadlock->notable = levels->record != NULL ? GW_ALL_CELLS : GW_EDGE_CELLS;
    hadlock->nearest[0] = hadlock->nearest[1] = NO_LEVEL;
    hadlock->farthest = 0;
    hadlock->limit = NO_LEVEL;
    hadlock->unvisited = task->goal_count;
    levels->phase = HADLOCK_MEASURING;
}

/* Measures a goal before the first pass, or marks it for this one. */
static void visit_goal(gw_levels_ *levels, const gw_point *goal)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    const uint_fast16_t moves = moves_from_pivot(levels, goal);
    const gw_index level = (gw_index)(moves / 2);
    if (level < hadlock->nearest[moves % 2])
        hadlock->nearest[moves % 2] = level;
    if (level > hadlock->farthest)
        hadlock->farthest = level;
    if (levels->phase == HADLOCK_SEARCHING && moves % 2 == levels->colour) {
        gw_pair_ *const at = gw_levels_pair(levels, goal);
        at->high = gw_without(at->high, gw_bit(goal->x));
    }
}

GW_APART void begin_pass(gw_levels_ *levels, const gw_task_ *task, uint8_t colour)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    levels->colour = colour;
    levels->phase = HADLOCK_SEARCHING;
    hadlock->level = hadlock->event = hadlock->nearest[colour];
    hadlock->next_event = hadlock->limit;
    hadlock->candidate = 0;
    hadlock->crossed[0] = hadlock->crossed[1] = NULL;
    hadlock->unvisited = task->goal_count > diamond_cells(&task->map) ? task->goal_count : 0;
}

GW_APART void pad_range(uint16_t *least, uint16_t *most, gw_index margin, uint16_t side)
{
    *least = margin < *least ? (uint16_t)(*least - margin) : 0;
    *most = (uint16_t)(margin < (gw_index)(side - *most) ? *most + margin : side - 1U);
}

/* Each detour takes a path at most one cell further out of the box of its ends, and a walk looks
 * one cell beyond that. A field's level is now NO_LEVEL, which takes in the whole map. */
static void begin_sealing(gw_levels_ *levels, const gw_grid *map)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    const gw_index margin = (gw_index)(hadlock->level - hadlock->nearest[levels->colour] + 1U);
    pad_range(&hadlock->least.x, &hadlock->most.x, margin, map->width);
    pad_range(&hadlock->least.y, &hadlock->most.y, margin, map->height);
    hadlock->sealed_y = hadlock->least.y;
    levels->phase = HADLOCK_SEALING;
}

/* Seals the box a strip at a time, with the zero words that may end it. */
static gw_status seal_box(gw_levels_ *levels, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    while (budget != 0) {
        const gw_index rows = (gw_index)(hadlock->most.y + 3U - hadlock->sealed_y);
        const gw_index count = gw_spend(&budget, rows);
        gw_pair_ *at = gw_levels_pair(levels, &(gw_point){hadlock->least.x, hadlock->sealed_y}) - 1;
        const gw_word *open = levels->open + (at - levels->pairs);
        const gw_word *const end = open + count;
        do
            at++->low |= (gw_word) ~*open++;
        while (open != end);
        hadlock->sealed_y = (uint16_t)(hadlock->sealed_y + count);
        if (count == rows) {
            hadlock->sealed_y = hadlock->least.y;
            hadlock->least.x = (uint16_t)((hadlock->least.x | (GW_WORD_BITS - 1U)) + 1U);
            if (hadlock->least.x > hadlock->most.x)
                return GW_OK;
        }
    }
    return GW_RUNNING;
}

/* Whether a pass that has ended leaves the other colour no chance. At the same level, the even
 * colour's route is the shorter. */
static bool pass_decides(const gw_levels_ *levels)
{
    const gw_hadlock_ *const hadlock = &levels->by.hadlock;
    return hadlock->level == NO_LEVEL ? hadlock->rival == NO_LEVEL
                                      : hadlock->level + levels->colour <= hadlock->rival;
}

gw_status gw_hadlock_advance(gw_levels_ *levels, gw_task_ *task, gw_index budget)
{
    gw_hadlock_ *const hadlock = &levels->by.hadlock;
    if (levels->phase == HADLOCK_STARTING)
        aim_at_pivot(levels, task);
    while (levels->phase != HADLOCK_SEALING) {
        budget = gw_levels_copy(levels, budget);
        for (; budget != 0 && hadlock->unvisited != 0; budget--)
            visit_goal(levels, task->goals + --hadlock->unvisited);
        if (budget != 0 && levels->phase == HADLOCK_SEARCHING)
            budget = run_pass(levels, task, budget);
        if (budget == 0)
            return GW_RUNNING;

        if (levels->phase == HADLOCK_MEASURING) {
            const uint8_t colour = hadlock->nearest[1] < hadlock->nearest[0];
            hadlock->rival = hadlock->nearest[!colour];
            begin_pass(levels, task, colour);
        } else if (!pass_decides(levels)) {
            hadlock->rival = hadlock->level;
            hadlock->limit = hadlock->level + (hadlock->level != NO_LEVEL);
            gw_levels_restart(levels);
            begin_pass(levels, task, !levels->colour);
        } else if (hadlock->level == NO_LEVEL && task->stops) {
            return GW_UNREACHABLE;
        } else {
            task->length = 2 * (uint32_t)hadlock->level + levels->colour;
            begin_sealing(levels, &task->map);
        }
    }
    return seal_box(levels, budget);
}
