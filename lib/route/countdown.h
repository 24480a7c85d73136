/* Lee's wavefront with weights, in the grid's own planes. A cell counts its cost down, by 1 a tick,
 * while a reached cell is beside it. At 0 it becomes reached, which is all ones. Until then it is
 * waiting. So a cell is reached in the tick that is its least cost from a source, and the work is
 * at most in proportion to the sum of the costs of the cells reached.
 *
 * A cell reached in this tick must not count as reached until the next, and no state is spare to
 * say so. So a tick visits words in rising order. Then only the word above and the word to the left
 * can be ahead of time: the one was the last visit, and the other leaves a bit in `early`.
 *
 * A block is GW_WORD_BITS words that follow each other in a plane.
 */
#ifndef GW_ROUTE_COUNTDOWN_H
#define GW_ROUTE_COUNTDOWN_H

#include <gridwave/detail/route.h>

/* Lays a zeroed `wave` over a writable grid of 2 to `most_bits` bits. Gives GW_RUNNING,
 * GW_BAD_ARGUMENT (the grid), GW_OUTSIDE or GW_BLOCKED (the target), or GW_BAD_MEMORY. */
gw_status gw_countdown_init(gw_countdown_ *wave, gw_grid *cells, uint8_t most_bits, gw_point target,
                            void *workspace, size_t size);

/* Adds 1 to `cost` for each tick. Gives GW_RUNNING, or ends between two ticks: with GW_OK once the
 * target is reached, with GW_UNREACHABLE if no cell is counting, or with GW_OVERFLOW. */
gw_status gw_countdown_advance(gw_countdown_ *wave, gw_index budget, uint32_t *cost);

/* The same source compiled for two planes alone, which is smaller and faster. */
gw_status gw_countdown_advance_2_bits(gw_countdown_ *wave, gw_index budget, uint32_t *cost);

#endif
