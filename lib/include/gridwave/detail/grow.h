/* The private side of grow.h. */
#ifndef GW_DETAIL_GROW_H
#define GW_DETAIL_GROW_H

#include "../base.h"

#define gw_grow_start GW_LINK_(gw_grow_start)
#define gw_grow_step GW_LINK_(gw_grow_step)
#define gw_grow_run GW_LINK_(gw_grow_run)

#endif
