/* Text grids in every spelling, for the tool. Each row is rewritten as one of a plain text map, and
 * handed to the reader in map_text.h, which boards have too. */
#ifndef GW_FORMATS_ANY_TEXT_H
#define GW_FORMATS_ANY_TEXT_H

#include "../../../console/formats/maps/map_text.h"
#include "../io/lookahead.h"
#include "cell_key.h"

/* As gw_read_text_map, for an unread input with that look-ahead, but it reports any flaw itself.
 * Gives the bytes of `memory` that the map keeps, or too many that it needs. */
uint32_t gw_read_any_text_map(gw_reader *in, const gw_lookahead *ahead, gw_cell_key *key,
                              gw_map *map, uint8_t *memory, size_t size);

#endif
