/* The searches of other worlds, the field of view and the paint bucket.
 * cpus: m0 rv32 */
#include "harness/bench.h"

#include "../support/reference_worlds.h"

#include <gridwave/gridwave.h>

#include <string.h>

#define ROW(name) CELL("Other worlds", name, "@")

enum { VERTICES = 1024, EDGES = 4 * VERTICES, WIDTH = 128, HEIGHT = 64 };

static GW_MEMORY(workspace, GW_PATHS_BYTES(VERTICES));

/* ---- Lists with weights, against a binary heap that may hold a vertex twice ---- */

static gw_weighted_graph graph;
static gw_paths paths;
static uint32_t costs[VERTICES], parents[VERTICES];

/* Its entries are copied a member at a time, since at -Os a whole one may take a call of memcpy. */
static struct {
    uint32_t cost, vertex;
} heap[2 * EDGES + 2];

static void run_plain_dijkstra(void)
{
    const gw_index *const first = graph.lists.first, *const neighbours = graph.lists.neighbours;
    const gw_weight *const weights = graph.weights;
    uint32_t count = 1;
    for (gw_index vertex = 0; vertex < graph.lists.vertices; vertex++)
        costs[vertex] = UINT32_MAX;
    heap[1].cost = heap[1].vertex = costs[0] = 0;
    while (count != 0) {
        const uint32_t base = heap[1].cost, from = heap[1].vertex, last = heap[count--].cost;
        uint32_t hole = 1;
        for (uint32_t child = 2; child <= count; hole = child, child *= 2) {
            if (heap[child + 1].cost < heap[child].cost)
                child++;
            if (last <= heap[child].cost)
                break;
            heap[hole].cost = heap[child].cost;
            heap[hole].vertex = heap[child].vertex;
        }
        heap[hole].cost = last;
        heap[hole].vertex = heap[count + 1].vertex;
        if (base != costs[from])
            continue;
        for (uint32_t edge = first[from], end = first[from + 1]; edge < end; edge++) {
            const uint32_t cost = base + (uint32_t)weights[edge], to = neighbours[edge];
            if (cost >= costs[to])
                continue;
            costs[to] = cost;
            parents[to] = from;
            for (hole = ++count; heap[hole / 2].cost > cost; hole /= 2) {
                heap[hole].cost = heap[hole / 2].cost;
                heap[hole].vertex = heap[hole / 2].vertex;
            }
            heap[hole].cost = cost;
            heap[hole].vertex = to;
        }
    }
}

static void run_paths(void)
{
    static const gw_index source = 0;
    gw_paths_query query = gw_weighted_query(&graph);
    query.sources = &source;
    query.source_count = 1;
    gw_paths_run(&paths, &query, workspace, sizeof workspace);
}

/* With no `degree`, the edges are the streets of a square town. */
static void compare_lists(gw_index vertices, gw_index degree)
{
    static GW_MEMORY(lists, GW_WEIGHTED_BYTES(VERTICES, EDGES, false));
    static gw_edge edges[EDGES];
    static gw_weight weights[EDGES];
    const gw_index count = degree != 0 ? vertices * degree / 2 : 2 * (vertices - 32);
    for (gw_index i = 0; i < count; i++) {
        edges[i] = degree != 0 ? (gw_edge){i % vertices, random_below(vertices)}
                               : (gw_edge){i / 2, i / 2 + (i % 2 != 0 ? 32 : 1)};
        weights[i] = 1 + random_below(100);
    }
    gw_weighted_build(&graph, vertices, edges, weights, count, false, lists, sizeof lists);
    bench_speed(ROW("Paths in lists, against Dijkstra with a heap"),
                bench_measure(NULL, run_plain_dijkstra), bench_measure(NULL, run_paths));
    for (gw_index vertex = 0; vertex < vertices; vertex++) {
        gw_weight cost = UINT32_MAX;
        gw_paths_at(&paths, vertex, &cost, NULL);
        CHECK(cost == costs[vertex] && (cost == UINT32_MAX || parents[vertex] < vertices));
    }
}

/* ---- The field of view ---- */

static uint8_t cells[WIDTH * HEIGHT], plain_seen[WIDTH * HEIGHT];
static GW_MEMORY(grid_memory[2], GW_GRID_BYTES(WIDTH, HEIGHT, 1));

static void measure_view(map_kind kind)
{
    byte_map map = {cells, 80, 50};
    const gw_point from = {41, 25};
    gw_grid grid, seen;
    gw_view view;
    map_generate(&map, kind);
    cells[map_index(&map, from)] = GW_OPEN;
    gw_grid_init(&grid, map.width, map.height, 1, grid_memory[0], sizeof grid_memory[0]);
    gw_grid_init(&seen, map.width, map.height, 1, grid_memory[1], sizeof grid_memory[1]);
    map_to_grid(&map, &grid);
    bench_begin();
    gw_view_run(&view, &grid, from, 8 * 8, &seen, workspace, sizeof workspace);
    bench_count(ROW("View of radius 8 on 80x50, most instructions"), bench_end());
    reference_view(&map, from, 8 * 8, plain_seen);
    for (size_t i = 0; i < map_area(&map); i++)
        CHECK_EQUAL(gw_grid_get(&seen, (uint16_t)(i % map.width), (uint16_t)(i / map.width)),
                    plain_seen[i]);
}

/* ---- The paint bucket, against a scanline fill with the buffer's layout built in ---- */

static uint16_t screen[WIDTH * HEIGHT], wanted[WIDTH * HEIGHT];
static gw_canvas canvas;
static gw_point seed;

static inline __attribute__((always_inline)) bool is_dark(uint8_t layout, int32_t x, int32_t y)
{
    return layout == GW_CANVAS_16_BITS
               ? screen[y * WIDTH + x] == 0
               : (((const uint8_t *)screen)[y / 8 * WIDTH + x] >> (y & 7) & 1) == 0;
}

static inline __attribute__((always_inline)) void fill_plainly(uint8_t layout)
{
    static gw_point stack[WIDTH * HEIGHT];
    stack[0] = seed;
    for (size_t count = 1; count != 0;) {
        int32_t x = stack[--count].x;
        const int32_t y = stack[count].y;
        while (x > 0 && is_dark(layout, x, y) && is_dark(layout, x - 1, y))
            x--;
        for (bool above = false, below = false; x < WIDTH && is_dark(layout, x, y); x++) {
            if (layout == GW_CANVAS_16_BITS)
                screen[y * WIDTH + x] = 1;
            else
                ((uint8_t *)screen)[y / 8 * WIDTH + x] |= (uint8_t)(1U << (y & 7));
            const bool up = y > 0 && is_dark(layout, x, y - 1);
            const bool down = y < HEIGHT - 1 && is_dark(layout, x, y + 1);
            if (up && !above)
                stack[count++] = (gw_point){(uint16_t)x, (uint16_t)(y - 1)};
            if (down && !below)
                stack[count++] = (gw_point){(uint16_t)x, (uint16_t)(y + 1)};
            above = up;
            below = down;
        }
    }
}

static void run_scanline(void)
{
    if (canvas.layout == GW_CANVAS_16_BITS)
        fill_plainly(GW_CANVAS_16_BITS);
    else
        fill_plainly(GW_FRAME_PAGES);
}

static void run_frames(void)
{
    gw_grid dark;
    gw_flood flood;
    gw_grid_init(&dark, WIDTH, HEIGHT, 1, grid_memory[1], sizeof grid_memory[1]);
    gw_frame_import(&dark, screen, canvas.size, canvas.stride, canvas.layout | GW_FRAME_INVERTED);
    gw_flood_run(&flood, &dark, seed, GW_FLOOD_4_MOVES, workspace,
                 GW_FLOOD_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));
    gw_frame_paint(&flood.region, screen, canvas.size, canvas.stride, canvas.layout);
}

static void run_bucket(void)
{
    gw_bucket bucket;
    gw_bucket_run(&bucket, &canvas, seed, 1, GW_FLOOD_4_MOVES, workspace,
                  GW_BUCKET_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));
}

/* The outlines of four boxes, of which the last is small. */
static void draw(void)
{
    static const gw_box boxes[] = {
        {{4, 2}, {80, 42}}, {{56, 24}, {122, 60}}, {{16, 12}, {36, 28}}, {{100, 4}, {111, 15}}};
    gw_grid lit, inside;
    gw_grid_init(&lit, WIDTH, HEIGHT, 1, grid_memory[0], sizeof grid_memory[0]);
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        gw_grid_init(&inside, WIDTH, HEIGHT, 1, grid_memory[1], sizeof grid_memory[1]);
        gw_grid_paint(&inside, NULL, 1, &boxes[i]);
        gw_grid_paint(&inside, NULL, 0,
                      &(gw_box){{(uint16_t)(boxes[i].min.x + 1), (uint16_t)(boxes[i].min.y + 1)},
                                {(uint16_t)(boxes[i].max.x - 1), (uint16_t)(boxes[i].max.y - 1)}});
        gw_grid_combine(&lit, &lit, GW_OR, &inside, NULL);
    }
    for (size_t i = 0; i < COUNT_OF(screen); i++)
        screen[i] = gw_grid_get(&lit, i % WIDTH, (uint16_t)(i / WIDTH));
    gw_frame_export(&lit, screen, canvas.size, canvas.stride, canvas.layout);
}

static void compare_fills(bench_cell cell, uint8_t layout, void (*baseline)(void))
{
    static const gw_point seeds[] = {{0, 0}, {8, 6}, {105, 9}};
    const size_t stride = layout == GW_FRAME_PAGES      ? WIDTH
                          : layout == GW_CANVAS_16_BITS ? 2 * WIDTH
                                                        : WIDTH / 8;
    canvas = (gw_canvas){screen, sizeof screen, stride, WIDTH, HEIGHT, layout};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        seed = seeds[i];
        const uint64_t theirs = bench_measure(draw, baseline);
        memcpy(wanted, screen, sizeof wanted);
        bench_speed(cell, theirs, bench_measure(draw, run_bucket));
        CHECK(memcmp(wanted, screen, sizeof wanted) == 0);
    }
}

void bench_main(void)
{
    compare_lists(VERTICES, 0);
    compare_lists(VERTICES, 4);
    compare_lists(VERTICES / 4, 16);
    compare_lists(VERTICES / 16, 4);
    for (map_kind kind = MAP_OPEN; kind <= MAP_MAZE; kind++)
        measure_view(kind);
    compare_fills(ROW("Bucket in pages, against import, flood and paint"), GW_FRAME_PAGES,
                  run_frames);
    compare_fills(ROW("The same in rows, leftmost pixel high"), GW_FRAME_ROWS_MSB, run_frames);
    compare_fills(ROW("The same in rows, leftmost pixel low"), GW_FRAME_ROWS_LSB, run_frames);
    compare_fills(ROW("Bucket in pages, against a scanline fill"), GW_FRAME_PAGES, run_scanline);
    compare_fills(ROW("The same in RGB565"), GW_CANVAS_16_BITS, run_scanline);
}
