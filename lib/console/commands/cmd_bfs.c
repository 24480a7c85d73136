#include "../command.h"

#include "../../formats/maps/rows.h"

#include <gridwave/graph.h>

#define VERTICES_MAX (GW_INDEX_MAX > UINT16_MAX ? UINT32_C(1000000) : GW_JOB_SIDE_MAX)
#define EDGES_MAX (GW_INDEX_MAX > UINT16_MAX ? UINT32_C(8000000) : GW_JOB_SIDE_MAX)

typedef struct {
    uint32_t source;
    gw_index base, vertices;
    uint32_t workspace_size;
} bfs_request;

/* GW_BFS_BYTES and GW_GRAPH_BYTES work in 64 bits, which is dear on an 8-bit CPU. Within the limits
 * above, the bytes of the indexes can be added in 32. */
static uint32_t index_bytes(gw_index count)
{
    return count * (uint32_t)sizeof(gw_index);
}

static bool read_vertex_count(gw_job *job, bfs_request *request, gw_index most)
{
    uint32_t count;
    if (!gw_read_first_number(job->in, GW_TEXT("the number of vertices"), 1, most, &count))
        return false;
    const gw_index vertices = (gw_index)count;
    request->vertices = vertices;
    request->workspace_size =
        GW_WORDS_BYTES_(vertices / GW_WORD_BITS + 1U) + index_bytes((gw_index)(3U * vertices));
    return request->source - request->base < vertices ||
           gw_fail(job->in, GW_TEXT("--from names no vertex: the limits are % to %"), request->base,
                   (gw_index)(vertices - 1U + request->base));
}

static bool read_vertex(gw_reader *in, const bfs_request *request, gw_index *vertex)
{
    uint32_t number;
    if (!gw_read_number(in, GW_TEXT("an edge's vertex"), request->base,
                        (gw_index)(request->vertices - 1U + request->base), &number))
        return false;
    *vertex = (gw_index)(number - request->base);
    return true;
}

static bool read_lists(gw_job *job, bfs_request *request, gw_graph *graph)
{
    const bool directed = job->options.bfs.directed;
    uint32_t count;
    if (!read_vertex_count(job, request, VERTICES_MAX) ||
        !gw_read_number(job->in, GW_TEXT("the number of edges"), 0, EDGES_MAX, &count))
        return false;
    const gw_index edge_count = (gw_index)count;
    const gw_index ends = (gw_index)(2U * edge_count);
    const uint32_t graph_size =
        index_bytes((gw_index)(request->vertices + 1U + (directed ? edge_count : ends)));
    void *const memory = gw_job_take(job, graph_size);

    /* The edges are needed only until the search starts, so they borrow its memory. */
    const size_t used = job->arena_used;
    const uint32_t edges_size = index_bytes(ends);
    gw_edge *const edges = gw_job_take(
        job, edges_size > request->workspace_size ? edges_size : request->workspace_size);
    job->arena_used = used;
    if (memory == NULL || edges == NULL)
        return false;
    for (gw_index i = 0; i < edge_count; i++) {
        gw_skip_to_number(job->in);
        if (!read_vertex(job->in, request, &edges[i].from) ||
            !read_vertex(job->in, request, &edges[i].to))
            return false;
    }
    return gw_expect_end(job->in, edge_count, GW_TEXT("edges")) &&
           gw_graph_build(graph, request->vertices, edges, edge_count, directed, memory,
                          (size_t)graph_size) == GW_OK;
}

static bool read_matrix(gw_job *job, bfs_request *request, gw_grid *matrix)
{
    gw_legend legend = {.symbols = GW_TEXT("01"), .names = GW_TEXT("0 or 1"), .spaced = true};
    return read_vertex_count(job, request, GW_JOB_SIDE_MAX) && gw_expect_line_end(job->in) &&
           gw_job_grid(job, matrix, request->vertices, request->vertices, 1,
                       request->workspace_size) &&
           gw_read_rows(job->in, matrix, &legend) &&
           gw_expect_end(job->in, request->vertices, GW_TEXT("rows"));
}

static void write_visits(gw_job *job, const gw_bfs *bfs, gw_index base)
{
    for (gw_index i = 0; i < bfs->reached && gw_job_continues(job); i++) {
        const gw_index vertex = bfs->order[i];
        gw_print(job->out, GW_TEXT("% % "), vertex + base, bfs->depth[vertex]);
        gw_print(job->out, i == 0 ? GW_TEXT("-\n") : GW_TEXT("%\n"), bfs->parent[vertex] + base, 0);
    }
}

static gw_exit run_bfs(gw_job *job)
{
    const gw_bfs_options *const options = &job->options.bfs;
    const gw_index base = options->base.given ? (gw_index)options->base.value : 1;
    bfs_request request = {.base = base,
                           .source = options->from.given ? options->from.value : base};
    const bool as_matrix = options->matrix;
    gw_grid matrix;
    gw_graph graph;
    if (as_matrix ? !read_matrix(job, &request, &matrix) : !read_lists(job, &request, &graph))
        return GW_EXIT_FAILED;

    gw_bfs bfs;
    const gw_index source = (gw_index)(request.source - request.base);
    void *const workspace = gw_job_workspace(job, request.workspace_size);
    const size_t size = (size_t)request.workspace_size;
    gw_status status = as_matrix ? gw_bfs_start_matrix(&bfs, &matrix, source, workspace, size)
                                 : gw_bfs_start(&bfs, &graph, source, workspace, size);
    GW_JOB_STEP(job, status, gw_bfs_step, &bfs);
    if (!gw_job_searched(job, status, (gw_usage){0}))
        return GW_EXIT_FAILED;
    write_visits(job, &bfs, request.base);
    return GW_EXIT_OK;
}

static const GW_ROM gw_option bfs_options[] = {
    GW_FLAG("--matrix", bfs.matrix,
            "the input is n, then n rows of 0 and 1; row u, column v is u to v"),
    GW_FLAG("--directed", bfs.directed, "a listed edge leads only from u to v"),
    GW_OPTION("--from V", bfs.from, "the source; by default the first vertex",
              .parse = gw_parse_whole, .most = UINT32_MAX),
    GW_OPTION("--base 0|1", bfs.base, "the number of the first vertex; by default 1",
              .parse = gw_parse_whole, .most = 1)};

GW_COMMAND(
    bfs, GW_TABLE(bfs_options), " [FILE]", run_bfs,
    .summary = "the visit order, depths and parents in a graph",
    .about =
        "The input is 'vertices edges', then each edge as 'u v'. Prints 'vertex depth parent'\n"
        "for each vertex reached, in visit order.\n",
    .example = "Example:\n"
               "  printf '3 2\\n1 2\\n2 3\\n' | gridwave bfs --from 3\n");
