/* What the map commands share: their options, and a map with checked points on it. */
#ifndef GW_CONSOLE_QUERY_H
#define GW_CONSOLE_QUERY_H

#include "formats/maps/map.h"
#include "moves.h"
#include "option_values.h"

#include <gridwave/world.h>

gw_value_parser gw_parse_spot; /* X,Y, onto a gw_spots. */
gw_value_parser gw_parse_link; /* Adds two to a gw_spots. */

#define GW_START_OPTION                                                                            \
    GW_OPTION("--from X,Y", map.from, "the start; by default the map's S", .parse = gw_parse_spot, \
              .traits = GW_ONCE)
#define GW_GOALS_OPTION(help) \
    GW_OPTION("--to X,Y", map.to, help, .parse = gw_parse_spot, .traits = GW_REPEATS)
#define GW_MOVES_OPTION(help) GW_OPTION("--moves 4|8", map.moves, help, .parse = gw_parse_choice)
#define GW_CORNERS_OPTION(usual)                                         \
    GW_OPTION("--corners both|one|any", map.corners,                     \
              "which of the two cells beside a diagonal must be open;\n" \
              "by default " usual,                                       \
              .parse = gw_parse_choice)
#define GW_PRICED_MOVES_OPTIONS                                                 \
    GW_MOVES_OPTION("8 adds diagonals; by default 4"),                          \
        GW_OPTION("--diagonal W", map.diagonal,                                 \
                  "a diagonal's length, from 1 to 2; by default the root of 2", \
                  .parse = gw_parse_factor),                                    \
        GW_CORNERS_OPTION("both")
#define GW_WORLD_OPTIONS                                                                           \
    GW_OPTION("--wrap x|y|xy", map.wrap,                                                           \
              "the left and right edges meet, or the top and bottom, or both",                     \
              .parse = gw_parse_choice),                                                           \
        GW_OPTION("--link X,Y:X,Y", map.links, "one more move, from the first cell to the second", \
                  .parse = gw_parse_link, .traits = GW_REPEATS),                                   \
        GW_OPTION("--hex odd-r|even-r|odd-q|even-q", map.hex,                                      \
                  "hexagons: those rows (r) are pushed right, or columns (q) down",                \
                  .parse = gw_parse_choice),                                                       \
        GW_SIZE_OPTION
#define GW_SIZE_OPTION                                                          \
    GW_OPTION("--size W,H", map.size,                                           \
              "the traveller covers W by H cells; a point is its top left one", \
              .parse = gw_parse_size)
#define GW_REGION_MOVES_OPTIONS                                              \
    GW_MOVES_OPTION("8 also connects cells at their corners; by default 4"), \
        GW_CORNERS_OPTION("any, which is neither")

/* The last rows of each map command's table, and the text that follows them in its help. */
#define GW_QUERY_OPTIONS                                                                         \
    GW_OPTION("--radius R", map.radius,                                                          \
              "block each cell within R cells of a wall, centre to centre",                      \
              .parse = gw_parse_amount),                                                         \
        GW_OPTION("--unknown open|wall", map.unknown,                                            \
                  "what an image's unknown cells are; by default walls",                         \
                  .parse = gw_parse_choice),                                                     \
        GW_FLAG("--world", map.world, "on a ROS map, points, radius and lengths are in metres"), \
        GW_FLAG("--draw", draw, "also show the map and the result as text")
#define GW_QUERY_HELP                                                                                                  \
    "MAP is text (. open, # wall, 1-9 a cost, S start, G or E goal), other characters or numbers\n"                    \
    "with --walls, --open or --costs, a Tiled or Moving AI map, a PNG, PBM or PGM image, or a ROS\nmap's YAML file.\n" \
    "X is the column and Y the row, from 0,0 at the top left.\n\n"

#define GW_OTHER_LAYOUT "--hex names another layout than the map's own"
#define GW_ONLY_SQUARES \
    "the map is hexagonal, which only route, distance and pack take, with no --radius"

/* What a command needs, joined with |. */
enum {
    GW_QUERY_START = 1,
    GW_QUERY_GOALS = 2,
    GW_QUERY_SOURCES = 4,   /* Each --from, as the map's goals. */
    GW_QUERY_REGIONS = 8,   /* Cells that touch at a corner are joined unless --corners says not. */
    GW_QUERY_ANY_CELLS = 16 /* They may be hexagons. */
};

typedef struct {
    /* Its walls are grown. Its start and goals are those needed, from the options or the marks. All
     * are on the map and open, but with --nearest a goal may be in a wall and the start in the
     * margin. From a start, a goal may also be across a shore, and then counts as a wall. */
    gw_map map;
    gw_grid before_growing; /* Kept only for a picture, --clearance or a start in the margin. */
    gw_units units;
    gw_moves moves;
    gw_world world; /* Its `map` is null on a plain grid, which the searches in bits serve. */
    uint32_t radius_squared;
    bool outward, pictured;
} gw_query;

gw_exit gw_query_read(gw_job *job, uint8_t needs, gw_query *query);

/* Its first part, which checks the options and reads the map, with its marks as they are. */
gw_exit gw_query_read_map(gw_job *job, uint8_t needs, gw_query *query);

/* Finds the cell of a point. If the map has none, it fails the job, and names the point by `role`.
 */
bool gw_query_place(gw_job *job, const gw_query *query, gw_text role, const gw_spot *place,
                    gw_point *cell);

/* Fails the job if `cell` is in a wall, with `role`, the cell and `problem` as the message. */
bool gw_query_check_open(gw_job *job, const gw_query *query, gw_text role, gw_point cell,
                         gw_text problem);

/* The flood's option that joins the cells that the query's moves do. */
uint8_t gw_query_joins(const gw_query *query);

/* Writes "box X,Y X,Y" and a line end. */
void gw_query_write_box(gw_writer *out, const gw_query *query, gw_point min, gw_point max);

/* Gives the map's walls as a grid of 1 bit a cell, which is a copy only if the map has costs. */
bool gw_query_walls(gw_job *job, const gw_query *query, gw_grid *walls);

#endif
