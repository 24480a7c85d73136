/* What the map commands share: their options, and a map with checked points on it. */
#ifndef GW_CONSOLE_QUERY_H
#define GW_CONSOLE_QUERY_H

#include "map_input.h"

#define GW_START_OPTION                                                    \
    GW_OPTION("--from X,Y", map.from, "the start; by default the map's S", \
              .parse = gw_parse_place, .traits = GW_ONCE)
#define GW_GOALS_OPTION(help) \
    GW_OPTION("--to X,Y", map.to, help, .parse = gw_parse_place, .traits = GW_REPEATS)
#define GW_MOVES_OPTION(help) GW_OPTION("--moves 4|8", map.moves, help, .parse = gw_parse_choice)

/* The last rows of each map command's table, and the text that follows them in its help. */
#define GW_QUERY_OPTIONS                                                                         \
    GW_OPTION("--radius R", map.radius,                                                          \
              "block each cell within R cells of a wall, centre to centre",                      \
              .parse = gw_parse_amount),                                                         \
        GW_READING_OPTIONS,                                                                      \
        GW_FLAG("--world", map.world, "on a ROS map, points, radius and lengths are in metres"), \
        GW_FLAG("--draw", draw, "also show the map and the result as text"),                     \
        GW_IN_TOOL(GW_OPTION("--png FILE", png, "also write them as a picture",                  \
                             .parse = gw_parse_text, .traits = GW_HOST_ONLY))
#define GW_QUERY_HELP GW_READING_HELP "X is the column and Y the row, from 0,0 at the top left.\n\n"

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
