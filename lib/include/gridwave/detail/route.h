/* The private side of route.h. */
#ifndef GW_DETAIL_ROUTE_H
#define GW_DETAIL_ROUTE_H

#include "../base.h"

#define gw_route_start GW_LINK_(gw_route_start)
#define gw_route_step GW_LINK_(gw_route_step)
#define gw_route_run GW_LINK_(gw_route_run)
#define gw_route_usage GW_LINK_(gw_route_usage)
#define gw_route_next GW_LINK_(gw_route_next)

#endif
