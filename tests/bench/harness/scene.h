/* The maps that benchmarks run on, and the table's searches on them. Not for avr. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "../../support/searches.h"
#include "bench.h"

enum { SCENE_POINTS = 32 };

typedef struct {
    const char *name;
    byte_map map;
    gw_point points[SCENE_POINTS]; /* At random, all in one large region. */
} scene;

/* A job finds the scene's map loaded for the baselines of plain.h. */
typedef void scene_job(const scene *on);

/* The middle of each real map, up to that side; or without a corpus, a map of each kind. */
void for_each_map(uint16_t side, scene_job *job);

/* Generated hills, rough ground and swamps, with costs of 1 to 9. */
void for_each_terrain(uint16_t side, scene_job *job);

/* Prepares the search of that name, from the point at `first` to those that follow it. */
void scene_request(request *r, const scene *on, const char *name, size_t first, size_t goal_count,
                   uint32_t ring);

/* The cost of a whole search and of reading its path. */
uint64_t request_cost(request *r);

#endif
