/* The private structs and sizes of lib/route8. */
#ifndef GW_DETAIL_ROUTE8_H
#define GW_DETAIL_ROUTE8_H

#include "../grid.h"

/* A* over jump points. See route8/jump_search.h. */
typedef struct {
    uint8_t phase;    /* Clearing, a pass over the sources, or searching. */
    bool may_bound;   /* False on a small map, and once bounded jumps have filled the pool. */
    uint8_t headings; /* The jumps still to be made from the last closed node, a bit each, */
    uint8_t heading;  /* the one under way, */
    uint8_t stage;    /* and if that is diagonal, its part. */
    gw_point target;  /* Where the search ends. */
    gw_point origin;  /* The last closed node. */
    gw_point walker;  /* How far the jump has come, */
    gw_point probe;   /* and a diagonal one's straight scan from there. */
    gw_grid map;
    gw_word *closed;         /* A plane of the cells that are not to be queued again. */
    void *pool, *pool_end;   /* Closed nodes fill it from the start, and the queue from the end. */
    uint32_t nodes, queued;  /* How many there are of each. */
    size_t pool_peak;        /* The most bytes of it that were in use. */
    uint32_t free_scans;     /* The cells that may yet be scanned before jumps are bounded. */
    const gw_point *sources; /* The caller's, */
    size_t source_count;     /* and how many. */
    size_t cursor;           /* The sources or entries that a pass has taken. */
    gw_index uncleared;      /* The words of `closed` that are still to be zeroed. */
    uint64_t cost;           /* That of the last closed node. */
} gw_jump_search_;

typedef struct {
    uint8_t status; /* What `step` gives, as core/status.h stores it. */
    bool counting;  /* The path has been found, and is being measured. */
    gw_point at;    /* How far a walk along the path has come, */
    uint32_t node;  /* and the node that it is heading for. */
    gw_jump_search_ engine;
} gw_route8_state_;

#endif
