#include "../../host/tool/graph_input.h"
#include "../command.h"

#include "../formats/maps/rows.h"

#include <gridwave/graph.h>

#define VERTICES_MAX (GW_INDEX_MAX > UINT16_MAX ? GW_VERTICES_MAX : GW_JOB_SIDE_MAX)
#define EDGES_MAX (GW_INDEX_MAX > UINT16_MAX ? GW_EDGES_MAX : GW_JOB_SIDE_MAX)

typedef struct {
    uint32_t source;
    gw_index base, vertices;
    uint32_t workspace_size;
    GW_IN_TOOL(const uint32_t *labels;)
} bfs_request;

/* GW_BFS_BYTES and GW_GRAPH_BYTES work in 64 bits, which is dear on an 8-bit CPU. Within the limits
 * above, the bytes of the indexes can be added in 32. */
static uint32_t index_bytes(gw_index count)
{
    return count * (uint32_t)sizeof(gw_index);
}

static void set_vertices(bfs_request *request, gw_index vertices)
{
    request->vertices = vertices;
    request->workspace_size =
        GW_WORDS_BYTES_(vertices / GW_WORD_BITS + 1U) + index_bytes((gw_index)(3U * vertices));
}

static bool read_vertex_count(gw_job *job, bfs_request *request, gw_index most)
{
    uint32_t count;
    if (!gw_read_first_number(job->in, GW_TEXT("the number of vertices"), 1, most, &count))
        return false;
    const gw_index vertices = (gw_index)count;
    set_vertices(request, vertices);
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

#if GW_TOOL
static bool read_any_lists(gw_job *job, bfs_request *request, gw_graph *graph)
{
    gw_graph_input input;
    if (!gw_graph_read(job, &input))
        return false;
    const gw_edge_list *const list = &input.list;
    set_vertices(request, list->vertices);
    request->source = input.source + request->base;
    request->labels = input.labels;
    const uint32_t size = (uint32_t)GW_GRAPH_BYTES(list->vertices, list->count, list->directed);
    void *const memory = gw_job_take(job, size);
    return memory != NULL && gw_graph_build(graph, list->vertices, list->edges, list->count,
                                            list->directed, memory, size) == GW_OK;
}
#endif

/* A board reads only the two counts and then the edges. */
static bool read_lists(gw_job *job, bfs_request *request, gw_graph *graph)
{
#if GW_TOOL
    if (job->files != NULL)
        return read_any_lists(job, request, graph);
#endif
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
    gw_row_symbols legend = {.symbols = GW_TEXT("01"), .names = GW_TEXT("0 or 1"), .spaced = true};
    GW_IN_TOOL(gw_skip_graph_heading(job->in);)
    if (!read_vertex_count(job, request, GW_JOB_SIDE_MAX) || !gw_expect_line_end(job->in))
        return false;
    GW_IN_TOOL(gw_skip_graph_heading(job->in);)
    return gw_job_grid(job, matrix, request->vertices, request->vertices, 1,
                       request->workspace_size) &&
           gw_read_rows(job->in, matrix, &legend) &&
           gw_expect_end(job->in, request->vertices, GW_TEXT("rows"));
}

#if GW_TOOL
static uint32_t label_of(const bfs_request *request, gw_index vertex)
{
    return request->labels != NULL && vertex != GW_NO_VERTEX ? request->labels[vertex]
                                                             : vertex + request->base;
}
#else
#define label_of(request, vertex) ((vertex) + (request)->base)
#endif

static void write_visits(gw_job *job, const gw_bfs *bfs, const bfs_request *request)
{
    for (gw_index i = 0; i < bfs->reached && gw_job_continues(job); i++) {
        const gw_index vertex = bfs->order[i];
        gw_print(job->out, GW_TEXT("% % "), label_of(request, vertex), bfs->depth[vertex]);
        gw_print(job->out, i == 0 ? GW_TEXT("-\n") : GW_TEXT("%\n"),
                 label_of(request, bfs->parent[vertex]), 0);
    }
}

static bfs_request request_of(const gw_bfs_options *options)
{
    const gw_index base = options->base.given ? (gw_index)options->base.value : 1;
    return (bfs_request){.base = base, .source = options->from.given ? options->from.value : base};
}

#if GW_TOOL
static bool check_bfs_options(gw_job *job)
{
    return !job->options.bfs.matrix || !job->options.bfs.edges ||
           gw_usage_error(job, "--matrix and --edges exclude each other", NULL) == GW_EXIT_OK;
}

/* The order of a matrix's vertices matters, so it keeps its numbers and the options for them. */
static gw_exit repack_bfs(gw_job *job)
{
    if (!check_bfs_options(job))
        return GW_EXIT_USAGE;
    if (!job->options.bfs.matrix) {
        gw_graph_input input;
        if (!gw_graph_read(job, &input))
            return GW_EXIT_FAILED;
        gw_graph_write_for_board(job, &input);
        return GW_EXIT_OK;
    }
    bfs_request request = request_of(&job->options.bfs);
    gw_grid matrix;
    if (!read_matrix(job, &request, &matrix))
        return GW_EXIT_FAILED;
    gw_print(job->out, "%\n", matrix.width, 0);
    for (uint16_t y = 0; y < matrix.height; y++) {
        for (uint16_t x = 0; x < matrix.width; x++)
            gw_write_char(job->out, (char)('0' + gw_grid_get(&matrix, x, y)));
        gw_write_char(job->out, '\n');
    }
    return GW_EXIT_OK;
}
#endif

static gw_exit run_bfs(gw_job *job)
{
#if GW_TOOL
    if (!check_bfs_options(job))
        return GW_EXIT_USAGE;
#endif
    const gw_bfs_options *const options = &job->options.bfs;
    bfs_request request = request_of(options);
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
    write_visits(job, &bfs, &request);
    return GW_EXIT_OK;
}

static const GW_ROM gw_option bfs_options[] = {
    GW_FLAG("--matrix", bfs.matrix,
            "the input is n, then n rows of 0 and 1; row u, column v is u to v"),
    GW_FLAG("--directed", bfs.directed, "a listed edge leads only from u to v"),
    GW_OPTION("--from V", bfs.from, "the source; by default the first vertex",
              .parse = gw_parse_whole, .most = UINT32_MAX),
    GW_OPTION("--base 0|1", bfs.base, "the number of the first vertex; by default 1",
              .parse = gw_parse_whole, .most = 1),
    GW_IN_TOOL(GW_FLAG("--edges", bfs.edges,
                       "the input has no counts; vertices keep their numbers, and the source\n"
                       "is the first one named"))};

GW_COMMAND(
    bfs, GW_TABLE(bfs_options), " [FILE]", run_bfs,
    .summary = "the visit order, depths and parents in a graph",
    .about =
        "The input is 'vertices edges', then each edge as 'u v'. Prints 'vertex depth parent'\n"
        "for each vertex reached, in visit order. Comments, commas and further columns are allowed,\n"
        "and DIMACS and Matrix Market files are read too.\n",
    .repack = repack_bfs, .relay = gw_graph_relay,
    .example = "Example:\n"
               "  printf '3 2\\n1 2\\n2 3\\n' | gridwave bfs --from 3\n");
