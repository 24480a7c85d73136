/* The state of a wavefront that counts costs down. See engine/countdown.h. */
#ifndef GW_DETAIL_COUNTDOWN_H
#define GW_DETAIL_COUNTDOWN_H

#include "../grid.h"
#include "worklist.h"

/* `due`, `next` and `early` have a bit for each word of a plane, and so a word for each block. */
typedef struct {
    uint8_t bits;          /* A cell. */
    gw_word *cells;        /* The lowest plane. */
    gw_index words, pitch; /* Of each plane. */
    gw_word *due, *next;   /* The words that this tick and the next must visit. */
    gw_word *early;        /* Those with a cell to their left that this tick has reached. */
    gw_index block;        /* The one in hand. */
    gw_index last_listed;  /* The last block that went in the ring for the next tick. */
    gw_index last_index;   /* The last word visited, */
    gw_word last_reached;  /* and the cells that this reached. */
    gw_index target_index; /* The target's word, */
    gw_word target;        /* and its cell. */
    gw_index uncleared;    /* The words of `due`, `next` and `early` that are still to be zeroed. */
    gw_index searched;     /* The words that have been searched for sources. */
    gw_rounds_ ticks;      /* The blocks that are not empty in `due` and `next`. */
} gw_countdown_;

#define GW_COUNTDOWN_WORDS_(blocks) (3 * (blocks) + 2 * GW_SET_WORDS_(blocks))

#endif
