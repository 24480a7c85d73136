/* The cheapest paths in any world whose places can be numbered: Dijkstra's search, or A* if it is
 * given an estimate. It asks a function for the edges of each vertex. gw_weighted_query supplies
 * one for lists, world.h one for hexagons, tunnels and links, and you can write your own.
 *
 *     gw_paths_query query = gw_weighted_query(&roads);
 *     query.sources = &home;
 *     query.source_count = 1;
 *     query.target = &shop;
 *     if (gw_paths_run(&paths, &query, workspace, sizeof workspace) == GW_OK)
 *         gw_paths_path(&paths, shop, path, PATH_ROOM, &count);
 *
 * Its heap has a slot for each vertex, so it has no ring and cannot fill.
 */
#ifndef GW_PATHS_H
#define GW_PATHS_H

#include "graph.h"

/* A weight or a sum of them. It has 16 bits on an AVR, 32 on other chips, and 64 on a PC. */
typedef gw_weight_ gw_weight;
#define GW_WEIGHT_MAX (SIZE_MAX - 2)

#define GW_EDGES_ROOM 8

/* Some of the edges that leave a vertex. */
typedef struct {
    gw_index vertex, part; /* What is asked for. The first part is 0. */

    /* The answer. At first there are none, and these point at the room below. They may be pointed
     * at other arrays. */
    const gw_index *to;
    const gw_weight *weights;
    gw_index count;

    gw_index to_room[GW_EDGES_ROOM];
    gw_weight weights_room[GW_EDGES_ROOM];
} gw_edges;

/* What to search for. Members that are left out are 0 or null, which turns them off. The search
 * copies this, but what it points to must last for as long as the search is stepped. */
typedef struct {
    /* Gives GW_OK with a vertex's last edges, or GW_RUNNING to be asked for the next part. Any
     * other status ends the search. */
    gw_status (*edges)(const void *world, gw_edges *edges);
    /* With a target, a cost that no way from `vertex` to that is below. Unless it also falls by no
     * more than the weight of any edge, only the target's cost is sure to be the least. */
    gw_weight (*estimate)(const void *world, gw_index vertex, gw_index target);
    const void *world; /* For those two. */
    gw_index vertices;

    const gw_index *sources;
    gw_index source_count;
    const gw_index *target; /* Stop once its cost is known. */
    const gw_weight *limit; /* Leave out what costs more. */
} gw_paths_query;

typedef struct {
    gw_paths_ state_;
    gw_paths_query query_;
    gw_edges edges_; /* Those that are in hand. */
} gw_paths;

/* A graph, and a weight for each entry of its `neighbours`. Write one by hand as a const, or have
 * gw_weighted_build make it. */
typedef struct {
    gw_graph lists;
    const gw_weight *weights;
} gw_weighted_graph;

/* These are 64-bit expressions, so that they cannot wrap. The first is 20 bytes a vertex on a
 * 32-bit CPU, and 10 on an AVR. */
#define GW_PATHS_BYTES(vertices) \
    ((GW_CAST_(uint64_t, vertices) + 1) * (sizeof(gw_paths_node_) + sizeof(gw_paths_node_ *)))
#define GW_WEIGHTED_BYTES(vertices, edges, directed) \
    (GW_GRAPH_BYTES(vertices, edges, directed) +     \
     (GW_CAST_(uint64_t, edges) * ((directed) ? 1U : 2U) * sizeof(gw_weight) + 7) / 8 * 8)

GW_BEGIN_

/* A unit of the budget is an edge, a vertex or a part, each with its pass through the heap.
 *
 * Fails with GW_BAD_ARGUMENT (no function, no vertices or no sources), GW_OUTSIDE (the target) or
 * GW_BAD_MEMORY. Ends with GW_OK; GW_UNREACHABLE if the target cannot be reached within the limit;
 * GW_OUTSIDE for a source or an edge that names no vertex; or GW_OVERFLOW if a cost that is asked
 * for passes GW_WEIGHT_MAX. */
gw_status gw_paths_start(gw_paths *paths, const gw_paths_query *query, void *workspace,
                         size_t size);
gw_status gw_paths_step(gw_paths *paths, uint32_t budget);
gw_status gw_paths_run(gw_paths *paths, const gw_paths_query *query, void *workspace, size_t size);

/* After GW_OK or GW_UNREACHABLE, gives a vertex's cost and the vertex before it, which for a source
 * is GW_NO_VERTEX. Either pointer may be null. Otherwise it gives the search's own status,
 * GW_OUTSIDE, or GW_UNREACHABLE if the search ended without settling that vertex. */
gw_status gw_paths_at(const gw_paths *paths, gw_index vertex, gw_weight *cost, gw_index *parent);

/* Writes the `*count` vertices from a source to `to`, in a time bounded by `capacity`. It gives
 * what gw_paths_at does, or GW_BAD_MEMORY if they do not fit. */
gw_status gw_paths_path(const gw_paths *paths, gw_index to, gw_index *path, gw_index capacity,
                        gw_index *count);

/* As gw_graph_build, with a weight for each edge. */
gw_status gw_weighted_build(gw_weighted_graph *graph, gw_index vertices, const gw_edge *edges,
                            const gw_weight *weights, gw_index edge_count, bool directed,
                            void *memory, size_t size);

/* A query for that graph, with no sources yet. A list that is out of order ends its search with
 * GW_BAD_ARGUMENT. */
gw_paths_query gw_weighted_query(const gw_weighted_graph *graph);

GW_END_

#endif
