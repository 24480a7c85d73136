/* The scenario files of the Moving AI benchmarks. */
#ifndef GW_FORMATS_SCENARIO_H
#define GW_FORMATS_SCENARIO_H

#include "../../../console/formats/maps/map.h"

typedef struct {
    char map[GW_PATH_BYTES];
    uint32_t width, height;
    gw_point start, goal;
    gw_decimal length;
} gw_scenario;

bool gw_read_scenario_version(gw_reader *in);
bool gw_read_scenario(gw_reader *in, gw_scenario *scenario);

#endif
