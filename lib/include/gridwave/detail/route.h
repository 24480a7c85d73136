/* The private structs and sizes of lib/route. */
#ifndef GW_DETAIL_ROUTE_H
#define GW_DETAIL_ROUTE_H

#include "../rules.h"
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

/* The levels of Hadlock's search. See route/levels.h. What the inner loops read comes first, within
 * the reach of a small CPU's shortest load. */
typedef struct {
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
    gw_word label_high;     /* All ones if this level's label clears the high bit too. */
    size_t peak;            /* The most bytes of the ring that a level began with. */
    ptrdiff_t across;       /* The bytes from a pair to the one on its right. */
    gw_pair_ *second_strip; /* Words from here on have a strip to their left. */
    gw_pair_ *last_strip;   /* Words before this have one to their right. */
    gw_pair_ *pairs;        /* One for each word of the map. */
    const gw_word *open;    /* The map. */
    gw_hadlock_ hadlock;    /* The rest of the search. */

    gw_word *leaves;    /* Of both spill sets, by turns: a bit for each word of the map. */
    gw_word batch;      /* What is left of the leaf that was last taken out, shifted down. */
    gw_pair_ *batch_at; /* The word of its bit 0. */
    gw_set_ sets[2];    /* The leaves that are not empty. */
    gw_index words;     /* Of the map. */
    gw_index copied;    /* The words that have their pairs. */
    uint32_t overflows; /* For gw_usage. */
} gw_levels_;

/* For each cell of a block, the bits that a claim sets. */
typedef union {
    uint8_t cells[4];
    uint32_t all;
} gw_hop_claims_;

/* Breadth-first search, two moves at a time. See route/hops.h. */
typedef struct gw_hops_ {
    uint8_t top;                     /* The rows of border above the map: 1 or 2. */
    bool one_source;                 /* Whether only even levels fire. */
    bool stopping;                   /* Whether this level is the last. */
    uint16_t pending;                /* The cells of a spilled group that are still to fire, */
    uint32_t group;                  /* from this place on. */
    const struct gw_hop_turn_ *turn; /* The labels of this level. */
    uint8_t *base;                   /* A copy of its claims, where the inner loop finds them, */
    uint8_t *marks;                  /* and after that and a block of border, the first block. */
    size_t pitch;                    /* The blocks in a row. */
    gw_index rows;                   /* The rows of cells, with the borders. */
    gw_index width, height;          /* The map's, */
    const gw_word *open;             /* and its plane. */
    uint32_t *distances;             /* The caller's, or null. */
    uint32_t level;                  /* The distance of the black cells that are being made. */
    gw_index budget;                 /* What is left of this step's. */
    gw_index due, next, made;        /* The entries of the ring's three levels. */
    uint32_t *head, *tail;           /* Its first entry, and its first free slot. */
    uint32_t *wrap;                  /* Where the head goes back to `ring`. */
    uint32_t *edge;                  /* The end of the free slots: `ring_end`, or `head`. */
    uint32_t *ring, *ring_end;       /* Its room. */
    /* The job's inner loop. Gives the first entry that it has left for another call. */
    const uint32_t *(*fire)(struct gw_hops_ *hops, const uint32_t *entry, const uint32_t *end);
    gw_index spilled;   /* The groups in the sets, and the one that is pending. */
    gw_index peak;      /* For gw_usage, */
    uint32_t overflows; /* as is this. */
    gw_set_ spills[3];  /* For each label, the groups with cells that found no room. */
} gw_hops_;

/* The most entries that one firing can make, and so the smallest ring. */
#define GW_HOP_FAN_ 8

/* `seek` is 1 for a seek, which may have another row of border and needs only two spill sets. */
#define GW_HOP_PITCH_(width) (GW_U32_(width) / 2 + 1)
#define GW_HOP_ROWS_(height, seek) ((GW_U32_(height) + 3 + (seek)) / 2)
#define GW_HOP_GROUPS_(width, height, seek) \
    ((GW_U32_(width) + 15) / 16 * GW_HOP_ROWS_(height, seek))
#define GW_HOP_HEADER_ 5
#define GW_HOP_MARK_BYTES_(width, height, seek) \
    GW_ALIGNED_BYTES_(GW_HOP_HEADER_ + GW_HOP_PITCH_(width) * GW_HOP_ROWS_(height, seek))

/* All but the ring, and then the least for that. */
#define GW_HOPS_BYTES_(width, height, seek)    \
    (GW_HOP_MARK_BYTES_(width, height, seek) + \
     GW_WORDS_BYTES_((3 - (seek)) * GW_SET_WORDS_(GW_HOP_GROUPS_(width, height, seek))))
#define GW_HOP_RING_MIN_BYTES_ (GW_HOP_FAN_ * 4)

typedef struct {
    gw_hops_ hops;  /* The search. */
    uint8_t phase;  /* See route/hop_field.c. */
    uint32_t tile;  /* The next to mark, or to seal. */
    size_t planted; /* The goals that this phase has taken. */
} gw_hop_field_;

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
    size_t size;    /* The workspace's, for gw_usage. */

    /* The engine's step, and its walk if the map is terrain. As pointers, they link only an engine
     * that the program's start calls can choose. */
    gw_status (*advance)(struct gw_outward_ *search, gw_index budget);
    gw_status (*walk_terrain)(const gw_dial_ *dial, const gw_grid *map, gw_index most, gw_leg *leg);
    union {
        gw_levels_ levels;
        gw_hop_field_ hops;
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
    bool by_hops;       /* Whether that is its engine. */
    size_t cleared;     /* The distances that have been set to GW_NO_DISTANCE. */
    gw_outward_ search; /* One that does not stop. */
} gw_field_;

/* ---- Seek ---- */

/* See route/seek.c. */
typedef struct {
    gw_hops_ hops;         /* First, so that its inner loop can find the rest. */
    uint8_t status;        /* See core/status.h. */
    uint8_t phase;         /* Starting, spreading or tracing. */
    uint8_t heading;       /* That of the path, where the trace has got to. */
    uint8_t around;        /* The tiles that are still to be marked, */
    uint32_t centre;       /* round this one. */
    uint32_t next_survey;  /* Its level. */
    gw_set_ tiles;         /* Those that are marked, and those whose neighbours are. */
    gw_index tiles_across; /* Of the map. */
    const gw_word *goals;  /* Their plane. */
    uint32_t goal;         /* The place of the best so far. */
    uint32_t moves;        /* To that, or UINT32_MAX; and then to the trace. */
    uint32_t at;           /* Where the trace has got to, and then the walk. */
} gw_seek_;

#define GW_TILE_RECORDS_(width, height) \
    (2 * (GW_U32_(width) / 32 + 1) * ((GW_HOP_ROWS_(height, 1) + 15) / 16))

/* ---- Chase ---- */

/* A word of the window. */
typedef struct {
    gw_word reached; /* The cells that have a way to the goal. */
    gw_word other;   /* For those, bit 1 of the distance. For the rest, whether they are open. */
} gw_chase_pair_;

/* See route/chase_plain.c. */
typedef struct {
    gw_chase_pair_ *window; /* The cells around the goal, in rows, with one above and one below. */
    gw_point origin;        /* The window's first cell on the map. Its row may be -1. */
    struct {
        uint8_t x, y;
    } goal;                 /* In the window. */
    uint8_t strips, height; /* The words in a row of the window, and its rows. */
    uint8_t radius;
    uint8_t ring;     /* The distance that is being reached, or 0 while the map is copied. */
    uint8_t strip, y; /* The word in hand. */
    uint8_t rows;     /* How many words of that strip are still to do. */
} gw_plain_chase_;

typedef struct {
    gw_word label[2]; /* Its low bit, and its high. */
    gw_word fresh;    /* The cells that have a label, and have yet to spread. */
} gw_chase_word_;

/* See route/chase_ruled.c. */
typedef struct {
    const gw_rules *rules;
    gw_chase_word_ *window; /* Down each strip. */
    gw_point goal;
    gw_point origin, size; /* The window's first cell, and its columns and rows. */
    gw_point at;           /* The first cell of the word in hand. */
    uint16_t rings_left;
    const gw_word *strip; /* The map's strip that is in hand, */
    gw_word last_cell;    /* and its last column. */
    uint16_t used_links;  /* A bit for each that is on a shortest way. */
    uint8_t label; /* That of the ring that is spreading, or 0 while the labels are cleared. */
    bool spread;   /* It has reached some cell. */
} gw_ruled_chase_;

typedef struct gw_chase_state_ {
    gw_grid map;    /* As given. */
    uint8_t status; /* See core/status.h. */
    /* The engine. These are pointers, so that a program links only the one that it starts. */
    void (*advance)(struct gw_chase_state_ *chase, gw_index budget);
    gw_status (*find_next)(const struct gw_chase_state_ *chase, gw_point at, gw_point *next);
    union {
        gw_plain_chase_ plain;
        gw_ruled_chase_ ruled;
    } by;
} gw_chase_;

/* Wherever the goal is in its word, this many hold the radius on both sides. */
#define GW_CHASE_STRIPS_(radius) (GW_WORDS_FOR_(2 * GW_U32_(radius)) + 1)
#define GW_CHASE_ACROSS_(width, radius) GW_LESSER_(GW_CHASE_STRIPS_(radius), GW_WORDS_FOR_(width))
#define GW_CHASE_DOWN_(height, radius) GW_LESSER_(2 * GW_U32_(radius) + 1, GW_U32_(height))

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
