/* A search that has not ended well has no results. */
#include "../../support/searches.h"

static void check_no_result(request *r, gw_status status)
{
    CHECK_EQUAL(r->search->step(r, 0), status);
    CHECK(!request_walk(r, status));
}

static void ask_early(request *r)
{
    CHECK_EQUAL(r->search->begin(r, false), GW_RUNNING);
    check_no_result(r, GW_RUNNING);
}

static void there_are_no_results_before_the_end(void)
{
    try_searches(0, ask_early);
}

static void fail_after_a_success(request *r)
{
    CHECK_EQUAL(r->search->begin(r, true), GW_OK);
    CHECK(request_walk(r, GW_OK));
    map_to_grid(&r->map, &r->grid);
    r->workspace = NULL;
    CHECK_EQUAL(r->search->begin(r, false), GW_BAD_MEMORY);
    check_no_result(r, GW_BAD_MEMORY);
    if (r->search->usage != NULL)
        CHECK(r->search->usage(r).ring_peak == 0 && r->search->usage(r).ring_overflows == 0);
}

static void a_failed_start_leaves_no_results_and_no_usage(void)
{
    try_searches(TAKES_WORKSPACE, fail_after_a_success);
}

int main(void)
{
    RUN(there_are_no_results_before_the_end);
    RUN(a_failed_start_leaves_no_results_and_no_usage);
    return check_finish();
}
