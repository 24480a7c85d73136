/* The private side of frame.h. */
#ifndef GW_DETAIL_FRAME_H
#define GW_DETAIL_FRAME_H

#include "../base.h"

#define gw_frame_import GW_LINK_(gw_frame_import)
#define gw_frame_export GW_LINK_(gw_frame_export)
#define gw_frame_paint GW_LINK_(gw_frame_paint)

#endif
