/* Writes a field's distances as the search of a 1-bit map labels the cells. */
#ifndef GW_ENGINE_DISTANCES_H
#define GW_ENGINE_DISTANCES_H

#include "levels.h"

#define gw_levels_record GW_LINK_(gw_levels_record)

/* Has a search that has just been started write the task's distances. */
void gw_levels_record(gw_levels_ *levels, const gw_task_ *task);

#endif
