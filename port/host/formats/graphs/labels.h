/* Numbers the vertices of a graph from 0, where a file has any numbers at all for them: labels. */
#ifndef GW_FORMATS_LABELS_H
#define GW_FORMATS_LABELS_H

#include <gridwave/graph.h>

/* A hash table with linear probing. */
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
