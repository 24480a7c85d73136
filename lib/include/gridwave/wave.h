/* A weighted wave: the least cost from any of many sources to one target, with 4 moves.
 *
 * It works in the grid itself and so needs almost no other memory, but it uses the grid up and
 * gives no path. For a path, or a map in flash, see route.h.
 */
#ifndef GW_WAVE_H
#define GW_WAVE_H

#include "detail/route.h"
#include "grid.h"
#include "ring.h"

/* The value of a source in a grid of 2 to 4 bits. Lower values are costs to enter; 0 is a wall. */
#define GW_WAVE_SOURCE(bits) GW_CAST_(uint8_t, (1U << (bits)) - 1U)

typedef struct {
    gw_wave_ state_;

    uint32_t cost; /* The result, after GW_OK. */
} gw_wave;

#define GW_WAVE_BYTES(width, height, ring)                                                 \
    (GW_WORDS_BYTES_(GW_COUNTDOWN_WORDS_(GW_WORDS_FOR_(GW_PLANE_WORDS_(width, height)))) + \
     GW_RING_BYTES_(ring))

GW_BEGIN_

/* `cells` is writable, has 2 to 4 bits a cell, and is overwritten.
 * Fails with GW_BAD_ARGUMENT (the grid), GW_OUTSIDE, GW_BLOCKED or GW_BAD_MEMORY.
 * Ends with GW_OK, GW_UNREACHABLE or GW_OVERFLOW. */
gw_status gw_wave_start(gw_wave *wave, gw_grid *cells, gw_point target, void *workspace,
                        size_t size);
gw_status gw_wave_step(gw_wave *wave, uint32_t budget);
gw_status gw_wave_run(gw_wave *wave, gw_grid *cells, gw_point target, void *workspace, size_t size);
gw_usage gw_wave_usage(const gw_wave *wave);

GW_END_

#endif
