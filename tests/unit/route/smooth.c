/* Smoothing, whose every promise is checked with plain geometry. */
#include "../../support/grids.h"
#include "../../support/segments.h"

#include <gridwave/smooth.h>

#include <string.h>

typedef struct {
    gw_point *points;
    size_t count;
} path;

static bool same(gw_point a, gw_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Every cell of a way downhill to `goal`. A diagonal needs `beside` open cells beside it, so 3 is
 * for 4 moves. Choosing at random among the ways down gives both straights and staircases. */
static path wander(const byte_map *map, gw_point from, gw_point goal, int32_t beside)
{
    uint32_t *const distances = guarded_alloc(map_area(map) * sizeof *distances);
    reference_distances(map, &goal, 1, distances);
    path cells = {guarded_alloc(map_area(map) * sizeof(gw_point)), 1};
    cells.points[0] = from;
    const uint32_t turning = random_below(100);
    int32_t heading = 0;
    for (gw_point at = from; distances[map_index(map, at)] != REFERENCE_FAR && !same(at, goal);) {
        const gw_point to = {(uint16_t)(at.x + heading % 3 - 1),
                             (uint16_t)(at.y + heading / 3 - 1)};
        const bool allowed =
            map_get(map, to.x, to.y) != GW_WALL &&
            distances[map_index(map, to)] < distances[map_index(map, at)] &&
            (heading % 2 == 1 ||
             (map_get(map, at.x, to.y) != 0) + (map_get(map, to.x, at.y) != 0) >= beside);
        if (allowed)
            at = cells.points[cells.count++] = to;
        if (!allowed || random_percent(turning))
            heading = (int32_t)random_below(9);
    }
    guarded_free(distances);
    return cells;
}

/* The ends of the legs, of which some come in pieces and some twice. */
static path legs_of(const path *cells)
{
    path legs = {guarded_alloc(2 * cells->count * sizeof(gw_point)), 0};
    for (size_t i = 0; i < cells->count; i++) {
        const gw_point *const at = cells->points + i;
        if (i == 0 || i == cells->count - 1 || at[-1].x + at[1].x != 2 * at->x ||
            at[-1].y + at[1].y != 2 * at->y || random_percent(10))
            legs.points[legs.count++] = *at;
        if (random_percent(2))
            legs.points[legs.count++] = *at;
    }
    return legs;
}

/* Checks the segment that replaces the cells from `first` to `last`. */
static void check_segment(const byte_map *map, const gw_point *first, const gw_point *last)
{
    const segment_facts segment = segment_measure(map, *first, *last);
    segment_facts stretch = {0};
    for (const gw_point *at = first; at != last; at++) {
        const segment_facts move = segment_measure(map, at[0], at[1]);
        stretch.length += move.length;
        stretch.cost += move.cost;
        stretch.dearest = move.dearest > stretch.dearest ? move.dearest : stretch.dearest;
    }
    CHECK(segment.in_sight || stretch.length - segment.length < 1e-9);
    CHECK(segment.cost <= stretch.cost + 1e-9 && segment.dearest <= stretch.dearest);
}

static void check_waypoints(const byte_map *map, const path *cells, const path *waypoints,
                            bool terrain)
{
    const gw_point *const end = cells->points + cells->count - 1;
    const gw_point *first = cells->points;
    CHECK(same(waypoints->points[0], *first));
    for (size_t i = 1; i < waypoints->count; i++) {
        const gw_point *last = first;
        while (last != end && !same(*last, waypoints->points[i]))
            last++;
        if (!CHECK(last != first && same(*last, waypoints->points[i])))
            return;
        check_segment(map, first, last);
        if (!terrain && i >= 2)
            CHECK(!segment_measure(map, waypoints->points[i - 2], *last).in_sight);
        first = last;
    }
    CHECK(first == end);
    if (!terrain && segment_measure(map, cells->points[0], *end).in_sight)
        CHECK(waypoints->count <= 2);
}

static void try_smooth(const byte_map *map, uint8_t bits)
{
    const uint32_t budget = budget_random();
    gw_grid grid = grid_alloc(map, bits);
    path cells = wander(map, map_random_open(map), map_random_open(map), (int32_t)random_below(4));
    path legs = legs_of(&cells);
    gw_smooth smooth = {0};
    gw_status status = (budget == GW_UNLIMITED ? gw_smooth_run : gw_smooth_start)(
        &smooth, &grid, legs.points, legs.count);
    FINISH(status, gw_smooth_step, &smooth, budget);
    if (CHECK(status == GW_OK && smooth.count >= 1 && smooth.count <= legs.count))
        check_waypoints(map, &cells, &(path){legs.points, smooth.count}, bits != 1);
    guarded_free(legs.points);
    guarded_free(cells.points);
    grid_free(&grid);
}

static void routes_of_every_kind(void)
{
    for (uint32_t round = 0; round < 600; round++) {
        byte_map map =
            map_alloc((uint16_t)(1 + random_below(40)), (uint16_t)(1 + random_below(24)));
        if (round % 3 == 0)
            map_generate(&map, (map_kind)random_below(MAP_KINDS));
        else
            map_scatter(&map, random_below(20));
        try_smooth(&map, 1);
        const uint32_t rough = random_below(100);
        const uint32_t dearest = 1 + random_below(15);
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] *= (uint8_t)(random_percent(rough) ? 1 + random_below(dearest) : 1);
        try_smooth(&map, 4);
        guarded_free(map.cells);
    }
}

/* Smooths the route from the top left corner along the top and down the right side. */
static size_t round_the_edge(const char *rows, gw_point *middle)
{
    byte_map map = map_parse(rows);
    gw_grid grid = grid_alloc(&map, 4);
    const uint16_t right = (uint16_t)(map.width - 1);
    gw_point points[] = {{0, 0}, {right, 0}, {right, (uint16_t)(map.height - 1)}};
    gw_smooth smooth;
    CHECK_EQUAL(gw_smooth_run(&smooth, &grid, points, 3), GW_OK);
    *middle = points[1];
    grid_free(&grid);
    guarded_free(map.cells);
    return smooth.count;
}

static void terrain_is_crossed_only_where_that_pays(void)
{
    gw_point middle;
    CHECK_EQUAL(round_the_edge("3333/3333/3333/3333", &middle), 2);
    CHECK_EQUAL(round_the_edge("1111/9991/9991/9991", &middle), 3);
    CHECK(middle.x == 3 && middle.y == 0);
    CHECK_EQUAL(round_the_edge("1212/2121/1212/2121", &middle), 2);
    CHECK_EQUAL(round_the_edge("1111111/1111111/9911111/9999111/9999911", &middle), 2);
    CHECK_EQUAL(round_the_edge("1111111/1111111/9999111/9999111/9999111", &middle), 3);
    CHECK(middle.x == 6 && middle.y > 0);
}

/* Smooths a route on an open map with some posts, and gives the units of work. */
static uint32_t count_units(uint16_t width, uint16_t height, const path *posts, const path *route)
{
    const size_t size = GW_GRID_BYTES(width, height, 1);
    void *const memory = guarded_alloc(size);
    gw_grid grid;
    gw_grid_init(&grid, width, height, 1, memory, size);
    gw_grid_fill(&grid, GW_OPEN);
    for (size_t i = 0; i < posts->count; i++)
        gw_grid_set(&grid, posts->points[i].x, posts->points[i].y, GW_WALL);
    gw_smooth smooth;
    uint32_t units = 0;
    gw_status status = gw_smooth_start(&smooth, &grid, route->points, route->count);
    for (; status == GW_RUNNING; units++)
        status = gw_smooth_step(&smooth, 1);
    CHECK(status == GW_OK && smooth.count >= 3);
    guarded_free(memory);
    return units;
}

/* A staircase beside the diagonal, whose end a post hides from its start. */
static uint32_t staircase_units(uint16_t side)
{
    gw_point post = {(uint16_t)(side - 2), (uint16_t)(side - 1)};
    const path stairs = {guarded_alloc(2U * side * sizeof(gw_point)), 2U * side - 1};
    for (size_t i = 0; i < stairs.count; i++)
        stairs.points[i] = (gw_point){(uint16_t)((i + 1) / 2), (uint16_t)(i / 2)};
    const uint32_t units = count_units(side, side, &(path){&post, 1}, &stairs);
    guarded_free(stairs.points);
    return units;
}

/* A long way down, and then a slalom through a row of posts. The start sees each gap between them,
 * so each waypoint of the slalom can be dropped in favour of the next. */
static uint32_t slalom_units(uint16_t gates)
{
    const uint16_t row = (uint16_t)(32 * gates);
    const path posts = {guarded_alloc(gates * sizeof(gw_point)), gates};
    path route = {guarded_alloc((2U * gates + 1) * sizeof(gw_point)), 1};
    route.points[0] = (gw_point){0, 0};
    for (uint16_t gate = 0; gate < gates; gate++) {
        const uint16_t y = (uint16_t)(gate % 2 == 0 ? row + 1 : row - 1);
        posts.points[gate] = (gw_point){(uint16_t)(2 * gate + 1), row};
        route.points[route.count++] = (gw_point){(uint16_t)(2 * gate), y};
        route.points[route.count++] = (gw_point){(uint16_t)(2 * gate + 2), y};
    }
    route.points[route.count - 1].x--; /* It ends behind the last post. */
    const uint32_t units =
        count_units((uint16_t)(2 * gates + 1), (uint16_t)(row + 2), &posts, &route);
    guarded_free(route.points);
    guarded_free(posts.points);
    return units;
}

static void a_long_route_takes_no_quadratic_time(void)
{
    CHECK(staircase_units(16 * 64) < 32 * staircase_units(64));
    CHECK(slalom_units(16 * 17 + 1) < 32 * slalom_units(17));
}

static void check_refused(const gw_grid *grid, gw_point first, gw_point last, gw_status want)
{
    const gw_point given[] = {first, {1, 0}, {1, 1}, {2, 1}, last};
    gw_point points[COUNT_OF(given)];
    memcpy(points, given, sizeof given);
    gw_smooth smooth;
    CHECK_EQUAL(gw_smooth_run(&smooth, grid, points, COUNT_OF(points)), want);
    CHECK_EQUAL(gw_smooth_step(&smooth, 1), want);
    CHECK(smooth.count == 0 && memcmp(points, given, sizeof given) == 0);
}

static void a_bad_route_is_left_as_it_was(void)
{
    byte_map map = map_parse("..#../...#./.....");
    gw_grid grid = grid_alloc(&map, 1);
    gw_point origin = {0, 0};
    check_refused(&grid, origin, (gw_point){4, 2}, GW_BAD_ARGUMENT);
    check_refused(&grid, origin, (gw_point){4, 1}, GW_BLOCKED);
    check_refused(&grid, origin, (gw_point){2, 3}, GW_OUTSIDE);
    check_refused(&grid, (gw_point){2, 0}, (gw_point){2, 2}, GW_BLOCKED);
    check_refused(&grid, (gw_point){5, 0}, (gw_point){2, 2}, GW_OUTSIDE);
    check_refused(&(gw_grid){0}, origin, (gw_point){2, 2}, GW_BAD_ARGUMENT);
    gw_smooth smooth = {0};
    CHECK_EQUAL(gw_smooth_step(&smooth, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_smooth_run(&smooth, &grid, NULL, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_smooth_run(&smooth, &grid, &origin, 0), GW_BAD_ARGUMENT);
    grid_free(&grid);
    guarded_free(map.cells);
}

static void a_route_that_comes_back_is_left_with_its_ends(void)
{
    byte_map map = map_parse("232/222");
    gw_grid grid = grid_alloc(&map, 2);
    gw_point points[] = {{0, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}};
    gw_smooth smooth;
    CHECK_EQUAL(gw_smooth_run(&smooth, &grid, points, COUNT_OF(points)), GW_OK);
    CHECK(smooth.count <= 2);
    CHECK(same(points[0], (gw_point){0, 0}) && same(points[smooth.count - 1], points[0]));
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(routes_of_every_kind);
    RUN(terrain_is_crossed_only_where_that_pays);
    RUN(a_long_route_takes_no_quadratic_time);
    RUN(a_bad_route_is_left_as_it_was);
    RUN(a_route_that_comes_back_is_left_with_its_ends);
    return check_finish();
}
