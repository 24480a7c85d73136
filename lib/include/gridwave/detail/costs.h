/* The private structs and sizes of lib/costs. */
#ifndef GW_DETAIL_COSTS_H
#define GW_DETAIL_COSTS_H

#include "../grid.h"

/* ---- dijkstra ---- */

#define GW_BUCKETS_ 32

typedef struct gw_dijkstra_entry_ {
    struct gw_dijkstra_entry_ *next; /* In its bucket, or among the free entries. */
    uint32_t place;                  /* The cell: x in the low half, and y in the high. */
    uint8_t weight;                  /* What the prices of moves from it are multiplied by. */
} gw_dijkstra_entry_;

/* Called on each cell before it is settled; false if it is not to be, after all. `doubted` says
 * that it was spilled, so that its cost may not have come from a settled neighbour. */
struct gw_dijkstra_;
typedef bool gw_dijkstra_hook_(struct gw_dijkstra_ *engine, uint32_t place, uint32_t cost,
                               bool doubted);

/* What is read most comes first, where a small CPU reaches it in one instruction. */
typedef struct gw_dijkstra_ {
    gw_grid map;
    gw_point found;            /* The best target so far, once `found_cost` is not `none`. */
    gw_point box_min, box_max; /* Holds every cell that has been settled. */
    uint8_t shift;             /* A cost's key is cost >> shift. */
    uint8_t corners;           /* How many of the two cells beside a diagonal move may be walls. */
    uint8_t outward; /* Unless 0, a move pays for the cell that it reaches: see GW_GUESS_LEAST. */
    bool overflowed; /* A cell costs more than the array holds. */
    uint16_t straight, diagonal; /* The prices, of which the second may be 0 for no move, */
    uint16_t price;              /* and that of the moves at hand. */
    void *costs;                 /* The caller's array, */
    void *cell;                  /* and in it the cell being settled. */
    gw_index pitch, plane_words; /* The map's. */
    uint32_t none;               /* The array's NONE, which tells its width. */
    uint32_t limit;              /* The highest cost that is kept. */
    uint32_t beyond;             /* What a higher one becomes: `none`, or one past the limit. */
    uint32_t watch_from;        /* Cells of this cost or more leave the inner loop to be watched. */
    uint32_t now;               /* The key being settled. */
    gw_dijkstra_entry_ *free;   /* Entries that have been used and given back. */
    gw_dijkstra_entry_ *unused; /* Entries from here to `last` have never been used. */
    uint8_t *last;              /* The last address at which one fits. */
    gw_usage usage;             /* What gw_costs_usage gives. */
    uint32_t *tree;             /* The least key under each node. Its leaves are the map's words. */
    gw_word *marks;             /* A plane of the spilled cells, valid under leaves with a key. */
    gw_index node;              /* Where the walk through the tree goes on, or its clearing. */
    uint32_t taken_place;       /* The first cell of the word last taken from the tree, */
    gw_word taken;              /* and its marked cells that have yet to be looked at. */
    uint32_t found_cost;        /* That of `found`. */
    gw_dijkstra_hook_ *hook;    /* Or null. */
    const gw_point *target;     /* Or null. */
    const gw_grid *target_mask; /* Or null. */
    gw_dijkstra_entry_ *buckets[GW_BUCKETS_]; /* Lists of the cells of each key, modulo 32. */
} gw_dijkstra_;

/* Two nodes of the tree and a word of marks, for each word of the map. */
#define GW_DIJKSTRA_BYTES_(words) GW_ALIGNED_BYTES_(GW_U32_(words) * (8 + GW_WORD_BITS / 8))

/* ---- costs ---- */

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

#endif
