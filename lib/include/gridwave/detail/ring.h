/* The private side of ring.h. */
#ifndef GW_DETAIL_RING_H
#define GW_DETAIL_RING_H

#include "../base.h"

#define gw_ring_init GW_LINK_(gw_ring_init)
#define gw_ring_push GW_LINK_(gw_ring_push)
#define gw_ring_pop GW_LINK_(gw_ring_pop)

#endif
