/* Reading a map of any format into the job's arena. */
#ifndef GW_CONSOLE_MAP_INPUT_H
#define GW_CONSOLE_MAP_INPUT_H

#include "../formats/maps/map.h"
#include "command.h"

/* For the table and the help of a command that reads a map. */
#define GW_READING_OPTIONS                                \
    GW_OPTION("--unknown open|wall", map.reading.unknown, \
              "what a grey image's unknown cells are; by default walls", .parse = gw_parse_choice)
#define GW_READING_HELP                                                                       \
    "MAP is text (. open, # wall, 1-9 a cost, S start, G goal), a Moving AI .map, a PBM or\n" \
    "PGM image, or a ROS map's YAML file.\n"

/* Reads all of `in`, and knows the format by its content. The grid is writable. */
bool gw_map_read(gw_job *job, gw_reader *in, const gw_reading_options *options, gw_map *map);

#if GW_TOOL
/* For --port: writes the map in a form that a board reads. */
void gw_map_write_for_board(gw_writer *out, const gw_map *map);
#endif

#endif
