/* PNG images of every colour type and depth, as occupancy maps. The pixels go straight into the
 * grid, so the only other memory is deflate's window and two rows. */
#ifndef GW_FORMATS_PNG_READER_H
#define GW_FORMATS_PNG_READER_H

#include "png_pixels.h"

/* Reads the signature and the first chunk, and checks the sides. */
bool gw_read_png_header(gw_reader *in, gw_png_header *header);

uint32_t gw_png_workspace_bytes(const gw_png_header *header);

/* Reads the other chunks into a zeroed grid, which has the bits that the shading's costs need. */
bool gw_read_png_pixels(gw_reader *in, const gw_png_header *header, const gw_shading *shading,
                        gw_grid *grid, uint8_t *workspace);

#endif
