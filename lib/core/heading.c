#include "place.h"

#define EACH_HEADING(AS)                                                                        \
    [GW_NORTH] = AS(0, -1), [GW_EAST] = AS(1, 0), [GW_SOUTH] = AS(0, 1), [GW_WEST] = AS(-1, 0), \
    [GW_NORTH_EAST] = AS(1, -1), [GW_SOUTH_EAST] = AS(1, 1), [GW_SOUTH_WEST] = AS(-1, 1),       \
    [GW_NORTH_WEST] = AS(-1, -1)
#define AS_OFFSET(dx, dy) \
    {                     \
        dx, dy            \
    }
#define AS_PLACE(dx, dy) ((gw_place)(dy)*GW_PLACE_ROW + (gw_place)(dx))

const gw_offset gw_offsets[GW_HEADINGS] = {EACH_HEADING(AS_OFFSET)};
const gw_place gw_place_moves[GW_HEADINGS] = {EACH_HEADING(AS_PLACE)};
