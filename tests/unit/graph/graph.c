#include "../../support/trials.h"

#include <gridwave/graph.h>

enum { MOST_VERTICES = 140, MOST_EDGES = MOST_VERTICES * MOST_VERTICES };

typedef struct {
    gw_index vertices, count, source;
    bool directed;
    gw_edge edges[MOST_EDGES];
} problem;

typedef struct {
    gw_index reached, order[MOST_VERTICES], depth[MOST_VERTICES], parent[MOST_VERTICES];
} answer;

static problem graph;

static void reference_visit(answer *want, gw_index from, gw_index to)
{
    if (want->depth[to] != GW_NO_VERTEX)
        return;
    want->order[want->reached++] = to;
    want->depth[to] = want->depth[from] + 1;
    want->parent[to] = from;
}

static void reference_bfs(answer *want)
{
    for (gw_index vertex = 0; vertex < graph.vertices; vertex++)
        want->depth[vertex] = want->parent[vertex] = GW_NO_VERTEX;
    want->reached = 1;
    want->order[0] = graph.source;
    want->depth[graph.source] = 0;
    for (gw_index i = 0; i < want->reached; i++) {
        for (const gw_edge *edge = graph.edges; edge != graph.edges + graph.count; edge++) {
            if (edge->from == want->order[i])
                reference_visit(want, edge->from, edge->to);
            if (edge->to == want->order[i] && !graph.directed)
                reference_visit(want, edge->to, edge->from);
        }
    }
}

static void check_path(const gw_bfs *bfs, const answer *want, gw_index to)
{
    gw_index path[MOST_VERTICES];
    const gw_index depth = want->depth[to];
    if (depth == GW_NO_VERTEX) {
        CHECK_EQUAL(gw_bfs_path(bfs, to, path, MOST_VERTICES), GW_UNREACHABLE);
        return;
    }
    CHECK_EQUAL(gw_bfs_path(bfs, to, path, depth), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_bfs_path(bfs, to, path, depth + 1), GW_OK);
    for (gw_index i = depth + 1; i-- > 0; to = want->parent[to])
        CHECK_EQUAL(path[i], to);
}

static void finish_and_check(gw_bfs *bfs, gw_status status, uint32_t budget)
{
    static answer want;
    reference_bfs(&want);
    FINISH(status, gw_bfs_step, bfs, budget);
    if (!CHECK_EQUAL(status, GW_OK) || !CHECK_EQUAL(bfs->reached, want.reached))
        return;
    for (gw_index i = 0; i < want.reached; i++)
        CHECK_EQUAL(bfs->order[i], want.order[i]);
    for (gw_index vertex = 0; vertex < graph.vertices; vertex++) {
        CHECK_EQUAL(bfs->depth[vertex], want.depth[vertex]);
        CHECK_EQUAL(bfs->parent[vertex], want.parent[vertex]);
        check_path(bfs, &want, vertex);
    }
}

static void check_lists(uint32_t budget)
{
    const size_t lists_size = (size_t)GW_GRAPH_BYTES(graph.vertices, graph.count, graph.directed);
    const size_t size = (size_t)GW_BFS_BYTES(graph.vertices);
    void *const memory = guarded_alloc(lists_size);
    void *const workspace = guarded_alloc(size);
    gw_graph lists;
    gw_bfs bfs;
    CHECK_EQUAL(gw_graph_build(&lists, graph.vertices, graph.edges, graph.count, graph.directed,
                               memory, lists_size),
                GW_OK);
    finish_and_check(&bfs,
                     (budget == GW_UNLIMITED ? gw_bfs_run : gw_bfs_start)(
                         &bfs, &lists, graph.source, workspace, size),
                     budget);
    guarded_free(workspace);
    guarded_free(memory);
}

/* The reference takes the matrix's edges in rising order. */
static void check_matrix(byte_map *map, uint32_t budget)
{
    graph.vertices = map->width;
    graph.source = random_below(map->width);
    graph.directed = true;
    graph.count = 0;
    for (size_t i = 0; i < map_area(map); i++) {
        if (map->cells[i] != 0)
            graph.edges[graph.count++] = (gw_edge){map_point(map, i).y, map_point(map, i).x};
    }
    const size_t size = (size_t)GW_BFS_BYTES(graph.vertices);
    void *const workspace = guarded_alloc(size);
    gw_grid matrix = grid_alloc(map, 1);
    gw_bfs bfs;
    finish_and_check(&bfs,
                     (budget == GW_UNLIMITED ? gw_bfs_run_matrix : gw_bfs_start_matrix)(
                         &bfs, &matrix, graph.source, workspace, size),
                     budget);
    grid_free(&matrix);
    guarded_free(workspace);
}

static void try_small_graph(byte_map *map, trial with)
{
    if (map->width != map->height)
        return;
    check_matrix(map, with.budget);
    graph.directed = random_percent(50);
    check_lists(with.budget);
}

static void every_graph_of_four_vertices_matches_the_reference(void)
{
    try_small_maps(try_small_graph);
}

static void random_graphs_match_the_reference(void)
{
    static const uint32_t budgets[] = {1, 5, GW_UNLIMITED};
    for (uint16_t vertices = 1; vertices <= (uint16_t)MOST_VERTICES; vertices++) {
        for (size_t i = 0; i < COUNT_OF(budgets); i++) {
            byte_map map = map_alloc(vertices, vertices);
            map_scatter(&map, 100 - random_below(8));
            check_matrix(&map, budgets[i]);
            guarded_free(map.cells);

            graph.directed = random_percent(50);
            graph.count = random_below(3U * vertices);
            for (gw_index edge = 0; edge < graph.count; edge++)
                graph.edges[edge] = (gw_edge){random_below(vertices), random_below(vertices)};
            check_lists(budgets[i]);
        }
    }
}

int main(void)
{
    RUN(every_graph_of_four_vertices_matches_the_reference);
    RUN(random_graphs_match_the_reference);
    return check_finish();
}
