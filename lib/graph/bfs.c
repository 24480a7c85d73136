/* order[expanded_] is the vertex whose neighbours are being visited, and `cursor_` counts how many
 * of them, or of its matrix words, have been seen. */
#include <gridwave/graph.h>

#include "../core/workspace.h"
#include "../map/plane.h"

static gw_index *depths(const gw_bfs *bfs)
{
    return bfs->order_ + bfs->lists_.vertices;
}

static gw_index *parents(const gw_bfs *bfs)
{
    return depths(bfs) + bfs->lists_.vertices;
}

GW_HOT void visit_vertex(gw_bfs *bfs, gw_index vertex, gw_index parent, gw_index depth)
{
    bfs->seen_[vertex / GW_WORD_BITS] |= gw_bit(vertex);
    bfs->order_[bfs->reached++] = vertex;
    depths(bfs)[vertex] = depth;
    parents(bfs)[vertex] = parent;
}

/* These two give GW_OK when they have finished with `vertex`. */
static gw_status expand_list(gw_bfs *bfs, gw_index vertex, gw_index depth, gw_index *budget)
{
    const gw_graph graph = bfs->lists_;
    const gw_index begin = graph.first[vertex];
    const gw_index end = graph.first[vertex + 1];
    if (begin > end || end > graph.first[graph.vertices])
        return GW_BAD_ARGUMENT;
    gw_index at = (gw_index)(begin + bfs->cursor_);
    for (gw_index left = gw_spend(budget, (gw_index)(end - at)); left != 0; left--) {
        const gw_index neighbour = graph.neighbours[at++];
        if (neighbour >= graph.vertices)
            return GW_BAD_ARGUMENT;
        if (!(bfs->seen_[neighbour / GW_WORD_BITS] & gw_bit(neighbour)))
            visit_vertex(bfs, neighbour, vertex, depth);
    }
    bfs->cursor_ = (gw_index)(at - begin);
    return at == end ? GW_OK : GW_RUNNING;
}

static gw_status expand_row(gw_bfs *bfs, gw_index vertex, gw_index depth, gw_index *budget)
{
    const size_t pitch = (size_t)bfs->lists_.vertices + 1;
    const gw_index strips = (gw_index)GW_WORDS_FOR_(bfs->lists_.vertices);
    const gw_word *const row = bfs->matrix_ + vertex + 1;
    const gw_word *const seen = bfs->seen_;
    gw_index strip = bfs->cursor_;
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
    bfs->cursor_ = strip;
    return strip == strips ? GW_OK : GW_RUNNING;
}

static gw_status advance_bfs(gw_bfs *bfs, gw_index budget)
{
    const gw_index vertices = bfs->lists_.vertices;
    if (bfs->reached == 0) {
        for (gw_index left = gw_spend(&budget, (gw_index)(vertices - bfs->cleared_)); left != 0;
             left--) {
            bfs->seen_[bfs->cleared_ / GW_WORD_BITS] = 0;
            depths(bfs)[bfs->cleared_] = GW_NO_VERTEX;
            parents(bfs)[bfs->cleared_++] = GW_NO_VERTEX;
        }
        if (bfs->cleared_ < vertices)
            return GW_RUNNING;
        visit_vertex(bfs, bfs->source_, GW_NO_VERTEX, 0);
    }
    while (bfs->expanded_ < bfs->reached && bfs->reached < vertices) {
        const gw_index vertex = bfs->order_[bfs->expanded_];
        const gw_index depth = (gw_index)(depths(bfs)[vertex] + 1U);
        const gw_status status = bfs->matrix_ != NULL ? expand_row(bfs, vertex, depth, &budget)
                                                      : expand_list(bfs, vertex, depth, &budget);
        if (status != GW_OK)
            return status;
        if (gw_spend(&budget, 1) == 0)
            return GW_RUNNING;
        bfs->expanded_++;
        bfs->cursor_ = 0;
    }
    return GW_OK;
}

gw_status gw_bfs_step(gw_bfs *bfs, uint32_t budget)
{
    if (bfs->status_ == GW_RUNNING)
        bfs->status_ = advance_bfs(bfs, gw_step_units(budget));
    return bfs->status_;
}

static gw_status prepare_bfs(gw_bfs *bfs, gw_index source, void *workspace, size_t size)
{
    const gw_index vertices = bfs->lists_.vertices;
    if (source >= vertices)
        return GW_OUTSIDE;
    const uint32_t seen_bytes = GW_WORDS_BYTES_(vertices / GW_WORD_BITS + 1U);
    if (!gw_memory_holds(workspace, size, seen_bytes) ||
        (size - (size_t)seen_bytes) / (3 * sizeof(gw_index)) < vertices)
        return GW_BAD_MEMORY;
    void *const arrays = (uint8_t *)workspace + seen_bytes;
    bfs->source_ = source;
    bfs->seen_ = workspace;
    bfs->order_ = arrays;
    bfs->order = bfs->order_;
    bfs->depth = depths(bfs);
    bfs->parent = parents(bfs);
    return GW_RUNNING;
}

gw_status gw_bfs_start(gw_bfs *bfs, const gw_graph *graph, gw_index source, void *workspace,
                       size_t size)
{
    *bfs = (gw_bfs){.lists_ = *graph, .status_ = GW_BAD_ARGUMENT};
    if (graph->vertices != 0 && graph->vertices != GW_NO_VERTEX && graph->first != NULL &&
        graph->neighbours != NULL)
        bfs->status_ = prepare_bfs(bfs, source, workspace, size);
    return bfs->status_;
}

gw_status gw_bfs_start_matrix(gw_bfs *bfs, const gw_grid *matrix, gw_index source, void *workspace,
                              size_t size)
{
    *bfs = (gw_bfs){
        .lists_.vertices = matrix->width, .matrix_ = matrix->words_, .status_ = GW_BAD_ARGUMENT};
    if (gw_grid_usable(matrix, 1, 1) && matrix->width == matrix->height)
        bfs->status_ = prepare_bfs(bfs, source, workspace, size);
    return bfs->status_;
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
    if (bfs->status_ != GW_OK)
        return bfs->status_;
    if (to >= bfs->lists_.vertices)
        return GW_OUTSIDE;
    if (bfs->depth[to] == GW_NO_VERTEX)
        return GW_UNREACHABLE;
    if (path == NULL || bfs->depth[to] >= capacity)
        return GW_BAD_MEMORY;
    for (; to != GW_NO_VERTEX; to = bfs->parent[to])
        path[bfs->depth[to]] = to;
    return GW_OK;
}
