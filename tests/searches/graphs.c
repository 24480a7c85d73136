/* BFS of adjacency lists and of a matrix. Each wall at x, y may become an edge from y to x, and the
 * source is `from.x`. `extra` is the edges, in the order in which they are to be followed. */
#include "../support/searches.h"

#include <string.h>

typedef struct {
    gw_index count;
    bool directed;
    gw_edge edges[];
} edge_list;

DEFINE_CALLS(bfs, &r->graph, r->from.x, WORKSPACE)

static gw_status begin_matrix(request *r, bool whole)
{
    return (whole ? gw_bfs_run_matrix : gw_bfs_start_matrix)(r->state, &r->grid, r->from.x,
                                                             WORKSPACE);
}

static void prepare_matrix(request *r)
{
    size_t count = 0;
    for (size_t i = 0; i < map_area(&r->map); i++) {
        r->map.cells[i] = r->map.cells[i] == 0 && random_percent(30);
        count += r->map.cells[i];
    }
    edge_list *const list = r->extra = request_alloc(r, sizeof *list + count * sizeof(gw_edge));
    list->count = 0;
    list->directed = true;
    for (size_t i = 0; i < map_area(&r->map); i++) {
        const gw_point at = map_point(&r->map, i);
        if (r->map.cells[i] != 0)
            list->edges[list->count++] = (gw_edge){at.y, at.x};
    }
    r->size = (size_t)GW_BFS_BYTES(r->map.width);
}

/* Overwriting some edges with others leaves them out of order, and some of them repeated. */
static void prepare_bfs(request *r)
{
    prepare_matrix(r);
    edge_list *const list = r->extra;
    list->directed = r->choice % 2 == 0;
    for (gw_index i = 0; i < list->count; i += 3)
        list->edges[i] = list->edges[random_below(list->count)];
    const size_t size = (size_t)GW_GRAPH_BYTES(r->map.width, list->count, list->directed);
    CHECK_EQUAL(gw_graph_build(&r->graph, r->map.width, list->edges, list->count, list->directed,
                               request_alloc(r, size), size),
                GW_OK);
}

/* Replays the search: each vertex must stand where a plain queue would have put it. */
static uint32_t check_bfs(request *r, gw_status status)
{
    const gw_bfs *const bfs = r->state;
    const edge_list *const list = r->extra;
    const gw_index source = r->from.x;
    if (!CHECK_EQUAL(status, GW_OK) || !CHECK_EQUAL(bfs->order[0], source))
        return 0;
    CHECK(bfs->depth[source] == 0 && bfs->parent[source] == GW_NO_VERTEX);
    uint8_t *const seen = memset(guarded_alloc(r->map.width), 0, r->map.width);
    seen[source] = true;
    gw_index queued = 1;
    for (gw_index taken = 0; taken < queued; taken++) {
        const gw_index from = bfs->order[taken];
        for (const gw_edge *edge = list->edges; edge != list->edges + list->count; edge++) {
            const gw_index to = edge->from == from                    ? edge->to
                                : edge->to == from && !list->directed ? edge->from
                                                                      : from;
            if (seen[to] || !CHECK(queued < bfs->reached && bfs->order[queued] == to))
                continue;
            CHECK(bfs->parent[to] == from && bfs->depth[to] == bfs->depth[from] + 1);
            seen[to] = true;
            queued++;
        }
    }
    CHECK_EQUAL(bfs->reached, queued);
    for (gw_index vertex = 0; vertex < r->map.width; vertex++)
        CHECK(seen[vertex] ||
              (bfs->depth[vertex] == GW_NO_VERTEX && bfs->parent[vertex] == GW_NO_VERTEX));
    guarded_free(seen);
    return 0;
}

static bool walk_bfs(request *r, gw_status status)
{
    gw_index vertex;
    return CHECK_EQUAL(gw_bfs_path(r->state, r->from.x, &vertex, 1), status) && status == GW_OK;
}

static void refuse_bad_graphs_and_paths(request *r)
{
    gw_index vertex;
    CHECK_EQUAL(begin_bfs(r, true), GW_OK);
    CHECK_EQUAL(gw_bfs_path(r->state, r->map.width, &vertex, 1), GW_OUTSIDE);
    CHECK_EQUAL(gw_bfs_path(r->state, GW_NO_VERTEX, &vertex, 1), GW_OUTSIDE);
    CHECK_EQUAL(gw_bfs_path(r->state, r->from.x, &vertex, 0), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_bfs_path(r->state, r->from.x, NULL, 1), GW_BAD_MEMORY);

    const gw_graph graph = r->graph;
    r->graph = (gw_graph){NULL, graph.neighbours, graph.vertices};
    check_refused(r, GW_BAD_ARGUMENT);
    r->graph = (gw_graph){graph.first, NULL, graph.vertices};
    check_refused(r, GW_BAD_ARGUMENT);

    /* The workspace of each of these counts would wrap to a few bytes in a gw_index. */
    static const gw_index counts[] = {GW_INDEX_MAX / 3 + 1, GW_INDEX_MAX / 2 + 1, GW_INDEX_MAX - 1};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        r->graph = (gw_graph){graph.first, graph.neighbours, counts[i]};
        check_refused(r, GW_BAD_MEMORY);
    }
}

static const search graphs[] = {
    {"bfs", TAKES_WORKSPACE | TAKES_POINT | SQUARE, 1, 1, CALLS(bfs), .walk = walk_bfs,
     .own_rules = refuse_bad_graphs_and_paths, .side_max = 255},
    {"matrix", ON_GRID | TAKES_POINT | NO_TERRAIN | SQUARE, 1, 1, sizeof(gw_bfs), prepare_matrix,
     begin_matrix, step_bfs, check_bfs, .walk = walk_bfs, .side_max = 255},
};
REGISTER_SEARCHES(graphs)
