/* BFS of adjacency lists and of a matrix. */
#include "search.h"

#include <gridwave/graph.h>

#include <string.h>

enum { VERTICES_MOST = 140, EDGES_MOST = 400 };

/* Each vertex's neighbours, in the order in which they are to be visited. */
static struct {
    size_t count;
    uint8_t to[2 * EDGES_MOST];
} lists[VERTICES_MOST];

static void add_arc(gw_index from, gw_index to)
{
    lists[from].to[lists[from].count++] = (uint8_t)to;
}

/* Replays the search: each vertex must stand where a plain queue would have put it. */
static void require_plain_order(gw_bfs *bfs, gw_status status, gw_index vertices, gw_index source,
                                uint32_t budget)
{
    STEP_TO_END(status, gw_bfs_step, bfs, budget);
    REQUIRE(status == GW_OK && bfs->order[0] == source);
    REQUIRE(bfs->depth[source] == 0 && bfs->parent[source] == GW_NO_VERTEX);
    bool seen[VERTICES_MOST] = {false};
    seen[source] = true;
    gw_index queued = 1;
    for (gw_index taken = 0; taken < queued; taken++) {
        const gw_index from = bfs->order[taken];
        for (size_t i = 0; i < lists[from].count; i++) {
            const gw_index to = lists[from].to[i];
            if (seen[to])
                continue;
            seen[to] = true;
            REQUIRE(queued < bfs->reached && bfs->order[queued] == to);
            REQUIRE(bfs->parent[to] == from && bfs->depth[to] == bfs->depth[from] + 1);
            queued++;
        }
    }
    REQUIRE(bfs->reached == queued);
    for (gw_index vertex = 0; vertex < vertices; vertex++)
        REQUIRE(seen[vertex] ||
                (bfs->depth[vertex] == GW_NO_VERTEX && bfs->parent[vertex] == GW_NO_VERTEX));
}

/* Gives the lists as a matrix, and leaves them in rising order. */
static gw_grid lists_to_matrix(uint16_t vertices)
{
    const byte_map map = map_alloc(vertices, vertices);
    memset(map.cells, 0, map_area(&map));
    for (uint16_t from = 0; from < vertices; from++) {
        while (lists[from].count != 0)
            map.cells[map_index(&map, (gw_point){lists[from].to[--lists[from].count], from})] = 1;
        for (uint16_t to = 0; to < vertices; to++) {
            if (map_get(&map, to, from))
                add_arc(from, to);
        }
    }
    const gw_grid matrix = grid_alloc(&map, 1);
    guarded_free(map.cells);
    return matrix;
}

void compare_graph(span *input, trial with)
{
    const gw_index vertices = 1 + take(input, VERTICES_MOST);
    const gw_index source = take(input, vertices);
    const bool directed = take(input, 2);
    for (gw_index vertex = 0; vertex < vertices; vertex++)
        lists[vertex].count = 0;
    gw_edge edges[EDGES_MOST];
    gw_index count = 0;
    for (; count < EDGES_MOST && input->size != 0; count++) {
        const gw_index from = take(input, 256) % vertices;
        edges[count] = (gw_edge){from, take(input, vertices)};
        add_arc(from, edges[count].to);
        if (!directed)
            add_arc(edges[count].to, from);
    }

    const size_t graph_size = (size_t)GW_GRAPH_BYTES(vertices, count, directed);
    const size_t size = (size_t)GW_BFS_BYTES(vertices);
    void *const memory = guarded_alloc(graph_size);
    void *const workspace = guarded_alloc(size);
    gw_graph graph;
    gw_bfs bfs;
    REQUIRE(gw_graph_build(&graph, vertices, edges, count, directed, memory, graph_size) == GW_OK);
    require_plain_order(&bfs, gw_bfs_start(&bfs, &graph, source, workspace, size), vertices, source,
                        with.budget);
    gw_grid matrix = lists_to_matrix((uint16_t)vertices);
    require_plain_order(&bfs, gw_bfs_start_matrix(&bfs, &matrix, source, workspace, size), vertices,
                        source, with.budget);
    grid_free(&matrix);
    guarded_free(workspace);
    guarded_free(memory);
}
