/* The cheapest paths in lists with weights, and in worlds that the caller describes. */
#include "../../support/grids.h"

#include <gridwave/world.h>

enum { VERTICES_MAX = 40, EDGES_MAX = 120 };
#define FAR SIZE_MAX

static gw_edge edges[EDGES_MAX];
static gw_weight weights[EDGES_MAX];
static gw_weight between[VERTICES_MAX][VERTICES_MAX], direct[VERTICES_MAX][VERTICES_MAX];
static GW_MEMORY(workspace, GW_PATHS_BYTES(VERTICES_MAX));
static gw_paths paths;

/* Floyd and Warshall's. */
static void find_all_costs(gw_index vertices, gw_index count, bool directed)
{
    for (size_t i = 0; i < (size_t)VERTICES_MAX * VERTICES_MAX; i++)
        direct[i / VERTICES_MAX][i % VERTICES_MAX] = i / VERTICES_MAX == i % VERTICES_MAX ? 0 : FAR;
    for (gw_index i = 0; i < count * (directed ? 1U : 2U); i++) {
        const gw_edge edge = edges[i % count];
        gw_weight *const cost =
            i < count ? &direct[edge.from][edge.to] : &direct[edge.to][edge.from];
        *cost = GW_LESSER_(*cost, weights[i % count]);
    }
    for (size_t i = 0; i < (size_t)VERTICES_MAX * VERTICES_MAX; i++)
        between[i / VERTICES_MAX][i % VERTICES_MAX] = direct[i / VERTICES_MAX][i % VERTICES_MAX];
    for (gw_index i = 0; i < vertices * vertices * vertices; i++) {
        const gw_index via = i / vertices / vertices, from = i / vertices % vertices,
                       to = i % vertices;
        if (between[from][via] != FAR && between[via][to] != FAR)
            between[from][to] =
                GW_LESSER_(between[from][to], between[from][via] + between[via][to]);
    }
}

/* Never too high, but it jumps about, so vertices are settled too soon. */
static gw_weight fitful_estimate(const void *world, gw_index vertex, gw_index target)
{
    (void)world;
    return vertex % 2 == 0 || between[vertex][target] == FAR ? 0 : between[vertex][target];
}

static void check_path(gw_index source, gw_index target)
{
    gw_index path[VERTICES_MAX];
    gw_index count = 0;
    gw_weight cost = 0;
    const gw_status status = gw_paths_path(&paths, target, path, VERTICES_MAX, &count);
    if (!CHECK_EQUAL(status, between[source][target] == FAR ? GW_UNREACHABLE : GW_OK) ||
        status != GW_OK)
        return;
    CHECK(gw_paths_at(&paths, target, &cost, NULL) == GW_OK && cost == between[source][target]);
    for (gw_index i = 1; i < count; i++)
        cost -= direct[path[i - 1]][path[i]];
    CHECK(cost == 0 && path[0] == source && path[count - 1] == target);
    CHECK_EQUAL(gw_paths_path(&paths, target, path, count - 1, &count), GW_BAD_MEMORY);
}

static void paths_are_the_cheapest(void)
{
    for (uint32_t round = 0; round < 300; round++) {
        const gw_index vertices = 1 + random_below(VERTICES_MAX);
        const gw_index count = random_below(3 * vertices);
        const bool directed = random_percent(50);
        for (gw_index i = 0; i < count; i++) {
            edges[i] = (gw_edge){random_below(vertices), random_below(vertices)};
            weights[i] = random_below(round % 2 == 0 ? 3 : 1000);
        }
        find_all_costs(vertices, count, directed);
        const size_t size = (size_t)GW_WEIGHTED_BYTES(vertices, count, directed);
        void *const memory = guarded_alloc(size);
        gw_weighted_graph graph;
        CHECK_EQUAL(
            gw_weighted_build(&graph, vertices, edges, weights, count, directed, memory, size - 1),
            GW_BAD_MEMORY);
        CHECK_EQUAL(
            gw_weighted_build(&graph, vertices, edges, weights, count, directed, memory, size),
            GW_OK);
        const gw_index source = random_below(vertices);
        const gw_index target = random_below(vertices);
        gw_paths_query query = gw_weighted_query(&graph);
        query.sources = &source;
        query.source_count = 1;
        query.estimate = fitful_estimate;
        query.target = round % 3 == 0 ? NULL : &target;
        gw_status status = gw_paths_start(&paths, &query, workspace, sizeof workspace);
        FINISH(status, gw_paths_step, &paths, budget_random());
        for (gw_index to = 0; to < vertices; to++) {
            if (query.target == NULL || to == target)
                check_path(source, to);
        }
        guarded_free(memory);
    }
}

static gw_status search_lists(gw_index neighbour, gw_index middle, const gw_index *target,
                              const gw_weight *limit)
{
    static const gw_weight large[] = {GW_WEIGHT_MAX, 1};
    const gw_index first[] = {0, middle, 2, 2};
    const gw_index neighbours[] = {1, neighbour};
    const gw_weighted_graph graph = {{first, neighbours, 3}, large};
    const gw_index source = 0;
    gw_paths_query query = gw_weighted_query(&graph);
    query.sources = &source;
    query.source_count = 1;
    query.target = target;
    query.limit = limit;
    return gw_paths_run(&paths, &query, workspace, sizeof workspace);
}

static void a_sum_is_too_large_only_if_it_is_asked_for(void)
{
    CHECK_EQUAL(search_lists(2, 1, NULL, NULL), GW_OVERFLOW);
    CHECK_EQUAL(gw_paths_at(&paths, 0, NULL, NULL), GW_OVERFLOW);
    CHECK_EQUAL(search_lists(2, 1, &(gw_index){2}, NULL), GW_OVERFLOW);
    CHECK_EQUAL(search_lists(2, 1, &(gw_index){1}, NULL), GW_OK);
    CHECK_EQUAL(search_lists(2, 1, NULL, &(gw_weight){GW_WEIGHT_MAX}), GW_OK);
    CHECK_EQUAL(search_lists(0, 1, NULL, NULL), GW_OK);
}

static void bad_lists_are_refused(void)
{
    gw_weighted_graph graph;
    CHECK_EQUAL(search_lists(3, 1, NULL, NULL), GW_OUTSIDE);
    CHECK_EQUAL(search_lists(2, 3, NULL, NULL), GW_BAD_ARGUMENT);
    CHECK_EQUAL(search_lists(2, 1, &(gw_index){3}, NULL), GW_OUTSIDE);
    CHECK_EQUAL(gw_weighted_build(&graph, 2, edges, NULL, 1, true, workspace, sizeof workspace),
                GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_weighted_query(&graph).vertices, 0);
    CHECK_EQUAL(gw_weighted_build(&graph, 2, &(gw_edge){0, 2}, weights, 1, true, workspace,
                                  sizeof workspace),
                GW_OUTSIDE);
}

static void bad_worlds_are_refused(void)
{
    const byte_map map = map_parse("..#/.../...");
    gw_grid grid = grid_alloc(&map, 1);
    const gw_link links[] = {{{0, 0}, {2, 0}}, {{3, 0}, {0, 0}}};
    const gw_world bad[] = {
        {&grid, {.links = &links[0], .link_count = 1}, .straight = 1},
        {&grid, {.links = &links[1], .link_count = 1}, .straight = 1},
        {&grid, .straight = 0},
        {&grid, {.diagonals = true}, .straight = 2, .diagonal = 1},
        {&grid, {.diagonals = true}, .hex = GW_HEX_ODD_R, .straight = 1, .diagonal = 1},
        {&grid, {.wrap = GW_WRAP_Y}, .hex = GW_HEX_EVEN_R, .straight = 1},
        {&grid, {.wrap = GW_WRAP_X}, .hex = GW_HEX_ODD_Q, .straight = 1},
        {&grid, .hex = GW_HEX_EVEN_Q + 1, .straight = 1},
        {&grid, .arrows = &grid, .straight = 1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        gw_paths_query query;
        CHECK_EQUAL(gw_world_query(&bad[i], &query), i == 0   ? GW_BLOCKED
                                                     : i == 1 ? GW_OUTSIDE
                                                              : GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_paths_run(&paths, &query, workspace, sizeof workspace), GW_BAD_ARGUMENT);
    }
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(paths_are_the_cheapest);
    RUN(a_sum_is_too_large_only_if_it_is_asked_for);
    RUN(bad_lists_are_refused);
    RUN(bad_worlds_are_refused);
    return check_finish();
}
