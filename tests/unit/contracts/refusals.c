/* Every search refuses bad arguments as its header says. */
#include "../../support/searches.h"

#include <string.h>

/* At the start, and from then on. */
static void check_refused(request *r, gw_status wanted)
{
    blame(r, CHECK_EQUAL(r->search->begin(r, false), wanted));
    blame(r, CHECK_EQUAL(r->search->step(r, 0), wanted));
    blame(r, CHECK_EQUAL(r->search->step(r, GW_UNLIMITED), wanted));
    blame(r, CHECK_EQUAL(r->search->begin(r, true), wanted));
}

/* Goals are checked within the budget. */
static void check_refused_by_a_step(request *r, gw_status wanted)
{
    blame(r, CHECK_EQUAL(r->search->begin(r, false), GW_RUNNING));
    blame(r, CHECK_EQUAL(request_finish(r, GW_RUNNING, 1), wanted));
    blame(r, CHECK_EQUAL(r->search->step(r, GW_UNLIMITED), wanted));
}

static void spoil_workspace(request *r)
{
    uint8_t *const memory = guarded_alloc(r->least_size + _Alignof(uint64_t));
    r->size = r->least_size - 1;
    check_refused(r, GW_BAD_MEMORY);
    r->size = 0;
    check_refused(r, GW_BAD_MEMORY);
    r->size = r->least_size;
    r->workspace = NULL;
    check_refused(r, GW_BAD_MEMORY);
    for (size_t offset = 1; offset < _Alignof(uint64_t); offset++) {
        r->workspace = memory + offset;
        check_refused(r, GW_BAD_MEMORY);
    }
    r->workspace = memory;
    blame(r, CHECK_EQUAL(r->search->begin(r, false), GW_RUNNING));
    guarded_free(memory);
}

static void a_workspace_that_is_short_null_or_misaligned(void)
{
    try_searches(TAKES_WORKSPACE, spoil_workspace);
}

static const gw_point outside[] = {
    {SCENE_SIDE, 0}, {UINT16_MAX, 0}, {UINT16_MAX, UINT16_MAX}, {0, SCENE_SIDE}, {0, UINT16_MAX}};

static void spoil_point(request *r)
{
    /* A vertex has no y. */
    const bool vertex = !(r->search->traits & (POINT_IS_OPEN | TAKES_GOALS));
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        r->from = outside[i];
        if (!vertex || r->from.x != 0)
            check_refused(r, GW_OUTSIDE);
    }
}

static void spoil_goal(request *r)
{
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        r->goal = outside[i];
        check_refused_by_a_step(r, GW_OUTSIDE);
    }
}

static void a_point_outside(void)
{
    try_searches(TAKES_POINT, spoil_point);
    try_searches(TAKES_GOALS, spoil_goal);
}

static void wall_up_point(request *r)
{
    gw_grid_set(&r->grid, r->from.x, r->from.y, GW_WALL);
    check_refused(r, GW_BLOCKED);
}

static void wall_up_goal(request *r)
{
    gw_grid_set(&r->grid, r->goal.x, r->goal.y, GW_WALL);
    check_refused_by_a_step(r, GW_BLOCKED);
}

static void a_point_in_a_wall(void)
{
    try_searches(POINT_IS_OPEN, wall_up_point);
    try_searches(GOALS_ARE_OPEN, wall_up_goal);
}

static void remove_goals(request *r)
{
    r->goal_count = 0;
    check_refused(r, GW_BAD_ARGUMENT);
    r->goal_count = SIZE_MAX;
    r->null_goals = true;
    check_refused(r, GW_BAD_ARGUMENT);
}

static void no_goals(void)
{
    try_searches(TAKES_GOALS, remove_goals);
}

static void remove_map(request *r)
{
    gw_grid_init(&r->grid, SCENE_SIDE, SCENE_SIDE, r->search->bits, NULL, 0);
    gw_maze_init(&r->maze, SCENE_SIDE, SCENE_SIDE, NULL, 0);
    gw_graph_build(&r->graph, SCENE_SIDE, NULL, 0, true, NULL, 0);
    check_refused(r, GW_BAD_ARGUMENT);
    memset(&r->grid, 0, sizeof r->grid);
    memset(&r->maze, 0, sizeof r->maze);
    memset(&r->graph, 0, sizeof r->graph);
    check_refused(r, GW_BAD_ARGUMENT);
}

static void a_map_that_was_never_made(void)
{
    try_searches(0, remove_map);
}

static void misdescribe_grid(request *r)
{
    const gw_word *const words = r->grid.words_;
    const uint8_t bits = r->grid.bits;
    const gw_grid wrong[] = {
        GW_GRID_PACKED_V1(NULL, SCENE_SIDE, SCENE_SIDE, bits),
        GW_GRID_PACKED_V1(words, 0, SCENE_SIDE, bits),
        GW_GRID_PACKED_V1(words, SCENE_SIDE, 0, bits),
        GW_GRID_PACKED_V1(words, GW_SIDE_MAX + 1U, SCENE_SIDE, bits),
        GW_GRID_PACKED_V1(words, SCENE_SIDE, GW_SIDE_MAX + 1U, bits),
        GW_GRID_PACKED_V1(words, UINT16_MAX, UINT16_MAX, bits),
        GW_GRID_PACKED_V1(words, SCENE_SIDE, SCENE_SIDE, 0),
        GW_GRID_PACKED_V1(words, SCENE_SIDE, SCENE_SIDE, 5),
        GW_GRID_PACKED_V1(words, SCENE_SIDE, SCENE_SIDE, UINT8_MAX),
    };
    gw_word *const writable = r->grid.writable_;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        r->grid = wrong[i];
        r->grid.writable_ = wrong[i].words_ != NULL ? writable : NULL;
        check_refused(r, GW_BAD_ARGUMENT);
    }
}

static void a_grid_with_impossible_sizes(void)
{
    try_searches(TAKES_GRID, misdescribe_grid);
}

static void protect_grid(request *r)
{
    r->grid.writable_ = NULL;
    check_refused(r, GW_BAD_ARGUMENT);
}

static void a_read_only_grid_for_a_search_that_writes(void)
{
    try_searches(WRITES_GRID, protect_grid);
}

static void a_grid_of_a_shape_that_the_search_does_not_take(void)
{
    static const struct {
        const char *search;
        uint16_t width;
        uint8_t bits;
    } cases[] = {
        {"flood", SCENE_SIDE, 2},    {"graze", SCENE_SIDE, 2},      {"nearest", SCENE_SIDE, 2},
        {"route8", SCENE_SIDE, 2},   {"minemap", SCENE_SIDE, 2},    {"minemap", SCENE_SIDE - 1, 1},
        {"matrix", SCENE_SIDE, 2},   {"matrix", SCENE_SIDE - 1, 1}, {"grow", SCENE_SIDE, 2},
        {"grow", SCENE_SIDE - 1, 1}, {"wave", SCENE_SIDE, 1},       {"rescue", SCENE_SIDE, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        request r;
        request_open_named(&r, cases[i].search);
        r.grid.width = cases[i].width;
        r.grid.bits = cases[i].bits;
        check_refused(&r, GW_BAD_ARGUMENT);
        request_close(&r);
    }
}

static void walls_grown_into_a_grid_that_cannot_take_them(void)
{
    request r;
    request_open_named(&r, "grow");
    r.grown.writable_ = NULL;
    check_refused(&r, GW_BAD_ARGUMENT);
    r.grown = r.grid;
    check_refused(&r, GW_BAD_ARGUMENT);
    r.grown = (gw_grid){0};
    check_refused(&r, GW_BAD_ARGUMENT);
    request_close(&r);
}

static void a_graph_with_a_null_array(void)
{
    request r;
    request_open_named(&r, "bfs");
    const gw_graph graph = r.graph;
    r.graph.first = NULL;
    check_refused(&r, GW_BAD_ARGUMENT);
    r.graph = (gw_graph){graph.first, NULL, graph.vertices};
    check_refused(&r, GW_BAD_ARGUMENT);
    request_close(&r);
}

int main(void)
{
    RUN(a_workspace_that_is_short_null_or_misaligned);
    RUN(a_point_outside);
    RUN(a_point_in_a_wall);
    RUN(no_goals);
    RUN(a_map_that_was_never_made);
    RUN(a_grid_with_impossible_sizes);
    RUN(a_read_only_grid_for_a_search_that_writes);
    RUN(a_grid_of_a_shape_that_the_search_does_not_take);
    RUN(walls_grown_into_a_grid_that_cannot_take_them);
    RUN(a_graph_with_a_null_array);
    return check_finish();
}
