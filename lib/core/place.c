#include "place.h"

#define MOVE_BY(dx, dy) ((gw_place)(dy)*GW_PLACE_ROW + (gw_place)(dx))

const gw_place gw_place_moves[GW_HEADINGS] = {
    [GW_NORTH] = MOVE_BY(0, -1),      [GW_EAST] = MOVE_BY(1, 0),
    [GW_SOUTH] = MOVE_BY(0, 1),       [GW_WEST] = MOVE_BY(-1, 0),
    [GW_NORTH_EAST] = MOVE_BY(1, -1), [GW_SOUTH_EAST] = MOVE_BY(1, 1),
    [GW_SOUTH_WEST] = MOVE_BY(-1, 1), [GW_NORTH_WEST] = MOVE_BY(-1, -1),
};
