/* The private side of minemap.h. */
#ifndef GW_DETAIL_MINEMAP_H
#define GW_DETAIL_MINEMAP_H

#include "../base.h"

#define gw_minemap_start GW_LINK_(gw_minemap_start)
#define gw_minemap_step GW_LINK_(gw_minemap_step)
#define gw_minemap_run GW_LINK_(gw_minemap_run)
#define gw_minemap_usage GW_LINK_(gw_minemap_usage)
#define gw_minemap_get GW_LINK_(gw_minemap_get)

#endif
