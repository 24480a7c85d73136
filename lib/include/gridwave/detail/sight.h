/* The private side of sight.h. */
#ifndef GW_DETAIL_SIGHT_H
#define GW_DETAIL_SIGHT_H

#include "../base.h"

typedef struct {
    gw_point to;           /* The last cell. */
    uint16_t across, down; /* How far that is from the first, on each axis. */
    int32_t error;         /* Below 0 if the line meets the next column before the next row. */
    int8_t dx, dy;         /* The way that it runs on each axis. */
    bool second;           /* At a corner: whether `at` is the second of the cells beside it. */
} gw_line_;

#define gw_line_start GW_LINK_(gw_line_start)
#define gw_line_next GW_LINK_(gw_line_next)
#define gw_sight GW_LINK_(gw_sight)

#endif
