/* Growing walls and the clearance map, against each cell's distance to each wall. */
#include "../../support/grids.h"

#include <gridwave/clearance.h>
#include <gridwave/grow.h>

static uint8_t cost_with(uint8_t cost, uint8_t extra, uint8_t bits)
{
    const uint32_t most = bits == 4 ? 14 : (1U << bits) - 1;
    if (cost == GW_WALL || extra == GW_WALL)
        return GW_WALL;
    return (uint8_t)(cost > most                     ? cost
                     : (uint32_t)cost + extra > most ? most
                                                     : (uint32_t)cost + extra);
}

static bool matches(const gw_grid *grid, const byte_map *map, const gw_margin *margins,
                    size_t count)
{
    byte_map want = map_alloc(map->width, map->height);
    gw_point *const walls = guarded_alloc(map_area(map) * sizeof *walls);
    size_t wall_count = 0;
    for (size_t i = 0; i < map_area(map); i++) {
        if (map->cells[i] == GW_WALL)
            walls[wall_count++] = map_point(map, i);
    }
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        int64_t least = INT64_MAX;
        for (const gw_point *wall = walls; wall != walls + wall_count; wall++) {
            const int64_t dx = wall->x - at.x;
            const int64_t dy = wall->y - at.y;
            least = dx * dx + dy * dy < least ? dx * dx + dy * dy : least;
        }
        size_t margin = 0;
        while (margin < count && least > margins[margin].radius_squared)
            margin++;
        want.cells[i] = margin < count ? cost_with(map->cells[i], margins[margin].extra, grid->bits)
                                       : map->cells[i];
    }
    const bool same = grid_equals(grid, &want);
    guarded_free(walls);
    guarded_free(want.cells);
    return same;
}

static uint32_t radius_random(void)
{
    static const uint32_t limits[] = {3, 30, 30, 200, 1000, 20000};
    return random_percent(3) ? UINT32_MAX : random_below(limits[random_below(COUNT_OF(limits))]);
}

/* Few walls, or else a large radius leaves nothing to get wrong. */
static byte_map map_sparse(uint16_t width, uint16_t height, uint8_t bits)
{
    const byte_map map = map_random(width, height, bits, random_percent(15) ? 4 : 0);
    for (uint32_t walls = random_below(8); walls != 0; walls--)
        map.cells[random_below((uint32_t)map_area(&map))] = GW_WALL;
    return map;
}

static void try_grow(byte_map *map, uint8_t bits, uint32_t radius_squared)
{
    const gw_margin margin = {radius_squared, GW_WALL};
    const uint32_t budget = budget_random();
    gw_grid grid = grid_alloc(map, bits);
    gw_grid grown = grid_alloc(map, bits);
    gw_grid_fill(&grown, (uint8_t)random_below(2));
    gw_grow grow = {0};
    gw_status status = (budget == GW_UNLIMITED ? gw_grow_run : gw_grow_start)(
        &grow, &grid, radius_squared, &grown);
    FINISH(status, gw_grow_step, &grow, budget);
    CHECK(status == GW_OK && matches(&grown, map, &margin, 1));

    const gw_box changed = box_random(map);
    for (size_t i = 0; i < map_area(map); i++) {
        if (box_holds(&changed, map_point(map, i)))
            map->cells[i] = (uint8_t)(1 + random_below((1U << bits) - 1));
    }
    if (random_percent(60))
        map->cells[map_index(map, random_percent(50) ? changed.min : changed.max)] = GW_WALL;
    map_to_grid(map, &grid);
    status = (budget == GW_UNLIMITED ? gw_regrow_run : gw_regrow_start)(
        &grow, &grid, radius_squared, &grown, changed);
    FINISH(status, gw_grow_step, &grow, budget);
    CHECK(status == GW_OK && matches(&grown, map, &margin, 1));
    grid_free(&grown);
    grid_free(&grid);
}

static void try_clearance(const byte_map *map, uint8_t bits, const gw_margin *margins, size_t count)
{
    const uint32_t budget = budget_random();
    const size_t size = GW_CLEARANCE_BYTES(map->width);
    void *const workspace = guarded_alloc(size);
    gw_grid grid = grid_alloc(map, bits);
    gw_grid costs = grid_alloc(map, (uint8_t)(bits + random_below(5U - bits)));
    gw_grid_fill(&costs, (uint8_t)((1U << costs.bits) - 1));
    gw_clearance clearance = {0};
    gw_status status = (budget == GW_UNLIMITED ? gw_clearance_run : gw_clearance_start)(
        &clearance, &grid, margins, count, &costs, workspace, size);
    FINISH(status, gw_clearance_step, &clearance, budget);
    CHECK(status == GW_OK && matches(&costs, map, margins, count));
    grid_free(&costs);
    grid_free(&grid);
    guarded_free(workspace);
}

static void every_width_matches_the_definition(void)
{
    for (uint16_t round = 0; round < 280; round++) {
        const uint8_t bits = (uint8_t)(1 + random_below(4));
        byte_map map =
            map_sparse((uint16_t)(1 + round / 2), (uint16_t)(1 + random_below(24)), bits);
        gw_margin margins[GW_MARGINS_MAX] = {{0}};
        const size_t count = 1 + random_below(random_percent(80) ? 3 : GW_MARGINS_MAX);
        for (size_t i = 0; i < count; i++) {
            const uint32_t inner = i == 0 ? 0 : margins[i - 1].radius_squared;
            const uint32_t outer = inner + radius_random();
            margins[i] = (gw_margin){outer < inner ? UINT32_MAX : outer, (uint8_t)random_below(18)};
        }
        try_clearance(&map, bits, margins, count);
        try_grow(&map, bits, radius_random());
        guarded_free(map.cells);
    }
}

static void the_longest_sides(void)
{
    for (uint32_t i = 0; i < 2; i++) {
        byte_map map = map_random(i ? GW_SIDE_MAX : 1, i ? 1 : GW_SIDE_MAX, 1, 0);
        map.cells[i ? 0 : GW_SIDE_MAX - 1] = GW_WALL;
        const gw_margin margins[] = {{UINT32_C(32765) * 32765, GW_WALL}, {UINT32_MAX, 1}};
        try_clearance(&map, 1, margins, COUNT_OF(margins));
        map.cells[GW_SIDE_MAX - 1] = GW_WALL;
        try_grow(&map, 1, 9);
        guarded_free(map.cells);
    }
}

static uint32_t regrow_units(uint16_t side, gw_box changed)
{
    byte_map map = map_random(side, side, 1, 0);
    gw_grid grid = grid_alloc(&map, 1);
    gw_grid grown = grid_alloc(&map, 1);
    gw_grow grow;
    uint32_t units = 0;
    for (gw_status status = gw_regrow_start(&grow, &grid, 9, &grown, changed); status != GW_OK;
         units++)
        status = gw_grow_step(&grow, 1);
    grid_free(&grown);
    grid_free(&grid);
    guarded_free(map.cells);
    return units;
}

static void regrowing_works_only_around_the_change(void)
{
    const gw_box cell = {{70, 70}, {70, 70}};
    CHECK(regrow_units(200, cell) > 7);
    CHECK_EQUAL(regrow_units(400, cell), regrow_units(200, cell));
    CHECK_EQUAL(regrow_units(20, cell), 0);
    CHECK_EQUAL(regrow_units(20, (gw_box){{5, 5}, {4, 5}}), 0);
}

static uint32_t clearance_units(uint32_t radius_squared)
{
    byte_map map = map_random(128, 128, 1, 0);
    map.cells[0] = GW_WALL;
    gw_grid grid = grid_alloc(&map, 1);
    gw_grid grown = grid_alloc(&map, 1);
    GW_MEMORY(workspace, GW_CLEARANCE_BYTES(128));
    const gw_margin margin = {radius_squared, GW_WALL};
    gw_clearance clearance;
    uint32_t units = 1;
    gw_clearance_start(&clearance, &grid, &margin, 1, &grown, workspace, sizeof workspace);
    while (gw_clearance_step(&clearance, 1) == GW_RUNNING)
        units++;
    grid_free(&grown);
    grid_free(&grid);
    guarded_free(map.cells);
    return units;
}

static void a_large_clearance_is_little_more_work(void)
{
    CHECK(clearance_units(1) >= 128 * 128 / GW_WORD_BITS);
    CHECK(clearance_units(UINT32_MAX) < clearance_units(1) * 3 / 2);
}

static void bad_arguments(void)
{
    static const gw_margin margins[GW_MARGINS_MAX + 1] = {{1, 1}};
    byte_map map = map_random(9, 3, 1, 20);
    gw_grid grid = grid_alloc(&map, 1);
    gw_grid deep = grid_alloc(&map, 2);
    gw_grid read_only = GW_GRID_PACKED_V1(deep.words_, 9, 3, 1);
    gw_grid low = deep;
    low.height = 2;
    GW_MEMORY(memory, GW_CLEARANCE_BYTES(9));
    gw_grow grow = {0};
    gw_clearance c = {0};
    CHECK_EQUAL(gw_grow_step(&grow, 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_clearance_step(&c, 1), GW_BAD_ARGUMENT);
    gw_grid *const pairs[][2] = {
        {&grid, &read_only}, {&grid, &grid}, {&grid, &low}, {&deep, &grid}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        CHECK_EQUAL(gw_regrow_run(&grow, pairs[i][0], 1, pairs[i][1], (gw_box){0}),
                    GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grow_step(&grow, 1), GW_BAD_ARGUMENT);
        CHECK_EQUAL(
            gw_clearance_run(&c, pairs[i][0], margins, 1, pairs[i][1], memory, sizeof memory),
            GW_BAD_ARGUMENT);
    }
    const size_t counts[] = {0, 2, GW_MARGINS_MAX + 1};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        CHECK_EQUAL(gw_clearance_run(&c, &grid, margins, counts[i], &deep, memory, sizeof memory),
                    GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_clearance_run(&c, &grid, NULL, 1, &deep, memory, sizeof memory),
                GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_clearance_run(&c, &grid, margins, 1, &deep, memory, sizeof memory - 1),
                GW_BAD_MEMORY);
    CHECK_EQUAL(gw_clearance_step(&c, 1), GW_BAD_MEMORY);
    grid_free(&deep);
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(every_width_matches_the_definition);
    RUN(the_longest_sides);
    RUN(regrowing_works_only_around_the_change);
    RUN(a_large_clearance_is_little_more_work);
    RUN(bad_arguments);
    return check_finish();
}
