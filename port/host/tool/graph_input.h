/* Reading a graph of any form into the job's arena, and passing it to a board. For the tool only.
 */
#ifndef GW_CONSOLE_GRAPH_INPUT_H
#define GW_CONSOLE_GRAPH_INPUT_H

#include "../../console/job.h"
#include "../formats/graphs/edge_list.h"

typedef struct {
    gw_edge_list list; /* Its edges' ends count from 0. */
    gw_index source;
    const uint32_t *labels; /* The file's number for each vertex, or null if they follow `base`. */
} gw_graph_input;

/* Reads a list of edges as the options of `bfs` say. */
bool gw_graph_read(gw_job *job, gw_graph_input *graph);

/* Writes the plain list that a board reads, and rewrites its command line to suit.
 * Its answer must then pass through gw_graph_relay, whose context is the job. */
void gw_graph_write_for_board(gw_job *job, const gw_graph_input *graph);
gw_sink gw_graph_relay;

#endif
