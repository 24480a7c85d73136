/* What base.h promises of every search that is given good arguments. */
#include "../../support/searches.h"

static void each_search_answers_on_each_kind_of_map(void)
{
    for (size_t i = 0; i < search_count; i++) {
        for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
            request r;
            request_init(&r, searches[i], SCENE_SIDE, SCENE_SIDE, 1 + kind % 3);
            r.bits = (uint8_t)(r.bits - random_below(r.bits - r.search->least_bits + 1U));
            r.choice = kind == 0 ? 0 : random_below(UINT16_MAX);
            request_generate(&r, (map_kind)kind);
            request_prepare(&r);
            check_answer(&r, request_finish(&r, r.search->begin(&r, kind % 2 == 0), kind));
            request_close(&r);
        }
    }
}

static uint32_t digest(const void *memory, size_t size)
{
    const uint8_t *const bytes = memory;
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = mix(hash, bytes[i]);
    return hash;
}

static uint32_t digest_grid(const gw_grid *grid)
{
    return digest(grid->words_, (size_t)GW_GRID_BYTES(grid->width, grid->height, grid->bits));
}

static uint32_t digest_request(const request *r)
{
    uint32_t hash = 0;
    for (uint8_t i = 0; i < r->owned_count; i++)
        hash = mix(hash, digest(r->owned[i].memory, r->owned[i].size));
    return hash;
}

static void pause_often(request *r)
{
    gw_status status = r->search->begin(r, false);
    for (uint32_t budget = 1; status == GW_RUNNING && budget < UINT16_MAX;
         budget += 1 + budget / 4) {
        const uint32_t before = digest_request(r);
        if (!CHECK_EQUAL(r->search->step(r, 0), GW_RUNNING) ||
            !CHECK_EQUAL(digest_request(r), before))
            return;
        status = r->search->step(r, budget);
    }
    check_answer(r, status);
    CHECK_EQUAL(r->search->step(r, 0), status);
}

static void a_budget_of_0_does_nothing(void)
{
    try_searches(0, pause_often);
}

static void interleave(const search *first, const search *second)
{
    request both[2];
    gw_status status[2];
    for (size_t i = 0; i < 2; i++) {
        request_open(&both[i], i == 0 ? first : second);
        status[i] = both[i].search->begin(&both[i], false);
    }
    for (uint16_t turn = 0; turn < UINT16_MAX; turn++) {
        status[turn % 2] = both[turn % 2].search->step(&both[turn % 2], 1);
        if (status[0] != GW_RUNNING && status[1] != GW_RUNNING)
            break;
    }
    for (size_t i = 0; i < 2; i++) {
        check_answer(&both[i], status[i]);
        request_close(&both[i]);
    }
}

/* Neighbours in the table share the most code. */
static void searches_can_be_interleaved(void)
{
    for (size_t i = 0; i < search_count; i++) {
        interleave(searches[i], searches[i]);
        interleave(searches[i], searches[(i + 1) % search_count]);
    }
}

static void abandon_and_restart(request *r)
{
    if (r->search->traits & WRITES_GRID)
        return;
    const uint32_t before = digest_grid(&r->grid);
    r->grid.writable_ = NULL;
    r->search->begin(r, false);
    r->search->step(r, 30);
    check_answer(r, r->search->begin(r, true));
    CHECK_EQUAL(digest_grid(&r->grid), before);
}

static void a_search_of_a_read_only_map_can_be_abandoned(void)
{
    try_searches(0, abandon_and_restart);
}

int main(void)
{
    RUN(each_search_answers_on_each_kind_of_map);
    RUN(a_budget_of_0_does_nothing);
    RUN(searches_can_be_interleaved);
    RUN(a_search_of_a_read_only_map_can_be_abandoned);
    return check_finish();
}
