/* The private structs and sizes of lib/route. */
#ifndef GW_DETAIL_ROUTE_H
#define GW_DETAIL_ROUTE_H

#include "../sight.h"
#include "core.h"

/* ---- Routes and fields ---- */

/* The question, as the engines read it, and the one number that they answer with. */
typedef struct {
    gw_grid map;           /* A copy of the caller's struct, over the caller's cells. */
    gw_point pivot;        /* A route's start, or a field's first goal. */
    bool stops;            /* Whether the search ends at the pivot, as a route does. */
    const gw_point *goals; /* The caller's. */
    size_t goal_count;     /* At least 1. */
    uint32_t *distances;   /* The caller's, or null. */
    uint32_t length;       /* A route's length, once the engine has given GW_OK. */
} gw_task_;

/* The two bits of each cell of a map word. */
typedef struct {
    gw_word low, high;
} gw_pair_;

/* Only its size matters: what the macros allow for an entry of the ring on a 1-bit map. */
typedef struct {
    void *word;
    gw_word cells;
    int32_t place;
} gw_entry_room_;

/* Hadlock's search, beyond its levels. See route/hadlock.h. */
typedef struct {
    ptrdiff_t onward_below; /* The bytes of the free move from a row below the pivot's. */
    gw_pair_ *pivot;        /* The pivot's word. */
    gw_word stop_cell;      /* Its bit there, or none if the search does not stop. */
    struct {
        gw_word before, within, after; /* The pivot's strip. */
    } rightward;                       /* The cells whose move to the right is free. */
    gw_word notable;                   /* The cells that need more than a label. */
    /* The word whose crossing to each side the row before has already made. */
    gw_pair_ *crossed_left, *crossed_right;
    gw_index level;      /* Half the length of a route that reaches the pivot now. */
    gw_index event;      /* The level at which goals next join, or the pass gives up. */
    gw_index next_event; /* The same after that, as far as this round of the goals has seen. */
    gw_index limit;      /* The level at which this pass gives up. */
    gw_index rival;      /* The other colour cannot reach the pivot before this level. */
    gw_index nearest[2]; /* For each colour, the first level at which a goal joins. */
    gw_index farthest;   /* The last such level, of either colour. */
    gw_index candidate;  /* The next goal or cell to look at in this round. */
    size_t goals_left;   /* Those still to be measured, or marked. */
    gw_box box;          /* Round the pivot and the goals that joined. */
    gw_point unsealed;   /* The next row of a strip to seal. */
} gw_hadlock_;

/* Lee's search, beyond its levels. See route/lee.h. */
typedef struct {
    uint32_t distance; /* Of the cells that are being labelled. */
    void *unrecorded;  /* The next level's first entry whose distances have not been written. */
    size_t seeded;     /* The goals that have been queued. */
    gw_index sealed;   /* The words that have been sealed. */
} gw_lee_;

/* Where distances are being written. See route/distances.h. */
typedef struct {
    uint32_t *distances; /* The caller's. */
    gw_pair_ *strip;     /* The top word of the strip that was last written to. */
    uint16_t x;          /* That strip's first column. */
} gw_recorder_;

/* The search of a 1-bit map. See route/levels.h. What the inner loops read comes first, within the
 * reach of a small CPU's shortest load. */
typedef struct gw_levels_ {
    bool guided;            /* Hadlock's search, or else Lee's. */
    bool away;              /* Whether free moves lead away from the pivot, as in a field. */
    bool spilled[2];        /* Whether this level, and the next, have words in their spill sets. */
    uint8_t turn;           /* Which of the two spill sets is this level's. */
    uint8_t colour;         /* Of the goals that Hadlock's pass serves. */
    uint8_t phase;          /* Hadlock's. It starts at 0. */
    gw_point origin;        /* The pivot's cell. */
    uint16_t width, height; /* The map's. */
    void *head;             /* The top entry of this level's stack. */
    void *floor;            /* Where `head` stands when that stack is empty. */
    void *tail;             /* The first free slot of the next level's stack. */
    void *next_floor;       /* The slot before that stack's first. */
    ptrdiff_t step;         /* The bytes by which `head` and `tail` move on. */
    gw_pair_ label;         /* All ones for each bit that this level clears. */
    size_t peak;            /* The most bytes of the ring that a level began with. */
    ptrdiff_t across;       /* The bytes from a pair to the one on its right. */
    gw_pair_ *second_strip; /* Words from here on have a strip to their left. */
    gw_pair_ *last_strip;   /* Words before this have one to their right. */
    gw_pair_ *pairs;        /* One for each word of the map. */
    const gw_word *open;    /* The map. */
    union {
        gw_hadlock_ hadlock;
        gw_lee_ lee;
    } by; /* As `guided` says. */

    gw_word *leaves;    /* Of both spill sets, by turns: a bit for each word of the map. */
    gw_word batch;      /* What is left of the leaf that was last taken out, shifted down. */
    gw_pair_ *batch_at; /* The word of its bit 0. */
    gw_set_ sets[2];    /* The leaves that are not empty. */
    gw_index words;     /* Of the map. */
    gw_index copied;    /* The words that have their pairs. */
    uint32_t overflows; /* For gw_usage. */
    void *ring;         /* The room for the two stacks, */
    size_t ring_bytes;  /* and its size. */

    /* Writes the distances of an entry, and gives what is left of the budget; or is null. As a
     * pointer, it is not linked into a program that has only routes. */
    gw_index (*record)(struct gw_levels_ *levels, void *entry, gw_index budget);
    gw_recorder_ recorder; /* The state of `record`. */
} gw_levels_;

/* The cells of one word of terrain. See route/dial.h. */
typedef struct {
    gw_word unseen;     /* Open, and not yet claimed. */
    gw_word high;       /* Bit 4 of the label. */
    gw_word nibbles[4]; /* The cost, and then bits 0 to 3 of the label. Column x is in x % 4. */
} gw_tile_;

typedef struct gw_node_ {
    struct gw_node_ *next; /* In its bucket, or among the free nodes. */
    gw_index cell;         /* Its word times GW_WORD_BITS, plus its column there. */
} gw_node_;

#define GW_TICKS_ 16

/* The search of terrain. See route/dial.h. */
typedef struct {
    gw_tile_ *tiles;              /* One for each word of a plane of the map. */
    uint32_t now;                 /* The tick. */
    gw_node_ *free;               /* Nodes that have been used and given back. */
    const gw_task_ *recording;    /* During a step: the task, if it wants distances. */
    gw_node_ *buckets[GW_TICKS_]; /* The cells that fire at each tick, modulo 16. */
    gw_index across;              /* From a cell to the one a word to its right. */
    gw_index cells;               /* Of all the tiles. */
    gw_index target;              /* The cell at which a route stops, or else 0, a wall. */
    uint32_t busy;                /* The last tick at which a cell fired. */
    uint16_t *tree;               /* The ticks that have spilled cells under each node. */
    gw_index branches;            /* The nodes of the tree before its leaves. */
    gw_word due;                  /* Spilled cells of one word that are still to fire. */
    gw_index due_at;              /* That word's first cell. */
    gw_index rescan, rescan_end;  /* The words of a block still to be looked through. */
    gw_node_ *nodes;              /* The pool. */
    gw_index node_count, used;    /* Its size, and how many have ever been taken. */
    uint32_t overflows;           /* For gw_usage. */
    size_t ring_bytes;            /* For gw_usage. */
    size_t cursor;                /* The next word or goal of this phase. */
    uint8_t phase;                /* See route/dial.c. */
} gw_dial_;

typedef struct gw_outward_ {
    uint8_t status; /* As core/status.h stores it. */
    gw_task_ task;  /* The question. */
    size_t checked; /* The goals that have been found to be open. */

    /* The engine's step, and its walk if the map is terrain. As pointers, they link only an engine
     * that the program's start calls can choose. */
    gw_status (*advance)(struct gw_outward_ *search, gw_index budget);
    gw_status (*walk_terrain)(const gw_dial_ *dial, const gw_grid *map, gw_index most, gw_leg *leg);
    union {
        gw_levels_ levels;
        gw_dial_ dial;
    } by; /* The engine's state. */
} gw_outward_;

#define GW_LEVELS_BYTES_(words, ring)                          \
    (GW_WORDS_BYTES_(2 * (words) + 3 * GW_SET_WORDS_(words)) + \
     GW_U32_(ring) * GW_U32_(sizeof(gw_entry_room_)))

/* Seven planes and a little. The tiles take six, and the tree and the nodes share the rest. */
#define GW_DIAL_BYTES_(words, ring)                                                        \
    (GW_WORDS_BYTES_(7 * (words)) +                                                        \
     GW_WORDS_BYTES_(3 * GW_WORDS_FOR_(words) + 2 * GW_SET_WORDS_(GW_WORDS_FOR_(words))) + \
     GW_U32_(ring) * GW_U32_(sizeof(gw_index)))

typedef struct {
    gw_point at;        /* How far gw_route_next has come, */
    uint8_t heading;    /* and the way that it tries first. */
    gw_outward_ search; /* A field that stops at the start. */
} gw_route_;

typedef struct {
    size_t cleared;     /* The distances that have been set to GW_NO_DISTANCE. */
    gw_outward_ search; /* One that does not stop. */
} gw_field_;

/* ---- Seek ---- */

/* The state of a breadth-first search by layers. See route/layers.h. */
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

/* ---- Chase ---- */

/* A word of the window. */
typedef struct {
    gw_word reached; /* The cells that have a way to the goal. */
    gw_word other;   /* For those, bit 1 of the distance. For the rest, whether they are open. */
} gw_chase_pair_;

typedef struct {
    gw_grid map;            /* As given. */
    gw_chase_pair_ *window; /* The square around the goal, in rows, with one above and one below. */
    gw_point origin;        /* The window's first cell on the map. It wraps if it is off the map. */
    struct {
        uint8_t x, y;
    } goal;           /* In the window. So y is the radius + 1. */
    uint8_t strips;   /* The words in a row of the window. */
    uint8_t ring;     /* The distance that is being reached, or 0 while the map is copied. */
    uint8_t strip, y; /* The word in hand. */
    uint8_t rows;     /* How many words of that strip are still to do. */
    uint8_t status;   /* See core/status.h. */
} gw_chase_;

/* Wherever the goal is in its word, this many hold the radius on both sides. */
#define GW_CHASE_STRIPS_(radius) (GW_WORDS_FOR_(2 * GW_U32_(radius)) + 1)

/* ---- Wave ---- */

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

typedef struct {
    uint8_t status;          /* See core/status.h. */
    gw_countdown_ countdown; /* Does the work. */
} gw_wave_;

/* ---- Smoothing ---- */

/* A cell of the route, and the stretch that leads to it from the last waypoint. */
typedef struct {
    gw_point at;     /* The cell. */
    size_t next;     /* The first of the caller's points that it has not reached. */
    uint32_t cost;   /* At most the stretch's cost, in 256ths. */
    uint8_t dearest; /* The highest cost of a cell on it. */
} gw_stretch_;

typedef struct {
    gw_grid map;        /* As given. */
    gw_point *points;   /* Waypoints so far, then used points, then the route ahead. */
    size_t given;       /* How many points there were. */
    size_t kept;        /* How many waypoints there are. */
    gw_stretch_ good;   /* The furthest cell found that the last waypoint may be joined to. */
    gw_stretch_ probe;  /* The cell that is being tried. */
    uint32_t stride;    /* How many moves that is beyond `good`. */
    uint32_t moves;     /* How many of those are still to make. */
    uint32_t allowance; /* The cells that it may still walk again, to drop waypoints. */
    gw_line line;       /* The segment that is being walked. */
    gw_point from, to;  /* Its ends. */
    uint32_t progress;  /* How much of it is behind: see route/smooth.c. */
    uint64_t sum;       /* Each cell's cost times its share of that progress. */
    uint8_t dearest;    /* The highest cost that it has crossed. */
    int8_t dx, dy;      /* The heading of the straight that is being followed, or 0 and 0. */
    uint8_t phase, aim; /* See route/smooth.c. */
    uint8_t status;     /* See core/status.h. */
} gw_smooth_;

#endif
