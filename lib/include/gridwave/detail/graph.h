/* The private side of graph.h. */
#ifndef GW_DETAIL_GRAPH_H
#define GW_DETAIL_GRAPH_H

#include "../base.h"

#define gw_graph_build GW_LINK_(gw_graph_build)
#define gw_bfs_start GW_LINK_(gw_bfs_start)
#define gw_bfs_start_matrix GW_LINK_(gw_bfs_start_matrix)
#define gw_bfs_step GW_LINK_(gw_bfs_step)
#define gw_bfs_run GW_LINK_(gw_bfs_run)
#define gw_bfs_run_matrix GW_LINK_(gw_bfs_run_matrix)
#define gw_bfs_path GW_LINK_(gw_bfs_path)

#endif
