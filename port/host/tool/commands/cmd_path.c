#include "../any_graph.h"

#include <gridwave/paths.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    gw_graph_input graph;
    gw_weighted_graph weighted;
    gw_paths_query query;
    gw_decimal unit; /* What a weight of 1 stands for. */
    gw_index target;
    gw_paths paths;
} path_request;

/* Each part is eight columns of the vertex's row. */
static gw_status matrix_edges(const void *world, gw_edges *edges)
{
    const gw_grid *const matrix = world;
    const gw_index end = (edges->part + 1) * GW_EDGES_ROOM;
    for (gw_index to = end - GW_EDGES_ROOM; to != end; to++) {
        edges->to_room[edges->count] = to;
        edges->weights_room[edges->count] = 1;
        edges->count += gw_grid_get(matrix, (uint16_t)to, (uint16_t)edges->vertex);
    }
    return end < matrix->width ? GW_RUNNING : GW_OK;
}

/* Sums are exact, as the search counts in the last decimal place that any weight has. */
static bool read_lists(gw_job *job, path_request *request)
{
    gw_listed_graph listed;
    if (!gw_read_listed_graph(job, true, &listed))
        return false;
    const gw_edge_list *const list = &listed.list;
    request->graph = (gw_graph_input){.vertices = list->vertices,
                                      .source = listed.source,
                                      .base = list->base,
                                      .labels = listed.labels};
    for (uint32_t i = 0; i < list->count; i++) {
        while (list->weights[i] % request->unit != 0)
            request->unit /= 10;
    }
    for (uint32_t i = 0; i < list->count; i++) {
        const uint64_t units = (uint64_t)(list->weights[i] / request->unit);
        const gw_weight weight = (gw_weight)GW_LESSER_(units, SIZE_MAX);
        memcpy((uint8_t *)list->weights + i * sizeof weight, &weight, sizeof weight);
    }
    const uint32_t size = (uint32_t)GW_WEIGHTED_BYTES(list->vertices, list->count, list->directed);
    gw_weighted_build(&request->weighted, list->vertices, list->edges, (const void *)list->weights,
                      list->count, list->directed, gw_job_take(job, size), size);
    request->query = gw_weighted_query(&request->weighted);
    return !job->in->failed;
}

static bool read_request(gw_job *job, path_request *request)
{
    const gw_graph_input *const graph = &request->graph;
    const gw_number to = gw_tool_of(job)->to;
    if (!(job->options.graph.matrix ? gw_read_any_graph(job, &request->graph)
                                    : read_lists(job, request)))
        return false;
    if (job->options.graph.matrix)
        request->query = (gw_paths_query){
            .edges = matrix_edges, .world = &graph->matrix, .vertices = graph->vertices};
    request->query.sources = &graph->source;
    request->query.source_count = 1;
    request->query.target = to.given ? &request->target : NULL;
    while (to.given && request->target != graph->vertices &&
           gw_label_of(graph, request->target) != to.value)
        request->target++;
    job->in->line = 0;
    return request->target != graph->vertices ||
           gw_fail(job->in, "--to names no vertex: the graph has none numbered %", to.value, 0);
}

static void write_cost(gw_writer *out, const path_request *request, uint64_t cost)
{
    const uint64_t in_one = (uint64_t)(GW_DECIMAL_ONE / request->unit);
    char text[40];
    int length = snprintf(text, sizeof text, "%" PRIu64 ".%09" PRIu64, cost / in_one,
                          cost % in_one * (uint64_t)request->unit);
    while (text[length - 1] == '0')
        length--;
    text[length - (text[length - 1] == '.')] = '\0';
    gw_write_text(out, text);
}

static bool write_path(gw_job *job, const path_request *request)
{
    gw_index *const path = gw_job_take(job, request->graph.vertices * (uint32_t)sizeof *path);
    gw_weight cost = 0;
    gw_index count = 0;
    if (path == NULL)
        return false;
    if (gw_paths_at(&request->paths, request->target, &cost, NULL) != GW_OK) {
        gw_write_text(job->out, "unreachable\n");
        return true;
    }
    gw_paths_path(&request->paths, request->target, path, request->graph.vertices, &count);
    gw_write_text(job->out, "length ");
    write_cost(job->out, request, cost);
    gw_write_text(job->out, "\npath");
    for (gw_index i = 0; i < count; i++)
        gw_print(job->out, " %", gw_label_of(&request->graph, path[i]), 0);
    gw_write_char(job->out, '\n');
    return true;
}

typedef struct {
    gw_weight cost;
    gw_index parent;
    uint32_t label;
} reached_vertex;

/* Of equals the source comes first, and then the lowest number. */
static int compare_reached(const void *one, const void *other)
{
    const reached_vertex *const a = one;
    const reached_vertex *const b = other;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    if (a->parent == GW_NO_VERTEX || b->parent == GW_NO_VERTEX)
        return (b->parent == GW_NO_VERTEX) - (a->parent == GW_NO_VERTEX);
    return (a->label > b->label) - (a->label < b->label);
}

static bool write_tree(gw_job *job, const path_request *request)
{
    const gw_graph_input *const graph = &request->graph;
    reached_vertex *const reached = gw_job_take(job, graph->vertices * (uint32_t)sizeof *reached);
    size_t count = 0;
    if (reached == NULL)
        return false;
    for (gw_index vertex = 0; vertex < graph->vertices; vertex++) {
        reached[count].label = gw_label_of(graph, vertex);
        count += gw_paths_at(&request->paths, vertex, &reached[count].cost,
                             &reached[count].parent) == GW_OK;
    }
    qsort(reached, count, sizeof *reached, compare_reached);
    for (size_t i = 0; i < count && gw_job_continues(job); i++) {
        gw_print(job->out, "% ", reached[i].label, 0);
        write_cost(job->out, request, reached[i].cost);
        gw_print(job->out, i == 0 ? " -\n" : " %\n",
                 i == 0 ? 0 : gw_label_of(graph, reached[i].parent), 0);
    }
    return true;
}

static gw_exit run_path(gw_job *job)
{
    path_request request = {.unit = GW_DECIMAL_ONE};
    if (!read_request(job, &request))
        return GW_EXIT_FAILED;
    const uint32_t size = (uint32_t)GW_PATHS_BYTES(request.graph.vertices);
    gw_status status =
        gw_paths_start(&request.paths, &request.query, gw_job_workspace(job, size), size);
    GW_JOB_STEP(job, status, gw_paths_step, &request.paths);
    if (status == GW_OVERFLOW)
        gw_fail(job->in, "the weights add up to more than % bits can count exactly",
                8 * sizeof(gw_weight), 0);
    return gw_job_searched(job, status, (gw_usage){0}) &&
                   (request.query.target != NULL ? write_path : write_tree)(job, &request)
               ? GW_EXIT_OK
               : GW_EXIT_FAILED;
}

static const gw_option path_options[] = {
    GW_GRAPH_OPTIONS,
    {.label = "--to V",
     .parse = gw_parse_whole,
     .member = offsetof(gw_tool, to),
     .traits = GW_DESKTOPS,
     .most = UINT32_MAX,
     .help = "the target; without it, every vertex that can be reached is listed"}};

GW_COMMAND(
    path, GW_TABLE(path_options), " [FILE]", run_path,
    .summary = "the cheapest path in a graph with weights",
    .about =
        "It reads what bfs does, and an edge's third column is its weight. Prints 'length L' and\n"
        "'path' with each vertex, or 'unreachable'. Without --to it prints 'vertex cost parent' for\n"
        "each vertex reached, cheapest first.\n",
    .example = "Example:\n"
               "  printf '3 3\\n1 2 0.5\\n2 3 2\\n1 3 4\\n' | gridwave path --from 1 --to 3\n");
