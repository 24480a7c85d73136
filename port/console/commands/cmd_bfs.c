#include "../graph_input.h"

static void write_visits(gw_job *job, const gw_bfs *bfs, const gw_graph_input *graph)
{
    for (gw_index i = 0; i < bfs->reached && gw_job_continues(job); i++) {
        const gw_index vertex = bfs->order[i];
        gw_print(job->out, GW_TEXT("% % "), gw_label_of(graph, vertex), bfs->depth[vertex]);
        if (i == 0)
            gw_write_text(job->out, GW_TEXT("-\n"));
        else
            gw_print(job->out, GW_TEXT("%\n"), gw_label_of(graph, bfs->parent[vertex]), 0);
    }
}

static gw_exit run_bfs(gw_job *job)
{
    gw_graph_input graph;
    if (!(job->desktop != NULL ? job->desktop->read_graph : gw_read_plain_graph)(job, &graph))
        return GW_EXIT_FAILED;

    gw_bfs bfs;
    const uint32_t size = gw_bfs_bytes(graph.vertices);
    void *const workspace = gw_job_workspace(job, size);
    gw_status status =
        job->options.graph.matrix
            ? gw_bfs_start_matrix(&bfs, &graph.matrix, graph.source, workspace, (size_t)size)
            : gw_bfs_start(&bfs, &graph.lists, graph.source, workspace, (size_t)size);
    GW_JOB_STEP(job, status, gw_bfs_step, &bfs);
    if (!gw_job_searched(job, status, (gw_usage){0}))
        return GW_EXIT_FAILED;
    write_visits(job, &bfs, &graph);
    return GW_EXIT_OK;
}

static const GW_ROM gw_option bfs_options[] = {GW_GRAPH_OPTIONS};

GW_COMMAND(
    bfs, GW_TABLE(bfs_options), " [FILE]", run_bfs,
    .summary = "the visit order, depths and parents in a graph",
    .about =
        "The input is 'vertices edges', then each edge as 'u v'. Prints 'vertex depth parent'\n"
        "for each vertex reached, in visit order. Comments, commas and further columns are allowed,\n"
        "and DIMACS and Matrix Market files are read too.\n",
    .example = "Example:\n"
               "  printf '3 2\\n1 2\\n2 3\\n' | gridwave bfs --from 3\n");
