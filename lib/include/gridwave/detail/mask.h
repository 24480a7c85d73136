/* The private side of mask.h. */
#ifndef GW_DETAIL_MASK_H
#define GW_DETAIL_MASK_H

#include "../base.h"

#define gw_grid_combine GW_LINK_(gw_grid_combine)
#define gw_grid_frontier GW_LINK_(gw_grid_frontier)
#define gw_grid_paint GW_LINK_(gw_grid_paint)
#define gw_grid_count GW_LINK_(gw_grid_count)
#define gw_grid_find GW_LINK_(gw_grid_find)

#endif
