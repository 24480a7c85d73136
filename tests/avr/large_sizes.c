/* Sizes that would wrap 16 bits are refused, however much memory the caller claims to have. */
#include "../support/searches.h"

static void grids_and_graphs_are_refused(void)
{
    /* The bytes of each such grid are a little over a multiple of 65,536. */
    static const uint16_t sides[] = {725, 1025, GW_SIDE_MAX};
    static GW_MEMORY(memory, 8);
    static const gw_edge edge = {0, 0};
    gw_grid grid;
    gw_graph graph;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        CHECK_EQUAL(gw_grid_init(&grid, sides[i], sides[i], 1, memory, SIZE_MAX), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_grid_init(&grid, 363, 363, 4, memory, SIZE_MAX), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_graph_build(&graph, 32768, &edge, 1, true, memory, SIZE_MAX), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_graph_build(&graph, 1, &edge, 16384, false, memory, SIZE_MAX), GW_BAD_MEMORY);
}

/* These grids are the largest that fit in one array, and their workspaces do not. */
static void searches_of_grids_are_refused(void)
{
    static const char *const names[] = {"flood", "graze", "nearest",
                                        "field", "route", "terrain field"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        request r;
        request_open(&r, search_named(names[i]));
        r.from = (gw_point){0, 0};
        gw_grid_set(&r.grid, 0, 0, GW_OPEN);
        r.grid.bits = r.grid.bits == 1 ? 1 : 3;
        r.grid.width = r.grid.height = r.grid.bits == 1 ? 509 : 291;
        r.size = SIZE_MAX;
        CHECK_EQUAL(r.search->begin(&r, false), GW_BAD_MEMORY);
        request_close(&r);
    }
}

static void a_packed_grid_whose_size_would_wrap_is_refused(void)
{
    request r;
    request_open(&r, search_named("flood"));
    r.from = (gw_point){0, 0};
    gw_grid_set(&r.grid, 0, 0, GW_OPEN);
    r.grid.width = r.grid.height = 725;
    r.size = SIZE_MAX;
    CHECK_EQUAL(r.search->begin(&r, false), GW_BAD_ARGUMENT);
    request_close(&r);
}

static void a_search_of_a_graph_is_refused(void)
{
    request r;
    request_open(&r, search_named("bfs"));
    r.graph.vertices = 11000;
    r.size = SIZE_MAX;
    CHECK_EQUAL(r.search->begin(&r, false), GW_BAD_MEMORY);
    request_close(&r);
}

int main(void)
{
    RUN(grids_and_graphs_are_refused);
    RUN(searches_of_grids_are_refused);
    RUN(a_packed_grid_whose_size_would_wrap_is_refused);
    RUN(a_search_of_a_graph_is_refused);
    return check_finish();
}
