/* The private side of nearest.h. */
#ifndef GW_DETAIL_NEAREST_H
#define GW_DETAIL_NEAREST_H

#include "../flood.h"

/* The state of a search for the closest pair. See engine/closest.h. */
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
    size_t cursor;         /* The numbers cleared, the goals sorted or the row's columns done. */
    gw_point sweep;        /* The word of cells in hand. */
    uint16_t west;         /* The last cell that has been passed in its row. */
    uint8_t phase;         /* See closest.c. */
    uint32_t squared;      /* The least distance so far, */
    gw_point best;         /* and the first cell, in reading order, that has it. */
} gw_closest_;

typedef struct {
    uint8_t status;      /* See core/status.h. */
    bool flooded;        /* Whether the flood has ended. */
    gw_flood flood;      /* Finds the cells that can be reached. */
    gw_closest_ closest; /* Chooses among them. */
} gw_nearest_;

#define gw_nearest_start GW_LINK_(gw_nearest_start)
#define gw_nearest_start_moves GW_LINK_(gw_nearest_start_moves)
#define gw_nearest_step GW_LINK_(gw_nearest_step)
#define gw_nearest_run GW_LINK_(gw_nearest_run)
#define gw_nearest_ties GW_LINK_(gw_nearest_ties)
#define gw_nearest_usage GW_LINK_(gw_nearest_usage)

#endif
