/* The calls that read a search's results: after a failed start, too early, and off the map. */
#include "../../support/searches.h"

static const gw_point far_point = {UINT16_MAX, UINT16_MAX};
static const gw_cell far_cell = {UINT8_MAX, UINT8_MAX};

/* Opens a search and starts it, with or without its workspace. */
static gw_status open_unfinished(request *r, const char *name, bool fail)
{
    const gw_status status = fail ? GW_BAD_MEMORY : GW_RUNNING;
    request_open_named(r, name);
    if (fail)
        r->workspace = NULL;
    CHECK_EQUAL(r->search->begin(r, false), status);
    return status;
}

static void open_finished(request *r, const char *name)
{
    request_open_named(r, name);
    CHECK_EQUAL(r->search->begin(r, true), GW_OK);
}

static void ask_grid_searches(bool fail)
{
    request r;
    gw_point next;
    gw_leg run;
    for (size_t terrain = 0; terrain < 2; terrain++) {
        const gw_status status = open_unfinished(&r, terrain ? "terrain field" : "field", fail);
        CHECK_EQUAL(gw_field_next(&r.as.field, r.from, &next), status);
        request_close(&r);
        open_unfinished(&r, terrain ? "terrain route" : "route", fail);
        CHECK(!gw_route_next(&r.as.route, 1, &run));
        request_close(&r);
    }
    open_unfinished(&r, "route8", fail);
    CHECK(!gw_route8_next(&r.as.route8, 1, &run));
    request_close(&r);
    open_unfinished(&r, "minemap", fail);
    CHECK_EQUAL(gw_minemap_get(&r.as.minemap, SCENE_SIDE / 2, SCENE_SIDE / 2), GW_MINEMAP_UNKNOWN);
    request_close(&r);
}

static void ask_other_searches(bool fail)
{
    request r;
    gw_index vertex;
    uint8_t heading = GW_MAZE_WEST;
    gw_maze_leg leg = {0};
    const gw_status status = open_unfinished(&r, "bfs", fail);
    CHECK_EQUAL(gw_bfs_path(&r.as.bfs, r.from.x, &vertex, 1), status);
    request_close(&r);
    open_unfinished(&r, "maze flood", fail);
    CHECK(!gw_maze_flood_next(&r.as.maze_flood, r.goal_cell, &heading));
    CHECK_EQUAL(gw_maze_flood_distance(&r.as.maze_flood, r.goal_cell), GW_MAZE_NO_DISTANCE);
    request_close(&r);
    open_unfinished(&r, "maze plan", fail);
    CHECK(!gw_maze_plan_next(&r.as.maze_plan, &leg));
    request_close(&r);
}

static void there_are_no_results_after_a_failed_start(void)
{
    ask_grid_searches(true);
    ask_other_searches(true);
}

static void there_are_no_results_before_the_end(void)
{
    ask_grid_searches(false);
    ask_other_searches(false);
}

static void check_unused(request *r, gw_usage usage)
{
    blame(r, CHECK(usage.ring_peak == 0 && usage.ring_overflows == 0));
    request_close(r);
}

static void a_failed_start_has_used_no_ring(void)
{
    request r;
    open_unfinished(&r, "flood", true);
    check_unused(&r, gw_flood_usage(&r.as.flood));
    open_unfinished(&r, "graze", true);
    check_unused(&r, gw_graze_usage(&r.as.graze));
    open_unfinished(&r, "nearest", true);
    check_unused(&r, gw_nearest_usage(&r.as.nearest));
    open_unfinished(&r, "minemap", true);
    check_unused(&r, gw_minemap_usage(&r.as.minemap));
    open_unfinished(&r, "wave", true);
    check_unused(&r, gw_wave_usage(&r.as.wave));
    open_unfinished(&r, "rescue", true);
    check_unused(&r, gw_rescue_usage(&r.as.rescue));
    open_unfinished(&r, "field", true);
    check_unused(&r, gw_field_usage(&r.as.field));
    open_unfinished(&r, "route", true);
    check_unused(&r, gw_route_usage(&r.as.route));
    open_unfinished(&r, "maze flood", true);
    check_unused(&r, gw_maze_flood_usage(&r.as.maze_flood));
    open_unfinished(&r, "maze plan", true);
    check_unused(&r, gw_maze_plan_usage(&r.as.maze_plan));
    open_unfinished(&r, "maze proof", true);
    check_unused(&r, gw_maze_proof_usage(&r.as.maze_proof));
    open_unfinished(&r, "maze explorer", true);
    check_unused(&r, gw_maze_explorer_usage(&r.as.maze_explorer));
}

static void there_are_no_results_off_the_map(void)
{
    request r;
    gw_point next;
    uint8_t heading = GW_MAZE_WEST;
    open_finished(&r, "field");
    CHECK_EQUAL(gw_field_next(&r.as.field, far_point, &next), GW_OUTSIDE);
    CHECK_EQUAL(gw_field_next(&r.as.field, (gw_point){SCENE_SIDE, 0}, &next), GW_OUTSIDE);
    request_close(&r);
    open_finished(&r, "minemap");
    CHECK_EQUAL(gw_minemap_get(&r.as.minemap, far_point.x, far_point.y), GW_MINEMAP_UNKNOWN);
    CHECK_EQUAL(gw_minemap_get(&r.as.minemap, 0, SCENE_SIDE), GW_MINEMAP_UNKNOWN);
    request_close(&r);
    open_finished(&r, "maze flood");
    CHECK(!gw_maze_flood_next(&r.as.maze_flood, far_cell, &heading));
    CHECK_EQUAL(heading, GW_MAZE_WEST);
    CHECK_EQUAL(gw_maze_flood_distance(&r.as.maze_flood, far_cell), GW_MAZE_NO_DISTANCE);
    request_close(&r);
}

static void a_graph_path_needs_a_vertex_and_room(void)
{
    request r;
    gw_index vertex;
    open_finished(&r, "bfs");
    CHECK_EQUAL(gw_bfs_path(&r.as.bfs, SCENE_SIDE, &vertex, 1), GW_OUTSIDE);
    CHECK_EQUAL(gw_bfs_path(&r.as.bfs, GW_NO_VERTEX, &vertex, 1), GW_OUTSIDE);
    CHECK_EQUAL(gw_bfs_path(&r.as.bfs, r.from.x, &vertex, 0), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_bfs_path(&r.as.bfs, r.from.x, NULL, 1), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_bfs_path(&r.as.bfs, r.from.x, &vertex, 1), GW_OK);
    request_close(&r);
}

static void a_path_takes_a_budget_of_0_as_1(void)
{
    request r;
    gw_leg run;
    open_finished(&r, "route");
    CHECK(gw_route_next(&r.as.route, 0, &run) && run.moves == 1);
    request_close(&r);
    open_finished(&r, "route8");
    CHECK(gw_route8_next(&r.as.route8, 0, &run) && run.moves != 0);
    request_close(&r);
}

int main(void)
{
    RUN(there_are_no_results_after_a_failed_start);
    RUN(there_are_no_results_before_the_end);
    RUN(a_failed_start_has_used_no_ring);
    RUN(there_are_no_results_off_the_map);
    RUN(a_graph_path_needs_a_vertex_and_room);
    RUN(a_path_takes_a_budget_of_0_as_1);
    return check_finish();
}
