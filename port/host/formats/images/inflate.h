/* Expands a zlib stream (RFC 1950 and 1951) as it is read. */
#ifndef GW_FORMATS_INFLATE_H
#define GW_FORMATS_INFLATE_H

#include "../../../console/formats/io/reader.h"

#define GW_INFLATE_WINDOW 32768U

/* `out` is empty, and its buffer is also the window into which matches look back. That has
 * GW_INFLATE_WINDOW bytes, or else as many as the sink will take in all. The sink stops the work by
 * refusing. False then, or after an error has been reported on `in`. */
bool gw_inflate(gw_reader *in, gw_writer *out);

#endif
