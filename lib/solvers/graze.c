/* The grazed bullets are the border of the player's region. */
#include <gridwave/graze.h>

#if GW_WORD_BITS == 32
_Static_assert(GW_GRID_BYTES(500, 500, 1) + GW_GRAZE_BYTES(500, 500, GW_RING_DEFAULT) +
                       sizeof(gw_grid) + sizeof(gw_graze) <=
                   66000,
               "Graze's memory");
#endif

gw_status gw_graze_start(gw_graze *graze, const gw_grid *map, gw_point player, void *workspace,
                         size_t size)
{
    graze->bullets = 0;
    return gw_flood_start(&graze->flood_, map, player, GW_FLOOD_4_MOVES, workspace, size);
}

gw_status gw_graze_step(gw_graze *graze, uint32_t budget)
{
    const gw_status status = gw_flood_step(&graze->flood_, budget);
    graze->bullets = graze->flood_.border;
    return status;
}

gw_status gw_graze_run(gw_graze *graze, const gw_grid *map, gw_point player, void *workspace,
                       size_t size)
{
    gw_status status = gw_graze_start(graze, map, player, workspace, size);
    while (status == GW_RUNNING)
        status = gw_graze_step(graze, GW_UNLIMITED);
    return status;
}

gw_usage gw_graze_usage(const gw_graze *graze)
{
    return gw_flood_usage(&graze->flood_);
}
