/* Every search really stops. The library is built to report each basic block that it enters, so a
 * loop that outruns the budget shows as one block entered too often in one call, whichever phase
 * it is in and whether or not it writes anything. */
#include "../support/searches.h"

#include <stdio.h>

/* With 8-bit words, a pass over this map is 2,000 units, and its widest level over 100. */
enum { SIDE = 127, MANY_GOALS = 300, BLOCKS_MAX = 1 << 16 };

/* A unit of work may look at each neighbour of each cell of a word, and so may a call's set-up. */
enum { ENTRIES_PER_UNIT = 8 * GW_WORD_BITS };

/* A move of a walk may try each heading, and read both its ends and its corners. */
enum { LEG_ENTRIES_PER_UNIT = 3 * 8 };

static struct {
    uint32_t call, entries;
} blocks[BLOCKS_MAX];
static uint32_t call, most_entries;

/* NOLINTNEXTLINE(bugprone-reserved-identifier): -fsanitize-coverage=trace-pc calls it. */
void __sanitizer_cov_trace_pc(void)
{
    const size_t block = (uintptr_t)__builtin_return_address(0) / 4 % BLOCKS_MAX;
    if (blocks[block].call != call)
        blocks[block].entries = 0;
    blocks[block].call = call;
    if (++blocks[block].entries > most_entries)
        most_entries = blocks[block].entries;
}

static void run_metered(request *r, uint32_t budget)
{
    const uint32_t allowed =
        budget * (r->search->unit_loops != 0 ? r->search->unit_loops : ENTRIES_PER_UNIT);
    most_entries = 0;
    call++;
    gw_status status = r->search->begin(r, false);
    CHECK(most_entries != 0 && most_entries <= ENTRIES_PER_UNIT);
    while (status == GW_RUNNING) {
        call++;
        status = r->search->step(r, budget);
    }
    if (!CHECK(most_entries <= allowed))
        printf("  a loop ran %u times on a budget of %u\n", most_entries, budget);
    check_answer(r, status);
}

/* So does a walk. */
static void walk_metered(request *r, uint32_t budget)
{
    r->search->begin(r, true);
    most_entries = 0;
    gw_leg leg = {.to = r->from};
    do
        call++;
    while (r->search->leg(r, budget, &leg));
    CHECK(most_entries <= budget * LEG_ENTRIES_PER_UNIT);
}

static void try_budgets(map_kind kind, size_t goal_count, uint32_t ring, uint32_t budget)
{
    for (size_t i = 0; i < search_count; i++) {
        request r;
        request_init(&r, searches[i], SIDE, SIDE, goal_count);
        request_generate(&r, kind);
        r.ring = ring;
        r.choice = budget - 1;
        request_prepare(&r);
        run_metered(&r, budget);
        if (r.search->leg != NULL)
            walk_metered(&r, budget);
        request_close(&r);
    }
}

static void no_call_outruns_its_budget(void)
{
    try_budgets(MAP_OPEN, 1, RING_AMPLE, 1);
    try_budgets(MAP_WALLS_10, 1, GW_RING_MIN, 1);
    try_budgets(MAP_ROOMS, MANY_GOALS, GW_RING_DEFAULT, 1);
    try_budgets(MAP_ROW_SERPENTINE, 1, GW_RING_DEFAULT, 1);
    try_budgets(MAP_COLUMN_SERPENTINE, 2, GW_RING_DEFAULT, 1);
    try_budgets(MAP_WALLS_30, 4, GW_RING_MIN, 2);
}

int main(void)
{
    RUN(no_call_outruns_its_budget);
    return check_finish();
}
