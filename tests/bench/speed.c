/* Each search of a grid against what its users would write, and what a small ring costs.
 * cpus: m0 rv32 */
#include "harness/plain.h"
#include "harness/plain_grids.h"
#include "harness/scene.h"

#include <string.h>

enum { SIDE = 200, TERRAIN_SIDE = 96, RING = 256 };

/* What the rows of tests/searches do when their choice is 0. */
enum { CHASE_RADIUS = 12, RADIUS_SQUARED = 9, MARGIN_COST = 6 };

/* ---- Each of these runs a baseline, and gives its answer ---- */

static uint32_t flood_plainly(const request *r)
{
    return plain_field(&r->from, 1);
}

static uint32_t field_plainly(const request *r)
{
    return plain_field(GOALS);
}

static uint32_t number_plainly(const request *r)
{
    return plain_distances(GOALS);
}

static uint32_t route_plainly(const request *r)
{
    return (r->bits == 1 ? plain_route : plain_dijkstra)(r->from, GOALS);
}

static uint32_t route_by_a_star(const request *r)
{
    return plain_a_star(r->from, r->goals[0]);
}

static uint32_t route8_by_a_star(const request *r)
{
    return plain_a_star8(r->from, r->goals[0]);
}

static uint32_t price_by_a_star(const request *r)
{
    return plain_a_star8_on_terrain(r->from, r->goals[0]);
}

static uint32_t seek_plainly(const request *r)
{
    return plain_seek(r->from);
}

static uint32_t chase_plainly(const request *r)
{
    return plain_range(r->from, CHASE_RADIUS);
}

static uint32_t count_regions_plainly(const request *r)
{
    (void)r;
    return plain_regions();
}

static uint32_t near_plainly(const request *r)
{
    return plain_nearest(r->from, r->goals[0]);
}

static byte_map stamped;

static uint32_t grow_plainly(const request *r)
{
    plain_stamp(&r->map, &stamped, RADIUS_SQUARED, RADIUS_SQUARED, GW_WALL);
    return 0;
}

static uint32_t keep_clear_plainly(const request *r)
{
    plain_stamp(&r->map, &stamped, RADIUS_SQUARED / 4, RADIUS_SQUARED, MARGIN_COST);
    return 0;
}

/* The row's `extra` is a count and then the route's cells, which it has finished with. */
static uint32_t smooth_plainly(const request *r)
{
    size_t *const count = r->extra;
    return (uint32_t)plain_smooth(&r->map, (gw_point *)(count + 1), *count);
}

typedef struct {
    const char *label, *search;
    uint32_t (*baseline)(const request *r);
    uint8_t goal_count, runs;
} job;

static void check_agreement(request *r, const job *which, uint32_t answer)
{
    const gw_route8 *const route8 = r->state;
    if (strstr(which->search, "route only") != NULL)
        CHECK_EQUAL(gw_costs_at(r->state, r->from), answer);
    else if (which->baseline == route8_by_a_star)
        CHECK_EQUAL(route8->straights * 33461 + route8->diagonals * 47321, answer);
    else if (strstr(which->search, "route") != NULL)
        CHECK_EQUAL(((const gw_route *)r->state)->length, answer);
    else if (which->baseline == flood_plainly)
        CHECK_EQUAL(((const gw_flood *)r->state)->cells, answer);
    else if (which->baseline == seek_plainly)
        CHECK_EQUAL(((const gw_seek *)r->state)->length, answer);
    else if (which->baseline == count_regions_plainly)
        CHECK_EQUAL(((const gw_regions *)r->state)->count, answer);
    for (size_t i = 0; i < map_area(&r->map) && strstr("grow clearance", which->search) != NULL;
         i += 7)
        CHECK_EQUAL(gw_grid_get(r->extra, map_point(&r->map, i).x, map_point(&r->map, i).y),
                    stamped.cells[i]);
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
        const bool has_ring = r.search->usage != NULL;
        if (run == 0) {
            check_answer(&r, r.search->begin(&r, true));
            map_to_grid(&r.map, &r.grid);
        }
        costs[OURS] += request_cost(&r);
        plain_want(r.goals, r.goal_count);
        bench_begin();
        const uint32_t answer = which->baseline(&r);
        costs[PLAIN] += bench_end();
        check_agreement(&r, which, answer);
        request_close(&r);
        if (has_ring && strcmp(bench_cpu, "M0") == 0) {
            costs[DEFAULT_RING] += cost_with_ring(on, which, first, GW_RING_DEFAULT);
            costs[LEAST_RING] += cost_with_ring(on, which, first, GW_RING_MIN);
        }
    }
    bench_speed(CELL("Speed", which->label, "@"), costs[PLAIN], costs[OURS]);
    if (costs[DEFAULT_RING] != 0) {
        bench_speed(CELL("Speed", which->label, "@, ring 64"), costs[PLAIN], costs[DEFAULT_RING]);
        bench_speed(CELL("Speed", which->label, "@, ring 4"), costs[PLAIN], costs[LEAST_RING]);
    }
    bench_speed(CELL("Speed by map, @", on->name, which->label), costs[PLAIN], costs[OURS]);
}

static void compare_on_map(const scene *on)
{
    static const job jobs[] = {
        {"Route", "route", route_plainly, 1, 16},
        {"Route, against A*", "route", route_by_a_star, 1, 16},
        {"Route to 4 goals", "route", route_plainly, 4, 12},
        {"Route with 8 moves, against A*", "route8", route8_by_a_star, 1, 8},
        {"Costs with `route_only`, against A*", "costs, route only", price_by_a_star, 1, 8},
        {"Flood with its counts", "flood", flood_plainly, 1, 3},
        {"Field", "field", field_plainly, 1, 3},
        {"Field from 8 goals", "field", field_plainly, 8, 3},
        {"The same with `distances`", "field with distances", number_plainly, 8, 3},
        {"Seek, to 3 goals", "seek", seek_plainly, 3, 8},
        {"Chase, radius 12", "chase", chase_plainly, 1, 8},
        {"Regions", "regions", count_regions_plainly, 1, 1},
        {"Nearest", "nearest", near_plainly, 1, 3},
        {"Grow, radius 3", "grow", grow_plainly, 1, 1},
        {"Clearance, two margins", "clearance", keep_clear_plainly, 1, 1},
        {"Smooth", "smooth", smooth_plainly, 1, 4},
    };
    stamped = map_alloc(on->map.width, on->map.height);
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        compare(on, &jobs[i]);
    guarded_free(stamped.cells);
}

static void compare_on_terrain(const scene *on)
{
    static const job jobs[] = {
        {"Route on terrain", "terrain route", route_plainly, 1, 16},
        {"The same with 8 moves, against A*", "costs, route only", price_by_a_star, 1, 16},
        {"Wave on terrain", "wave", route_plainly, 1, 4},
    };
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        compare(on, &jobs[i]);
}

void bench_main(void)
{
    for_each_map(bench_quick ? SIDE / 2 : SIDE, compare_on_map);
    for_each_terrain(TERRAIN_SIDE, compare_on_terrain);
}
