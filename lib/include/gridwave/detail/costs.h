/* The private structs and sizes of lib/costs. costs.h includes this after gw_costs_query. */
#ifndef GW_DETAIL_COSTS_H
#define GW_DETAIL_COSTS_H

#include "../grid.h"

#define GW_BUCKETS_ 32

/* Entries are numbered from 1, and 0 is none. */
typedef struct {
    uint32_t place;   /* The cell. */
    uint16_t next;    /* In its bucket, or among the free entries. */
    uint8_t weight;   /* What the prices of the moves from it are multiplied by. */
    uint8_t cost_tag; /* The low bits of its cost, which tell if that has changed. */
} gw_costs_entry_;

/* What the size macro allows for each of its `ring`. A cell that is lowered leaves a stale entry
 * behind, so there is room for half as many again, except on the smallest CPUs. */
#define GW_COSTS_ROOM_ (GW_INDEX_MAX > UINT16_MAX ? 12U : 8U)

/* The cells that wait for their turn. See costs/queue.h. */
typedef struct {
    uint32_t now;             /* The key whose turn it is. */
    gw_costs_entry_ *entries; /* Where entry 0 would be. */
    uint16_t free;            /* Entries that have been used and given back. */
    uint16_t used, capacity;  /* How many have ever been used, and how many there are. */
    gw_index words, pitch;    /* Of a plane of the map. */
    uint32_t overflows;       /* For gw_usage. */
    uint32_t *tree;           /* The least spilled key under each node. */
    gw_word *marks;           /* A plane of the spilled cells, valid under leaves with a key. */
    gw_index uncleared;       /* The nodes of the tree that have yet to be cleared. */
    uint32_t spilled;         /* The cell that was last given out of the marks. */
    uint32_t taken_place;     /* The first cell of the word last taken from the tree, */
    gw_word taken;            /* and its marked cells that have yet to be given out. */
    uint16_t buckets[GW_BUCKETS_]; /* A list for each key, modulo their number. */
} gw_costs_queue_;

/* Two nodes of the tree and a word of marks, for each word of the map. */
#define GW_COSTS_QUEUE_BYTES_(words) GW_ALIGNED_BYTES_(GW_U32_(words) * (8 + GW_WORD_BITS / 8))

/* Looks at each cell before it is settled, and gives false if it is not to be. `spilled` says that
 * it did not come from an entry. */
typedef bool gw_dijkstra_vet_(void *context, uint32_t place, uint32_t cost, bool spilled);

/* See costs/guide.h. */
typedef struct {
    uint32_t long_price, short_price; /* The least that a cell costs, along each axis. */
    uint32_t ceiling;                 /* No cell with this total is expanded, nor one with more. */
    uint32_t last_key;                /* That of the ceiling. */
    uint32_t target;                  /* The target's place, */
    gw_index x, y;                    /* and the same in two parts. */
} gw_costs_guide_;

/* See costs/dijkstra.h. What is read most comes first, where a small CPU reaches it at once. */
typedef struct {
    gw_grid map;
    uint8_t shift;        /* A cost's key is cost >> shift. */
    uint8_t corner_walls; /* How many of the two cells beside a diagonal move may be walls. */
    bool outward;         /* Whether a move pays for the cell that it reaches, */
    uint8_t guess;        /* and then the weight of every cell: see GW_SAFE_GUESS. */
    bool guided;          /* Whether keys include an estimate: see costs/guide.h. */
    bool wide;            /* Whether the array has 32 bits. */
    bool overflowed;      /* A cell costs more than the array holds. */
    uint16_t straight;    /* The price of a move, */
    uint16_t diagonal;    /* or 0 if there is no such move. */
    uint16_t price;       /* That of the moves in hand. */
    uint16_t inner_width, inner_height; /* Of the cells that are not on the map's edge. */
    gw_box box;                         /* Holds every cell that has been settled. */
    void *costs;                        /* The caller's array, */
    void *number;                       /* and in it the cell in hand. */
    uint32_t limit;                     /* The highest cost that is kept. */
    uint32_t too_dear;   /* What a higher one becomes: no cost, or one that reports an overflow. */
    uint32_t watch_from; /* A cell with a lower key needs nothing but to be expanded. */
    gw_costs_guide_ guide;
    gw_costs_queue_ queue;
    gw_dijkstra_vet_ *vet;      /* Or null. */
    void *vet_context;          /* What it is given. */
    const gw_point *target;     /* Or null. */
    const gw_grid *target_mask; /* Or null. */
    uint32_t found, found_cost; /* The best target so far, once it has a cost. */
} gw_dijkstra_;

/* See costs/repair.c. */
typedef struct {
    uint8_t stage;
    const gw_point *changed; /* The caller's list, */
    size_t count, done;      /* its length, and how much of it this stage has taken. */
    uint32_t sample;         /* The next cell to sample, from the corner of the box. */
    uint32_t safe_below;     /* No cell that costs less than this is cut off. */
    int32_t allowance;       /* The work that it may still do, in cells of a fresh search. */
} gw_costs_mending_;

typedef struct gw_costs_state_ {
    uint8_t phase;        /* See costs/search.h. */
    uint8_t status;       /* See core/status.h. */
    uint8_t least_value;  /* Of the open cells, */
    gw_index surveyed;    /* in so many of the map's words. */
    uint16_t cleared;     /* The cells of the box's top row that have been cleared. */
    uint32_t limit;       /* The caller's. */
    size_t seeded;        /* The goals, or the cells with starting values, that have been taken, */
    gw_point next_seed;   /* and the next of those cells. */
    gw_costs_query query; /* The caller's. */
    /* These are pointers so that a program links only what it uses: the engine's loop for the
     * array's width, and a repair's work. */
    bool (*settle)(gw_dijkstra_ *engine, gw_index *budget);
    gw_status (*mend)(struct gw_costs_state_ *state, gw_index *budget);
    void *bends; /* The caller's scratch memory, or null. */
    gw_costs_mending_ repair;
    gw_dijkstra_ engine;
} gw_costs_state_;

#endif
