/* The private side of nearest.h. */
#ifndef GW_DETAIL_NEAREST_H
#define GW_DETAIL_NEAREST_H

#include "../base.h"

#define gw_nearest_start GW_LINK_(gw_nearest_start)
#define gw_nearest_step GW_LINK_(gw_nearest_step)
#define gw_nearest_run GW_LINK_(gw_nearest_run)
#define gw_nearest_usage GW_LINK_(gw_nearest_usage)

#endif
