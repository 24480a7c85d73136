/* The private structs and sizes of lib/flood. */
#ifndef GW_DETAIL_FLOOD_H
#define GW_DETAIL_FLOOD_H

#include "../grid.h"
#include "core.h"

/* A seed fill. See flood/fill.h. */
typedef struct {
    bool diagonal;         /* Whether cells that touch at a corner are connected. */
    uint8_t phase;         /* Of gw_fill_region. */
    const gw_word *open;   /* The plane of the cells that may be filled. */
    gw_word *marks;        /* Those that are not yet filled; in the end, those that are. */
    gw_index words, pitch; /* Of each plane. */
    gw_index cursor;       /* How many words the pass in hand has done. */
    gw_word outward;       /* The columns that need fill_outward: a strip's edges, or all. */
    gw_worklist_ work;     /* Words with filled cells whose neighbours are still to be looked at. */
} gw_fill_;

typedef struct {
    uint8_t status; /* See core/status.h. */
    bool measures;  /* Whether the counts and the box are wanted. */
    gw_point from;  /* As given. */
    gw_point sweep; /* The next word to be measured. */
    gw_fill_ fill;  /* Finds the region. */
} gw_flood_;

typedef struct {
    uint8_t status;     /* See core/status.h. */
    uint8_t phase;      /* See flood/regions.c. */
    gw_point sweep;     /* The next word to be copied, or to be looked in for a region. */
    gw_grid map;        /* As given. */
    uint32_t *labels;   /* As given. */
    gw_word *unfilled;  /* The plane of the open cells that no fill has reached. */
    gw_word *uncounted; /* The same, and those of the present region that are still to count. */
    gw_fill_ fill;      /* Removes each region from `unfilled`. */
} gw_regions_;

/* The state of a search for the closest pair. See flood/closest.h. */
typedef struct {
    gw_grid cells;         /* The cells to choose from. */
    const gw_point *goals; /* As given, */
    size_t goal_count;     /* and how many. */
    gw_word *ties;         /* The plane that takes the equally near cells, or null. */
    uint16_t *records;     /* One for each column of the batch. See closest.c. */
    gw_index record_size;  /* In those 16-bit numbers. */
    uint16_t room;         /* For how many records there is memory. */
    uint16_t first;        /* The batch's first column. */
    uint16_t used;         /* Its columns, up to the last that has a goal. */
    uint16_t following;    /* The first column after the batch that has a goal. */
    size_t cursor;         /* How much of this phase is done. */
    gw_point sweep;        /* The word of cells in hand. */
    uint16_t west;         /* The last cell that has been passed in its row. */
    uint8_t phase;         /* See closest.c. */
    uint32_t squared;      /* The least distance so far, */
    gw_point best;         /* and the first cell, in reading order, that has it. */
} gw_closest_;

typedef struct {
    uint8_t status;      /* See core/status.h. */
    bool flooded;        /* Whether the flood has ended. */
    gw_closest_ closest; /* Chooses among the cells that it reached. */
} gw_nearest_;

/* See flood/bucket.c. */
typedef struct {
    uint8_t *origin;          /* The byte that holds the grid's first cell, */
    ptrdiff_t along, between; /* and the steps to the next byte of a line, and to the next line. */
    gw_grid cells;            /* The pixels that have the old colour. */
    gw_point seed;            /* In that grid. */
    gw_point at;              /* The first cell of the word in hand. */
    uint8_t *workspace;       /* The flood's part, */
    size_t size;              /* and its size. */
    uint16_t old, colour;
    uint8_t padding; /* The cells at the start of each line that are no pixels. */
    uint8_t layout, moves;
    uint8_t phase;
    uint8_t status; /* See core/status.h. */
} gw_bucket_;

#endif
