/* Every search refuses bad arguments as its header says. */
#include "../../support/searches.h"

#include <string.h>

/* Goals are checked within the budget. */
static void check_refused_by_a_step(request *r, gw_status wanted)
{
    CHECK_EQUAL(r->search->begin(r, false), GW_RUNNING);
    CHECK_EQUAL(request_finish(r, GW_RUNNING, 1), wanted);
    CHECK_EQUAL(r->search->step(r, GW_UNLIMITED), wanted);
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
    CHECK_EQUAL(r->search->begin(r, false), GW_RUNNING);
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
        r->goals[0] = outside[i];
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
    gw_grid_set(&r->grid, r->goals[0].x, r->goals[0].y, GW_WALL);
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
    r->goals = NULL;
    check_refused(r, GW_BAD_ARGUMENT);
}

static void no_goals(void)
{
    try_searches(TAKES_GOALS, remove_goals);
}

static void remove_map(request *r)
{
    gw_grid_init(&r->grid, SCENE_SIDE, SCENE_SIDE, r->bits, NULL, 0);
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

static void deepen_grid(request *r)
{
    r->grid.bits = 2;
    check_refused(r, GW_BAD_ARGUMENT);
}

static void narrow_grid(request *r)
{
    r->grid.width--;
    check_refused(r, GW_BAD_ARGUMENT);
}

static void a_grid_of_a_shape_that_the_search_does_not_take(void)
{
    try_searches(TAKES_GRID | NO_TERRAIN, deepen_grid);
    try_searches(TAKES_GRID | ODD_SIDES, narrow_grid);
    try_searches(TAKES_GRID | SQUARE, narrow_grid);
}

static void try_own_rules(request *r)
{
    if (r->search->own_rules != NULL)
        r->search->own_rules(r);
}

static void what_only_one_search_refuses(void)
{
    try_searches(0, try_own_rules);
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
    RUN(what_only_one_search_refuses);
    return check_finish();
}
