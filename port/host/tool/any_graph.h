/* Reading a graph of any form into the job's arena, as the options of `bfs` say. */
#ifndef GW_TOOL_ANY_GRAPH_H
#define GW_TOOL_ANY_GRAPH_H

#include "../../console/graph_input.h"
#include "../formats/graphs/edge_list.h"
#include "tool.h"

typedef struct {
    gw_edge_list list; /* Its edges' ends count from 0. */
    gw_index source;
    const uint32_t *labels; /* The file's number for each vertex, or null if they follow `base`. */
} gw_listed_graph;

bool gw_read_listed_graph(gw_job *job, bool weighted, gw_listed_graph *graph);

/* False after a usage error. */
bool gw_check_graph_options(gw_job *job);

bool gw_read_any_graph(gw_job *job, gw_graph_input *graph);

#endif
