/* A parsed command line. The rows in each command's file say which words set which members. */
#ifndef GW_CONSOLE_OPTIONS_H
#define GW_CONSOLE_OPTIONS_H

#include "commands/maze_options.h"
#include "input_options.h"

enum { GW_MOVES_4 = 1, GW_MOVES_8 };
enum { GW_CHOSE_BOTH = 1, GW_CHOSE_ONE, GW_CHOSE_ANY };

typedef struct {
    gw_reading_options reading;
    gw_places from, to;
    gw_amount radius, clearance, limit;
    uint8_t moves, corners;
    uint8_t diagonal; /* In hundredths. */
    bool world, nearest, fewest_turns, smooth;
#if GW_TOOL
    const char *name; /* Of pack's grid. */
    bool progmem;
#endif
} gw_map_options;

/* Each word takes at least a byte of a packet, so the client refuses a list that is cut here. */
enum { GW_BOARD_WORDS_MAX = UINT8_MAX };

typedef struct {
    union { /* The command's own. */
        bool judge;
        gw_bfs_options bfs;
        gw_maze_options maze;
#if GW_WITH_MAPS
        gw_map_options map;
#endif
#if GW_TOOL
        gw_scen_options scen;
#endif
    };
    gw_number ring;
    bool stats, draw, help;
#if GW_TOOL
    const char *port, *png;
    /* The command line for a board, up to a null: no file, and no GW_HOST_ONLY option. */
    const char *for_board[GW_BOARD_WORDS_MAX + 1];
    size_t for_board_count;
#endif
} gw_options;

#endif
