/* BFS of a bit matrix against a byte matrix, and of lists against a plain search of them. One
 * vertex has no edges, so that none can stop early for having seen them all.
 * cpus: host */
#include "harness/bench.h"

#include <gridwave/graph.h>

enum { VERTICES = 2000 };

static uint8_t bytes[VERTICES][VERTICES];
static uint32_t order[VERTICES], depth[VERTICES], parent[VERTICES], reached;
static gw_grid matrix;
static gw_bfs bfs;
static GW_MEMORY(matrix_memory, GW_GRID_BYTES(VERTICES, VERTICES, 1));
static GW_MEMORY(workspace, GW_BFS_BYTES(VERTICES));

static void run_bytes(void)
{
    uint8_t seen[VERTICES] = {1};
    uint32_t count = 1;
    for (uint32_t head = 0; head < count; head++) {
        const uint32_t from = order[head];
        for (uint32_t to = 0; to < VERTICES; to++) {
            /* In this order, neither test is hard to predict, however dense the graph is. */
            if (!seen[to] && bytes[from][to]) {
                seen[to] = 1;
                depth[to] = depth[from] + 1;
                parent[to] = from;
                order[count++] = to;
            }
        }
    }
    reached = count;
}

static void run_bits(void)
{
    gw_bfs_run_matrix(&bfs, &matrix, 0, workspace, sizeof workspace);
}

static gw_index starts[VERTICES + 1], neighbours[VERTICES * VERTICES];

static void run_plain_lists(void)
{
    uint8_t seen[VERTICES] = {1};
    uint32_t count = 1;
    for (uint32_t head = 0; head < count; head++) {
        const uint32_t from = order[head];
        for (uint32_t edge = starts[from]; edge < starts[from + 1]; edge++) {
            const uint32_t to = neighbours[edge];
            if (!seen[to]) {
                seen[to] = 1;
                depth[to] = depth[from] + 1;
                parent[to] = from;
                order[count++] = to;
            }
        }
    }
    reached = count;
}

static void run_lists(void)
{
    const gw_graph graph = {starts, neighbours, VERTICES};
    gw_bfs_run(&bfs, &graph, 0, workspace, sizeof workspace);
}

static void compare_lists(void)
{
    for (uint32_t from = 0, edges = 0; from < VERTICES; starts[++from] = edges) {
        for (uint32_t to = 0; to < VERTICES; to++) {
            if (bytes[from][to])
                neighbours[edges++] = to;
        }
    }
    bench_speed(CELL("On the host", "BFS of lists: a plain one", "Speed"),
                bench_measure(NULL, run_plain_lists), bench_measure(NULL, run_lists));
    CHECK_EQUAL(bfs.reached, reached);
}

static void compare_at(uint32_t degree)
{
    gw_grid_init(&matrix, VERTICES, VERTICES, 1, matrix_memory, sizeof matrix_memory);
    for (uint32_t from = 0; from < VERTICES - 1; from++) {
        for (uint32_t to = 0; to < VERTICES - 1; to++) {
            bytes[from][to] = random_below(VERTICES) < degree;
            gw_grid_set(&matrix, (uint16_t)to, (uint16_t)from, bytes[from][to]);
        }
    }
    bench_speed(CELL("On the host", "BFS of a bit matrix: a byte matrix", "Speed"),
                bench_measure(NULL, run_bytes), bench_measure(NULL, run_bits));
    CHECK_EQUAL(bfs.reached, reached);
    for (uint32_t i = 1; i < reached; i++) {
        CHECK_EQUAL(bfs.order[i], order[i]);
        CHECK(bfs.depth[order[i]] == depth[order[i]] && bfs.parent[order[i]] == parent[order[i]]);
    }
    compare_lists();
}

void bench_main(void)
{
    compare_at(8);
    compare_at(VERTICES / 2);
}
