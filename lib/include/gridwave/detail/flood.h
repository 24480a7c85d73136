/* The private side of flood.h. */
#ifndef GW_DETAIL_FLOOD_H
#define GW_DETAIL_FLOOD_H

#include "fill.h"

typedef struct {
    uint8_t status; /* See core/status.h. */
    bool measures;  /* Whether the counts and the box are wanted. */
    bool diagonal;  /* Whether a wall at a corner is on the border. */
    gw_point sweep; /* The next word to be measured. */
    gw_fill_ fill;  /* Finds the region. */
} gw_flood_;

#define gw_flood_start GW_LINK_(gw_flood_start)
#define gw_flood_step GW_LINK_(gw_flood_step)
#define gw_flood_run GW_LINK_(gw_flood_run)
#define gw_flood_usage GW_LINK_(gw_flood_usage)

#endif
