/* The maps and scenarios of the Moving AI benchmarks. */
#ifndef GW_FORMATS_MOVINGAI_H
#define GW_FORMATS_MOVINGAI_H

#include "map.h"

/* Reads a map's header, whose first word, "type", has been read. */
bool gw_read_movingai_header(gw_reader *in, uint32_t *width, uint32_t *height);

/* Reads the rest of the input into a zeroed grid of 1 bit a cell. */
bool gw_read_movingai_rows(gw_reader *in, gw_grid *grid);

typedef struct {
    char map[GW_PATH_BYTES];
    uint32_t width, height;
    gw_point start, goal;
    gw_decimal length;
} gw_scenario;

bool gw_read_scenario_version(gw_reader *in);
bool gw_read_scenario(gw_reader *in, gw_scenario *scenario);

#endif
