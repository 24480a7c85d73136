/* The options that say how to read an input, and those of the commands that only read and answer.
 */
#ifndef GW_CONSOLE_INPUT_OPTIONS_H
#define GW_CONSOLE_INPUT_OPTIONS_H

#include "option_types.h"

enum { GW_UNKNOWN_OPEN = 1, GW_UNKNOWN_WALL };

typedef struct {
    uint8_t unknown;
} gw_reading_options;

typedef struct {
    bool matrix, directed;
    gw_number from, base;
} gw_bfs_options;

typedef struct {
    const char *map;
    bool paths;
} gw_scen_options;

#endif
