/* Dijkstra's search with an indexed binary heap. A vertex is settled when it leaves the heap, and
 * goes back only if an estimate has misled the search.
 *
 * A sum that is too large is kept as PATHS_TOO_LARGE, so it is an error only if its turn comes. */
#include <gridwave/paths.h>

#include "../core/bits.h"
#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"

#define PATHS_TOO_LARGE (GW_WEIGHT_MAX + 1)
#define PATHS_UNSEEN (GW_WEIGHT_MAX + 2)

enum { PATHS_CLEARING, PATHS_SEEDING, PATHS_SETTLING };

GW_HOT gw_weight paths_sum(gw_weight a, gw_weight b)
{
    GW_ASSERT(a <= PATHS_TOO_LARGE);
    return a + GW_LESSER_(b, PATHS_TOO_LARGE - a);
}

/* Puts a node in the empty slot `slot`, or as far above it as its key allows. */
GW_HOT void heap_raise(gw_paths_node_ **heap, size_t slot, gw_paths_node_ *node)
{
    const gw_weight key = node->key;
    for (gw_paths_node_ *above; (above = heap[slot / 2])->key > key; slot /= 2) {
        heap[slot] = above;
        above->slot = (gw_index)slot;
    }
    heap[slot] = node;
    node->slot = (gw_index)slot;
}

/* The hole sinks to a leaf, and the last entry rises from there. That takes one comparison a level,
 * since the last entry is seldom small. */
GW_APART void heap_drop_first(gw_paths_node_ **heap, size_t last)
{
    size_t hole = 1;
    for (size_t child = 2; child < last; child *= 2) {
        gw_paths_node_ *const *const pair = heap + child;
        gw_paths_node_ *less = pair[0];
        if (pair[1]->key < less->key) {
            less = pair[1];
            child++;
        }
        heap[hole] = less;
        less->slot = (gw_index)hole;
        hole = child;
    }
    if (hole != last)
        heap_raise(heap, hole, heap[last]);
}

/* Gives a node a lower cost, by way of the vertex in hand. */
GW_APART void paths_lower(gw_paths *paths, gw_paths_node_ *node, gw_weight cost)
{
    gw_paths_ *const state = &paths->state_;
    const gw_paths_query *const query = &paths->query_;
    node->key = node->cost = cost;
    node->parent = paths->edges_.vertex;
    if (query->estimate != NULL)
        node->key = paths_sum(
            cost, query->estimate(query->world, (gw_index)(node - state->nodes), state->target));
    heap_raise(state->heap, node->slot != 0 ? node->slot : ++state->count, node);
    GW_ASSERT(state->count <= query->vertices);
}

/* Follows the last `count` edges in hand. False at one that names no vertex. */
GW_HOT bool paths_relax(gw_paths *paths, gw_index count)
{
    gw_edges *const edges = &paths->edges_;
    const gw_weight base = paths->state_.nodes[edges->vertex].cost;
    const gw_index end = edges->count - count;
    gw_index edge = edges->count;
    edges->count = end;
    do {
        const gw_index to = edges->to[--edge];
        if (to >= paths->query_.vertices)
            return false;
        gw_paths_node_ *const node = &paths->state_.nodes[to];
        /* Most edges lead to a vertex that costs no more than this one. */
        if (node->cost > base) {
            const gw_weight cost = paths_sum(base, edges->weights[edge]);
            if (cost < node->cost)
                paths_lower(paths, node, cost);
        }
    } while (edge != end);
    return true;
}

/* Takes the next vertex in hand. */
GW_HOT gw_status paths_settle(gw_paths *paths)
{
    gw_paths_ *const state = &paths->state_;
    if (state->count == 0 || state->heap[1]->key > state->limit)
        return state->target == GW_NO_VERTEX ? GW_OK : GW_UNREACHABLE;
    gw_paths_node_ *const node = state->heap[1];
    if (node->key == PATHS_TOO_LARGE)
        return GW_OVERFLOW;
    GW_ASSERT(node->slot == 1);
    heap_drop_first(state->heap, state->count--);
    node->slot = 0;
    paths->edges_.vertex = (gw_index)(node - state->nodes);
    paths->edges_.part = 0;
    return paths->edges_.vertex == state->target ? GW_OK : GW_RUNNING;
}

static gw_status paths_search(gw_paths *paths, gw_index budget)
{
    gw_edges *const edges = &paths->edges_;
    for (;;) {
        const gw_index count = gw_spend(&budget, edges->count);
        if (count != 0 && !paths_relax(paths, count))
            return GW_OUTSIDE;
        if (budget-- == 0)
            return GW_RUNNING;
        edges->part++;
        gw_status status = paths->state_.more ? GW_RUNNING : paths_settle(paths);
        if (status != GW_RUNNING)
            return status;
        edges->to = edges->to_room;
        edges->weights = edges->weights_room;
        status = paths->query_.edges(paths->query_.world, edges);
        if (status > GW_RUNNING)
            return status;
        paths->state_.more = status == GW_RUNNING;
    }
}

static gw_status paths_advance(gw_paths *paths, gw_index budget)
{
    gw_paths_ *const state = &paths->state_;
    if (state->phase == PATHS_CLEARING) {
        gw_paths_node_ *node = state->nodes + state->done;
        state->done += gw_spend(&budget, paths->query_.vertices - state->done);
        for (const gw_paths_node_ *const end = state->nodes + state->done; node != end; node++) {
            node->cost = PATHS_UNSEEN;
            node->slot = 0;
        }
        if (state->done != paths->query_.vertices)
            return GW_RUNNING;
        state->phase = PATHS_SEEDING;
        state->done = 0;
    }
    for (; state->phase == PATHS_SEEDING && budget != 0; budget--) {
        const gw_index source = paths->query_.sources[state->done++];
        if (source >= paths->query_.vertices)
            return GW_OUTSIDE;
        paths_lower(paths, &state->nodes[source], 0);
        if (state->done == paths->query_.source_count)
            state->phase = PATHS_SETTLING;
    }
    return paths_search(paths, budget);
}

gw_status gw_paths_start(gw_paths *paths, const gw_paths_query *query, void *workspace, size_t size)
{
    enum { VERTEX_BYTES = sizeof(gw_paths_node_) + sizeof(gw_paths_node_ *) };
    gw_paths_ *const state = &paths->state_;
    *state = (gw_paths_){.nodes = workspace,
                         .target = query->target != NULL ? *query->target : GW_NO_VERTEX,
                         .limit = query->limit != NULL ? *query->limit : PATHS_UNSEEN};
    paths->query_ = *query;
    paths->edges_.vertex = GW_NO_VERTEX;
    paths->edges_.count = 0;
    if (query->edges == NULL || query->vertices == 0 || query->sources == NULL ||
        query->source_count == 0)
        return GW_BAD_ARGUMENT;
    if (query->target == NULL)
        paths->query_.estimate = NULL;
    else if (state->target >= query->vertices)
        return gw_status_store(&state->status, GW_OUTSIDE);
    const size_t vertices = query->vertices;
    if (vertices >= PTRDIFF_MAX / VERTEX_BYTES || !gw_memory_holds(workspace, size, 0) ||
        size < (vertices + 1) * VERTEX_BYTES)
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->heap = (void *)(state->nodes + vertices + 1);
    state->heap[0] = &state->nodes[vertices];
    state->heap[0]->key = 0;
    return gw_status_store(&state->status, GW_RUNNING);
}

gw_status gw_paths_step(gw_paths *paths, uint32_t budget)
{
    uint8_t *const stored = &paths->state_.status;
    if (gw_status_load(*stored) == GW_RUNNING)
        gw_status_store(stored, paths_advance(paths, gw_step_units(budget)));
    return gw_status_load(*stored);
}

gw_status gw_paths_run(gw_paths *paths, const gw_paths_query *query, void *workspace, size_t size)
{
    gw_status status = gw_paths_start(paths, query, workspace, size);
    while (status == GW_RUNNING)
        status = gw_paths_step(paths, GW_UNLIMITED);
    return status;
}

gw_status gw_paths_at(const gw_paths *paths, gw_index vertex, gw_weight *cost, gw_index *parent)
{
    const gw_status status = gw_status_load(paths->state_.status);
    if (status != GW_OK && status != GW_UNREACHABLE)
        return status;
    if (vertex >= paths->query_.vertices)
        return GW_OUTSIDE;
    const gw_paths_node_ *const node = &paths->state_.nodes[vertex];
    if (node->cost == PATHS_UNSEEN || node->slot != 0)
        return GW_UNREACHABLE;
    if (cost != NULL)
        *cost = node->cost;
    if (parent != NULL)
        *parent = node->parent;
    return GW_OK;
}

gw_status gw_paths_path(const gw_paths *paths, gw_index to, gw_index *path, gw_index capacity,
                        gw_index *count)
{
    const gw_status status = gw_paths_at(paths, to, NULL, NULL);
    if (status != GW_OK)
        return status;
    const gw_paths_node_ *const nodes = paths->state_.nodes;
    gw_index length = 0;
    for (gw_index vertex = to; vertex != GW_NO_VERTEX; vertex = nodes[vertex].parent) {
        if (path == NULL || length++ == capacity)
            return GW_BAD_MEMORY;
    }
    *count = length;
    for (; length != 0; to = nodes[to].parent)
        path[--length] = to;
    return GW_OK;
}
