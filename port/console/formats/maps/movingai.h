/* The maps and scenarios of the Moving AI benchmarks. */
#ifndef GW_FORMATS_MOVINGAI_H
#define GW_FORMATS_MOVINGAI_H

#include "../../../host/formats/maps/cell_key.h"
#include "map.h"

/* Reads a map's header, whose first word, "type", has been read. */
bool gw_read_movingai_header(gw_reader *in, uint32_t *width, uint32_t *height);

/* Reads the rest of the input into the map's zeroed `grid`, of 1 bit a cell. At the first water it
 * lays `other` over the `size` bytes of `spare`; if they are too few, it ends with `other` unset
 * and gives false with no error. `key` is a user's list in place of the format's symbols, or null.
 */
bool gw_read_movingai_rows(gw_reader *in, const gw_cell_key *key, gw_map *map, void *spare,
                           size_t size);

void gw_write_movingai(gw_writer *out, const gw_map *map);

typedef struct {
    char map[GW_PATH_BYTES];
    uint32_t width, height;
    gw_point start, goal;
    gw_decimal length;
} gw_scenario;

bool gw_read_scenario_version(gw_reader *in);
bool gw_read_scenario(gw_reader *in, gw_scenario *scenario);

#endif
