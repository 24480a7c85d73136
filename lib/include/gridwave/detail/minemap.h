/* The private side of minemap.h. */
#ifndef GW_DETAIL_MINEMAP_H
#define GW_DETAIL_MINEMAP_H

#include "fill.h"

typedef struct {
    uint8_t status;  /* See core/status.h. */
    gw_point centre; /* Where the walk starts. */
    gw_point sweep;  /* The next word whose safe cells are to be found. */
    gw_grid mines; /* The caller's grid. In the end it also has the safe cells that were visited. */
    gw_word *safe; /* The plane of the cells with no mine on or beside them. */
    gw_fill_ fill; /* Walks over those. */
} gw_minemap_;

#define gw_minemap_start GW_LINK_(gw_minemap_start)
#define gw_minemap_step GW_LINK_(gw_minemap_step)
#define gw_minemap_run GW_LINK_(gw_minemap_run)
#define gw_minemap_usage GW_LINK_(gw_minemap_usage)
#define gw_minemap_get GW_LINK_(gw_minemap_get)

#endif
