/* The options that say how to read an input, and those of the commands that only read and answer.
 */
#ifndef GW_CONSOLE_INPUT_OPTIONS_H
#define GW_CONSOLE_INPUT_OPTIONS_H

#include "option_types.h"

enum { GW_UNKNOWN_OPEN = 1, GW_UNKNOWN_WALL };

/* The value of --walls or of --open. */
typedef struct {
    const char *text;
    bool walls;
} gw_cell_list;

typedef struct {
    uint8_t unknown;
#if GW_TOOL
    gw_cell_list cells;
#endif
} gw_reading_options;

/* For --port: how the board's numbers for the vertices turn back into the file's. */
typedef struct {
    const uint32_t *labels;
    uint32_t vertices; /* 0 if they need no turning. */
    uint32_t base, source;
    uint32_t number; /* Its digits so far. */
    bool in_depth;
} gw_bfs_relay;

typedef struct {
    bool matrix, directed;
    gw_number from, base;
#if GW_TOOL
    bool edges;
    gw_bfs_relay relay;
#endif
} gw_bfs_options;

typedef struct {
    const char *map;
    bool paths;
    gw_reading_options reading;
} gw_scen_options;

#endif
