/* Reading a map of any format into the job's arena. */
#ifndef GW_TOOL_ANY_MAP_H
#define GW_TOOL_ANY_MAP_H

#include "../../console/formats/maps/map.h"
#include "tool.h"

/* Rows for the table of a command that reads a map. */
#define GW_COLUMNS_OPTION(help) GW_TOOL_OPTION("--columns A-B", text.columns, help, gw_parse_range)
#define GW_TEXT_OPTIONS                                                                        \
    GW_TOOL_OPTION(                                                                            \
        "--walls LIST", text.walls,                                                            \
        "these cells are walls and all others open: characters, or numbers\nsuch as 1,17",     \
        gw_parse_cell_list),                                                                   \
        GW_TOOL_OPTION("--open LIST", text.open, "these cells are open and all others walls",  \
                       gw_parse_cell_list),                                                    \
        GW_TOOL_OPTION("--costs", text.costs,                                                  \
                       "each number is a cost from 1 to 14, or 0 for a wall", NULL),           \
        GW_TOOL_OPTION("--lines A-B", text.lines,                                              \
                       "these lines of a text are the rows, counting from 1", gw_parse_range), \
        GW_COLUMNS_OPTION("these numbers or characters of each row are the cells"),            \
        GW_TOOL_OPTION("--pad open|wall", text.pad,                                            \
                       "what fills up a row of characters that is short", gw_parse_choice),    \
        GW_TOOL_OPTION("--layer NAME", text.layer, "the tile layer of a map of Tiled",         \
                       gw_parse_text)

gw_value_parser gw_parse_cell_list; /* Into a string. */
gw_value_parser gw_parse_range;     /* Into a gw_range. */

/* False after a usage error. */
bool gw_check_text_options(gw_job *job);

/* Reads all of `in`, and knows the format by its content. */
bool gw_read_any_map(gw_job *job, gw_reader *in, gw_map *map);

#endif
