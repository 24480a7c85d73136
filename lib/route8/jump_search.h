/* Jump point search: A* whose nodes are the cells where alone a shortest path needs to turn.
 *
 * Only the queue, a binary heap, holds costs. A cell may stand in it several times, and a bit a
 * cell says which have been closed. Closed nodes are numbered from 0, and each has a parent.
 *
 * A jump marks nothing, so many can scan the same ground, and the time can grow faster than the
 * map. Once they have scanned it twice over, they are *bounded*: they also stop at every
 * 128th row and column. A cell is closed only once, so from then on the time is linear. That takes
 * more nodes, so if they fill the pool the search begins again, and stays unbounded.
 */
#ifndef GW_ROUTE8_JUMP_SEARCH_H
#define GW_ROUTE8_JUMP_SEARCH_H

#include "../core/heading.h"

#include <gridwave/detail/route8.h>

#define GW_NO_NODE UINT32_MAX

typedef struct {
    gw_point at;
    uint32_t parent; /* In a straight or diagonal line from it. GW_NO_NODE for a source. */
} gw_jump_node;

/* The engine starts as zeros. The workspace has a plane, and then the pool. */
void gw_jump_search_init(gw_jump_search_ *engine, const gw_grid *map, const gw_point *sources,
                         size_t source_count, gw_point target, void *workspace, size_t size);

/* Gives GW_RUNNING, GW_OUTSIDE or GW_BLOCKED for a source, GW_POOL_FULL, GW_UNREACHABLE, or GW_OK
 * once the target has been closed. */
gw_status gw_jump_search_step(gw_jump_search_ *engine, gw_index *budget);

/* Between two cells that differ. */
uint8_t gw_heading_toward(gw_point from, gw_point to);

static inline const gw_jump_node *gw_jump_search_node(const gw_jump_search_ *engine,
                                                      uint32_t number)
{
    return (const gw_jump_node *)engine->pool + number;
}

static inline uint32_t gw_jump_search_last_closed(const gw_jump_search_ *engine)
{
    return engine->nodes - 1U;
}

#endif
