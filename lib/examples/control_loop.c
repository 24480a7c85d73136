/* A robot's control loop. Each tick it plans a little or drives one cell, so no tick takes long.
 * When its sensor meets an obstacle that the map in flash does not have, it plans again. */
#define GW_NO_TERRAIN /* The map has 1 bit a cell. */
#include <gridwave/route.h>

#if __STDC_HOSTED__
#include <stdio.h>
#else
int putchar(int c);
#endif

/* Made by: gridwave pack maps/warehouse.txt --name warehouse */
#include "warehouse.h"

enum { SIDE = 128, BUDGET = 32 };

static GW_MEMORY(workspace, GW_ROUTE_BYTES(SIDE, SIDE, 1, GW_RING_DEFAULT));
static GW_MEMORY(copy_memory, GW_GRID_BYTES(SIDE, SIDE, 1));
static gw_grid copy;
static gw_route route;

static void say(const char *text, uint32_t number)
{
    while (*text != '\0')
        putchar(*text++);
    uint32_t unit = 1;
    while (number / unit >= 10)
        unit *= 10;
    for (; unit != 0; unit /= 10)
        putchar((int)('0' + number / unit % 10));
    putchar('\n');
}

/* Stands in for a sensor: a pallet has been left across the middle aisle. */
static bool obstacle_at(gw_point cell)
{
    return cell.x == 60 && cell.y >= 60 && cell.y <= 67;
}

/* The map stays in flash until there is something to add to it. */
static const gw_grid *add_obstacle(const gw_grid *map, gw_point cell)
{
    if (map != &copy) {
        gw_grid_init(&copy, SIDE, SIDE, 1, copy_memory, sizeof copy_memory);
        gw_grid_copy(&copy, map);
    }
    gw_grid_set(&copy, cell.x, cell.y, GW_WALL);
    return &copy;
}

int main(void)
{
    const gw_grid *map = &warehouse;
    const gw_point goal = {125, 64};
    gw_point robot = {2, 64};
    uint32_t driven = 0;

    gw_status plan = gw_route_start(&route, map, robot, &goal, 1, workspace, sizeof workspace);
    while (plan == GW_RUNNING || plan == GW_OK) {
        /* Read the sensors and update the motors here, on every tick. */
        gw_leg move;
        if (plan == GW_RUNNING) {
            plan = gw_route_step(&route, BUDGET);
            if (plan == GW_OK)
                say("planned, moves to go: ", route.length);
        } else if (!gw_route_next(&route, 1, &move)) {
            if (route.arrived) {
                say("arrived, moves driven: ", driven);
                return 0;
            }
            /* A wall that was added to the map since the search now bars the way. */
            plan = gw_route_start(&route, map, robot, &goal, 1, workspace, sizeof workspace);
        } else if (obstacle_at(move.to)) {
            say("obstacle in row ", move.to.y);
            map = add_obstacle(map, move.to);
            plan = gw_route_start(&route, map, robot, &goal, 1, workspace, sizeof workspace);
        } else {
            robot = move.to;
            driven++;
        }
    }
    say("stuck, status ", plan);
    return 1;
}
