/* What the map commands share: their options, and a map with checked points on it. */
#ifndef GW_CONSOLE_QUERY_H
#define GW_CONSOLE_QUERY_H

#include "map_input.h"

#if GW_TOOL
#define GW_PNG_USAGE " [--png FILE]"
#else
#define GW_PNG_USAGE ""
#endif

/* The end of each map command's usage, and of the options in its help. */
#define GW_QUERY_USAGE "[--radius R] [--unknown open|wall] [--world] [--draw]" GW_PNG_USAGE " [MAP]"
#define GW_QUERY_HELP                                                                         \
    "  --radius R     block each cell within R cells of a wall, centre to centre\n"           \
    "  --unknown open|wall  what a grey image's unknown cells are; by default walls\n"        \
    "  --world        on a ROS map, points, radius and lengths are in metres\n"               \
    "  --draw         also show the map and the result as text\n"                             \
    "  --png FILE     also write them as a picture\n\n"                                       \
    "MAP is text (. open, # wall, 1-9 a cost, S start, G goal), a Moving AI .map, a PBM or\n" \
    "PGM image, or a ROS map's YAML file. X is the column and Y the row, from 0,0 at the\n"   \
    "top left.\n\n"

/* The points that a command needs, joined with |. */
enum { GW_QUERY_START = 1, GW_QUERY_GOALS = 2 };

typedef struct {
    /* Its walls are grown. Its start and goals are those needed, from the options or the marks. All
     * are on the map and open, except for goals with --nearest. */
    gw_map map;
    gw_grid before_growing; /* Kept only if `pictured`. */
    gw_units units;
    bool diagonal, nearest, pictured;
} gw_query;

gw_exit gw_query_read(gw_job *job, uint8_t needs, gw_query *query);

/* Gives the map's walls as a grid of 1 bit a cell, which is a copy only if the map has costs. */
bool gw_query_walls(gw_job *job, const gw_query *query, gw_grid *walls);

/* A map command's `repack`. */
gw_exit gw_query_repack(gw_job *job);

#endif
