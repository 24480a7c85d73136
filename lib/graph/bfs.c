/* Breadth-first search, with the visit order as its queue. */
#include <gridwave/graph.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/plane.h"

static gw_index *depths(const gw_bfs *bfs)
{
    return bfs->state_.order + bfs->state_.vertices;
}

static gw_index *parents(const gw_bfs *bfs)
{
    return depths(bfs) + bfs->state_.vertices;
}

static bool has_more(const gw_bfs *bfs)
{
    return bfs->state_.expanded < bfs->reached && bfs->reached < bfs->state_.vertices;
}

static inline void visit_vertex(gw_bfs *bfs, gw_index vertex, gw_index parent, gw_index depth)
{
    GW_ASSERT(bfs->reached < bfs->state_.vertices);
    GW_ASSERT(depths(bfs)[vertex] == GW_NO_VERTEX);
    bfs->state_.seen[vertex / GW_WORD_BITS] |= gw_bit(vertex);
    bfs->state_.order[bfs->reached++] = vertex;
    depths(bfs)[vertex] = depth;
    parents(bfs)[vertex] = parent;
}

/* These two expand vertices until the budget is spent or the queue is empty. Each edge or word
 * takes a unit, and so does each vertex. The first is false if a list is unsound. */
static bool expand_lists(gw_bfs *bfs, gw_index budget)
{
    const gw_graph graph = {bfs->state_.first, bfs->state_.neighbours, bfs->state_.vertices};
    const gw_index arcs = graph.first[graph.vertices];
    gw_index *const order = bfs->state_.order;
    gw_index *const depth = depths(bfs);
    gw_index *const parent = parents(bfs);
    gw_index reached = bfs->reached;
    gw_index expanded = bfs->state_.expanded;
    gw_index cursor = bfs->state_.cursor;
    for (; expanded < reached && reached < graph.vertices; expanded++, cursor = 0, budget--) {
        const gw_index vertex = order[expanded];
        const gw_index begin = graph.first[vertex];
        const gw_index end = graph.first[vertex + 1];
        /* The queue holds at most two depths, in order. */
        GW_ASSERT(depth[order[reached - 1U]] <= depth[vertex] + 1U);
        if (begin > end || end > arcs)
            return false;
        const gw_index *at = graph.neighbours + begin + cursor;
        const gw_index count = gw_spend(&budget, (gw_index)(end - begin - cursor));
        for (const gw_index *const stop = at + count; at != stop; at++) {
            const gw_index neighbour = *at;
            if (neighbour >= graph.vertices)
                return false;
            if (depth[neighbour] == GW_NO_VERTEX) {
                depth[neighbour] = (gw_index)(depth[vertex] + 1U);
                parent[neighbour] = vertex;
                order[reached++] = neighbour;
            }
        }
        cursor = (gw_index)(cursor + count);
        if (budget == 0)
            break;
    }
    bfs->reached = reached;
    bfs->state_.expanded = expanded;
    bfs->state_.cursor = cursor;
    return true;
}

static void expand_rows(gw_bfs *bfs, gw_index budget)
{
    gw_bfs_ *const state = &bfs->state_;
    const size_t pitch = (size_t)state->vertices + 1;
    const gw_index strips = (gw_index)GW_WORDS_FOR_(state->vertices);
    const gw_word *const seen = state->seen;
    for (; has_more(bfs); state->expanded++, state->cursor = 0, budget--) {
        const gw_index vertex = state->order[state->expanded];
        const gw_index depth = (gw_index)(depths(bfs)[vertex] + 1U);
        const gw_word *const row = state->matrix + vertex + 1;
        gw_index strip = state->cursor;
        for (; strip < strips && budget != 0; budget--) {
            const gw_word found = gw_without(row[strip * pitch], seen[strip]);
            if (found == 0)
                strip++;
            else
                visit_vertex(bfs, (gw_index)(strip * GW_WORD_BITS + gw_first(found)), vertex,
                             depth);
        }
        state->cursor = strip;
        if (budget == 0)
            return;
    }
}

/* Marks the next vertices as not reached. After the last, visits the source. */
static void clear_vertices(gw_bfs *bfs, gw_index *budget)
{
    gw_bfs_ *const state = &bfs->state_;
    const gw_index count = gw_spend(budget, (gw_index)(state->vertices - state->cleared));
    for (const gw_index end = (gw_index)(state->cleared + count); state->cleared != end;
         state->cleared++) {
        state->seen[state->cleared / GW_WORD_BITS] = 0;
        depths(bfs)[state->cleared] = GW_NO_VERTEX;
        parents(bfs)[state->cleared] = GW_NO_VERTEX;
    }
    if (state->cleared == state->vertices)
        visit_vertex(bfs, state->source, GW_NO_VERTEX, 0);
}

static gw_status advance_bfs(gw_bfs *bfs, gw_index budget)
{
    const gw_index vertices = bfs->state_.vertices;
    if (bfs->state_.cleared < vertices)
        clear_vertices(bfs, &budget);
    if (bfs->state_.cleared < vertices)
        return GW_RUNNING;
    if (bfs->state_.matrix != NULL)
        expand_rows(bfs, budget);
    else if (!expand_lists(bfs, budget))
        return GW_BAD_ARGUMENT;
    return has_more(bfs) ? GW_RUNNING : GW_OK;
}

gw_status gw_bfs_step(gw_bfs *bfs, uint32_t budget)
{
    if (gw_status_load(bfs->state_.status) == GW_RUNNING)
        gw_status_store(&bfs->state_.status, advance_bfs(bfs, gw_step_units(budget)));
    return gw_status_load(bfs->state_.status);
}

static gw_status prepare_bfs(gw_bfs *bfs, gw_index source, void *workspace, size_t size)
{
    const gw_index vertices = bfs->state_.vertices;
    if (source >= vertices)
        return GW_OUTSIDE;
    const uint32_t seen_bytes = GW_WORDS_BYTES_(vertices / GW_WORD_BITS + 1U);
    if (!gw_memory_holds(workspace, size, seen_bytes) ||
        (size - (size_t)seen_bytes) / (3 * sizeof(gw_index)) < vertices)
        return GW_BAD_MEMORY;
    void *const arrays = (uint8_t *)workspace + seen_bytes;
    bfs->state_.source = source;
    bfs->state_.seen = workspace;
    bfs->state_.order = arrays;
    bfs->order = bfs->state_.order;
    bfs->depth = depths(bfs);
    bfs->parent = parents(bfs);
    return GW_RUNNING;
}

gw_status gw_bfs_start(gw_bfs *bfs, const gw_graph *graph, gw_index source, void *workspace,
                       size_t size)
{
    *bfs = (gw_bfs){.state_ = {.first = graph->first,
                               .neighbours = graph->neighbours,
                               .vertices = graph->vertices}};
    if (graph->vertices == 0 || graph->vertices == GW_NO_VERTEX || graph->first == NULL ||
        graph->neighbours == NULL)
        return GW_BAD_ARGUMENT;
    return gw_status_store(&bfs->state_.status, prepare_bfs(bfs, source, workspace, size));
}

gw_status gw_bfs_start_matrix(gw_bfs *bfs, const gw_grid *matrix, gw_index source, void *workspace,
                              size_t size)
{
    *bfs = (gw_bfs){.state_ = {.matrix = matrix->words_, .vertices = matrix->width}};
    if (!gw_grid_usable(matrix, 1, 1) || matrix->width != matrix->height)
        return GW_BAD_ARGUMENT;
    return gw_status_store(&bfs->state_.status, prepare_bfs(bfs, source, workspace, size));
}

static gw_status finish_bfs(gw_bfs *bfs, gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_bfs_step(bfs, GW_UNLIMITED);
    return status;
}

gw_status gw_bfs_run(gw_bfs *bfs, const gw_graph *graph, gw_index source, void *workspace,
                     size_t size)
{
    return finish_bfs(bfs, gw_bfs_start(bfs, graph, source, workspace, size));
}

gw_status gw_bfs_run_matrix(gw_bfs *bfs, const gw_grid *matrix, gw_index source, void *workspace,
                            size_t size)
{
    return finish_bfs(bfs, gw_bfs_start_matrix(bfs, matrix, source, workspace, size));
}

gw_status gw_bfs_path(const gw_bfs *bfs, gw_index to, gw_index *path, gw_index capacity)
{
    if (gw_status_load(bfs->state_.status) != GW_OK)
        return gw_status_load(bfs->state_.status);
    if (to >= bfs->state_.vertices)
        return GW_OUTSIDE;
    if (bfs->depth[to] == GW_NO_VERTEX)
        return GW_UNREACHABLE;
    if (path == NULL || bfs->depth[to] >= capacity)
        return GW_BAD_MEMORY;
    for (; to != GW_NO_VERTEX; to = bfs->parent[to])
        path[bfs->depth[to]] = to;
    return GW_OK;
}
