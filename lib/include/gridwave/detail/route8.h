/* The private side of route8.h. */
#ifndef GW_DETAIL_ROUTE8_H
#define GW_DETAIL_ROUTE8_H

#include "../base.h"

#define gw_route8_start GW_LINK_(gw_route8_start)
#define gw_route8_step GW_LINK_(gw_route8_step)
#define gw_route8_run GW_LINK_(gw_route8_run)
#define gw_route8_next GW_LINK_(gw_route8_next)

#endif
