/* For --port: the `repack` and `relay` of the commands whose input a board may not read. */
#ifndef GW_TOOL_REPACK_H
#define GW_TOOL_REPACK_H

#include "../tool.h"

gw_exit gw_repack_map(gw_job *job);
gw_exit gw_repack_maze(gw_job *job);
gw_exit gw_repack_graph(gw_job *job);
gw_sink gw_relay_visits;

/* Copies the rest of the input to a gw_writer, as it stands. */
bool gw_copy_input(gw_reader *in, void *out);

#endif
