/* Rescue (ZOJ 1649): the least time for any friend to reach the prisoner. A move takes 1, or 2
 * into a guard's cell. */
#ifndef GW_RESCUE_H
#define GW_RESCUE_H

#include "wave.h"

/* The cells of a prison, which is a grid of GW_RESCUE_BITS bits. The prisoner stands on a road. */
enum { GW_RESCUE_WALL, GW_RESCUE_ROAD, GW_RESCUE_GUARD, GW_RESCUE_FRIEND };
#define GW_RESCUE_BITS 2

typedef struct {
    gw_wave_ state_;

    uint32_t time; /* The result, after GW_OK. */
} gw_rescue;

#define GW_RESCUE_BYTES(width, height, ring) GW_WAVE_BYTES(width, height, ring)

GW_BEGIN_

/* `prison` is writable and is overwritten. The statuses are those of gw_wave_start. */
gw_status gw_rescue_start(gw_rescue *rescue, gw_grid *prison, gw_point prisoner, void *workspace,
                          size_t size);
gw_status gw_rescue_step(gw_rescue *rescue, uint32_t budget);
gw_status gw_rescue_run(gw_rescue *rescue, gw_grid *prison, gw_point prisoner, void *workspace,
                        size_t size);
gw_usage gw_rescue_usage(const gw_rescue *rescue);

GW_END_

#endif
