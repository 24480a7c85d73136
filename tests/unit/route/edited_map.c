/* Walks along routes and fields whose map was edited after the search. */
#include "../../support/trials.h"

#include <gridwave/route.h>

enum { MOST_GOALS = 5 };

typedef struct {
    const byte_map *map; /* As it was searched. */
    gw_grid grid;        /* As it is now. */
    gw_point goals[MOST_GOALS];
    size_t goal_count, size;
    uint32_t *want;
    void *workspace;
} scene;

static uint32_t arrivals, stoppages;

/* Whether a move was on a cheapest way when the map was searched, and is into a cell that is open.
 */
static bool is_way_on(const scene *s, gw_point from, int32_t x, int32_t y)
{
    const uint8_t cost = map_get(s->map, x, y);
    const gw_point to = {(uint16_t)x, (uint16_t)y};
    return cost != 0 && gw_grid_get(&s->grid, to.x, to.y) != GW_WALL &&
           s->want[map_index(s->map, to)] + cost == s->want[map_index(s->map, from)];
}

/* A walk may end only at a goal, or where no way on is left. */
static void check_end(const scene *s, gw_point at, bool arrived)
{
    CHECK_EQUAL(arrived, s->want[map_index(s->map, at)] == 0);
    CHECK(!is_way_on(s, at, at.x + 1, at.y) && !is_way_on(s, at, at.x - 1, at.y) &&
          !is_way_on(s, at, at.x, at.y + 1) && !is_way_on(s, at, at.x, at.y - 1));
    ++*(arrived ? &arrivals : &stoppages);
}

/* Sets a few walls, opens many, and changes costs. */
static void edit(scene *s)
{
    const uint32_t walls = random_below(3) * 5;
    for (size_t i = 0; i < map_area(s->map); i++) {
        const gw_point at = map_point(s->map, i);
        if (random_percent(walls))
            gw_grid_set(&s->grid, at.x, at.y, GW_WALL);
        else if (random_percent(50))
            gw_grid_set(&s->grid, at.x, at.y,
                        (uint8_t)(1 + random_below((1U << s->grid.bits) - 1)));
    }
}

static void walk_route(scene *s, uint32_t budget)
{
    gw_point at = map_random_open(s->map);
    gw_route route;
    map_to_grid(s->map, &s->grid);
    if (gw_route_run(&route, &s->grid, at, s->goals, s->goal_count, s->workspace, s->size) != GW_OK)
        return;
    for (uint8_t edits = 0; edits < 2; edits++) {
        edit(s);
        for (gw_leg leg; gw_route_next(&route, budget, &leg);) {
            for (uint16_t move = 0; move < leg.moves; move++) {
                if (!CHECK(is_way_on(s, at, at.x + leg.dx, at.y + leg.dy)))
                    return;
                at = (gw_point){(uint16_t)(at.x + leg.dx), (uint16_t)(at.y + leg.dy)};
            }
        }
        check_end(s, at, route.arrived);
    }
}

static void ask_field(scene *s)
{
    gw_field field;
    map_to_grid(s->map, &s->grid);
    CHECK_EQUAL(
        gw_field_run(&field, &s->grid, s->goals, s->goal_count, NULL, s->workspace, s->size),
        GW_OK);
    edit(s);
    for (size_t i = 0; i < map_area(s->map); i++) {
        const gw_point at = map_point(s->map, i);
        gw_point next = at;
        const gw_status status = gw_field_next(&field, at, &next);
        if (gw_grid_get(&s->grid, at.x, at.y) == GW_WALL)
            CHECK_EQUAL(status, GW_BLOCKED);
        else if (s->want[i] == REFERENCE_FAR)
            CHECK_EQUAL(status, GW_UNREACHABLE);
        else if (map_index(s->map, next) != i)
            CHECK(status == GW_OK && is_way_on(s, at, next.x, next.y));
        else if (CHECK(status == GW_OK || status == GW_BLOCKED))
            check_end(s, at, status == GW_OK);
    }
}

static void walks_keep_to_the_ways_that_are_left(void)
{
    for (uint32_t round = 0; round < 240; round++) {
        byte_map map =
            map_alloc((uint16_t)(1 + random_below(80)), (uint16_t)(1 + random_below(24)));
        map_generate(&map, (map_kind)(round % MAP_KINDS));
        const uint8_t bits = round % 3 == 0 ? 4 : 1;
        for (size_t i = 0; i < map_area(&map) && bits != 1; i++)
            map.cells[i] =
                (uint8_t)(map.cells[i] * (1 + random_below(2) * random_below(GW_COST_MAX)));
        scene s = {.map = &map, .grid = grid_alloc(&map, bits)};
        s.goal_count = 1 + random_below(2) * random_below(MOST_GOALS);
        for (size_t i = 0; i < s.goal_count; i++)
            s.goals[i] = map_random_open(&map);
        s.want = guarded_alloc(map_area(&map) * sizeof(uint32_t));
        reference_distances(&map, s.goals, s.goal_count, s.want);
        s.size = GW_FIELD_BYTES(map.width, map.height, bits, GW_RING_MIN);
        s.workspace = guarded_alloc(s.size);
        ask_field(&s);
        walk_route(&s, 1);
        walk_route(&s, GW_UNLIMITED);
        guarded_free(s.workspace);
        guarded_free(s.want);
        grid_free(&s.grid);
        guarded_free(map.cells);
    }
    CHECK(arrivals > 100 && stoppages > 100);
}

static void a_wall_across_the_way_is_not_an_arrival(void)
{
    byte_map map = map_parse("....");
    gw_grid grid = grid_alloc(&map, 1);
    GW_MEMORY(workspace, GW_FIELD_BYTES(4, 1, 1, GW_RING_MIN));
    const gw_point goal = {3, 0};
    gw_field field;
    gw_point next;
    CHECK_EQUAL(gw_field_run(&field, &grid, &goal, 1, NULL, workspace, sizeof workspace), GW_OK);
    gw_grid_set(&grid, 2, 0, GW_WALL);
    CHECK_EQUAL(gw_field_next(&field, (gw_point){1, 0}, &next), GW_BLOCKED);
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(walks_keep_to_the_ways_that_are_left);
    RUN(a_wall_across_the_way_is_not_an_arrival);
    return check_finish();
}
