/* Answers that do not fit in 16 bits, or whose working does not, are right. */
#include "../support/searches.h"

_Static_assert(sizeof(int) == 2 && sizeof(size_t) == 2, "this is a test of 16-bit arithmetic");

enum { ROW = 4000 };

static GW_MEMORY(memory, 13000);

/* A grid at the start of `memory`, and the rest as a workspace. */
static gw_grid grid;
static void *rest;
static size_t rest_size;

static void fill_grid(uint16_t width, uint16_t height, uint8_t bits, uint8_t value)
{
    const size_t size = (size_t)GW_GRID_BYTES(width, height, bits);
    CHECK_EQUAL(gw_grid_init(&grid, width, height, bits, memory, size), GW_OK);
    gw_grid_fill(&grid, value);
    rest = (uint8_t *)memory + size;
    rest_size = sizeof memory - size;
}

static void a_flood_counts_more_cells_than_an_int_can(void)
{
    gw_flood flood;
    fill_grid(200, 200, 1, GW_OPEN);
    CHECK_EQUAL(gw_flood_run(&flood, &grid, (gw_point){199, 199}, 0, rest, rest_size), GW_OK);
    CHECK_EQUAL(flood.cells, 40000);
}

static void a_wave_costs_more_than_16_bits(void)
{
    gw_wave wave;
    fill_grid(5000, 1, 4, GW_COST_MAX);
    gw_grid_set(&grid, 0, 0, GW_WAVE_SOURCE(4));
    CHECK_EQUAL(gw_wave_run(&wave, &grid, (gw_point){4999, 0}, rest, rest_size), GW_OK);
    CHECK_EQUAL(wave.cost, UINT32_C(4999) * GW_COST_MAX);
}

static void routes_cross_a_long_map(void)
{
    const gw_point from = {ROW - 1, 2};
    const gw_point goal = {0, 0};
    gw_route route;
    gw_route8 route8;
    fill_grid(ROW, 3, 1, GW_OPEN);
    CHECK_EQUAL(gw_route_run(&route, &grid, from, &goal, 1, rest, rest_size), GW_OK);
    CHECK_EQUAL(route.length, ROW + 1);
    CHECK_EQUAL(gw_route8_run(&route8, &grid, from, &goal, 1, rest, rest_size), GW_OK);
    CHECK_EQUAL(route8.straights, ROW - 3);
    CHECK_EQUAL(route8.diagonals, 2);
}

/* 256 squared wraps to 0. */
static void squared_distances_pass_16_bits(void)
{
    const gw_point goal = {511, 0};
    gw_nearest nearest;
    gw_grid grown;
    gw_grow grow;
    fill_grid(600, 1, 1, GW_OPEN);
    gw_grid_set(&grid, 260, 0, GW_WALL);
    CHECK_EQUAL(gw_nearest_run(&nearest, &grid, (gw_point){0, 0}, &goal, 1, rest, rest_size),
                GW_OK);
    CHECK_EQUAL(nearest.point.x, 259);
    gw_grid_init(&grown, 600, 1, 1, rest, rest_size);
    CHECK_EQUAL(gw_grow_run(&grow, &grid, UINT32_C(300) * 300, &grown), GW_OK);
    CHECK_EQUAL(gw_grid_get(&grown, 560, 0), GW_WALL);
    CHECK_EQUAL(gw_grid_get(&grown, 561, 0), GW_OPEN);
}

static void a_plan_too_dear_for_16_bits_says_so(void)
{
    const gw_cell goal = {7, 0};
    gw_maze_course course = {&goal, 1, {0, 0}, GW_MAZE_EAST, 4000, 1};
    gw_maze maze;
    gw_maze_plan plan;
    gw_maze_init(&maze, 8, 1, memory, 64);
    for (course.turn_cost = 0; course.turn_cost < 2; course.turn_cost++) {
        course.cell_cost = 4000;
        CHECK_EQUAL(gw_maze_plan_run(&plan, &maze, &course, GW_MAZE_HOPEFUL, memory + 8, 64),
                    GW_OK);
        CHECK_EQUAL(plan.cost, 28000);
        course.cell_cost = 10000;
        CHECK_EQUAL(gw_maze_plan_run(&plan, &maze, &course, GW_MAZE_HOPEFUL, memory + 8, 64),
                    GW_OVERFLOW);
    }
}

int main(void)
{
    RUN(a_flood_counts_more_cells_than_an_int_can);
    RUN(a_wave_costs_more_than_16_bits);
    RUN(routes_cross_a_long_map);
    RUN(squared_distances_pass_16_bits);
    RUN(a_plan_too_dear_for_16_bits_says_so);
    return check_finish();
}
