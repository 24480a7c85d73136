/* The private structs and sizes of lib/graph. */
#ifndef GW_DETAIL_GRAPH_H
#define GW_DETAIL_GRAPH_H

#include "../base.h"

typedef struct {
    uint8_t status;                     /* See core/status.h. */
    const gw_index *first, *neighbours; /* The graph's lists, unless it has a matrix. */
    const gw_word *matrix;              /* Its plane, or null. */
    gw_index vertices, source;          /* As given. */
    gw_word *seen;                      /* A bit for each vertex. */
    gw_index *order;                    /* The visit order, then the depths, then the parents. */
    gw_index cleared;                   /* How many vertices have been marked as not reached. */
    gw_index expanded;                  /* How many in `order` have had their neighbours visited. */
    gw_index cursor;                    /* The neighbours, or matrix words, done for the next. */
} gw_bfs_;

typedef size_t gw_weight_;

typedef struct {
    gw_weight_ cost; /* The least so far, or all ones. */
    gw_weight_ key;  /* That and the estimate. */
    gw_index parent;
    gw_index slot; /* Its place in the heap, or 0 if it is not there. */
} gw_paths_node_;

typedef struct {
    gw_paths_node_ *nodes;
    gw_paths_node_ *
        *heap;       /* From slot 1. Slot 0 has a spare node of key 0, which stops what rises. */
    gw_index count;  /* In the heap. */
    gw_index target; /* Or GW_NO_VERTEX. */
    gw_weight_ limit;
    gw_index done;  /* The nodes that are cleared, and then the sources that are queued. */
    uint8_t phase;  /* See graph/paths.c. */
    uint8_t status; /* See core/status.h. */
    bool more;      /* The vertex in hand has another part. */
} gw_paths_;

#endif
