// Finds the shortest route round a wall, a little on each pass of loop(), and prints it.
#include <gridwave.h>

const uint16_t WIDTH = 32, HEIGHT = 24;
const gw_point from = {2, 2}, goal = {29, 2};

GW_MEMORY(cells, GW_GRID_BYTES(WIDTH, HEIGHT, 1));
GW_MEMORY(workspace, GW_ROUTE_BYTES(WIDTH, HEIGHT, 1, 16));
gw_grid grid;
gw_route route;
gw_status status;

void report()
{
    if (status != GW_OK) {
        Serial.print(F("no route: status "));
        Serial.println(status);
        return;
    }
    for (gw_leg run; gw_route_next(&route, GW_UNLIMITED, &run);) {
        Serial.print(F("go to "));
        Serial.print(run.to.x);
        Serial.print(',');
        Serial.println(run.to.y);
    }
    if (!route.arrived) {
        Serial.println(F("a new wall bars the way"));
        return;
    }
    Serial.print(F("length "));
    Serial.println(route.length);
}

void setup()
{
    Serial.begin(115200);
    gw_grid_init(&grid, WIDTH, HEIGHT, 1, cells, sizeof cells);
    gw_grid_fill(&grid, GW_OPEN);
    for (uint16_t y = 0; y < 20; y++)
        gw_grid_set(&grid, 16, y, GW_WALL);

    status = gw_route_start(&route, &grid, from, &goal, 1, workspace, sizeof workspace);
    if (status != GW_RUNNING)
        report();
}

void loop()
{
    if (status == GW_RUNNING) {
        status = gw_route_step(&route, 8);
        if (status != GW_RUNNING)
            report();
    }
    // Each step is short, so motors and sensors can be served here.
}
