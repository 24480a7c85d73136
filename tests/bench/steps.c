/* The most that one step costs at a given budget, over every kind of map, as the maps grow. */
#include "scene.h"

#include <gridwave/graph.h>
#include <gridwave/grow.h>
#include <gridwave/minemap.h>
#include <gridwave/nearest.h>
#include <gridwave/rescue.h>
#include <gridwave/route8.h>

enum { SIDES = 3, BUDGETS = 3, LARGEST = 255, POOL = 400000 };

static const uint16_t sides[SIDES] = {63, 127, LARGEST};
static const uint32_t budgets[BUDGETS] = {1, 16, 64};

static union {
    gw_flood flood;
    gw_minemap minemap;
    gw_rescue rescue;
    gw_route route;
    gw_field field;
    gw_route8 route8;
    gw_nearest nearest;
    gw_grow grow;
    gw_bfs bfs;
} search;

static gw_grid copy;
static GW_MEMORY(copy_memory, GW_GRID_BYTES(LARGEST, LARGEST, 4));
static GW_MEMORY(pool, GW_ROUTE8_BYTES(LARGEST, LARGEST, POOL));

#define SIZE_FOR(BYTES) BYTES(scene.grid.width, scene.grid.height, GW_RING_DEFAULT)

static size_t field_size(uint8_t bits)
{
    return GW_FIELD_BYTES(scene.grid.width, scene.grid.height, bits, GW_RING_DEFAULT);
}

/* A copy of the map in which up to one cell in 40 holds `value`; with 1 bit, those cells alone. */
static gw_grid *sprinkled(uint8_t bits, uint8_t value)
{
    gw_grid_init(&copy, scene.grid.width, scene.grid.height, bits, copy_memory, sizeof copy_memory);
    if (bits != 1)
        gw_grid_copy(&copy, &scene.grid);
    for (size_t count = map_area(&scene.map) / 40; count != 0; count--) {
        const gw_point at = map_random_open(&scene.map);
        gw_grid_set(&copy, at.x, at.y, value);
    }
    return &copy;
}

static gw_status start_flood(void)
{
    return gw_flood_start(&search.flood, &scene.grid, scene.from, GW_FLOOD_4_MOVES, scene.workspace,
                          SIZE_FOR(GW_FLOOD_BYTES));
}

static gw_status start_minemap(void)
{
    gw_grid_set(sprinkled(1, 1), scene.grid.width / 2, scene.grid.height / 2, 0);
    return gw_minemap_start(&search.minemap, &copy, scene.workspace, SIZE_FOR(GW_MINEMAP_BYTES));
}

static gw_status start_rescue(void)
{
    gw_grid_set(sprinkled(GW_RESCUE_BITS, GW_RESCUE_GUARD), scene.from.x, scene.from.y,
                GW_RESCUE_FRIEND);
    return gw_rescue_start(&search.rescue, &copy, scene.to, scene.workspace,
                           SIZE_FOR(GW_RESCUE_BYTES));
}

static gw_status start_route(void)
{
    return gw_route_start(&search.route, &scene.grid, scene.from, &scene.to, 1, scene.workspace,
                          field_size(1));
}

static gw_status start_terrain(void)
{
    return gw_route_start(&search.route, sprinkled(4, 9), scene.from, &scene.to, 1, scene.workspace,
                          field_size(4));
}

static gw_status start_field(void)
{
    return gw_field_start(&search.field, &scene.grid, &scene.from, 1, NULL, scene.workspace,
                          field_size(1));
}

static gw_status start_route8(void)
{
    return gw_route8_start(&search.route8, &scene.grid, scene.from, &scene.to, 1, pool,
                           sizeof pool);
}

static gw_status start_nearest(void)
{
    return gw_nearest_start(&search.nearest, &scene.grid, scene.from, &scene.to, 1, scene.workspace,
                            SIZE_FOR(GW_NEAREST_BYTES));
}

static gw_status start_grow(void)
{
    return gw_grow_start(&search.grow, &scene.grid, 9, sprinkled(1, 0));
}

static gw_status start_bfs(void)
{
    return gw_bfs_start_matrix(&search.bfs, &scene.grid, scene.from.y, pool, sizeof pool);
}

#define STEP_OF(name)                                  \
    static gw_status step_##name(uint32_t budget)      \
    {                                                  \
        return gw_##name##_step(&search.name, budget); \
    }
STEP_OF(flood)
STEP_OF(minemap)
STEP_OF(rescue)
STEP_OF(route)
STEP_OF(field)
STEP_OF(route8)
STEP_OF(nearest)
STEP_OF(grow)
STEP_OF(bfs)

static const struct {
    const char *name;
    gw_status (*start)(void);
    gw_status (*step)(uint32_t budget);
} searches[] = {
    {"flood, Graze", start_flood, step_flood},
    {"Mine Map", start_minemap, step_minemap},
    {"wave, Rescue", start_rescue, step_rescue},
    {"route", start_route, step_route},
    {"route over terrain", start_terrain, step_route},
    {"distance field", start_field, step_field},
    {"route with 8 moves", start_route8, step_route8},
    {"nearest", start_nearest, step_nearest},
    {"grow", start_grow, step_grow},
    {"matrix BFS", start_bfs, step_bfs},
};
#define SEARCHES (sizeof searches / sizeof searches[0])

static void note_longest_step(size_t which, uint32_t budget, uint64_t *longest)
{
    gw_status status = searches[which].start();
    while (status == GW_RUNNING) {
        bench_begin();
        status = searches[which].step(budget);
        const uint64_t cost = bench_end();
        if (cost > *longest)
            *longest = cost;
    }
    bench_check(searches[which].name, status, GW_OK);
}

void bench_main(bool quick)
{
    static uint64_t longest[SEARCHES][BUDGETS * SIDES];
    for (size_t side = 0; side < (quick ? 1 : SIDES); side++) {
        for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
            scene_generate((map_kind)kind, sides[side]);
            scene_pick_points();
            for (size_t run = 0; run < SEARCHES * BUDGETS; run++)
                note_longest_step(run / BUDGETS, budgets[run % BUDGETS],
                                  &longest[run / BUDGETS][run % BUDGETS * SIDES + side]);
        }
    }
    bench_table("The longest step, by budget and side",
                "Search|1: 63|127|255|16: 63|127|255|64: 63|127|255");
    for (size_t which = 0; which < SEARCHES; which++)
        bench_values(searches[which].name, longest[which], BUDGETS * SIDES);
}
