/* Adjacency lists from edges, by a counting sort that keeps their order. */
#include <gridwave/graph.h>

#include "../core/workspace.h"

gw_status gw_graph_build(gw_graph *graph, gw_index vertices, const gw_edge *edges,
                         gw_index edge_count, bool directed, void *memory, size_t size)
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
    for (gw_index vertex = 0; vertex <= vertices; vertex++)
        first[vertex] = 0;
    for (gw_index i = 0; i < edge_count; i++) {
        if (edges[i].from >= vertices || edges[i].to >= vertices)
            return GW_OUTSIDE;
        first[edges[i].from]++;
        if (!directed)
            first[edges[i].to]++;
    }
    for (gw_index vertex = 0; vertex < vertices; vertex++)
        first[vertex + 1] = (gw_index)(first[vertex + 1] + first[vertex]);
    /* Each entry now marks its list's end. Filling backward brings it to the start. */
    for (gw_index i = edge_count; i-- > 0;) {
        neighbours[--first[edges[i].from]] = edges[i].to;
        if (!directed)
            neighbours[--first[edges[i].to]] = edges[i].from;
    }
    *graph = (gw_graph){first, neighbours, vertices};
    return GW_OK;
}
