/* The private side of clearance.h. */
#ifndef GW_DETAIL_CLEARANCE_H
#define GW_DETAIL_CLEARANCE_H

#include "../grid.h"

struct gw_margin;

typedef struct {
    gw_grid map, costs;              /* As given. */
    const struct gw_margin *margins; /* As given. */
    uint16_t *gaps;       /* For each column, the rows to its nearest wall, up to `far`. */
    uint16_t *next_walls; /* The row of each column's next wall down, or UINT16_MAX. */
    uint16_t *spans;      /* At `far` less a gap: the cells that it covers one way. */
    gw_word seeking;      /* The word's columns whose next wall is still to find. */
    uint16_t ahead;       /* The row that the search for those has come to. */
    uint16_t far;         /* The least gap that covers nothing. */
    uint16_t x, y;        /* The word in hand. At first, x counts the spans. */
    uint16_t covered;     /* How many cells further on the sweep has covered. */
    uint8_t margin_count; /* As given. */
    uint8_t margin;       /* The one in hand. */
    uint8_t phase;        /* See map/clearance.c. */
    uint8_t status;       /* See core/status.h. */
} gw_clearance_;

#define gw_clearance_start GW_LINK_(gw_clearance_start)
#define gw_clearance_step GW_LINK_(gw_clearance_step)
#define gw_clearance_run GW_LINK_(gw_clearance_run)

#endif
