/* A parsed command line. The rows in each command's file say which words set which members.
 * All zeros stand for an option that is absent. */
#ifndef GW_CONSOLE_OPTIONS_H
#define GW_CONSOLE_OPTIONS_H

#include "features.h"
#include "formats/io/decimal.h"

typedef struct {
    uint32_t value;
    bool given;
} gw_number;

typedef struct {
    gw_decimal value;
    const char *text; /* As it was typed. */
} gw_amount;

typedef struct gw_spot {
    gw_decimal x, y;
    const char *text; /* As it was typed. */
    bool well_formed;
    struct gw_spot *next;
} gw_spot;

/* The points of an option that repeats, in order. They lie in the job's arena. */
typedef struct {
    gw_spot *first, *last;
    size_t count;
} gw_spots;

/* The values of choices. */
enum { GW_MOVES_4 = 1, GW_MOVES_8 };
enum { GW_CHOSE_BOTH = 1, GW_CHOSE_ONE, GW_CHOSE_ANY };
enum { GW_UNKNOWN_OPEN = 1, GW_UNKNOWN_WALL };

typedef struct {
    gw_spots from, to;
    gw_spots links; /* Both ends of each. */
    bool cut_short; /* The arena had no room for all those. */
    gw_point size;
    uint8_t wrap, hex; /* As in rules.h and world.h. */
    gw_amount radius, clearance, limit;
    uint8_t unknown, moves, corners;
    uint8_t diagonal; /* In hundredths. */
    bool world, nearest, fewest_turns, smooth;
} gw_map_options;

typedef struct {
    bool matrix, directed;
    gw_number from, base;
} gw_graph_options;

/* Small chips take no profile, but an array cannot be empty. */
enum { GW_MAZE_PROFILE_NUMBERS = GW_SMALL_RAM ? 1 : 12 };

typedef struct {
    gw_number turn_cost;
    bool explore, speed_run, no_diagonals;
    uint16_t profile[GW_MAZE_PROFILE_NUMBERS]; /* In the order of gw_maze_profile. */
} gw_maze_options;

static inline bool gw_races(const gw_maze_options *options)
{
    return !GW_SMALL_RAM && options->speed_run;
}

typedef struct {
    union { /* The command's own. */
        bool judge;
        gw_graph_options graph;
        gw_maze_options maze;
#if !GW_SMALL_RAM
        gw_map_options map;
#endif
    };
    gw_number ring;
    bool stats, draw, help;
} gw_options;

#endif
