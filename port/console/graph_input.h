/* Reading a graph into the job's arena, as the options of `bfs` say. */
#ifndef GW_CONSOLE_GRAPH_INPUT_H
#define GW_CONSOLE_GRAPH_INPUT_H

#include "option_values.h"

#include <gridwave/graph.h>

typedef struct gw_graph_input {
    union {
        gw_grid matrix; /* With --matrix, */
        gw_graph lists; /* or else. */
    };
    gw_index vertices, source;
    gw_index base;          /* The file's number for vertex 0, */
    const uint32_t *labels; /* or for each vertex, unless this is null. */
} gw_graph_input;

#define GW_GRAPH_OPTIONS                                                                    \
    GW_FLAG("--matrix", graph.matrix,                                                       \
            "the input is n, then n rows of 0 and 1; row u, column v is u to v"),           \
        GW_FLAG("--directed", graph.directed, "a listed edge leads only from u to v"),      \
        GW_OPTION("--from V", graph.from, "the source; by default the first vertex",        \
                  .parse = gw_parse_whole, .most = UINT32_MAX),                             \
        GW_OPTION("--base 0|1", graph.base, "the number of the first vertex; by default 1", \
                  .parse = gw_parse_whole, .most = 1)

static inline uint32_t gw_label_of(const gw_graph_input *graph, gw_index vertex)
{
    return graph->labels != NULL ? graph->labels[vertex] : (uint32_t)vertex + graph->base;
}

/* What a board reads by itself: a matrix, or two counts and then the edges. */
bool gw_read_plain_graph(gw_job *job, gw_graph_input *graph);

/* The first of those. `skip_heading` is null, or passes what may stand around the count. */
bool gw_read_matrix(gw_job *job, gw_graph_input *graph, void (*skip_heading)(gw_reader *in));

/* GW_BFS_BYTES works in 64 bits, which is dear on an 8-bit CPU. This is at least as much. */
uint32_t gw_bfs_bytes(gw_index vertices);

/* The largest list of edges that any reader takes. */
#define GW_VERTICES_MAX UINT32_C(1000000)
#define GW_EDGES_MAX UINT32_C(8000000)

#endif
