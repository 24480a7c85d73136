/* The edges of lists with weights. */
#include <gridwave/paths.h>

static gw_status weighted_edges(const void *world, gw_edges *edges)
{
    const gw_weighted_graph *const graph = world;
    const gw_index *const first = graph->lists.first;
    const gw_index begin = first[edges->vertex];
    const gw_index end = first[edges->vertex + 1];
    if (begin > end || end > first[graph->lists.vertices])
        return GW_BAD_ARGUMENT;
    edges->to = graph->lists.neighbours + begin;
    edges->weights = graph->weights + begin;
    edges->count = end - begin;
    return GW_OK;
}

gw_paths_query gw_weighted_query(const gw_weighted_graph *graph)
{
    const bool whole =
        graph->lists.first != NULL && graph->lists.neighbours != NULL && graph->weights != NULL;
    return (gw_paths_query){
        .edges = weighted_edges, .world = graph, .vertices = whole ? graph->lists.vertices : 0};
}
