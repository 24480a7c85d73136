/* The main searches against plain BFS, or on terrain a heap Dijkstra, and what a small ring costs.
 * cpus: m0 rv32 */
#include "harness/plain.h"
#include "harness/scene.h"

enum { SIDE = 200, TERRAIN_SIDE = 96, RING = 256 };

/* Each runs the baseline, and gives what our search must agree with. */
static uint32_t flood_plainly(const request *r)
{
    return plain_field(&r->from, 1);
}

static uint32_t field_plainly(const request *r)
{
    return plain_field(GOALS);
}

static uint32_t route_plainly(const request *r)
{
    return (r->bits == 1 ? plain_route : plain_dijkstra)(r->from, GOALS);
}

typedef struct {
    const char *label, *search;
    uint32_t (*baseline)(const request *r);
    uint8_t goal_count, runs;
} job;

static void check_agreement(request *r, const job *which, uint32_t answer)
{
    if (which->baseline == route_plainly)
        CHECK_EQUAL(((const gw_route *)r->state)->length, answer);
    else if (which->baseline == flood_plainly)
        CHECK_EQUAL(((const gw_flood *)r->state)->cells, answer);
}

static uint64_t cost_with_ring(const scene *on, const job *which, size_t first, uint32_t ring)
{
    request r;
    scene_request(&r, on, which->search, first, which->goal_count, ring);
    const uint64_t cost = request_cost(&r);
    request_close(&r);
    return cost;
}

static void compare(const scene *on, const job *which)
{
    enum { OURS, DEFAULT_RING, LEAST_RING, PLAIN, COSTS };
    uint64_t costs[COSTS] = {0};
    for (size_t run = 0; run < (bench_quick ? 1 : which->runs); run++) {
        const size_t first = run * (which->goal_count + 1U);
        request r;
        scene_request(&r, on, which->search, first, which->goal_count, RING);
        costs[OURS] += request_cost(&r);
        bench_begin();
        const uint32_t answer = which->baseline(&r);
        costs[PLAIN] += bench_end();
        check_agreement(&r, which, answer);
        if (run == 0)
            check_answer(&r, r.search->begin(&r, true));
        request_close(&r);
        costs[DEFAULT_RING] += cost_with_ring(on, which, first, GW_RING_DEFAULT);
        costs[LEAST_RING] += cost_with_ring(on, which, first, GW_RING_MIN);
    }
    bench_speed(CELL("Speed", which->label, "@"), costs[PLAIN], costs[OURS]);
    bench_speed(CELL("Speed", which->label, "@, ring 64"), costs[PLAIN], costs[DEFAULT_RING]);
    bench_speed(CELL("Speed", which->label, "@, ring 4"), costs[PLAIN], costs[LEAST_RING]);
    bench_speed(CELL("Speed by map, @", on->name, which->label), costs[PLAIN], costs[OURS]);
}

static void compare_on_map(const scene *on)
{
    static const job jobs[] = {
        {"Route", "route", route_plainly, 1, 16},
        {"Route to 4 goals", "route", route_plainly, 4, 12},
        {"Flood with its counts", "flood", flood_plainly, 1, 3},
        {"Field", "field", field_plainly, 1, 3},
        {"Field from 8 goals", "field", field_plainly, 8, 3},
        {"Field with `distances`", "field with distances", field_plainly, 1, 3},
    };
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        compare(on, &jobs[i]);
}

static void compare_on_terrain(const scene *on)
{
    compare(on, &(const job){"Route on terrain", "terrain route", route_plainly, 1, 16});
}

void bench_main(void)
{
    for_each_map(bench_quick ? SIDE / 2 : SIDE, compare_on_map);
    for_each_terrain(TERRAIN_SIDE, compare_on_terrain);
}
