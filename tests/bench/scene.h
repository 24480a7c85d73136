/* The map under test, in each side's form, and the jobs that are timed on it. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "bench.h"
#include "plain.h"

#include <gridwave/flood.h>
#include <gridwave/route.h>

#if __STDC_HOSTED__
enum { SCENE_SIDE = 512, SCENE_SIDE_MAX = 5000 };
#else
enum { SCENE_SIDE = 200, SCENE_SIDE_MAX = 255 };
#endif
enum { SCENE_RING_MAX = 256, SCENE_GOALS_MAX = 32 };

typedef struct {
    byte_map map;
    gw_grid grid;
    plain_map plain;
    gw_point from, to;
    uint32_t region;     /* The cells that can be reached from `from`. */
    uint32_t distance;   /* The moves between the two. */
    uint32_t goal_count; /* Of a field: `from`, and others at random. */
    uint32_t ring;
    void *workspace;
} bench_scene;

extern bench_scene scene;

void scene_generate(map_kind kind, uint16_t side);

/* Takes up whatever has been put in `map`. */
void scene_load(void);

/* Picks random points that are connected, in the map's main region. */
void scene_pick_points(void);

/* Picks two points that are about as far apart as any, so that a search covers most cells. */
void scene_pick_ends(void);

/* Each measures one job between the points, and checks its answer. */
typedef bench_figure scene_job(void);
scene_job scene_flood, scene_flood_measured, scene_route, scene_field;
scene_job scene_plain_route, scene_plain_field;

/* The mean of each job over the same `pairs` pairs of points. */
void scene_average(uint32_t pairs, scene_job *const *jobs, bench_figure *figures, size_t count);

#endif
