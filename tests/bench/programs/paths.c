/* The cheapest paths in lists with weights, of 256 vertices.
 * row: Paths in lists */
#include <gridwave/paths.h>

gw_weighted_graph graph;
gw_index source;

static gw_paths paths;
static GW_MEMORY(workspace, GW_PATHS_BYTES(256));

int main(void)
{
    gw_paths_query query = gw_weighted_query(&graph);
    query.sources = &source;
    query.source_count = 1;
    gw_paths_run(&paths, &query, workspace, sizeof workspace);
    return (int)gw_paths_at(&paths, 1, NULL, &source);
}
