/* Connected regions, plainly. */
#ifndef TESTS_REFERENCE_LABELS_H
#define TESTS_REFERENCE_LABELS_H

#include "maps.h"

/* Gives each wall 0, and each open cell the number of its region, from 1 in reading order. Returns
 * how many there are. */
uint32_t reference_labels(const byte_map *map, bool diagonal, uint32_t *labels);

#endif
