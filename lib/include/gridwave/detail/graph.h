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

#endif
