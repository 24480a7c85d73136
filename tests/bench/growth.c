/* Whether the time for a cell holds steady as maps grow, on the kinds that punish rescanning. */
#include "scene.h"

#include <gridwave/rescue.h>

enum { SIDES = 3 };

static gw_grid prison;
static gw_rescue rescue;
static GW_MEMORY(prison_memory, GW_GRID_BYTES(SCENE_SIDE_MAX, SCENE_SIDE_MAX, GW_RESCUE_BITS));

static void load_prison(void)
{
    gw_grid_init(&prison, scene.grid.width, scene.grid.height, GW_RESCUE_BITS, prison_memory,
                 sizeof prison_memory);
    gw_grid_copy(&prison, &scene.grid);
    gw_grid_set(&prison, scene.from.x, scene.from.y, GW_RESCUE_FRIEND);
}

static void run_rescue(void)
{
    gw_rescue_run(&rescue, &prison, scene.to, scene.workspace,
                  GW_RESCUE_BYTES(prison.width, prison.height, scene.ring));
}

static bench_figure scene_rescue(void)
{
    const uint64_t cost = bench_measure(load_prison, run_rescue);
    bench_check("Rescue", rescue.time, scene.distance);
    return (bench_figure){cost, 0};
}

static gw_route route;

static void run_sealed_route(void)
{
    const size_t size = GW_ROUTE_BYTES(scene.grid.width, scene.grid.height, 1, scene.ring);
    bench_check("sealed route",
                gw_route_run(&route, &scene.grid, scene.to, &scene.from, 1, scene.workspace, size),
                GW_UNREACHABLE);
}

/* How much of a map a route searches is a matter of luck, unless it has to search it all. This
 * spoils the map, so it comes last. */
static bench_figure scene_sealed_route(void)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        gw_grid_set(&scene.grid, (uint16_t)(scene.to.x + side), scene.to.y, GW_WALL);
        gw_grid_set(&scene.grid, scene.to.x, (uint16_t)(scene.to.y + side), GW_WALL);
    }
    return (bench_figure){bench_measure(NULL, run_sealed_route), 0};
}

void bench_main(bool quick)
{
    static scene_job *const jobs[] = {scene_flood_measured, scene_field, scene_rescue,
                                      scene_sealed_route};
    static uint64_t picoseconds[4][MAP_KINDS][SIDES];
    const uint16_t sides[SIDES] = {quick ? 63 : 511, quick ? 127 : 2047, quick ? 255 : 5000};
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
        for (size_t side = 0; side < SIDES; side++) {
            /* An H-tree's side is one less than a power of 2. */
            scene_generate((map_kind)kind,
                           kind == MAP_H_TREE && sides[side] > 4095 ? 4095 : sides[side]);
            scene_pick_ends();
            for (size_t job = 0; job < 4; job++)
                picoseconds[job][kind][side] = jobs[job]().cost * 1000 / scene.region;
        }
    }
    bench_table(
        "Growth, in picoseconds for each cell of the region",
        "Map|Flood 511|2047|5000|Field 511|2047|5000|Rescue 511|2047|5000|Route 511|2047|5000");
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
        uint64_t row[4 * SIDES];
        for (size_t i = 0; i < 4 * SIDES; i++)
            row[i] = picoseconds[i / SIDES][kind][i % SIDES];
        bench_values(map_kind_names[kind], row, 4 * SIDES);
    }
}
