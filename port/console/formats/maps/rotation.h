/* Turning a point about the origin, in integers, so that a board and the host agree. */
#ifndef GW_FORMATS_ROTATION_H
#define GW_FORMATS_ROTATION_H

#include "../io/decimal.h"

/* Counter-clockwise. The coordinates are below 2^61 in size. */
void gw_rotate(gw_decimal *x, gw_decimal *y, gw_decimal radians);

#endif
