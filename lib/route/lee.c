#include "lee.h"

/* A crowded ring is emptied until it has this many free slots, so that the inner loop is not left
 * for every entry. */
enum { FREE_SLOTS_WANTED = 32 };

typedef struct {
    gw_front *tail, *head;
    ptrdiff_t step;
    gw_pair_ label;
} lee_run;

/* Labels and queues those of `cells` that are unreached. False, with nothing done, for lack of
 * room. */
GW_HOT bool reach_cells(lee_run *run, gw_pair_ *at, gw_word cells)
{
    if ((cells &= at->low) == 0 || (cells &= at->high) == 0)
        return true;
    if (run->tail == run->head)
        return false;
    /* The store through a plain word makes the compiler load `low` again, and not keep a copy of it
     * in every test, for which a Cortex-M0 lacks the registers. */
    gw_word *const queued = &run->tail->cells;
    run->tail->at = at;
    if (run->label.high != 0)
        at->high ^= cells;
    *queued = cells;
    if (run->label.low != 0)
        at->low ^= cells;
    run->tail = gw_moved(run->tail, run->step);
    return true;
}

/* Looks round this level's entries up to `stop`. An entry that finds the ring full stays. */
GW_APART void expand_front(gw_levels_ *levels, const gw_front *stop)
{
    lee_run run = {
        levels->tail, levels->head, levels->step, {levels->label.low, levels->label.high}};
    do {
        gw_pair_ *const at = run.head->at;
        const gw_word cells = run.head->cells;
        if (!reach_cells(&run, at - 1, cells) || !reach_cells(&run, at, gw_beside(cells)) ||
            !reach_cells(&run, at + 1, cells))
            break;
        if (gw_carry_right(cells) != 0 && at < levels->last_strip &&
            !reach_cells(&run, gw_moved(at, levels->across), GW_FIRST_CELL))
            break;
        if (gw_carry_left(cells) != 0 && at >= levels->second_strip &&
            !reach_cells(&run, gw_moved(at, -levels->across), GW_LAST_CELL))
            break;
        run.head = gw_moved(run.head, run.step);
    } while (run.head != stop);
    levels->head = run.head;
    levels->tail = run.tail;
}

GW_HOT size_t slots_between(const void *one, const void *other)
{
    return gw_bytes_between(one, other) / sizeof(gw_front);
}

/* Spills the next level's newest entries, to make room. Gives how many. */
static gw_index evict_entries(gw_levels_ *levels, gw_index most)
{
    gw_index count = 0;
    while (count != most) {
        gw_front *const newest = gw_moved(levels->tail, -levels->step);
        if (newest == levels->next_floor)
            break;
        levels->tail = newest;
        gw_levels_spill(levels, newest->at, GW_NEXT_LEVEL);
        count++;
    }
    levels->by.lee.unrecorded = levels->tail;
    return count;
}

/* Queues spilled words again, with all their cells that bear the label before. Gives how many. */
static gw_index requeue_spills(gw_levels_ *levels, gw_index most)
{
    const gw_pair_ before = {levels->label.high, levels->label.low ^ levels->label.high};
    gw_index count = 0;
    do {
        gw_pair_ *const at = gw_levels_unspill(levels);
        gw_front *const slot = levels->head = gw_moved(levels->head, -levels->step);
        *slot = (gw_front){at, (at->low ^ before.low) & (at->high ^ before.high) &
                                   levels->open[at - levels->pairs]};
    } while (++count != most && levels->spilled[GW_THIS_LEVEL]);
    return count;
}

static gw_index at_most(size_t wanted, gw_index budget)
{
    return wanted < budget ? (gw_index)wanted : budget;
}

/* Does some of a level's work, and gives its cost. A slot is always free when a level begins. */
static gw_index work_on_level(gw_levels_ *levels, gw_index budget)
{
    void *const head = levels->head;
    if (head != levels->floor && head != levels->tail) {
        const gw_index count = at_most(slots_between(head, levels->floor), budget);
        void *const stop = gw_moved(head, (ptrdiff_t)count * levels->step);
        expand_front(levels, stop);
        return levels->head == stop ? count : (gw_index)slots_between(head, levels->head) + 1U;
    }
    const size_t room = slots_between(head, levels->tail);
    if (room < FREE_SLOTS_WANTED) {
        const gw_index evicted = evict_entries(levels, at_most(FREE_SLOTS_WANTED - room, budget));
        if (evicted != 0)
            return evicted;
    }
    GW_ASSERT(head == levels->floor);
    GW_ASSERT(room >= 2);
    return requeue_spills(levels, at_most(room / 2, budget));
}

/* The goals are the level before the first, and wait in its spill set, which takes any number. */
static void seed_front(gw_levels_ *levels, const gw_task_ *task, const gw_point *goal)
{
    gw_pair_ *const at = gw_levels_pair(levels, goal);
    at->low = gw_without(at->low, gw_bit(goal->x));
    at->high = gw_without(at->high, gw_bit(goal->x));
    gw_levels_spill(levels, at, GW_NEXT_LEVEL);
    levels->overflows = 0; /* The ring was not full. */
    if (task->distances != NULL)
        task->distances[(size_t)goal->y * task->map.width + goal->x] = 0;
}

void gw_lee_start(gw_levels_ *levels)
{
    levels->guided = false;
    gw_levels_lay_ring(levels, sizeof(gw_front));
    levels->by.lee = (gw_lee_){.unrecorded = levels->tail};
}

static gw_status seal_all(gw_levels_ *levels, gw_index budget)
{
    const gw_index first = levels->by.lee.sealed;
    const gw_index end = first + gw_spend(&budget, levels->words - first);
    for (gw_index word = first; word != end; word++) {
        const gw_word walls = (gw_word)~levels->open[word];
        levels->pairs[word].low |= walls;
        levels->pairs[word].high |= walls;
    }
    levels->by.lee.sealed = end;
    return end == levels->words ? GW_OK : GW_RUNNING;
}

gw_status gw_lee_advance(gw_levels_ *levels, const gw_task_ *task, gw_index budget)
{
    gw_lee_ *const lee = &levels->by.lee;
    budget = gw_levels_copy(levels, budget);
    for (; lee->seeded != task->goal_count && budget != 0; budget--)
        seed_front(levels, task, task->goals + lee->seeded++);
    while (budget != 0) {
        if (levels->record != NULL && lee->unrecorded != levels->tail) {
            budget = levels->record(levels, lee->unrecorded, budget);
        } else if (levels->head != levels->floor || levels->spilled[GW_THIS_LEVEL]) {
            budget -= work_on_level(levels, budget);
        } else if (gw_levels_turn(levels)) {
            const gw_word low = levels->label.low;
            levels->label.low ^= levels->label.high;
            levels->label.high = low;
            lee->distance++;
            lee->unrecorded = levels->tail;
        } else {
            return seal_all(levels, budget);
        }
    }
    return GW_RUNNING;
}
