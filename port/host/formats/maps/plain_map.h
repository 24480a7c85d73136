/* For --port: writes a map in a form that a board reads. */
#ifndef GW_FORMATS_PLAIN_MAP_H
#define GW_FORMATS_PLAIN_MAP_H

#include "../../../console/formats/maps/map.h"

void gw_write_plain_map(gw_writer *out, const gw_map *map);

#endif
