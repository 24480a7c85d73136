/* The private side of flood.h. */
#ifndef GW_DETAIL_FLOOD_H
#define GW_DETAIL_FLOOD_H

#include "agenda.h"

#define gw_flood_start GW_LINK_(gw_flood_start)
#define gw_flood_step GW_LINK_(gw_flood_step)
#define gw_flood_run GW_LINK_(gw_flood_run)
#define gw_flood_usage GW_LINK_(gw_flood_usage)

#endif
