#include "paths.h"

#include <gridwave.h>

static GW_MEMORY(cells, GW_GRID_BYTES(WIDTH, HEIGHT, 1));
static GW_MEMORY(workspace, GW_CHASE_MAP_BYTES(WIDTH, HEIGHT));
static gw_grid grid;
static gw_chase chase;

void load_level()
{
    gw_grid_init(&grid, WIDTH, HEIGHT, 1, cells, sizeof cells);
    for (Place at = {0, 0}; at.y < HEIGHT; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++)
            gw_grid_set(&grid, at.x, at.y, tile_at(at) == FLOOR ? GW_OPEN : GW_WALL);
    }
}

void find_ways_to(Place player)
{
    static const gw_rules tunnel = {GW_WRAP_X, false, GW_CORNERS_BOTH, NULL, 0};
    gw_chase_run_with(&chase, &grid, {player.x, player.y}, WIDTH * HEIGHT, &tunnel, workspace,
                      sizeof workspace);
}

Place step_from(Place ghost)
{
    gw_point at = {ghost.x, ghost.y};
    gw_chase_next(&chase, at, &at);
    return {static_cast<uint8_t>(at.x), static_cast<uint8_t>(at.y)};
}
