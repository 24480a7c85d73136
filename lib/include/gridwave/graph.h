/* Breadth-first search of a graph, held as adjacency lists or as a bit matrix. Vertices count from
 * 0. The visit order doubles as the queue, so this search has no ring and nothing to overflow. */
#ifndef GW_GRAPH_H
#define GW_GRAPH_H

#include "detail/graph.h"
#include "grid.h"

/* The depth and parent of a vertex that was not reached, and the parent of the source. */
#define GW_NO_VERTEX GW_INDEX_MAX

/* The neighbours of v are neighbours[first[v]] up to, but without, neighbours[first[v + 1]].
 * Write one by hand as a const, or have gw_graph_build make it. */
typedef struct {
    const gw_index *first; /* vertices + 1 entries. */
    const gw_index *neighbours;
    gw_index vertices;
} gw_graph;

typedef struct {
    gw_index from, to;
} gw_edge;

typedef struct {
    gw_bfs_ state_;

    /* Results, in the workspace, after GW_OK. */
    gw_index reached;       /* How many vertices were visited. */
    const gw_index *order;  /* Those vertices, in visit order. */
    const gw_index *depth;  /* For each vertex, the edges from the source. */
    const gw_index *parent; /* For each vertex, the one before it. */
} gw_bfs;

/* These two are 64-bit expressions, so that they cannot wrap. */
#define GW_GRAPH_BYTES(vertices, edges, directed)                                              \
    ((GW_CAST_(uint64_t, vertices) + 1 + GW_CAST_(uint64_t, edges) * ((directed) ? 1U : 2U)) * \
     sizeof(gw_index))
#define GW_BFS_BYTES(vertices)                               \
    (GW_WORDS_BYTES_(GW_U32_(vertices) / GW_WORD_BITS + 1) + \
     GW_CAST_(uint64_t, vertices) * 3 * sizeof(gw_index))

GW_BEGIN_

/* Builds the lists in `memory`, in linear time, with each vertex's neighbours in the order of
 * `edges`. Loops and repeated edges are fine. Fails, leaving a graph with no vertices, with
 * GW_BAD_ARGUMENT (no vertices, null edges, or more than a gw_index can count), GW_OUTSIDE (an
 * edge's end) or GW_BAD_MEMORY. */
gw_status gw_graph_build(gw_graph *graph, gw_index vertices, const gw_edge *edges,
                         gw_index edge_count, bool directed, void *memory, size_t size);

/* Neighbours are visited in list order. Fails with GW_BAD_ARGUMENT, GW_OUTSIDE or GW_BAD_MEMORY.
 * A step that meets a list which is out of order or names no vertex gives GW_BAD_ARGUMENT. */
gw_status gw_bfs_start(gw_bfs *bfs, const gw_graph *graph, gw_index source, void *workspace,
                       size_t size);

/* `matrix` is a square 1-bit grid, where 1 at x, y is an edge from y to x. Neighbours are visited
 * in rising order. Fails as gw_bfs_start does. */
gw_status gw_bfs_start_matrix(gw_bfs *bfs, const gw_grid *matrix, gw_index source, void *workspace,
                              size_t size);

gw_status gw_bfs_step(gw_bfs *bfs, uint32_t budget);
gw_status gw_bfs_run(gw_bfs *bfs, const gw_graph *graph, gw_index source, void *workspace,
                     size_t size);
gw_status gw_bfs_run_matrix(gw_bfs *bfs, const gw_grid *matrix, gw_index source, void *workspace,
                            size_t size);

/* Writes the depth[to] + 1 vertices from the source to `to`, in a time bounded by `capacity`. To
 * take a long path in pieces, follow `parent` instead. Gives the search's own status unless that is
 * GW_OK, and then GW_OUTSIDE, GW_UNREACHABLE, GW_BAD_MEMORY (it does not fit) or GW_OK. */
gw_status gw_bfs_path(const gw_bfs *bfs, gw_index to, gw_index *path, gw_index capacity);

GW_END_

#endif
