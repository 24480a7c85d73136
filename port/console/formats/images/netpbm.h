/* PBM and PGM images, plain and binary, as occupancy maps. */
#ifndef GW_FORMATS_NETPBM_H
#define GW_FORMATS_NETPBM_H

#include "../maps/map.h"
#include "shading.h"

#define GW_WORLD_COMMENT "gridwave-world"

typedef struct {
    uint32_t width, height, maxval;
    bool grey, binary;

    /* From a comment "gridwave-world RESOLUTION X Y [YAW [raw]]", or else zero. */
    gw_units world;
    bool raw;
} gw_netpbm;

/* Whether a file's first word is that of a Netpbm image of any kind. */
bool gw_is_netpbm(const gw_token *magic);

/* Reads the header that follows that word. */
bool gw_read_netpbm_header(gw_reader *in, const gw_token *magic, gw_netpbm *image);

/* Reads the rest of the input into a zeroed grid, of 1 bit a cell if the shading is GW_TRINARY. */
bool gw_read_netpbm_raster(gw_reader *in, const gw_netpbm *image, const gw_shading *shading,
                           gw_grid *grid);

/* Checks the limits of a cell's side in metres. */
bool gw_check_resolution(gw_reader *in, gw_decimal resolution);

#endif
