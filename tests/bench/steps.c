/* For every search: the longest call, and how the whole cost grows with the map.
 * cpus: m0 */
#include "harness/scene.h"

#include <string.h>

enum { SMALL = 63, LARGE = 255, BUDGET = 16, MANY_GOALS = 300 };

#define STEPS(column) CELL("Longest call", which->name, column)

/* From one corner to the other, so that the work is no matter of luck. */
static void take_far_ends(request *r)
{
    size_t first = 0;
    size_t last = map_area(&r->map) - 1;
    while (r->map.cells[first] == 0)
        first++;
    while (r->map.cells[last] == 0)
        last--;
    r->from = map_point(&r->map, first);
    r->goals[0] = map_point(&r->map, last);
}

static void measure_walk(request *r, bench_cell cell)
{
    gw_leg leg = {.to = r->from};
    uint64_t longest = 0;
    for (bool more = true; more;) {
        bench_begin();
        more = r->search->leg(r, BUDGET, &leg);
        const uint64_t cost = bench_end();
        longest = cost > longest ? cost : longest;
    }
    bench_count(cell, longest);
}

/* Gives the cost of all the steps. */
static uint64_t run(const search *which, map_kind kind, uint16_t side, size_t goal_count,
                    uint32_t budget, bench_cell cell)
{
    request r;
    random_seed(kind);
    request_init(&r, which, side, side, goal_count);
    request_generate(&r, kind);
    take_far_ends(&r);
    r.ring = GW_RING_DEFAULT;
    request_prepare(&r);
    bench_begin();
    gw_status status = which->begin(&r, false);
    const uint64_t starting = bench_end();
    /* A maze's row converts each goal to a cell, and smoothing's copies the route. */
    if ((goal_count == 1 || which->side_max == 0) && strstr(which->name, "smooth") == NULL)
        bench_count(STEPS("`start`"), starting);
    uint64_t longest = 0;
    uint64_t total = 0;
    while (status == GW_RUNNING) {
        bench_begin();
        status = which->step(&r, budget);
        const uint64_t cost = bench_end();
        longest = cost > longest ? cost : longest;
        total += cost;
    }
    bench_count(cell, longest);
    if (side == SMALL && budget == BUDGET)
        check_answer(&r, status);
    else if (which->leg != NULL)
        measure_walk(&r, STEPS("16, a walk"));
    CHECK(status == GW_OK || status == GW_UNREACHABLE || status == GW_OVERFLOW);
    request_close(&r);
    return total;
}

static void measure(const search *which, map_kind kind)
{
    run(which, kind, SMALL, 1, 1, STEPS("Budget 1"));
    const uint64_t small = run(which, kind, SMALL, 1, BUDGET, STEPS("Budget 16"));
    if (bench_quick)
        return;
    const uint64_t large = run(which, kind, LARGE, 1, BUDGET, STEPS("16, large map"));
    if (which->traits & TAKES_GOALS)
        run(which, kind, LARGE, MANY_GOALS, BUDGET, STEPS("16, 300 goals"));
    if (which->side_max == 0)
        bench_ratio(STEPS("Growth"), large, small);
}

void bench_main(void)
{
    static const map_kind kinds[] = {MAP_ROOMS, MAP_OPEN, MAP_WALLS_10, MAP_COLUMN_SERPENTINE,
                                     MAP_H_TREE};
    for (size_t i = 0; i < search_count; i++) {
        for (size_t kind = 0; kind < (bench_quick ? 1 : COUNT_OF(kinds)); kind++)
            measure(searches[i], kinds[kind]);
    }
}
