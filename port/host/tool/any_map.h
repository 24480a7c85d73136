/* Reading a map of any format into the job's arena. */
#ifndef GW_TOOL_ANY_MAP_H
#define GW_TOOL_ANY_MAP_H

#include "../../console/formats/maps/map.h"
#include "tool.h"

/* Rows for the table of a command that reads a map. */
#define GW_WALLS_LABEL "--walls LIST"
#define GW_CELL_LIST_OPTIONS                                                               \
    GW_TOOL_OPTION(                                                                        \
        GW_WALLS_LABEL, cells,                                                             \
        "these cells are walls and all others open: characters, or numbers\nsuch as 1,17", \
        gw_parse_cell_list),                                                               \
        GW_TOOL_OPTION("--open LIST", cells, "these cells are open and all others walls",  \
                       gw_parse_cell_list)

gw_value_parser gw_parse_cell_list; /* Into a gw_cell_list. */

/* Reads all of `in`, and knows the format by its content. */
bool gw_read_any_map(gw_job *job, gw_reader *in, gw_map *map);

#endif
