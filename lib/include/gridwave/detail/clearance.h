/* The private side of clearance.h. */
#ifndef GW_DETAIL_CLEARANCE_H
#define GW_DETAIL_CLEARANCE_H

#include "../grid.h"

struct gw_margin;

/* A column whose wall is the nearest to some cells of the row. */
typedef struct {
    uint16_t column; /* Where the wall is. */
    uint16_t first;  /* The first of those cells. They end where the next owner's begin. */
} gw_owner_;

typedef struct {
    gw_grid map;                     /* As given. */
    gw_grid costs;                   /* The result. */
    const struct gw_margin *margins; /* As given. */
    uint16_t *gaps;                  /* For each column, how many rows away its nearest wall is. */
    gw_owner_ *owners;               /* A stack, in the order of the columns. */
    uint16_t owner_count;            /* Its height. */
    uint16_t far;                    /* The gap that stands for all that are too large to matter. */
    uint16_t x;                      /* The column in hand. */
    int16_t y;                       /* The row. It starts above the map, where all gaps are far. */
    uint8_t margin_count;            /* As given. */
    uint8_t phase;                   /* See map/clearance.c. */
    uint8_t status;                  /* See core/status.h. */
} gw_clearance_;

#define gw_clearance_start GW_LINK_(gw_clearance_start)
#define gw_clearance_step GW_LINK_(gw_clearance_step)
#define gw_clearance_run GW_LINK_(gw_clearance_run)

#endif
