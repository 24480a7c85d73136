/* The private structs and sizes of lib/route8. */
#ifndef GW_DETAIL_ROUTE8_H
#define GW_DETAIL_ROUTE8_H

#include "../grid.h"

/* A length, in the prices of route8/jump_queue.h. */
#if GW_WORD_BITS == 64
typedef uint64_t gw_jump_length_;
#else
typedef uint32_t gw_jump_length_;
#endif

/* A cell that the search has come to. */
typedef struct {
    gw_jump_length_ key; /* The length so far, and the least that can remain. */
    uint32_t place;      /* See core/place.h. */
    uint32_t link;       /* The number of its last turn, above the heading that it came at. */
} gw_jump_entry_;

/* A cell where the way may turn. From the turn before, it is some diagonal moves and then some
 * straight ones. */
typedef struct {
    uint32_t place;  /* See core/place.h. */
    uint32_t before; /* That turn's number, or 0 for a source. */
} gw_jump_turn_;

#define GW_JUMP_READY_ 8

/* A* over jump points. See route8/jump.h. */
typedef struct {
    uint8_t status;              /* GW_RUNNING, until the pool is full. */
    const gw_word *rows;         /* The map's first row, in its first strip. */
    gw_word *closed;             /* The same word of a plane of the cells that have had a turn. */
    gw_index pitch, width;       /* The map's. */
    gw_index target_x, target_y; /* Where the search ends. */
    gw_index budget;             /* What is left of this step's. */
    gw_jump_length_ key, length; /* Of the entry in hand. */
    uint32_t link;               /* That of its successors, without a heading. */
    gw_jump_entry_ *heap;        /* It grows up from the start of the pool, */
    gw_jump_entry_ *heap_end;    /* to here, */
    size_t heap_count;           /* and has so many entries. */
    gw_jump_turn_ *turns;        /* The newest turn. They grow down */
    gw_jump_turn_ *pool_end;     /* from here, and are numbered from 1. */
    size_t least_room;           /* The fewest bytes that there have been between the two. */
    gw_jump_entry_ *ready_end;   /* The top of `ready`. */
    gw_jump_entry_
        ready[GW_JUMP_READY_]; /* A stack of entries with that key. They skip the heap. */
} gw_jumps_;

typedef struct {
    uint8_t status;        /* See core/status.h. */
    uint8_t phase;         /* See route8/route8.c. */
    int8_t dx, dy;         /* The heading of the stretch that a walk along the path is on, */
    gw_index stretch;      /* and the moves that are left of it: none on a goal. */
    gw_index uncleared;    /* The words of the closed plane that are still to be zeroed. */
    const gw_point *goals; /* The caller's, */
    size_t goal_count;     /* and how many. */
    size_t passed;         /* The goals or entries that this phase has taken. */
    uint32_t at;           /* The place that the walk has come to. */
    uint32_t turn;         /* The turn that its next stretch heads for, or 0. */
    gw_grid map;           /* As given. */
    gw_jumps_ jumps;       /* The search. */
} gw_route8_state_;

#endif
