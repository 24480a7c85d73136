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

static inline void visit_vertex(gw_bfs *bfs, gw_index vertex, gw_index parent, gw_index depth)
{
    GW_ASSERT(bfs->reached < bfs->state_.vertices);
    GW_ASSERT(depths(bfs)[vertex] == GW_NO_VERTEX);
    bfs->state_.seen[vertex / GW_WORD_BITS] |= gw_bit(vertex);
    bfs->state_.order[bfs->reached++] = vertex;
    depths(bfs)[vertex] = depth;
    parents(bfs)[vertex] = parent;
}

/* These two give GW_OK when they have finished with `vertex`. */
static gw_status expand_list(gw_bfs *bfs, gw_index vertex, gw_index depth, gw_index *budget)
{
    const gw_graph graph = {bfs->state_.first, bfs->state_.neighbours, bfs->state_.vertices};
    const gw_index begin = graph.first[vertex];
    const gw_index end = graph.first[vertex + 1];
    if (begin > end || end > graph.first[graph.vertices])
        return GW_BAD_ARGUMENT;
    gw_index at = (gw_index)(begin + bfs->state_.cursor);
    for (gw_index left = gw_spend(budget, (gw_index)(end - at)); left != 0; left--) {
        const gw_index neighbour = graph.neighbours[at++];
        if (neighbour >= graph.vertices)
            return GW_BAD_ARGUMENT;
        if (!(bfs->state_.seen[neighbour / GW_WORD_BITS] & gw_bit(neighbour)))
            visit_vertex(bfs, neighbour, vertex, depth);
    }
    bfs->state_.cursor = (gw_index)(at - begin);
    return at == end ? GW_OK : GW_RUNNING;
}

static gw_status expand_row(gw_bfs *bfs, gw_index vertex, gw_index depth, gw_index *budget)
{
    const size_t pitch = (size_t)bfs->state_.vertices + 1;
    const gw_index strips = (gw_index)GW_WORDS_FOR_(bfs->state_.vertices);
    const gw_word *const row = bfs->state_.matrix + vertex + 1;
    const gw_word *const seen = bfs->state_.seen;
    gw_index strip = bfs->state_.cursor;
    gw_index left = *budget;
    while (strip < strips && left != 0) {
        const gw_word found = gw_without(row[strip * pitch], seen[strip]);
        if (found == 0)
            strip++;
        else
            visit_vertex(bfs, (gw_index)(strip * GW_WORD_BITS + gw_first(found)), vertex, depth);
        left--;
    }
    *budget = left;
    bfs->state_.cursor = strip;
    return strip == strips ? GW_OK : GW_RUNNING;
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
    while (bfs->state_.expanded < bfs->reached && bfs->reached < vertices) {
        const gw_index vertex = bfs->state_.order[bfs->state_.expanded];
        const gw_index depth = (gw_index)(depths(bfs)[vertex] + 1U);
        /* The queue holds at most two depths, in order. */
        GW_ASSERT(depths(bfs)[bfs->state_.order[bfs->reached - 1U]] <= depth);
        const gw_status status = bfs->state_.matrix != NULL
                                     ? expand_row(bfs, vertex, depth, &budget)
                                     : expand_list(bfs, vertex, depth, &budget);
        if (status != GW_OK)
            return status;
        if (gw_spend(&budget, 1) == 0)
            return GW_RUNNING;
        bfs->state_.expanded++;
        bfs->state_.cursor = 0;
    }
    return GW_OK;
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
