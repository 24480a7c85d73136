#include "searches.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STEPS_MAX UINT32_C(100000)

void *request_alloc(request *r, size_t size)
{
    if (r->owned_count == COUNT_OF(r->owned))
        abort();
    return r->owned[r->owned_count++] = guarded_alloc(size);
}

void request_open(request *r, const search *which, map_kind kind)
{
    byte_map map = map_alloc(SCENE_SIDE, SCENE_SIDE);
    map_generate(&map, kind);
    memset(r, 0, sizeof *r);
    memset(&r->as, 0xA7, sizeof r->as);
    r->search = which;
    r->from = map_random_open(&map);
    do
        r->goal = map_random_open(&map);
    while (r->goal.x == r->from.x && r->goal.y == r->from.y);
    r->goal_count = 1;
    r->expected = which->prepare(r, &map);
    if (r->least_size == 0)
        r->least_size = r->size;
    r->grid = grid_alloc(&map, which->bits);
    guarded_free(map.cells);
    r->owned[r->owned_count++] = r->grid.writable_;
    r->workspace = request_alloc(r, r->size);
}

void request_open_named(request *r, const char *name)
{
    for (size_t i = 0; i < search_count; i++) {
        if (strcmp(searches[i].name, name) == 0) {
            request_open(r, &searches[i], MAP_ROOMS);
            return;
        }
    }
    abort();
}

void request_close(request *r)
{
    while (r->owned_count != 0)
        guarded_free(r->owned[--r->owned_count]);
}

void try_searches(uint8_t traits, void (*test)(request *r))
{
    for (size_t i = 0; i < search_count; i++) {
        if ((searches[i].traits & traits) == traits) {
            request r;
            request_open(&r, &searches[i], MAP_ROOMS);
            test(&r);
            request_close(&r);
        }
    }
}

gw_status request_finish(request *r, gw_status status, uint32_t budget)
{
    for (uint32_t steps = 0; status == GW_RUNNING && steps < STEPS_MAX; steps++)
        status = r->search->step(r, budget);
    return status;
}

bool blame(const request *r, bool held)
{
    if (!held)
        printf("  in %s\n", r->search->name);
    return held;
}

void check_answer(request *r, gw_status status)
{
    const gw_status wanted = r->expected == REFERENCE_FAR ? GW_UNREACHABLE : GW_OK;
    if (blame(r, CHECK_EQUAL(status, wanted)) && status == GW_OK)
        blame(r, CHECK_EQUAL(r->search->answer(r), r->expected));
    blame(r, CHECK_EQUAL(r->search->step(r, 1), status));
}
