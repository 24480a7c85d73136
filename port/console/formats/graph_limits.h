#ifndef GW_FORMATS_GRAPH_LIMITS_H
#define GW_FORMATS_GRAPH_LIMITS_H

#include <stdint.h>

/* The largest list of edges that any reader takes. */
#define GW_VERTICES_MAX UINT32_C(1000000)
#define GW_EDGES_MAX UINT32_C(8000000)

#endif
