/* Floods, routes and fields against plain BFS, on every kind of map. */
#include "scene.h"

#define COLUMNS "Map|gridwave|plain BFS|Speed|gridwave bytes|plain bytes"

static void compare(const char *title, scene_job *ours, scene_job *plain, uint32_t pairs)
{
    bench_table(title, COLUMNS);
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
        bench_figure figures[2];
        scene_generate((map_kind)kind, SCENE_SIDE);
        scene_average(pairs, (scene_job *const[]){ours, plain}, figures, 2);
        bench_compare(map_kind_names[kind], figures[0], figures[1]);
    }
}

void bench_main(bool quick)
{
    const uint32_t few = quick ? 1 : 8;
    compare("Flood", scene_flood, scene_plain_field, few);
    compare("Flood with counts and box", scene_flood_measured, scene_plain_field, few);
    compare("Route with 4 moves", scene_route, scene_plain_route, quick ? 2 : 40);
    compare("Distance field", scene_field, scene_plain_field, few);
    scene.goal_count = 4;
    compare("Distance field with 4 goals", scene_field, scene_plain_field, few);
    scene.goal_count = SCENE_GOALS_MAX;
    compare("Distance field with 32 goals", scene_field, scene_plain_field, few);
}
