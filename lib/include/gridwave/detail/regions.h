/* The private side of regions.h. */
#ifndef GW_DETAIL_REGIONS_H
#define GW_DETAIL_REGIONS_H

#include "fill.h"

typedef struct {
    uint8_t status;     /* See core/status.h. */
    uint8_t phase;      /* See search/regions.c. */
    gw_point sweep;     /* The next word to be copied, or to be looked in for a region. */
    gw_grid map;        /* As given. */
    uint32_t *labels;   /* As given. */
    gw_word *unfilled;  /* The plane of the open cells that no fill has reached. */
    gw_word *uncounted; /* The same, and those of the present region that are still to count. */
    gw_fill_ fill;      /* Removes each region from `unfilled`. */
} gw_regions_;

#define gw_regions_start GW_LINK_(gw_regions_start)
#define gw_regions_step GW_LINK_(gw_regions_step)
#define gw_regions_run GW_LINK_(gw_regions_run)
#define gw_regions_usage GW_LINK_(gw_regions_usage)

#endif
