#include "graph_input.h"

#include "../formats/graphs/labels.h"

#if GW_TOOL
static bool number_vertices(gw_job *job, gw_graph_input *graph)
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
    const gw_number from = job->options.bfs.from;
    graph->source = from.given ? gw_labelled_vertex(&table, from.value, false) : 0;
    graph->labels = table.labels;
    list->vertices = table.count;
    job->arena_used = used + gw_job_aligned(table.count * (uint32_t)sizeof(uint32_t));
    return graph->source != GW_NO_VERTEX ||
           gw_fail(job->in, "--from names no vertex: no edge has % as an end", from.value, 0);
}

bool gw_graph_read(gw_job *job, gw_graph_input *graph)
{
    const gw_bfs_options *const options = &job->options.bfs;
    *graph = (gw_graph_input){.list = {.in = job->in,
                                       .base = options->base.given ? options->base.value : 1,
                                       .form = options->edges ? GW_UNCOUNTED : GW_COUNTED,
                                       .directed = options->directed}};
    gw_edge_list *const list = &graph->list;
    if (!gw_read_edge_header(list))
        return false;
    const size_t used = job->arena_used;
    const size_t fitting = gw_job_room(job) / sizeof(gw_edge);
    const uint32_t room = list->form != GW_UNCOUNTED ? list->announced
                          : fitting < GW_EDGES_MAX   ? (uint32_t)fitting
                                                     : GW_EDGES_MAX;
    gw_edge *const edges = gw_job_take(job, room * (uint32_t)sizeof(gw_edge));
    if (edges == NULL || !gw_read_edges(list, edges, room))
        return false;
    job->arena_used = used + gw_job_aligned(list->count * (uint32_t)sizeof(gw_edge));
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

/* A board counts from 1, and starts at the first vertex. So that and the source change places. */
static uint32_t swapped(uint32_t vertex, uint32_t source)
{
    return vertex == source ? 0 : vertex == 0 ? source : vertex;
}

void gw_graph_write_for_board(gw_job *job, const gw_graph_input *graph)
{
    const gw_edge_list *const list = &graph->list;
    gw_options *const options = &job->options;
    gw_print(job->out, "% %\n", list->vertices, list->count);
    for (uint32_t i = 0; i < list->count; i++)
        gw_print(job->out, "% %\n", swapped(list->edges[i].from, graph->source) + 1,
                 swapped(list->edges[i].to, graph->source) + 1);

    size_t words = 1;
    if (options->stats)
        options->for_board[words++] = "--stats";
    if (list->directed)
        options->for_board[words++] = "--directed";
    options->for_board[words] = NULL;
    options->for_board_count = words;
    options->bfs.relay = (gw_bfs_relay){.labels = graph->labels,
                                        .vertices = list->vertices,
                                        .base = list->base,
                                        .source = graph->source};
}

/* Each line of the answer is a vertex, its depth and its parent. */
bool gw_graph_relay(void *context, const uint8_t *bytes, size_t count)
{
    gw_job *const job = context;
    gw_bfs_relay *const relay = &job->options.bfs.relay;
    for (size_t i = 0; i < count; i++) {
        if (relay->vertices != 0 && !relay->in_depth && gw_is_digit(bytes[i])) {
            gw_append_digit(&relay->number, (uint8_t)(bytes[i] - '0'));
            continue;
        }
        if (relay->number - 1 < relay->vertices) {
            const uint32_t vertex = swapped(relay->number - 1, relay->source);
            gw_write_number(job->out,
                            relay->labels != NULL ? relay->labels[vertex] : vertex + relay->base);
        }
        relay->number = 0;
        relay->in_depth = bytes[i] == ' ' ? !relay->in_depth : relay->in_depth && bytes[i] != '\n';
        gw_write_char(job->out, (char)bytes[i]);
    }
    return !job->out->failed;
}
#endif
