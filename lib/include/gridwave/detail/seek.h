/* The private side of seek.h. */
#ifndef GW_DETAIL_SEEK_H
#define GW_DETAIL_SEEK_H

#include "../grid.h"
#include "worklist.h"

/* The state of a breadth-first search by layers. See engine/layers.h. */
typedef struct {
    uint8_t label;         /* Of the layer that is being reached. */
    uint8_t heading;       /* The last move of the trace. */
    gw_word *labels;       /* Two words for each of the map's: the labels' low bits, then high. */
    const gw_word *goals;  /* The plane of the goals. */
    gw_grid map;           /* As given. */
    gw_index words, pitch; /* Of its plane. */
    gw_rounds_ rounds;     /* A round visits the words of a layer. */
    gw_set_ cleared;       /* The map's words whose labels have been zeroed. */
    uint32_t depth;        /* The moves from the start to that layer, and then to the trace. */
    gw_point goal;         /* The first goal in that layer so far, or else outside the map. */
    gw_point at;           /* Where the trace has got to. */
} gw_layers_;

typedef struct {
    uint8_t status;    /* See core/status.h. */
    bool tracing;      /* Whether a goal has been found. */
    gw_point at;       /* Where the walk has got to. */
    gw_layers_ layers; /* Finds the goal and the path. */
} gw_seek_;

#define gw_seek_start GW_LINK_(gw_seek_start)
#define gw_seek_step GW_LINK_(gw_seek_step)
#define gw_seek_run GW_LINK_(gw_seek_run)
#define gw_seek_usage GW_LINK_(gw_seek_usage)
#define gw_seek_next GW_LINK_(gw_seek_next)

#endif
