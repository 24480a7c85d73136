/* The private side of graze.h. */
#ifndef GW_DETAIL_GRAZE_H
#define GW_DETAIL_GRAZE_H

#include "../base.h"

#define gw_graze_start GW_LINK_(gw_graze_start)
#define gw_graze_step GW_LINK_(gw_graze_step)
#define gw_graze_run GW_LINK_(gw_graze_run)
#define gw_graze_usage GW_LINK_(gw_graze_usage)

#endif
