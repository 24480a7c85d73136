/* The general search: a whole field against a binary-heap Dijkstra, a range, and repair.
 * cpus: m0 rv32 */
#include "harness/scene.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 200, TERRAIN_SIDE = 96, RING = 256, FIELDS = 3 };
enum { RANGE = 6, RANGE_WIDTH = 80, RANGE_HEIGHT = 50 };
enum { REPAIR_SIDE = 128, NEW_WALLS = 14, SIGHT = 5, ROBOTS = 5, REPAIRS_MAX = 128 };
enum { PADDED_CELLS = (SIDE + 2) * (SIDE + 2) };

#define TABLE "General search"

static const gw_costs_query kinds_of_move[] = {{.straight = 1}, {.straight = 5, .diagonal = 7}};

static gw_grid grid;
static gw_costs search_state;
static uint16_t costs[SIDE * SIDE];
static GW_MEMORY(grid_memory, GW_GRID_BYTES(SIDE, SIDE, 4));
static GW_MEMORY(workspace, GW_COSTS_BYTES(SIDE, SIDE, RING));

/* The baseline has a byte a cell inside a border of walls, and a heap with room for every move. An
 * entry is a cost and a cell in one word, and stale ones are dropped as they come up. */
static uint8_t padded[PADDED_CELLS];
static union {
    uint16_t cells[PADDED_CELLS];
    uint32_t pairs[PADDED_CELLS / 2];
} plain;
static uint32_t heap[2 * PADDED_CELLS];
static uint32_t pitch;

static uint32_t padded_cell(gw_point at)
{
    return (at.y + 1U) * pitch + at.x + 1U;
}

static inline uint32_t lower_plainly(uint32_t size, uint32_t cell, uint32_t cost)
{
    if (padded[cell] == 0 || plain.cells[cell] <= cost)
        return size;
    plain.cells[cell] = (uint16_t)cost;
    const uint32_t entry = cost << 16 | cell;
    uint32_t at = ++size;
    for (; at > 1 && heap[at / 2] > entry; at /= 2)
        heap[at] = heap[at / 2];
    heap[at] = entry;
    return size;
}

static inline uint32_t take_top(uint32_t size)
{
    const uint32_t top = heap[1];
    const uint32_t last = heap[size + 1];
    uint32_t at = 1;
    for (uint32_t child = 2; child <= size; at = child, child *= 2) {
        if (child < size && heap[child + 1] < heap[child])
            child++;
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

/* Compiled for each kind of move and each direction. */
static inline __attribute__((always_inline)) void search_plainly(const gw_costs_query *query,
                                                                 gw_point goal, bool outward)
{
    const uint32_t moves[5] = {1, pitch, 0 - 1U, 0 - pitch, 1};
    for (uint32_t i = 0; i < (pitch * (grid.height + 2U) + 1) / 2; i++)
        plain.pairs[i] = UINT32_MAX;
    for (uint32_t size = lower_plainly(0, padded_cell(goal), 0); size != 0;) {
        const uint32_t top = take_top(--size);
        const uint32_t cell = (uint16_t)top;
        const uint32_t cost = top >> 16;
        if (cost != plain.cells[cell])
            continue;
        const uint32_t own = padded[cell];
        for (uint32_t i = 0; i < 4; i++) {
            const uint32_t to = cell + moves[i];
            size = lower_plainly(size, to, cost + (outward ? padded[to] : own) * query->straight);
        }
        for (uint32_t i = 0; i < 4 && query->diagonal != 0; i++) {
            const uint32_t to = cell + moves[i] + moves[i + 1];
            if (padded[cell + moves[i]] != 0 && padded[cell + moves[i + 1]] != 0)
                size =
                    lower_plainly(size, to, cost + (outward ? padded[to] : own) * query->diagonal);
        }
    }
}

static uint64_t plain_cost(size_t kind, gw_point goal, bool outward)
{
    bench_begin();
    if (kind == 0 && !outward)
        search_plainly(&kinds_of_move[0], goal, false);
    else if (kind == 0)
        search_plainly(&kinds_of_move[0], goal, true);
    else if (!outward)
        search_plainly(&kinds_of_move[1], goal, false);
    else
        search_plainly(&kinds_of_move[1], goal, true);
    return bench_end();
}

static void set_cell(gw_point at, uint8_t value)
{
    padded[padded_cell(at)] = value;
    gw_grid_set(&grid, at.x, at.y, value);
}

/* The top left of a map, with walls where it falls short. */
static void load(const byte_map *map, uint16_t width, uint16_t height, uint8_t bits)
{
    pitch = width + 2U;
    memset(padded, 0, pitch * (height + 2U) + 1);
    gw_grid_init(&grid, width, height, bits, grid_memory, sizeof grid_memory);
    for (gw_point at = {0, 0}; at.y < height; at.y++) {
        for (at.x = 0; at.x < width; at.x++)
            set_cell(at, map_get(map, at.x, at.y));
    }
}

static void check_against_plain(uint32_t limit)
{
    uint32_t wrong = 0;
    const uint16_t *ours = costs;
    for (gw_point at = {0, 0}; at.y < grid.height; at.y++) {
        for (at.x = 0; at.x < grid.width; at.x++) {
            const uint16_t want = plain.cells[padded_cell(at)];
            wrong += *ours++ != (want <= limit ? want : GW_COSTS_NONE16);
        }
    }
    CHECK_EQUAL(wrong, 0);
}

static gw_costs_query query_from(size_t kind, const gw_point *goal, bool outward)
{
    gw_costs_query query = kinds_of_move[kind];
    query.goals = goal;
    query.goal_count = 1;
    query.outward = outward;
    return query;
}

static uint64_t fresh_cost(const gw_costs_query *query, uint32_t limit)
{
    bench_begin();
    const gw_status status = gw_costs_run16(&search_state, &grid, query, limit, costs, workspace,
                                            (size_t)GW_COSTS_BYTES(grid.width, grid.height, RING));
    const uint64_t cost = bench_end();
    CHECK_EQUAL(status, GW_OK);
    return cost;
}

/* After bench_begin and a restart or repair. */
static uint64_t cost_to_finish(gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_costs_step(&search_state, GW_UNLIMITED);
    const uint64_t cost = bench_end();
    CHECK_EQUAL(status, GW_OK);
    return cost;
}

static uint8_t bits_of(const byte_map *map)
{
    for (size_t i = 0; i < map_area(map); i++) {
        if (map->cells[i] > GW_OPEN)
            return 4;
    }
    return 1;
}

static void compare_fields(const scene *on)
{
    static const char *const rows[3][2] = {
        {"Field, 4 moves, real maps", "Field, 8 moves, real maps"},
        {"Field, 4 moves, terrain", "Field, 8 moves, terrain"},
        {"Outward, 4 moves, terrain", "Outward, 8 moves, terrain"}};
    load(&on->map, on->map.width, on->map.height, bits_of(&on->map));
    for (size_t job = grid.bits == 1 ? 0 : 1; job < (grid.bits == 1 ? 1 : 3); job++) {
        for (size_t kind = 0; kind < 2; kind++) {
            uint64_t ours = 0;
            uint64_t theirs = 0;
            for (size_t i = 0; i < (bench_quick ? 1 : FIELDS); i++) {
                const gw_costs_query query = query_from(kind, &on->points[i], job == 2);
                ours += fresh_cost(&query, GW_UNLIMITED);
                theirs += plain_cost(kind, on->points[i], query.outward);
                check_against_plain(GW_COSTS_MAX16);
            }
            bench_speed(CELL(TABLE, rows[job][kind], "@"), theirs, ours);
        }
    }
}

/* Each range follows another, as in a game. */
static void measure_ranges(const scene *on)
{
    static const char *const rows[] = {"Range 6, 4 moves, instructions",
                                       "Range 6, 8 moves, instructions"};
    load(&on->map, RANGE_WIDTH, RANGE_HEIGHT, bits_of(&on->map));
    for (size_t kind = 0; kind < 2; kind++) {
        const uint32_t limit = RANGE * kinds_of_move[kind].straight;
        bool started = false;
        for (size_t i = 0; i < (bench_quick ? 4 : SCENE_POINTS); i++) {
            const gw_costs_query query = query_from(kind, &on->points[i], true);
            if (on->points[i].y >= RANGE_HEIGHT)
                continue;
            if (!started) {
                const uint64_t cost = fresh_cost(&query, limit);
                if (kind == 0)
                    bench_count(CELL(TABLE, "The first range, which clears the array", "@"), cost);
                started = true;
                continue;
            }
            bench_begin();
            bench_count(CELL(TABLE, rows[kind], "@"),
                        cost_to_finish(gw_costs_restart(&search_state, &query, limit)));
            if (i % 8 == 0) {
                plain_cost(kind, on->points[i], true);
                check_against_plain(limit);
            }
        }
    }
}

typedef struct {
    uint64_t repair, fresh;
} repair_figure;

static repair_figure near_robots[2][REPAIRS_MAX];
static size_t near_robot_count[2];

/* Sets the cells, repairs the last search, and then searches afresh. */
static repair_figure measure_repair(const gw_costs_query *query, const gw_point *changed,
                                    const uint8_t *values, size_t count)
{
    static uint16_t repaired[REPAIR_SIDE * REPAIR_SIDE];
    const size_t bytes = sizeof *repaired * grid.width * grid.height;
    repair_figure figure;
    for (size_t i = 0; i < count; i++)
        set_cell(changed[i], values[i]);
    bench_begin();
    figure.repair = cost_to_finish(gw_costs_repair(&search_state, changed, count));
    memcpy(repaired, costs, bytes);
    figure.fresh = fresh_cost(query, GW_UNLIMITED);
    CHECK(memcmp(repaired, costs, bytes) == 0);
    bench_ratio(CELL(TABLE, "Worst repair, over a fresh search", "@"), figure.repair, figure.fresh);
    return figure;
}

/* Walls up to `count` open cells within `reach` of a point, and then opens them again. */
static repair_figure wall_and_reopen(const gw_costs_query *query, gw_point centre, uint32_t reach,
                                     size_t count)
{
    static const uint8_t walls[4 * REPAIR_SIDE];
    static uint8_t old[COUNT_OF(walls)];
    static gw_point changed[COUNT_OF(walls)];
    size_t found = 0;
    for (size_t tries = 0; found < count && tries < 20 * count; tries++) {
        const gw_point at = {(uint16_t)(centre.x + random_below(2 * reach + 1) - reach),
                             (uint16_t)(centre.y + random_below(2 * reach + 1) - reach)};
        old[found] = gw_grid_get(&grid, at.x, at.y);
        if (old[found] != GW_WALL && !same_point(at, centre) && !same_point(at, query->goals[0])) {
            set_cell(at, GW_WALL);
            changed[found++] = at;
        }
    }
    const repair_figure figure = measure_repair(query, changed, walls, found);
    measure_repair(query, changed, old, found);
    return figure;
}

/* A random cell that costs at least two thirds as much as the dearest. */
static gw_point far_from_the_goal(const byte_map *map)
{
    uint32_t dearest = 0;
    for (size_t i = 0; i < map_area(map); i++)
        dearest = costs[i] != GW_COSTS_NONE16 && costs[i] > dearest ? costs[i] : dearest;
    for (;;) {
        const gw_point at = map_random_open(map);
        const uint32_t cost = gw_costs_at(&search_state, at);
        if (cost != GW_COSTS_NONE32 && cost >= dearest / 3 * 2)
            return at;
    }
}

static void measure_repairs(const scene *on)
{
    load(&on->map, on->map.width, on->map.height, bits_of(&on->map));
    for (size_t kind = 0; kind < 2; kind++) {
        const gw_point *const goal = &on->points[kind];
        const gw_costs_query query = query_from(kind, goal, false);
        fresh_cost(&query, GW_UNLIMITED);
        for (size_t i = 0; i < (bench_quick ? 1 : ROBOTS); i++) {
            const repair_figure figure =
                wall_and_reopen(&query, far_from_the_goal(&on->map), SIGHT, NEW_WALLS);
            /* Some real maps are smaller. They count only toward the worst. */
            if ((bench_quick || map_area(&on->map) == REPAIR_SIDE * REPAIR_SIDE) &&
                near_robot_count[kind] < REPAIRS_MAX)
                near_robots[kind][near_robot_count[kind]++] = figure;
        }
        /* The hard ones: the goal sealed in, walls near it, and walls all over. */
        wall_and_reopen(&query, *goal, 1, 8);
        if (!bench_quick) {
            wall_and_reopen(&query, *goal, SIGHT, NEW_WALLS);
            wall_and_reopen(&query, on->points[2], 3 * SIGHT, REPAIR_SIDE / 2);
            wall_and_reopen(&query, on->points[3], REPAIR_SIDE, REPAIR_SIDE);
        }
    }
}

static int by_share(const void *left, const void *right)
{
    const repair_figure *const a = left;
    const repair_figure *const b = right;
    return (a->repair * b->fresh > b->repair * a->fresh) -
           (a->repair * b->fresh < b->repair * a->fresh);
}

static void for_each_scene(uint16_t map_side, uint16_t terrain_side, scene_job *job)
{
    for_each_map(bench_quick ? RANGE_WIDTH : map_side, job);
    for_each_terrain(bench_quick ? 40 : terrain_side, job);
}

void bench_main(void)
{
    static const char *const rows[] = {"Median repair, 4 moves, % of a fresh search",
                                       "Median repair, 8 moves, % of a fresh search"};
    for_each_scene(SIDE, TERRAIN_SIDE, compare_fields);
    for_each_scene(RANGE_WIDTH, RANGE_WIDTH, measure_ranges);
    for_each_scene(REPAIR_SIDE, REPAIR_SIDE, measure_repairs);
    for (size_t kind = 0; kind < 2; kind++) {
        qsort(near_robots[kind], near_robot_count[kind], sizeof(repair_figure), by_share);
        const repair_figure median = near_robots[kind][near_robot_count[kind] / 2];
        bench_ratio(CELL(TABLE, rows[kind], "@"), 100 * median.repair, median.fresh);
    }
}
