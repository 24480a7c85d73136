/* The private side of route.h. */
#ifndef GW_DETAIL_ROUTE_H
#define GW_DETAIL_ROUTE_H

#include "outward.h"

typedef struct {
    gw_walker_ walker;  /* How far gw_route_next has come. */
    gw_outward_ search; /* A field that stops at the start. */
} gw_route_;

#ifdef GW_NO_TERRAIN
#define gw_route_start GW_LINK_(gw_route_start_1bit)
#define gw_route_run GW_LINK_(gw_route_run_1bit)
#else
#define gw_route_start GW_LINK_(gw_route_start)
#define gw_route_run GW_LINK_(gw_route_run)
#endif
#define gw_route_step GW_LINK_(gw_route_step)
#define gw_route_usage GW_LINK_(gw_route_usage)
#define gw_route_next GW_LINK_(gw_route_next)

#endif
