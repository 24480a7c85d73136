/* A plain Dijkstra for the general search's queries, and checks of that search against it. */
#ifndef TESTS_REFERENCE_COSTS_H
#define TESTS_REFERENCE_COSTS_H

#include "maps.h"

#include <gridwave/costs.h>

#define REFERENCE_NO_COST UINT64_MAX

/* A search's arguments. `map` has the cells of its grid. */
typedef struct {
    const byte_map *map;
    gw_costs_query query;
    uint32_t limit;
    bool wide;
    void *costs;
} costs_case;

/* Each cell's cost, with no limit or target, for guarded_free. */
uint64_t *reference_costs(const byte_map *map, const gw_costs_query *query);

/* The cost of the way from `from` that begins with a move to `to`, less that of the rest of it; or
 * REFERENCE_NO_COST if the move is not legal. */
uint64_t reference_move(const byte_map *map, const gw_costs_query *query, gw_point from,
                        gw_point to);

/* The fewest legs of a cheapest way with 4 moves from `from`, which has one, to a goal. */
uint32_t reference_fewest_legs(const byte_map *map, const gw_costs_query *query, gw_point from);

gw_status costs_case_start(const costs_case *task, gw_costs *search, const gw_grid *grid,
                           void *workspace, size_t size, bool whole);

/* CHECKs the status, the array, the results and each cell's next move. Gives a digest of those. */
uint32_t check_costs(const costs_case *task, const gw_costs *search, gw_status status);

/* CHECKs that the legs from a cell that has a cost make a cheapest way. Gives how many straight
 * lines they form. */
uint32_t check_costs_legs(const costs_case *task, const gw_costs *search, gw_point from,
                          uint32_t budget);

#endif
