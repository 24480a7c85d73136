/* Adjacency lists from edges, by a counting sort that keeps their order. */
#include <gridwave/paths.h>

#include "../core/workspace.h"

/* False at an edge that names no vertex. */
static bool find_list_ends(gw_index *ends, gw_index vertices, const gw_edge *edges,
                           gw_index edge_count, bool directed)
{
    for (gw_index vertex = 0; vertex <= vertices; vertex++)
        ends[vertex] = 0;
    for (gw_index i = 0; i < edge_count; i++) {
        if (edges[i].from >= vertices || edges[i].to >= vertices)
            return false;
        ends[edges[i].from]++;
        if (!directed)
            ends[edges[i].to]++;
    }
    for (gw_index vertex = 0; vertex < vertices; vertex++)
        ends[vertex + 1] = (gw_index)(ends[vertex + 1] + ends[vertex]);
    return true;
}

/* Unless `weights` is null, it sorts them into `sorted` too. */
static gw_status build_lists(gw_graph *graph, gw_index vertices, const gw_edge *edges,
                             gw_index edge_count, bool directed, const gw_weight *weights,
                             gw_weight *sorted, void *memory, size_t size)
{
    *graph = (gw_graph){0};
    if (vertices == 0 || vertices == GW_NO_VERTEX || (edges == NULL && edge_count != 0) ||
        (!directed && edge_count > GW_INDEX_MAX / 2))
        return GW_BAD_ARGUMENT;
    const gw_index arcs = directed ? edge_count : (gw_index)(edge_count * 2U);
    const size_t room = size / sizeof(gw_index);
    if (!gw_memory_holds(memory, size, 0) || room <= vertices || room - vertices - 1 < arcs)
        return GW_BAD_MEMORY;

    gw_index *const first = memory;
    gw_index *const neighbours = first + vertices + 1;
    if (!find_list_ends(first, vertices, edges, edge_count, directed))
        return GW_OUTSIDE;
    const uint8_t ends = directed ? 1 : 2;
    /* Filling backward brings each entry to the start of its list. */
    for (gw_index i = edge_count; i-- > 0;) {
        for (uint8_t end = 0; end < ends; end++) {
            const gw_index arc = --first[end == 0 ? edges[i].from : edges[i].to];
            neighbours[arc] = end == 0 ? edges[i].to : edges[i].from;
            if (weights != NULL)
                sorted[arc] = weights[i];
        }
    }
    *graph = (gw_graph){first, neighbours, vertices};
    return GW_OK;
}

gw_status gw_graph_build(gw_graph *graph, gw_index vertices, const gw_edge *edges,
                         gw_index edge_count, bool directed, void *memory, size_t size)
{
    return build_lists(graph, vertices, edges, edge_count, directed, NULL, NULL, memory, size);
}

gw_status gw_weighted_build(gw_weighted_graph *graph, gw_index vertices, const gw_edge *edges,
                            const gw_weight *weights, gw_index edge_count, bool directed,
                            void *memory, size_t size)
{
    const size_t edge_bytes = sizeof(gw_weight) * (directed ? 1 : 2);
    *graph = (gw_weighted_graph){.weights = memory};
    if (weights == NULL && edge_count != 0)
        return GW_BAD_ARGUMENT;
    if (!gw_memory_holds(memory, size, 0) || size / edge_bytes < edge_count)
        return GW_BAD_MEMORY;
    const size_t lists = GW_LESSER_((edge_count * edge_bytes + 7) / 8 * 8, size);
    return build_lists(&graph->lists, vertices, edges, edge_count, directed, weights, memory,
                       (uint8_t *)memory + lists, size - lists);
}
