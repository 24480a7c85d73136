/* Writes a field's distances as the search of a 1-bit map labels the cells. */
#ifndef GW_ROUTE_DISTANCES_H
#define GW_ROUTE_DISTANCES_H

#include "levels.h"

/* Has a search that has just been started write the task's distances. */
void gw_levels_record(gw_levels_ *levels, const gw_task_ *task);

#endif
