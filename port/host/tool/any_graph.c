#include "any_graph.h"

#include <stdlib.h>

static bool number_vertices(gw_job *job, gw_listed_graph *graph)
{
    gw_edge_list *const list = &graph->list;
    const uint32_t room = list->count < GW_VERTICES_MAX / 2 ? 2 * list->count : GW_VERTICES_MAX;
    const size_t used = job->arena_used;
    void *const memory = gw_job_take(job, GW_LABELS_BYTES(room));
    if (memory == NULL)
        return false;
    gw_labels table;
    gw_labels_init(&table, room, memory);
    for (gw_edge *edge = list->edges; edge != list->edges + list->count; edge++) {
        edge->from = gw_labelled_vertex(&table, edge->from, true);
        edge->to = gw_labelled_vertex(&table, edge->to, true);
        if (edge->from == GW_NO_VERTEX || edge->to == GW_NO_VERTEX)
            return gw_fail(job->in, "more vertices than the limit of %", GW_VERTICES_MAX, 0);
    }
    const gw_number from = job->options.graph.from;
    graph->source = from.given ? gw_labelled_vertex(&table, from.value, false) : 0;
    graph->labels = table.labels;
    list->vertices = table.count;
    job->arena_used = used + gw_job_aligned(table.count * (uint32_t)sizeof(uint32_t));
    return graph->source != GW_NO_VERTEX ||
           gw_fail(job->in, "--from names no vertex: no edge has % as an end", from.value, 0);
}

/* The weights follow the edges. */
static bool read_list(gw_job *job, gw_edge_list *list, bool weighted)
{
    if (!gw_read_edge_header(list))
        return false;
    const size_t used = job->arena_used;
    const size_t fitting =
        gw_job_room(job) / (sizeof(gw_edge) + (weighted ? sizeof(gw_decimal) : 0));
    const uint32_t room = list->form != GW_UNCOUNTED ? list->announced
                          : fitting < GW_EDGES_MAX   ? (uint32_t)fitting
                                                     : GW_EDGES_MAX;
    gw_edge *const edges = gw_job_take(job, room * (uint32_t)sizeof(gw_edge));
    list->weights = weighted ? gw_job_take(job, room * (uint32_t)sizeof(gw_decimal)) : NULL;
    if (job->in->failed || !gw_read_edges(list, edges, room))
        return false;
    job->arena_used = used + gw_job_aligned(list->count * (uint32_t)sizeof(gw_edge));
    if (weighted)
        list->weights = gw_job_keep(job, list->weights, list->count * (uint32_t)sizeof(gw_decimal),
                                    job->arena_used);
    return true;
}

bool gw_read_listed_graph(gw_job *job, bool weighted, gw_listed_graph *graph)
{
    const gw_graph_options *const options = &job->options.graph;
    const gw_tool *const tool = gw_tool_of(job);
    *graph = (gw_listed_graph){.list = {.in = job->in,
                                        .base = options->base.given ? options->base.value : 1,
                                        .columns = tool->text.columns,
                                        .form = tool->edges ? GW_UNCOUNTED : GW_COUNTED,
                                        .directed = options->directed}};
    gw_edge_list *const list = &graph->list;
    uint8_t *const bytes = gw_hold_text(job->in, &list->text);
    const bool read = !job->in->failed && read_list(job, list, weighted);
    free(bytes);
    if (!read)
        return false;
    list->directed = list->directed && !tool->undirected;
    job->in->line = 0;
    if (list->form == GW_UNCOUNTED)
        return number_vertices(job, graph);
    graph->source = options->from.given ? options->from.value - list->base : 0;
    return graph->source < list->vertices ||
           gw_fail(job->in,
                   options->from.value == 0
                       ? "--from names no vertex: the limits are % to %, unless --base 0 is given"
                       : "--from names no vertex: the limits are % to %",
                   list->base, list->vertices - 1 + list->base);
}

bool gw_check_graph_options(gw_job *job)
{
    const gw_tool *const tool = gw_tool_of(job);
    const gw_range *const columns = &tool->text.columns;
    if (job->options.graph.matrix && (tool->edges || tool->undirected || columns->first != 0))
        gw_usage_error(job, "--matrix excludes --edges, --undirected and --columns", NULL);
    else if (job->options.graph.directed && tool->undirected)
        gw_usage_error(job, "--directed and --undirected exclude each other", NULL);
    else if (columns->first != 0 && columns->first == columns->last)
        gw_usage_error(job, "--columns must pick both ends of an edge", NULL);
    else
        return true;
    return false;
}

bool gw_read_any_graph(gw_job *job, gw_graph_input *graph)
{
    if (job->options.graph.matrix)
        return gw_read_matrix(job, graph, gw_skip_graph_heading);
    gw_listed_graph listed;
    if (!gw_read_listed_graph(job, false, &listed))
        return false;
    const gw_edge_list *const list = &listed.list;
    *graph = (gw_graph_input){.vertices = list->vertices,
                              .source = listed.source,
                              .base = list->base,
                              .labels = listed.labels};
    const uint32_t size = (uint32_t)GW_GRAPH_BYTES(list->vertices, list->count, list->directed);
    void *const memory = gw_job_take(job, size);
    return memory != NULL && gw_graph_build(&graph->lists, list->vertices, list->edges, list->count,
                                            list->directed, memory, size) == GW_OK;
}
