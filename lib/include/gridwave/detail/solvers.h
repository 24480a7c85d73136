/* The private structs and sizes of lib/solvers. */
#ifndef GW_DETAIL_SOLVERS_H
#define GW_DETAIL_SOLVERS_H

#include "flood.h"

typedef struct {
    uint8_t status;  /* See core/status.h. */
    gw_point centre; /* Where the walk starts. */
    gw_point sweep;  /* The next word whose safe cells are to be found. */
    gw_grid mines; /* The caller's grid. In the end it also has the safe cells that were visited. */
    gw_word *safe; /* The plane of the cells with no mine on or beside them. */
    gw_fill_ fill; /* Walks over those. */
} gw_minemap_;

#endif
