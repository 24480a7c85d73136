/* Maps of the Tiled editor, in XML (.tmx) or JSON (.tmj). */
#ifndef GW_FORMATS_TILED_H
#define GW_FORMATS_TILED_H

#include "../text/cells.h"

/* Each builds the map. It gives false with no error if the text is no map of Tiled. */
bool gw_read_tmx(gw_cells *cells, gw_span text);
bool gw_read_tmj(gw_cells *cells, gw_span text);

/* ---- What the two share ---- */

typedef enum {
    GW_TILED_NAME,
    GW_TILED_WIDTH,
    GW_TILED_HEIGHT,
    GW_TILED_ENCODING,
    GW_TILED_COMPRESSION,
    GW_TILED_DATA,
    GW_TILED_ORIENTATION,
    GW_TILED_INFINITE,
    GW_TILED_STAGGER_AXIS,
    GW_TILED_STAGGER_INDEX,
    GW_TILED_OTHER_KEY
} gw_tiled_key;

/* The members of a map or of a layer, as the file spells them. One that is absent has line 0. */
typedef struct {
    gw_span values[GW_TILED_OTHER_KEY + 1];
} gw_tiled_part;

enum { GW_TILED_NAMES_SHOWN = 64 };

typedef struct {
    gw_cells *cells;
    bool (*is_named)(gw_span spelling, const char *name);
    gw_tiled_part map, layer; /* The layer is the last that may be meant, */
    uint32_t candidates;      /* of this many. */
    uint32_t layers;
    gw_span names[GW_TILED_NAMES_SHOWN];
} gw_tiled;

void gw_set_tiled_member(gw_tiled_part *part, gw_span key, gw_span value);
void gw_add_tile_layer(gw_tiled *tiled, const gw_tiled_part *layer);
bool gw_build_tiled(const gw_tiled *tiled);

bool gw_add_tiles(gw_cells *cells, const gw_tiled_part *layer);

#endif
