/* The private side of costs.h, which includes it after gw_costs_query. */
#ifndef GW_DETAIL_COSTS_H
#define GW_DETAIL_COSTS_H

#include "dijkstra.h"

typedef struct gw_costs_state_ {
    uint8_t phase;        /* 0 until it has memory. */
    uint8_t status;       /* What `step` gives, as core/status.h stores it. */
    uint32_t limit;       /* The caller's. */
    size_t cursor;        /* The goals, or the changed cells, that have been taken. */
    uint32_t place;       /* The next cell of a pass over the map. */
    gw_costs_query query; /* The caller's. */
    /* These are pointers so that a program links only those that it sets going: the inner loop for
     * the array's width, a repair's steps, and which of the cheapest moves a path may take. */
    bool (*settle)(gw_dijkstra_ *engine, gw_index *budget);
    gw_status (*repair)(struct gw_costs_state_ *state, gw_index *budget);
    bool (*allows)(const struct gw_costs_state_ *state, uint32_t place, uint32_t step);
    void *bends;             /* The caller's scratch memory, while `allows` is set. */
    const gw_point *changed; /* A repair's list, */
    size_t change_count;     /* and its length. */
    uint32_t safe_below;     /* A repair takes no cell that costs less than this out of reach. */
    int32_t allowance;       /* The work that it may still do, in cells of a fresh search. */
    gw_dijkstra_ engine;
} gw_costs_state_;

#define gw_costs_start16 GW_LINK_(gw_costs_start16)
#define gw_costs_start32 GW_LINK_(gw_costs_start32)
#define gw_costs_step GW_LINK_(gw_costs_step)
#define gw_costs_run16 GW_LINK_(gw_costs_run16)
#define gw_costs_run32 GW_LINK_(gw_costs_run32)
#define gw_costs_usage GW_LINK_(gw_costs_usage)
#define gw_costs_restart GW_LINK_(gw_costs_restart)
#define gw_costs_repair GW_LINK_(gw_costs_repair)
#define gw_costs_fewest_bends GW_LINK_(gw_costs_fewest_bends)
#define gw_costs_at GW_LINK_(gw_costs_at)
#define gw_costs_next GW_LINK_(gw_costs_next)
#define gw_costs_leg GW_LINK_(gw_costs_leg)

#endif
