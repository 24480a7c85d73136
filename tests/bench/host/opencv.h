/* OpenCV's flood fill, for C. */
#ifndef BENCH_OPENCV_H
#define BENCH_OPENCV_H

#include <gridwave/base.h>

GW_BEGIN_

/* Fills, with 2, the cells that equal the one at `from` and are joined to it. Gives their count. */
uint32_t opencv_flood(uint8_t *cells, uint16_t width, uint16_t height, gw_point from);

GW_END_

#endif
