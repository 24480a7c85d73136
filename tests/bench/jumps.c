/* How the route with 8 moves grows with the map, where its jumps overlap most.
 * cpus: m0 host */
#include "../support/jump_traps.h"
#include "harness/bench.h"

#include <gridwave/route8.h>

#include <string.h>

static jump_trap trap;
static gw_grid grid;
static void *workspace;
static size_t size;

static void find_route(void)
{
    gw_route8 route;
    CHECK_EQUAL(
        gw_route8_run(&route, &grid, trap.from, trap.goals, trap.goal_count, workspace, size),
        GW_OK);
}

static uint64_t route_cost(trap_kind kind, uint16_t side)
{
    trap = trap_alloc(kind, side);
    grid = grid_alloc(&trap.map, 1);
    size = GW_ROUTE8_BYTES(side, side, 2 * map_area(&trap.map));
    workspace = guarded_alloc(size);
    const uint64_t cost = bench_measure(NULL, find_route);
    guarded_free(workspace);
    grid_free(&grid);
    trap_free(&trap);
    return cost;
}

void bench_main(void)
{
    const uint16_t side = bench_quick ? 40 : strcmp(bench_cpu, "host") == 0 ? 1000 : 200;
    for (uint32_t kind = 0; kind < TRAP_KINDS; kind++) {
        const uint64_t small = route_cost((trap_kind)kind, side);
        bench_ratio(CELL("Growth with 8 moves", trap_names[kind], "@"),
                    route_cost((trap_kind)kind, (uint16_t)(4 * side)), small);
    }
}
