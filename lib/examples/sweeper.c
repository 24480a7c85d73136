/* A round robot sweeps all of a floor that it can reach: first in lanes, and then along the edges.
 *
 * Nothing is missed. From any place that the robot's centre can reach, a lane or an edge lies
 * within the radius, straight up or down. And of all those places, the nearest to any other cell is
 * on an edge.
 */
#include <gridwave/gridwave.h>

#include <stdio.h>

#define WIDTH 64
#define HEIGHT 40

static GW_MEMORY(grid_memory[4], GW_GRID_BYTES(WIDTH, HEIGHT, 1));
static GW_MEMORY(workspace, GW_SEEK_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));

static gw_grid floor_plan;
static gw_grid grown; /* Where the robot's centre may be. */
static gw_grid to_do; /* Where it has yet to go. */
static gw_grid swept;

static struct {
    gw_point at;
    uint16_t radius;
    uint32_t moves;
} robot;

/* The hardware: the robot comes to a cell, and its brush sweeps all within its radius. */
static void drive_to(gw_point at)
{
    const int32_t radius = robot.radius;
    robot.at = at;
    for (int32_t dy = -radius; dy <= radius; dy++) {
        for (int32_t dx = -radius; dx <= radius; dx++) {
            if (dx * dx + dy * dy <= radius * radius)
                gw_grid_set(&swept, (uint16_t)(at.x + dx), (uint16_t)(at.y + dy), 1);
        }
    }
}

/* Goes to the closest cell that is still to do, until none can be reached. */
static void visit_all(void)
{
    gw_seek seek;
    while (gw_seek_run(&seek, &grown, robot.at, &to_do, workspace, sizeof workspace) == GW_OK) {
        for (gw_leg leg; gw_seek_next(&seek, 1, &leg); robot.moves++)
            drive_to(leg.to);
        gw_grid_set(&to_do, robot.at.x, robot.at.y, 0);
    }
}

static void add_lane(uint16_t y)
{
    gw_grid_paint(&to_do, NULL, 1, &(gw_box){{0, y}, {WIDTH - 1, y}});
}

static void sweep(gw_point dock, uint16_t radius)
{
    robot.radius = radius;
    gw_grid_init(&grown, WIDTH, HEIGHT, 1, grid_memory[1], sizeof grid_memory[1]);
    gw_grid_init(&to_do, WIDTH, HEIGHT, 1, grid_memory[2], sizeof grid_memory[2]);
    gw_grid_init(&swept, WIDTH, HEIGHT, 1, grid_memory[3], sizeof grid_memory[3]);
    gw_grow grow;
    gw_grow_run(&grow, &floor_plan, (uint32_t)radius * radius, &grown);
    drive_to(dock);

    for (uint16_t y = radius; y < HEIGHT; y = (uint16_t)(y + 2 * radius + 1))
        add_lane(y);
    visit_all();

    gw_grid_frontier(&to_do, &grown, NULL);
    add_lane(HEIGHT - 1); /* The map's last row is an edge too, if no wall runs along it. */
    visit_all();
}

int main(void)
{
    static const gw_box furniture[] = {
        {{22, 1}, {23, 26}}, {{40, 14}, {62, 15}}, {{6, 8}, {13, 12}}, {{46, 26}, {49, 31}}};
    gw_grid_init(&floor_plan, WIDTH, HEIGHT, 1, grid_memory[0], sizeof grid_memory[0]);
    gw_grid_paint(&floor_plan, NULL, GW_OPEN, &(gw_box){{1, 1}, {WIDTH - 2, HEIGHT - 2}});
    for (size_t i = 0; i < sizeof furniture / sizeof *furniture; i++)
        gw_grid_paint(&floor_plan, NULL, GW_WALL, &furniture[i]);
    sweep((gw_point){3, 3}, 2);

    for (uint16_t y = 0; y < HEIGHT; y++) {
        for (uint16_t x = 0; x < WIDTH; x++)
            putchar(gw_grid_get(&swept, x, y) ? '.' : gw_grid_get(&floor_plan, x, y) ? '!' : '#');
        putchar('\n');
    }
    printf("swept %lu cells in %lu moves; ! is a corner that a disc cannot enter\n",
           (unsigned long)gw_grid_count(&swept, NULL), (unsigned long)robot.moves);
    return 0;
}
