/* The price of a small ring. */
#include "scene.h"

static void price(const char *title, scene_job *job, uint32_t pairs)
{
    static const uint32_t rings[] = {4, 16, 64, SCENE_RING_MAX};
    bench_table(title, "Map|4|16|64|256");
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
        uint64_t percents[4];
        for (size_t i = 0; i < 4; i++) {
            bench_figure figure;
            scene.ring = rings[i];
            scene_generate((map_kind)kind, SCENE_SIDE);
            scene_average(pairs, &job, &figure, 1);
            percents[i] = figure.cost;
        }
        for (size_t i = 0; i < 4; i++)
            percents[i] = (percents[i] * 100 + percents[3] / 2) / percents[3];
        bench_values(map_kind_names[kind], percents, 4);
    }
}

void bench_main(bool quick)
{
    price("Flood by ring size, in % of 256", scene_flood, quick ? 1 : 4);
    price("Route by ring size, in % of 256", scene_route, quick ? 1 : 12);
    price("Field by ring size, in % of 256", scene_field, quick ? 1 : 4);
}
