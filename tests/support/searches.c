#include "searches.h"

#include <stdlib.h>
#include <string.h>

enum { SEARCHES_MAX = 64, STEPS_PER_CELL_MAX = 300 };

const search *searches[SEARCHES_MAX];
size_t search_count;

void add_searches(const search *rows, size_t count)
{
    if (count > SEARCHES_MAX - search_count)
        abort();
    for (size_t i = 0; i < count; i++)
        searches[search_count++] = &rows[i];
}

const search *search_named(const char *name)
{
    for (size_t i = 0; i < search_count; i++) {
        if (strcmp(searches[i]->name, name) == 0)
            return searches[i];
    }
    abort();
}

void *request_alloc(request *r, size_t size)
{
    if (r->owned_count == COUNT_OF(r->owned))
        abort();
    r->owned[r->owned_count].size = size;
    return r->owned[r->owned_count++].memory = guarded_alloc(size);
}

uint32_t *request_distances(const request *r, const gw_point *to, size_t count)
{
    uint32_t *const distances = guarded_alloc(map_area(&r->map) * sizeof *distances);
    reference_distances(&r->map, to, count, distances);
    return distances;
}

static uint16_t side_for(const search *which, uint16_t side)
{
    if (which->side_max != 0 && side > which->side_max)
        side = which->side_max;
    return which->traits & ODD_SIDES ? side | 1U : side;
}

void request_init(request *r, const search *which, uint16_t width, uint16_t height,
                  size_t goal_count)
{
    memset(r, 0, sizeof *r);
    r->search = which;
    r->map.width = side_for(which, width);
    r->map.height = side_for(which, which->traits & SQUARE ? width : height);
    r->map.cells = request_alloc(r, map_area(&r->map));
    r->goals = request_alloc(r, goal_count * sizeof *r->goals);
    r->goal_count = goal_count;
    r->bits = which->most_bits;
    r->ring = GW_RING_MIN;
    check_subject = which->name;
}

uint8_t request_cost_max(const request *r)
{
    return (uint8_t)(r->bits == 4 ? GW_COST_MAX : (1U << r->bits) - 1);
}

void request_add_costs(request *r, uint32_t percent)
{
    for (size_t i = 0; i < map_area(&r->map) && r->bits > 1; i++) {
        if (r->map.cells[i] != 0 && random_percent(percent))
            r->map.cells[i] = (uint8_t)(1 + random_below(request_cost_max(r)));
    }
}

void request_generate(request *r, map_kind kind)
{
    map_generate(&r->map, kind);
    request_add_costs(r, 100);
    r->from = map_random_open(&r->map);
    for (size_t i = 0; i < r->goal_count; i++) {
        do
            r->goals[i] = map_random_open(&r->map);
        while (same_point(r->goals[i], r->from));
    }
}

void request_prepare(request *r)
{
    r->search->prepare(r);
    if (r->least_size == 0)
        r->least_size = r->size;
    const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, r->bits);
    gw_grid_init(&r->grid, r->map.width, r->map.height, r->bits, request_alloc(r, size), size);
    map_to_grid(&r->map, &r->grid);
    r->state = request_alloc(r, r->search->state_size);
    r->workspace = request_alloc(r, r->size);
}

void request_open(request *r, const search *which)
{
    request_init(r, which, SCENE_SIDE, SCENE_SIDE, 1);
    request_generate(r, MAP_ROOMS);
    request_prepare(r);
}

void request_close(request *r)
{
    while (r->owned_count != 0)
        guarded_free(r->owned[--r->owned_count].memory);
    check_subject = "";
}

void try_searches(uint16_t traits, void (*test)(request *r))
{
#ifdef __AVR__
    CHECK(search_count != 0); /* Here a program holds one family, which may lack the traits. */
#endif
    for (size_t i = 0; i < search_count; i++) {
        if ((searches[i]->traits & traits) == traits) {
            request r;
            request_open(&r, searches[i]);
            test(&r);
            request_close(&r);
        }
    }
}

gw_status request_finish(request *r, gw_status status, uint32_t budget)
{
    /* A chase's work follows its window, which may be larger than the map. */
    const uint64_t most = ((uint64_t)map_area(&r->map) + r->size + SCENE_SIDE) * STEPS_PER_CELL_MAX;
    for (uint32_t steps = 0; status == GW_RUNNING && steps < most; steps++)
        status = r->search->step(r, budget);
    return status;
}

bool request_walk(request *r, gw_status status)
{
    if (r->search->leg == NULL)
        return r->search->walk != NULL ? r->search->walk(r, status) : status == GW_OK;
    gw_leg leg = {.to = r->from};
    while (r->search->leg(r, GW_UNLIMITED, &leg)) {
    }
    return leg.moves != 0;
}

uint32_t check_answer(request *r, gw_status status)
{
    check_subject = r->search->name;
    CHECK_EQUAL(r->search->step(r, 1), status);
    if (status == GW_POOL_FULL && (r->search->traits & POOL_CAN_FILL)) {
        CHECK(r->choice != 0 && r->ring != RING_AMPLE);
        return 0;
    }
    return r->search->check(r, status);
}

void check_refused(request *r, gw_status wanted)
{
    CHECK_EQUAL(r->search->begin(r, false), wanted);
    CHECK_EQUAL(r->search->step(r, 0), wanted);
    CHECK_EQUAL(r->search->step(r, GW_UNLIMITED), wanted);
    CHECK_EQUAL(r->search->begin(r, true), wanted);
    CHECK(!request_walk(r, wanted));
}
