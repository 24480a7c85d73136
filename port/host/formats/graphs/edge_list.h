/* Graphs that list their edges, for the tool: after two counts, without them, in DIMACS's form or
 * in Matrix Market's. */
#ifndef GW_FORMATS_EDGE_LIST_H
#define GW_FORMATS_EDGE_LIST_H

#include "../../../console/graph_input.h"
#include "../io/fields.h"

#include <gridwave/graph.h>

typedef enum {
    GW_COUNTED,
    GW_COUNTS_APART,
    GW_UNCOUNTED,
    GW_DIMACS,
    GW_MATRIX_MARKET
} gw_edge_form;

typedef struct {
    /* The caller fills these in, and zeroes the rest. The file may overrule the last two. */
    gw_reader *in;
    gw_span text; /* What is still unread. */
    uint32_t base;
    gw_range columns;
    gw_edge_form form; /* GW_COUNTED or GW_UNCOUNTED. */
    bool directed;

    uint32_t vertices, announced; /* The counts. */
    bool edges_by_counts;         /* Edges begin on the line of those. */
    uint32_t unfit_values_line;   /* Where it says that its values can be no weights, or 0. */
    gw_span heading, last_edge;   /* The last line that was skipped, and the last that was not. */

    /* The ends count from 0, but in GW_UNCOUNTED they are the file's own numbers. */
    gw_edge *edges;
    gw_decimal *weights; /* Null, or the caller's room for one for each edge. */
    bool has_weights;    /* The first edge had a third column. */
    uint32_t count;
} gw_edge_list;

/* Reads what stands before the first edge. */
bool gw_read_edge_header(gw_edge_list *list);

/* Reads the rest. `edges` has room for `room`: those announced, if any are. */
bool gw_read_edges(gw_edge_list *list, gw_edge *edges, uint32_t room);

/* Skips comments, titles and the names of columns, up to a line that starts with a number. */
void gw_skip_graph_heading(gw_reader *in);

/* Numbers the vertices of a graph from 0, where a file has any numbers at all for them: labels. It
 * is a hash table with linear probing. */
typedef struct {
    uint32_t *labels; /* For each vertex. */
    uint32_t *slots;  /* 1 more than a vertex, or 0. */
    uint32_t count, room;
} gw_labels;

#define GW_LABELS_BYTES(room) (3 * (room) * (uint32_t)sizeof(uint32_t))

/* For up to `room` vertices, which is not 0. The labels come first in `memory`. */
void gw_labels_init(gw_labels *table, uint32_t room, void *memory);

/* The vertex with that label. A new one gets the next number if `add` is set and there is room, and
 * is otherwise GW_NO_VERTEX. */
gw_index gw_labelled_vertex(gw_labels *table, uint32_t label, bool add);

#endif
