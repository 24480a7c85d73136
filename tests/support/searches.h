/* Every search behind one interface, for the rules that they all share. It is small enough to run
 * on an AVR. */
#ifndef TESTS_SEARCHES_H
#define TESTS_SEARCHES_H

#include "trials.h"

#include <gridwave/gridwave.h>

/* Odd for the mine map, and more than a 16-bit word. */
enum { SCENE_SIDE = 19, SCENE_AREA = SCENE_SIDE * SCENE_SIDE };

/* What a search takes and does. */
enum {
    TAKES_GRID = 1,
    TAKES_POINT = 2,
    TAKES_GOALS = 4,
    TAKES_WORKSPACE = 8,
    WRITES_GRID = 16,
    POINT_IS_OPEN = 32,
    GOALS_ARE_OPEN = 64
};

typedef struct request request;

typedef struct {
    const char *name;
    uint8_t traits;
    uint8_t bits; /* Of its grid. */
    /* Adjusts the map, sets `size`, and gives the reference's answer. */
    uint32_t (*prepare)(request *r, byte_map *map);
    gw_status (*begin)(request *r, bool whole); /* Calls start, or run if `whole`. */
    gw_status (*step)(request *r, uint32_t budget);
    uint32_t (*answer)(request *r);
} search;

/* One search of one scene. A test may spoil any of the arguments before it begins. */
struct request {
    const search *search;
    gw_grid grid;
    gw_maze maze;
    gw_graph graph;
    gw_point from, goal;
    size_t goal_count;
    void *workspace;
    size_t size;
    bool null_goals;

    uint8_t owned_count;
    gw_cell goal_cell;
    uint32_t expected;
    size_t least_size;
    gw_grid grown;
    uint32_t *distances;
    void *owned[4];
    union {
        gw_flood flood;
        gw_graze graze;
        gw_nearest nearest;
        gw_minemap minemap;
        gw_wave wave;
        gw_rescue rescue;
        gw_field field;
        gw_route route;
        gw_route8 route8;
        gw_grow grow;
        gw_bfs bfs;
        gw_maze_flood maze_flood;
        gw_maze_plan maze_plan;
        gw_maze_proof maze_proof;
        gw_maze_explorer maze_explorer;
    } as;
};

extern const search searches[];
extern const size_t search_count;

/* Makes a random scene of that kind, with the smallest ring and exactly sized, guarded memory. */
void request_open(request *r, const search *which, map_kind kind);
void request_close(request *r);

/* Opens the search of that name. */
void request_open_named(request *r, const char *name);

/* Memory that request_close frees. */
void *request_alloc(request *r, size_t size);

/* Calls the test with a new request for each search that has all those traits. */
void try_searches(uint8_t traits, void (*test)(request *r));

/* Steps until the search ends. Gives up, with GW_RUNNING, on one that makes no progress. */
gw_status request_finish(request *r, gw_status status, uint32_t budget);

/* Checks that a search which ended with `status` has the reference's answer. */
void check_answer(request *r, gw_status status);

/* Passes on a check's result, and names the search if it failed. */
bool blame(const request *r, bool held);

#endif
