/* Reading a map of any format into the job's arena. */
#ifndef GW_CONSOLE_MAP_INPUT_H
#define GW_CONSOLE_MAP_INPUT_H

#include "command.h"
#include "formats/maps/map.h"

/* For the table and the help of a command that reads a map. */
#define GW_WALLS_LABEL "--walls LIST"
#define GW_CELL_LIST_OPTIONS(MEMBER)                                                             \
    GW_OPTION(GW_WALLS_LABEL, MEMBER,                                                            \
              "these cells are walls and all others open: characters, or numbers\nsuch as 1,17", \
              .parse = gw_parse_cell_list, .traits = GW_HOST_ONLY),                              \
        GW_OPTION("--open LIST", MEMBER, "these cells are open and all others walls",            \
                  .parse = gw_parse_cell_list, .traits = GW_HOST_ONLY)
#define GW_READING_OPTIONS                                \
    GW_IN_TOOL(GW_CELL_LIST_OPTIONS(map.reading.cells), ) \
    GW_OPTION("--unknown open|wall", map.reading.unknown, \
              "what an image's unknown cells are; by default walls", .parse = gw_parse_choice)
#define GW_READING_HELP                                                                             \
    "MAP is text (. open, # wall, 1-9 a cost, S start, G or E goal), other characters or numbers\n" \
    "with --walls or --open, a Moving AI .map, a PNG, PBM or PGM image, or a ROS map's YAML file.\n"

/* Reads all of `in`, and knows the format by its content. The grid is writable. */
bool gw_map_read(gw_job *job, gw_reader *in, const gw_reading_options *options, gw_map *map);

#if GW_TOOL
gw_value_parser gw_parse_cell_list; /* Into a gw_cell_list. */

/* For --port: writes the map in a form that a board reads. */
void gw_map_write_for_board(gw_writer *out, const gw_map *map);
#endif

#endif
