/* The private side of rescue.h. */
#ifndef GW_DETAIL_RESCUE_H
#define GW_DETAIL_RESCUE_H

#include "../base.h"

#define gw_rescue_start GW_LINK_(gw_rescue_start)
#define gw_rescue_step GW_LINK_(gw_rescue_step)
#define gw_rescue_run GW_LINK_(gw_rescue_run)
#define gw_rescue_usage GW_LINK_(gw_rescue_usage)

#endif
