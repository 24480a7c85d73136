/* The private side of grid.h. */
#ifndef GW_DETAIL_GRID_H
#define GW_DETAIL_GRID_H

#include "../base.h"

#define GW_PLANE_WORDS_(width, height) (GW_WORDS_FOR_(width) * (GW_U32_(height) + 1) + 1)

#define gw_grid_init GW_LINK_(gw_grid_init)
#define gw_grid_fill GW_LINK_(gw_grid_fill)
#define gw_grid_copy GW_LINK_(gw_grid_copy)
#define gw_grid_set GW_LINK_(gw_grid_set)
#define gw_grid_get GW_LINK_(gw_grid_get)
#define gw_box_widen GW_LINK_(gw_box_widen)

#endif
