/* Graze (BJTU 1729): how many bullets lie beside a cell that the player can reach, with 4 moves. */
#ifndef GW_GRAZE_H
#define GW_GRAZE_H

#include "flood.h"

typedef struct {
    gw_flood flood_;
    uint32_t bullets; /* The result, after GW_OK. */
} gw_graze;

#define GW_GRAZE_BYTES(width, height, ring) GW_FLOOD_BYTES(width, height, ring)

GW_BEGIN_

/* In `map` a bullet is a wall. The statuses are those of gw_flood_start. */
gw_status gw_graze_start(gw_graze *graze, const gw_grid *map, gw_point player, void *workspace,
                         size_t size);
gw_status gw_graze_step(gw_graze *graze, uint32_t budget);
gw_status gw_graze_run(gw_graze *graze, const gw_grid *map, gw_point player, void *workspace,
                       size_t size);
gw_usage gw_graze_usage(const gw_graze *graze);

GW_END_

#endif
