/* PBM and PGM images, plain and binary, as occupancy maps. */
#ifndef GW_FORMATS_NETPBM_H
#define GW_FORMATS_NETPBM_H

#include "../maps/map.h"

/* How a shade becomes a cell. Its occupancy runs from 0 for white to 1 for black. */
typedef struct {
    gw_decimal occupied; /* At this occupancy and above, a wall. */
    gw_decimal free;     /* Otherwise at this and below, open. The rest is unknown. */
    bool negate;         /* It is white that is 1. */
    bool unknown_open;
} gw_shading;

#define GW_USUAL_OCCUPIED (GW_DECIMAL_ONE / 1000 * 650)
#define GW_USUAL_FREE (GW_DECIMAL_ONE / 1000 * 196)

typedef struct {
    uint32_t width, height, maxval;
    bool grey, binary;
} gw_netpbm;

/* Whether a file's first word is that of a Netpbm image of any kind. */
bool gw_is_netpbm(const gw_token *magic);

/* Reads the header that follows that word. A comment "gridwave-world RESOLUTION X Y" sets `world`.
 */
bool gw_read_netpbm_header(gw_reader *in, const gw_token *magic, gw_netpbm *image, gw_units *world);

/* Reads the rest of the input into a grid of 1 bit a cell. */
bool gw_read_netpbm_raster(gw_reader *in, const gw_netpbm *image, const gw_shading *shading,
                           gw_grid *grid);

/* Reads the side of a cell in metres, and checks its limits. */
bool gw_read_resolution(gw_reader *in, gw_decimal *resolution);

/* Writes the walls as a binary PBM, with that comment if the map has a place in the world. */
void gw_write_pbm(gw_writer *out, const gw_map *map);

#endif
