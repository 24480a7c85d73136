#include "heading.h"

const gw_offset gw_offsets[GW_HEADINGS] = {
    [GW_NORTH] = {0, -1},      [GW_EAST] = {1, 0},         [GW_SOUTH] = {0, 1},
    [GW_WEST] = {-1, 0},       [GW_NORTH_EAST] = {1, -1},  [GW_SOUTH_EAST] = {1, 1},
    [GW_SOUTH_WEST] = {-1, 1}, [GW_NORTH_WEST] = {-1, -1},
};
