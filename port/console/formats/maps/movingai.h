/* The maps of the Moving AI benchmarks. */
#ifndef GW_FORMATS_MOVINGAI_H
#define GW_FORMATS_MOVINGAI_H

#include "map.h"

/* A user's choice of walls. It is given each character as gw_peek_whole gives it. */
typedef struct {
    bool (*is_wall)(void *context, int64_t character);
    void *context;
} gw_wall_key;

/* Reads a map's header, whose first word, "type", has been read. */
bool gw_read_movingai_header(gw_reader *in, uint32_t *width, uint32_t *height);

/* Reads the rest of the input into the map's zeroed `grid`, of 1 bit a cell. At the first water it
 * lays `other` over the `size` bytes of `spare`; if they are too few, it ends with `other` unset
 * and gives false with no error. `key` is a user's list in place of the format's symbols, or null.
 */
bool gw_read_movingai_rows(gw_reader *in, const gw_wall_key *key, gw_map *map, void *spare,
                           size_t size);

#endif
