#include "paths.h"

#include <gridwave.h>

static GW_MEMORY(cells, GW_GRID_BYTES(WIDTH, HEIGHT, 1));
static GW_MEMORY(workspace, GW_CHASE_BYTES(CHASE_RADIUS));
static gw_grid grid;
static gw_chase chase;

void load_level()
{
    // Whether a monster can enter:    #  $  %  &  '  (  )  *  +  ,  -  .
    static const uint8_t passable[] = {0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1};
    const gw_legend legend = {passable, WALL, FLOOR};
    gw_grid_init(&grid, WIDTH, HEIGHT, 1, cells, sizeof cells);
    gw_grid_import_progmem(&grid, tiles, sizeof tiles, WIDTH, &legend, NULL);
}

void set_door(Place door, bool open)
{
    gw_grid_set(&grid, door.x, door.y, open ? GW_OPEN : GW_WALL);
}

void find_ways_to(Place player)
{
    gw_chase_run(&chase, &grid, {player.x, player.y}, CHASE_RADIUS, workspace, sizeof workspace);
}

Place step_from(Place monster)
{
    gw_point at = {monster.x, monster.y};
    gw_chase_next(&chase, at, &at);
    return {static_cast<uint8_t>(at.x), static_cast<uint8_t>(at.y)};
}
