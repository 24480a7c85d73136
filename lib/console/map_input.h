/* Reading a map of any format into the job's arena. */
#ifndef GW_CONSOLE_MAP_INPUT_H
#define GW_CONSOLE_MAP_INPUT_H

#include "../formats/maps/map.h"
#include "command.h"

/* Reads all of `in`, and knows the format by its content. The grid is writable. */
bool gw_map_read(gw_job *job, gw_reader *in, bool unknown_open, gw_map *map);

#endif
