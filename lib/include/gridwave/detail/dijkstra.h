/* The state of Dijkstra's search over an array of costs. See engine/dijkstra.h. */
#ifndef GW_DETAIL_DIJKSTRA_H
#define GW_DETAIL_DIJKSTRA_H

#include "../grid.h"

#define GW_BUCKETS_ 32

typedef struct gw_dijkstra_entry_ {
    struct gw_dijkstra_entry_ *next; /* In its bucket, or among the free entries. */
    uint32_t place;                  /* The cell: x in the low half, and y in the high. */
    uint8_t weight;                  /* What the prices of moves from it are multiplied by. */
} gw_dijkstra_entry_;

/* Empty if `top` is past `bottom`. */
typedef struct {
    uint16_t left, top, right, bottom;
} gw_dijkstra_box_;

/* Called on each cell before it is settled; false if it is not to be, after all. `doubted` says
 * that it was spilled, so that its cost may not have come from a settled neighbour. */
struct gw_dijkstra_;
typedef bool gw_dijkstra_hook_(struct gw_dijkstra_ *engine, uint32_t place, uint32_t cost,
                               bool doubted);

/* What the inner loop reads comes first, where a small CPU reaches it in one instruction. */
typedef struct gw_dijkstra_ {
    bool wide;       /* The array has 32 bits a cell. */
    bool outward;    /* A move pays for the cell that it reaches, not the one that it leaves. */
    bool probes;     /* The neighbours at hand are not yet known to be open. */
    bool overflowed; /* A cell costs more than the array holds. */
    uint8_t corners; /* A gw_corners. */
    uint8_t shift;   /* A cost's key is cost >> shift. */
    gw_grid map;
    void *costs;                 /* The caller's array. */
    gw_index pitch, plane_words; /* The map's. */
    uint32_t straight, diagonal; /* The prices. */
    uint32_t price;              /* That of the moves at hand. */
    uint32_t limit;              /* The highest cost that is kept. */
    uint32_t beyond;             /* What a higher one is written as: none, or one past the limit. */
    uint32_t watch_from;      /* Cells of this cost or more leave the inner loop to be watched. */
    uint32_t now;             /* The key being settled. */
    gw_dijkstra_entry_ *free; /* Entries that have been used and given back. */
    uint32_t *tree;           /* The least key under each node. Its leaves are the map's words. */
    gw_word *marks;           /* A plane of the spilled cells, valid under leaves with a key. */
    gw_index first_leaf;      /* The node of word 0. */
    gw_index cursor;          /* The node where the walk through the tree goes on. */
    gw_index strip_top, strip_x; /* Where the strip last recovered from begins. */
    gw_word due;                 /* Recovered cells of one word that are still to be settled, */
    uint32_t due_place;          /* and that word's first cell. */
    gw_dijkstra_entry_ *entries; /* All of them; usage.ring_peak have been in use. */
    gw_index capacity;           /* How many there are. */
    gw_usage usage;              /* What gw_costs_usage gives. */
    uint32_t recovered;          /* The spilled cell that is next to be settled. */
    gw_index uncleared;          /* The nodes of the tree that are still to be emptied. */
    gw_index cleared;            /* The cells of the box's top row that have been. */
    gw_dijkstra_box_ box;        /* Holds every cell that has been settled. */
    const gw_point *target;      /* Or null. */
    const gw_grid *target_mask;  /* Or null. */
    uint32_t found_place, found_cost;         /* The best target so far, if its cost is not NONE. */
    gw_dijkstra_hook_ *hook;                  /* Or null. */
    gw_dijkstra_entry_ *buckets[GW_BUCKETS_]; /* Lists of the cells of each key, modulo 32. */
} gw_dijkstra_;

/* A tree with four children to a node has a third as many inner nodes as leaves. */
#define GW_DIJKSTRA_INNER_NODES_(words) ((words) / 4 + (words) / 16 + (words) / 32 + 3)
#define GW_DIJKSTRA_NODES_(words) (GW_DIJKSTRA_INNER_NODES_(words) + (words) + 3)
#define GW_DIJKSTRA_BYTES_(words) \
    (GW_WORDS_BYTES_(words) + GW_ALIGNED_BYTES_(GW_DIJKSTRA_NODES_(GW_U32_(words)) * 4))

#endif
