/* The table of searches. Each answer is boiled down to a number, which the reference also gives. */
#include "searches.h"

#include <stdlib.h>

enum { SIDE = SCENE_SIDE, RING = GW_RING_MIN, ROUTE8_POOL = 3000, RADIUS_SQUARED = 2 };

/* So dear that no number of turns is worth one more cell. */
enum { CELL_COST = 128 };

/* ADAPT(x, arguments) defines begin_x and step_x. */
#define ADAPT(name, ...)                                                                \
    static gw_status begin_##name(request *r, bool whole)                               \
    {                                                                                   \
        return (whole ? gw_##name##_run : gw_##name##_start)(&r->as.name, __VA_ARGS__); \
    }                                                                                   \
    static gw_status step_##name(request *r, uint32_t budget)                           \
    {                                                                                   \
        return gw_##name##_step(&r->as.name, budget);                                   \
    }
#define GOALS (r->null_goals ? NULL : &r->goal), r->goal_count
#define WORKSPACE r->workspace, r->size

static uint32_t mix(uint32_t hash, uint32_t value)
{
    return (hash * 31 + value) & INT32_MAX;
}

static uint32_t mix_all(const uint32_t *values, size_t count)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < count; i++)
        hash = mix(hash, values[i]);
    return hash;
}

static uint32_t distance_between(const byte_map *map, gw_point from, gw_point to)
{
    uint32_t distances[SCENE_AREA];
    reference_distances(map, &to, 1, distances);
    return distances[map_index(map, from)];
}

/* Gives the open cells of terrain their costs. */
static void add_costs(const request *r, byte_map *map)
{
    const uint8_t bits = r->search->bits;
    for (size_t i = 0; i < SCENE_AREA && bits > 1; i++) {
        if (map->cells[i] != 0)
            map->cells[i] = (uint8_t)(1 + random_below(GW_WAVE_SOURCE(bits) - 1U));
    }
}

/* Keeps a sparse 1, for a mine or an edge, where the map had some of its walls. */
static void thin_out(byte_map *map)
{
    for (size_t i = 0; i < SCENE_AREA; i++)
        map->cells[i] = map->cells[i] == 0 && i != SCENE_AREA / 2 && random_percent(30);
}

/* ---- Floods ---- */

ADAPT(flood, &r->grid, r->from, GW_FLOOD_8_MOVES, WORKSPACE)
ADAPT(graze, &r->grid, r->from, WORKSPACE)
ADAPT(nearest, &r->grid, r->from, GOALS, WORKSPACE)
ADAPT(minemap, &r->grid, WORKSPACE)

static uint32_t prepare_flood(request *r, byte_map *map)
{
    uint8_t reached[SCENE_AREA];
    const reference_region region = reference_flood(map, r->from, true, reached);
    r->size = GW_FLOOD_BYTES(SIDE, SIDE, RING);
    return mix(region.cells, region.border);
}

static uint32_t answer_flood(request *r)
{
    return mix(r->as.flood.cells, r->as.flood.border);
}

static uint32_t prepare_graze(request *r, byte_map *map)
{
    uint8_t reached[SCENE_AREA];
    r->size = GW_GRAZE_BYTES(SIDE, SIDE, RING);
    return reference_flood(map, r->from, false, reached).border;
}

static uint32_t answer_graze(request *r)
{
    return r->as.graze.bullets;
}

static uint32_t squared_gap(gw_point a, gw_point b)
{
    const int32_t across = (int32_t)a.x - b.x;
    const int32_t down = (int32_t)a.y - b.y;
    return (uint32_t)(across * across + down * down);
}

static uint32_t least_squared_gap(const byte_map *map, const uint8_t *cells, uint8_t value,
                                  gw_point to)
{
    uint32_t least = UINT32_MAX;
    for (gw_point at = {0, 0}; at.y < SIDE; at.y++) {
        for (at.x = 0; at.x < SIDE; at.x++) {
            if (cells[map_index(map, at)] == value && squared_gap(at, to) < least)
                least = squared_gap(at, to);
        }
    }
    return least;
}

static uint32_t prepare_nearest(request *r, byte_map *map)
{
    uint8_t reached[SCENE_AREA];
    map->cells[map_index(map, r->goal)] = GW_WALL;
    reference_flood(map, r->from, false, reached);
    r->size = GW_NEAREST_BYTES(SIDE, SIDE, RING);
    return least_squared_gap(map, reached, 1, r->goal);
}

static uint32_t answer_nearest(request *r)
{
    return squared_gap(r->as.nearest.point, r->goal);
}

static uint32_t prepare_minemap(request *r, byte_map *map)
{
    char picture[SCENE_AREA];
    uint32_t hash = 0;
    thin_out(map);
    reference_minemap(map, picture);
    for (size_t i = 0; i < SCENE_AREA; i++)
        hash = mix(hash, (uint8_t)picture[i]);
    r->size = GW_MINEMAP_BYTES(SIDE, SIDE, RING);
    return hash;
}

static uint32_t answer_minemap(request *r)
{
    uint32_t hash = 0;
    for (uint16_t i = 0; i != SCENE_AREA; i++)
        hash = mix(hash, (uint8_t) "?.#*"[gw_minemap_get(&r->as.minemap, i % SIDE, i / SIDE)]);
    return hash;
}

/* ---- Distances and routes ---- */

ADAPT(wave, &r->grid, r->from, WORKSPACE)
ADAPT(rescue, &r->grid, r->from, WORKSPACE)
ADAPT(field, &r->grid, GOALS, r->distances, WORKSPACE)
ADAPT(route, &r->grid, r->from, GOALS, WORKSPACE)
ADAPT(route8, &r->grid, r->from, GOALS, WORKSPACE)

static uint32_t prepare_wave(request *r, byte_map *map)
{
    add_costs(r, map);
    map->cells[map_index(map, r->goal)] = GW_WAVE_SOURCE(r->search->bits);
    r->size = GW_WAVE_BYTES(SIDE, SIDE, RING);
    return distance_between(map, r->goal, r->from);
}

static uint32_t answer_wave(request *r)
{
    return r->as.wave.cost;
}

static uint32_t prepare_rescue(request *r, byte_map *map)
{
    const uint32_t time = prepare_wave(r, map);
    r->size = GW_RESCUE_BYTES(SIDE, SIDE, RING);
    return time;
}

static uint32_t answer_rescue(request *r)
{
    return r->as.rescue.time;
}

static uint32_t prepare_field(request *r, byte_map *map)
{
    uint32_t distances[SCENE_AREA];
    add_costs(r, map);
    reference_distances(map, &r->goal, 1, distances);
    r->distances = request_alloc(r, sizeof distances);
    r->size = (size_t)GW_FIELD_BYTES(SIDE, SIDE, r->search->bits, RING);
    return mix_all(distances, SCENE_AREA);
}

static uint32_t answer_field(request *r)
{
    return mix_all(r->distances, SCENE_AREA);
}

static uint32_t prepare_route(request *r, byte_map *map)
{
    add_costs(r, map);
    r->size = (size_t)GW_ROUTE_BYTES(SIDE, SIDE, r->search->bits, RING);
    return distance_between(map, r->from, r->goal);
}

static uint32_t answer_route(request *r)
{
    gw_leg run = {r->from, 0, 0, 0};
    uint32_t cost = 0;
    while (cost <= r->as.route.length && gw_route_next(&r->as.route, 1, &run))
        cost += gw_grid_get(&r->grid, run.to.x, run.to.y);
    CHECK_EQUAL(squared_gap(run.to, r->goal), 0);
    CHECK_EQUAL(cost, r->as.route.length);
    return cost;
}

/* Coarse enough for an AVR, whose double has 24 bits. */
static uint32_t in_sixteenths(double length)
{
    return length < 0 ? REFERENCE_FAR : (uint32_t)(length * 16);
}

static uint32_t prepare_route8(request *r, byte_map *map)
{
    r->least_size = GW_ROUTE8_BYTES(SIDE, SIDE, GW_ROUTE8_POOL_MIN);
    r->size = GW_ROUTE8_BYTES(SIDE, SIDE, ROUTE8_POOL);
    return in_sixteenths(reference_length8(map, r->from, &r->goal, 1));
}

static uint32_t answer_route8(request *r)
{
    gw_route8 *const route = &r->as.route8;
    gw_leg run = {r->from, 0, 0, 0};
    uint32_t moves = 0;
    while (moves <= SCENE_AREA && gw_route8_next(route, 1, &run))
        moves += run.moves;
    CHECK_EQUAL(squared_gap(run.to, r->goal), 0);
    CHECK_EQUAL(moves, route->straights + route->diagonals);
    return in_sixteenths((double)route->straights + 1.41421356 * (double)route->diagonals);
}

/* ---- Growing walls ---- */

ADAPT(grow, &r->grid, RADIUS_SQUARED, &r->grown)

static uint32_t prepare_grow(request *r, byte_map *map)
{
    const size_t size = GW_GRID_BYTES(SIDE, SIDE, 1);
    uint32_t hash = 0;
    gw_grid_init(&r->grown, SIDE, SIDE, 1, request_alloc(r, size), size);
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            bool open = true;
            for (uint8_t near = 0; near != 9; near++) {
                const int32_t near_x = x + near % 3 - 1;
                const int32_t near_y = y + near / 3 - 1;
                if (map_inside(map, near_x, near_y) && map_get(map, near_x, near_y) == GW_WALL)
                    open = false;
            }
            hash = mix(hash, open);
        }
    }
    return hash;
}

static uint32_t answer_grow(request *r)
{
    uint32_t hash = 0;
    for (uint16_t i = 0; i != SCENE_AREA; i++)
        hash = mix(hash, gw_grid_get(&r->grown, i % SIDE, i / SIDE));
    return hash;
}

/* ---- Graphs: a vertex for each row, of which `from.x` is the source ---- */

ADAPT(bfs, &r->graph, r->from.x, WORKSPACE)

static gw_status begin_matrix(request *r, bool whole)
{
    return (whole ? gw_bfs_run_matrix : gw_bfs_start_matrix)(&r->as.bfs, &r->grid, r->from.x,
                                                             WORKSPACE);
}

static uint32_t prepare_bfs(request *r, byte_map *map)
{
    gw_edge edges[SCENE_AREA];
    gw_index count = 0;
    uint32_t depths[SIDE];
    thin_out(map);
    for (gw_index i = 0; i < SCENE_AREA; i++) {
        if (map->cells[i] != 0)
            edges[count++] = (gw_edge){i / SIDE, i % SIDE};
    }
    for (size_t vertex = 0; vertex < SIDE; vertex++)
        depths[vertex] = vertex == r->from.x ? 0 : GW_NO_VERTEX;
    for (uint32_t depth = 0; depth < SIDE; depth++) {
        for (const gw_edge *edge = edges; edge != edges + count; edge++) {
            if (depths[edge->from] == depth && depths[edge->to] > depth)
                depths[edge->to] = depth + 1;
        }
    }
    const size_t size = (size_t)GW_GRAPH_BYTES(SIDE, count, true);
    gw_graph_build(&r->graph, SIDE, edges, count, true, request_alloc(r, size), size);
    r->size = (size_t)GW_BFS_BYTES(SIDE);
    return mix_all(depths, SIDE);
}

static uint32_t answer_bfs(request *r)
{
    uint32_t hash = 0;
    for (size_t vertex = 0; vertex < SIDE; vertex++)
        hash = mix(hash, r->as.bfs.depth[vertex]);
    return hash;
}

/* ---- Mazes: a wall is open if the map's cells on both sides of it are ---- */

static gw_cell cell_of(gw_point point)
{
    return (gw_cell){(uint8_t)point.x, (uint8_t)point.y};
}

static const gw_cell *goal_cells(request *r)
{
    r->goal_cell = cell_of(r->goal);
    return r->null_goals ? NULL : &r->goal_cell;
}

#define COURSE \
    (&(gw_maze_course){goal_cells(r), r->goal_count, cell_of(r->from), GW_MAZE_NORTH, CELL_COST, 1})

ADAPT(maze_flood, &r->maze, cell_of(r->from), goal_cells(r), r->goal_count, GW_MAZE_SAFE, WORKSPACE)
ADAPT(maze_plan, &r->maze, COURSE, GW_MAZE_SAFE, WORKSPACE)
ADAPT(maze_proof, &r->maze, COURSE, WORKSPACE)

static uint32_t prepare_maze_flood(request *r, byte_map *map)
{
    const size_t size = GW_MAZE_BYTES(SIDE, SIDE);
    gw_maze_init(&r->maze, SIDE, SIDE, request_alloc(r, size), size);
    for (size_t i = 0; i < SCENE_AREA; i++) {
        const gw_cell cell = cell_of(map_point(map, i));
        for (uint8_t side = GW_MAZE_EAST; side != GW_MAZE_WEST; side++) {
            const gw_cell beyond = gw_maze_neighbour(cell, side);
            const bool open = map->cells[i] != 0 && map_get(map, beyond.x, beyond.y) != 0;
            gw_maze_set_wall(&r->maze, cell, side, open ? GW_MAZE_OPEN : GW_MAZE_CLOSED);
        }
    }
    r->size = GW_MAZE_FLOOD_BYTES(SIDE, SIDE, RING);
    return distance_between(map, r->from, r->goal);
}

static uint32_t answer_maze_flood(request *r)
{
    CHECK_EQUAL(gw_maze_flood_distance(&r->as.maze_flood, cell_of(r->from)), r->expected);
    return r->as.maze_flood.steps;
}

static uint32_t prepare_maze_plan(request *r, byte_map *map)
{
    const uint32_t steps = prepare_maze_flood(r, map);
    r->size = GW_MAZE_PLAN_BYTES(SIDE, SIDE, RING);
    return steps;
}

static uint32_t answer_maze_plan(request *r)
{
    uint32_t cost = 0;
    uint32_t steps = 0;
    for (gw_maze_leg leg = {0}; steps <= SCENE_AREA && gw_maze_plan_next(&r->as.maze_plan, &leg);) {
        steps += leg.cells;
        cost += (uint32_t)leg.cells * CELL_COST + (uint32_t)abs(leg.turn);
    }
    CHECK_EQUAL(cost, r->as.maze_plan.cost);
    return steps;
}

/* Every wall is known, so any run is proven. */
static uint32_t prepare_maze_proof(request *r, byte_map *map)
{
    return prepare_maze_plan(r, map) != REFERENCE_FAR;
}

static uint32_t answer_maze_proof(request *r)
{
    return r->as.maze_proof.proven;
}

/* The explorer's first move, which finds that there is nothing left to explore. */
static uint32_t prepare_maze_explorer(request *r, byte_map *map)
{
    return prepare_maze_proof(r, map) ? true : REFERENCE_FAR;
}

static uint8_t sense(const request *r, uint8_t side, uint8_t sensed)
{
    return gw_maze_wall(&r->maze, cell_of(r->from), side) == GW_MAZE_CLOSED ? sensed : 0;
}

static gw_status begin_maze_explorer(request *r, bool whole)
{
    gw_maze_explorer *const explorer = &r->as.maze_explorer;
    const gw_status status = gw_maze_explorer_init(explorer, &r->maze, COURSE, WORKSPACE);
    const gw_status next = (whole ? gw_maze_explorer_run : gw_maze_explorer_start)(
        explorer, sense(r, GW_MAZE_WEST, GW_SENSED_LEFT) |
                      sense(r, GW_MAZE_NORTH, GW_SENSED_FRONT) |
                      sense(r, GW_MAZE_EAST, GW_SENSED_RIGHT));
    CHECK(status == GW_OK || next == status);
    return next;
}

static gw_status step_maze_explorer(request *r, uint32_t budget)
{
    return gw_maze_explorer_step(&r->as.maze_explorer, budget);
}

static uint32_t answer_maze_explorer(request *r)
{
    return r->as.maze_explorer.finished;
}

enum {
    ON_GRID = TAKES_GRID | TAKES_WORKSPACE,
    FROM_OPEN = ON_GRID | TAKES_POINT | POINT_IS_OPEN,
    TO_OPEN = ON_GRID | TAKES_GOALS | GOALS_ARE_OPEN,
    IN_MAZE = TAKES_WORKSPACE | TAKES_POINT | TAKES_GOALS
};
#define CALLS(name) prepare_##name, begin_##name, step_##name, answer_##name

const search searches[] = {
    {"flood", FROM_OPEN, 1, CALLS(flood)},
    {"graze", FROM_OPEN, 1, CALLS(graze)},
    {"nearest", FROM_OPEN | TAKES_GOALS, 1, CALLS(nearest)},
    {"minemap", ON_GRID | WRITES_GRID, 1, CALLS(minemap)},
    {"wave", FROM_OPEN | WRITES_GRID, 4, CALLS(wave)},
    {"rescue", FROM_OPEN | WRITES_GRID, GW_RESCUE_BITS, CALLS(rescue)},
    {"field", TO_OPEN, 1, CALLS(field)},
    {"terrain field", TO_OPEN, 3, CALLS(field)},
    {"route", FROM_OPEN | TO_OPEN, 1, CALLS(route)},
    {"terrain route", FROM_OPEN | TO_OPEN, 4, CALLS(route)},
    {"route8", FROM_OPEN | TO_OPEN, 1, CALLS(route8)},
    {"grow", TAKES_GRID, 1, CALLS(grow)},
    {"bfs", TAKES_WORKSPACE | TAKES_POINT, 1, CALLS(bfs)},
    {"matrix", ON_GRID | TAKES_POINT, 1, prepare_bfs, begin_matrix, step_bfs, answer_bfs},
    {"maze flood", IN_MAZE, 1, CALLS(maze_flood)},
    {"maze plan", IN_MAZE, 1, CALLS(maze_plan)},
    {"maze proof", IN_MAZE, 1, CALLS(maze_proof)},
    {"maze explorer", IN_MAZE, 1, CALLS(maze_explorer)},
};
const size_t search_count = COUNT_OF(searches);
