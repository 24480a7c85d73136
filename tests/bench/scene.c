#include "scene.h"

#define AREA_MAX ((size_t)SCENE_SIDE_MAX * SCENE_SIDE_MAX)

static uint8_t map_cells[AREA_MAX];
static uint8_t plain_cells[PLAIN_CELLS(SCENE_SIDE_MAX, SCENE_SIDE_MAX)];
static uint32_t plain_queue[AREA_MAX];
static GW_MEMORY(grid_memory, GW_GRID_BYTES(SCENE_SIDE_MAX, SCENE_SIDE_MAX, 1));
static GW_MEMORY(workspace, GW_FIELD_BYTES(SCENE_SIDE_MAX, SCENE_SIDE_MAX, 4, SCENE_RING_MAX));

bench_scene scene = {.map.cells = map_cells,
                     .plain = {plain_cells, plain_queue, 0},
                     .goal_count = 1,
                     .ring = GW_RING_DEFAULT,
                     .workspace = workspace};

static uint32_t open_cells;
static size_t workspace_size;
static uint8_t flood_options;
static gw_point goals[SCENE_GOALS_MAX];
static gw_flood flood;
static gw_route route;
static gw_field field;

void scene_load(void)
{
    gw_grid_init(&scene.grid, scene.map.width, scene.map.height, 1, grid_memory,
                 sizeof grid_memory);
    map_to_grid(&scene.map, &scene.grid);
    open_cells = 0;
    for (size_t i = 0; i < map_area(&scene.map); i++)
        open_cells += scene.map.cells[i];
}

void scene_generate(map_kind kind, uint16_t side)
{
    random_seed(kind);
    scene.map.width = side;
    scene.map.height = side;
    map_generate(&scene.map, kind);
    scene_load();
}

static void load_plain(void)
{
    plain_load(&scene.plain, &scene.map);
}

static gw_point reached_cell(uint32_t order)
{
    const uint32_t cell = plain_queue[order];
    return (gw_point){(uint16_t)(cell % scene.plain.pitch - 1),
                      (uint16_t)(cell / scene.plain.pitch - 1)};
}

void scene_pick_points(void)
{
    do {
        scene.from = map_random_open(&scene.map);
        load_plain();
        scene.region = plain_field(&scene.plain, &scene.from, 1);
    } while (scene.region < open_cells / 4);
    do {
        scene.to = map_random_open(&scene.map);
        scene.distance = plain_distance(&scene.plain, scene.to);
    } while (scene.distance == UINT32_MAX);
    goals[0] = scene.from;
    for (uint32_t goal = 1; goal < scene.goal_count; goal++)
        goals[goal] = reached_cell(random_below(scene.region));
    if (scene.goal_count > 1) {
        load_plain();
        plain_field(&scene.plain, goals, scene.goal_count);
        scene.distance = plain_distance(&scene.plain, scene.to);
    }
}

void scene_pick_ends(void)
{
    scene_pick_points();
    goals[0] = scene.from = reached_cell(scene.region - 1);
    load_plain();
    plain_field(&scene.plain, &scene.from, 1);
    scene.to = reached_cell(scene.region - 1);
    scene.distance = plain_distance(&scene.plain, scene.to);
}

static bench_figure measure_ours(void (*work)(void), uint32_t size, size_t state)
{
    workspace_size = size;
    const uint32_t map = GW_GRID_BYTES(scene.map.width, scene.map.height, 1);
    return (bench_figure){bench_measure(NULL, work), map + size + (uint32_t)state};
}

static bench_figure measure_plain(void (*work)(void))
{
    return (bench_figure){bench_measure(load_plain, work),
                          PLAIN_BYTES(scene.map.width, scene.map.height)};
}

static void run_flood(void)
{
    gw_flood_run(&flood, &scene.grid, scene.from, flood_options, workspace, workspace_size);
}

static bench_figure measure_flood(uint8_t options)
{
    flood_options = options;
    return measure_ours(run_flood, GW_FLOOD_BYTES(scene.map.width, scene.map.height, scene.ring),
                        sizeof flood);
}

bench_figure scene_flood(void)
{
    const bench_figure figure = measure_flood(GW_FLOOD_REGION_ONLY);
    uint32_t cells = 0;
    for (size_t i = 0; i < GW_PLANE_WORDS_(scene.map.width, scene.map.height); i++)
        cells += (uint32_t)__builtin_popcountll(flood.region.words_[i]);
    bench_check("flood", cells, scene.region);
    return figure;
}

bench_figure scene_flood_measured(void)
{
    const bench_figure figure = measure_flood(GW_FLOOD_4_MOVES);
    bench_check("measured flood", flood.cells, scene.region);
    return figure;
}

static void run_route(void)
{
    gw_route_run(&route, &scene.grid, scene.from, &scene.to, 1, workspace, workspace_size);
}

bench_figure scene_route(void)
{
    const bench_figure figure = measure_ours(
        run_route, GW_ROUTE_BYTES(scene.map.width, scene.map.height, 1, scene.ring), sizeof route);
    bench_check("route", route.length, scene.distance);
    return figure;
}

static void run_field(void)
{
    gw_field_run(&field, &scene.grid, goals, scene.goal_count, NULL, workspace, workspace_size);
}

bench_figure scene_field(void)
{
    const bench_figure figure = measure_ours(
        run_field, GW_FIELD_BYTES(scene.map.width, scene.map.height, 1, scene.ring), sizeof field);
    uint32_t moves = 0;
    gw_point next;
    for (gw_point at = scene.to; gw_field_next(&field, at, &next) == GW_OK &&
                                 (next.x != at.x || next.y != at.y) && moves <= scene.distance;
         at = next)
        moves++;
    bench_check("field", moves, scene.distance);
    return figure;
}

static void run_plain_route(void)
{
    plain_route(&scene.plain, scene.from, scene.to);
}

bench_figure scene_plain_route(void)
{
    const bench_figure figure = measure_plain(run_plain_route);
    bench_check("plain route", plain_distance(&scene.plain, scene.to), scene.distance);
    return figure;
}

static void run_plain_field(void)
{
    bench_check("plain field", plain_field(&scene.plain, goals, scene.goal_count), scene.region);
}

bench_figure scene_plain_field(void)
{
    return measure_plain(run_plain_field);
}

void scene_average(uint32_t pairs, scene_job *const *jobs, bench_figure *figures, size_t count)
{
    for (size_t job = 0; job < count; job++)
        figures[job].cost = 0;
    for (uint32_t pair = 0; pair < pairs; pair++) {
        scene_pick_points();
        for (size_t job = 0; job < count; job++) {
            const bench_figure figure = jobs[job]();
            figures[job] = (bench_figure){figures[job].cost + figure.cost, figure.ram};
        }
    }
    for (size_t job = 0; job < count && pairs != 0; job++)
        figures[job].cost /= pairs;
}
