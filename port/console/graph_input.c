#include "graph_input.h"

#include "formats/maps/rows.h"

#define VERTICES_MAX (GW_INDEX_MAX > UINT16_MAX ? GW_VERTICES_MAX : GW_JOB_SIDE_MAX)
#define EDGES_MAX (GW_INDEX_MAX > UINT16_MAX ? GW_EDGES_MAX : GW_JOB_SIDE_MAX)

/* Within those limits, the bytes of the indexes can be added in 32 bits. */
static uint32_t index_bytes(gw_index count)
{
    return count * (uint32_t)sizeof(gw_index);
}

uint32_t gw_bfs_bytes(gw_index vertices)
{
    return GW_WORDS_BYTES_(vertices / GW_WORD_BITS + 1U) + index_bytes((gw_index)(3U * vertices));
}

static bool read_vertex_count(gw_job *job, gw_graph_input *graph, gw_index most)
{
    const gw_graph_options *const options = &job->options.graph;
    uint32_t count;
    if (!gw_read_first_number(job->in, GW_TEXT("the number of vertices"), 1, most, &count))
        return false;
    const gw_index base = options->base.given ? (gw_index)options->base.value : 1;
    const uint32_t source = options->from.given ? options->from.value - base : 0;
    graph->vertices = (gw_index)count;
    graph->source = (gw_index)source;
    graph->base = base;
    graph->labels = NULL;
    return source < count ||
           gw_fail(job->in, GW_TEXT("--from names no vertex: the limits are % to %"), base,
                   (gw_index)(count - 1U + base));
}

static bool read_vertex(gw_reader *in, const gw_graph_input *graph, gw_index *vertex)
{
    uint32_t number;
    if (!gw_read_number(in, GW_TEXT("an edge's vertex"), graph->base,
                        (gw_index)(graph->vertices - 1U + graph->base), &number))
        return false;
    *vertex = (gw_index)(number - graph->base);
    return true;
}

static bool read_lists(gw_job *job, gw_graph_input *graph)
{
    const bool directed = job->options.graph.directed;
    uint32_t count;
    if (!read_vertex_count(job, graph, VERTICES_MAX) ||
        !gw_read_number(job->in, GW_TEXT("the number of edges"), 0, EDGES_MAX, &count))
        return false;
    const gw_index edge_count = (gw_index)count;
    const gw_index ends = (gw_index)(2U * edge_count);
    const uint32_t graph_size =
        index_bytes((gw_index)(graph->vertices + 1U + (directed ? edge_count : ends)));
    void *const memory = gw_job_take(job, graph_size);

    /* The edges are needed only until the search starts, so they borrow its memory. */
    const size_t used = job->arena_used;
    const uint32_t edges_size = index_bytes(ends);
    const uint32_t search_size = gw_bfs_bytes(graph->vertices);
    gw_edge *const edges = gw_job_take(job, edges_size > search_size ? edges_size : search_size);
    job->arena_used = used;
    if (memory == NULL || edges == NULL)
        return false;
    for (gw_index i = 0; i < edge_count; i++) {
        gw_skip_to_number(job->in);
        if (!read_vertex(job->in, graph, &edges[i].from) ||
            !read_vertex(job->in, graph, &edges[i].to))
            return false;
    }
    return gw_expect_end(job->in, edge_count, GW_TEXT("edges")) &&
           gw_graph_build(&graph->lists, graph->vertices, edges, edge_count, directed, memory,
                          (size_t)graph_size) == GW_OK;
}

bool gw_read_matrix(gw_job *job, gw_graph_input *graph, void (*skip_heading)(gw_reader *in))
{
    gw_row_symbols legend = {.symbols = GW_TEXT("01"), .names = GW_TEXT("0 or 1"), .spaced = true};
    if (skip_heading != NULL)
        skip_heading(job->in);
    if (!read_vertex_count(job, graph, GW_JOB_SIDE_MAX) || !gw_expect_line_end(job->in))
        return false;
    if (skip_heading != NULL)
        skip_heading(job->in);
    return gw_job_grid(job, &graph->matrix, graph->vertices, graph->vertices, 1,
                       gw_bfs_bytes(graph->vertices)) &&
           gw_read_rows(job->in, &graph->matrix, &legend) &&
           gw_expect_end(job->in, graph->vertices, GW_TEXT("rows"));
}

bool gw_read_plain_graph(gw_job *job, gw_graph_input *graph)
{
    return job->options.graph.matrix ? gw_read_matrix(job, graph, NULL) : read_lists(job, graph);
}
