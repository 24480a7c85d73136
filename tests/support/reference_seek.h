/* Goals as a grid, against the reference's distances. */
#ifndef TESTS_REFERENCE_SEEK_H
#define TESTS_REFERENCE_SEEK_H

#include "maps.h"

#include <gridwave/seek.h>

/* CHECKs a seek that ended with `status`, and walks its path with that budget. Gives a digest of
 * the path. */
uint32_t reference_check_seek(gw_seek *seek, gw_status status, const byte_map *map, gw_point from,
                              const gw_grid *goals, uint32_t budget);

#endif
