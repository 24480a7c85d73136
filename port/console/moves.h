/* The rules for moving that --moves, --diagonal and --corners choose, and the lengths that follow.
 */
#ifndef GW_CONSOLE_MOVES_H
#define GW_CONSOLE_MOVES_H

#include "formats/maps/units.h"
#include "job.h"

#include <gridwave/costs.h>

typedef struct {
    bool diagonal;
    uint8_t hundredths; /* A diagonal's length, from 100 to 200, or 0 for √2. */
    gw_corners corners;
} gw_moves;

/* A query with those rules as prices, and no goals. √2 is within 0.006%, and as much nearer as the
 * map's size lets 32 bits hold. */
gw_costs_query gw_moves_query(const gw_moves *moves, const gw_grid *map);

/* The length of that many straight and diagonal cells. */
gw_decimal gw_moves_length(const gw_moves *moves, const gw_units *units, uint32_t straights,
                           uint32_t diagonals);

/* Between a length and a search's cost, in which a cell counts `price`. Both round down, and a cost
 * that is too large is GW_UNLIMITED. */
gw_decimal gw_length_of_cost(const gw_units *units, uint32_t cost, uint32_t price);
uint32_t gw_cost_of_length(const gw_units *units, gw_decimal length, uint32_t price);

/* Takes a number for each cell of a map from the arena. */
uint32_t *gw_take_numbers(gw_job *job, const gw_grid *map);

/* Runs the general search into `costs`, with its workspace in the arena. `bends` is null, or a
 * second such array, to get paths with the fewest bends. It gives GW_OK or GW_UNREACHABLE, unless
 * the job has failed. */
gw_status gw_search_costs(gw_job *job, gw_costs *search, const gw_grid *map,
                          const gw_costs_query *query, uint32_t limit, uint32_t *costs,
                          uint32_t *bends);

#endif
