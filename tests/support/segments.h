/* The geometry of a segment between two cells' centres, which shares no code with the library. */
#ifndef TESTS_SEGMENTS_H
#define TESTS_SEGMENTS_H

#include "maps.h"

/* The part of a segment that is in a cell's closed square, as fractions of its length. */
typedef struct {
    double enters, leaves;
} segment_part;

/* False if the segment does not touch the square. */
bool segment_clip(gw_point from, gw_point to, gw_point cell, segment_part *part);

typedef struct {
    double length;
    double cost;     /* Each cell's cost times the length within it. */
    uint8_t dearest; /* Of the cells that it passes through. */
    bool in_sight;   /* Whether it touches no wall. */
} segment_facts;

segment_facts segment_measure(const byte_map *map, gw_point from, gw_point to);

#endif
